"""`pegwise` as a person starts it."""

import mimetypes
import os
import random
import re
import signal
import socket
import subprocess
import sys
import threading
from contextlib import closing, suppress
from types import SimpleNamespace

import httpx2
import pytest
from websockets.sync.client import connect

from pegwise.rules.errors import PegwiseError
from pegwise.server import lan, network, run
from pegwise.server.app import WEB
from tests.app.moves import look, next_move, play_until
from tests.server.inside import client_of
from tests.server.running import SERVE, running


def test_a_kill_at_any_moment_loses_no_answered_move(tmp_path):
    chance, answered = random.Random(0), None
    for _ in range(3):
        with running(tmp_path) as server:
            table = look(server.client)
            if answered:  # the move that was cut off may have been stored, whole
                assert table["events"][: len(answered["events"])] == answered["events"]
            answered = play_until(server.client, "lay")
            threading.Timer(chance.uniform(0.01, 0.08), server.process.kill).start()
            with suppress(httpx2.TransportError):
                for _ in range(12):
                    answered = server.client.post("api/table/move", json=next_move(answered)).json()
            server.process.wait()
    with running(tmp_path) as server:
        ended = play_until(server.client, "over")
    for seat in (0, 1):
        pegged = [e for e in ended["events"] if e["type"] == "Pegged" and e["seat"] == seat]
        assert [each["before"] for each in pegged] == [0, *(each["after"] for each in pegged[:-1])]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for another process")
def test_ctrl_c_stops_it_quietly_whatever_is_under_way(tmp_path, capfd):
    with running(tmp_path) as server:
        events = f"{server.url.replace('http', 'ws')}api/events"
        half_sent(server).close()
        with half_sent(server), connect(events, proxy=None):
            assert "<title>Pegwise</title>" in server.client.get("").text
            # Nor does the stalled upload hold up another.
            assert server.client.post("api/history/import", content="dealer: 1").status_code == 200
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(60) == 0
    assert capfd.readouterr().err == ""


def half_sent(server):
    upload = socket.create_connection(("127.0.0.1", server.client.base_url.port))
    head = "POST /api/history/import HTTP/1.1\r\nHost: 127.0.0.1\r\nContent-Length: 9000\r\n\r\n"
    upload.sendall(f"{head}dealer: 1".encode())
    return upload


def test_the_pages_files_have_their_types_whatever_the_system_says(store):
    kinds = {file.suffix: file for file in WEB.rglob("*.*") if file.suffix != ".ts"}
    for suffix in kinds:
        mimetypes.add_type("text/plain", suffix)  # as the Windows registry may
    client = client_of(store)
    for file in kinds.values():
        answer = client.get(file.relative_to(WEB).as_posix())
        assert answer.status_code == 200
        assert "text/plain" not in answer.headers["content-type"], file


def test_the_page_and_the_cut_need_no_compiler(tmp_path):
    code = (
        "import sys, pathlib; from pegwise.server.run import *\n"
        "core = App(DatabaseFile(pathlib.Path(sys.argv[1]))); create_app(Home(core))\n"
        "core.handle(core.local(), 'GET', 'table')\n"
        'cut = b\'{"game": 1, "revision": 0, "move": "cut"}\'\n'
        "assert core.handle(core.local(), 'POST', 'table/move', cut).status == 200\n"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True) == "False\n"


def test_a_taken_default_port_gives_way_to_another(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(network, "DEFAULT_PORT", port)
        with closing(network.listen("127.0.0.1", None)) as listener:
            assert listener.getsockname()[0] == "127.0.0.1"
            assert listener.getsockname()[1] != port


def test_a_taken_port_that_was_asked_for_is_an_error(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [*SERVE, "--data-dir", tmp_path, "--port", port]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert f"Port {port} cannot be used" in done.stderr


def on_networks(monkeypatch, *addresses):
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=address) for address in addresses])
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: [adapter])


def test_the_phone_is_given_the_home_network_first(monkeypatch, capsys):
    on_networks(monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20")
    monkeypatch.setattr(socket, "gethostname", lambda: "Anns-Mac.home")
    home = lan.Lan(8121)
    home.print_code()
    printed = capsys.readouterr().out
    links = re.findall(r"http://(.*):8121/\?key=(.*)", printed)
    assert [name for name, _ in links] == ["192.168.1.20", "172.17.0.1", "anns-mac.local"]
    assert all(home.accepts(code) for _, code in links)
    assert "█" in printed


def test_enter_prints_a_new_code(monkeypatch):
    pty = pytest.importorskip("pty")
    keyboard, terminal = pty.openpty()
    printed = threading.Event()
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    with os.fdopen(terminal) as stdin, os.fdopen(keyboard, "wb", buffering=0) as keys:
        monkeypatch.setattr(sys, "stdin", stdin)
        run._print_codes_on_request(SimpleNamespace(print_code=printed.set))
        keys.write(b"\n\x04")
        assert printed.wait(60)


def test_lan_without_a_network_says_so(monkeypatch):
    on_networks(monkeypatch, "127.0.0.1")
    with pytest.raises(PegwiseError, match="not on one"):
        lan.Lan(8121)
