"""docs/hosting.md, followed on this machine's loopback."""

import json
import os
import re
import shlex
import socket
import ssl
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path

import httpx2
import psutil
import pytest
from websockets.sync.client import connect

from pegwise.server.database import FILE_NAME
from tests.app.moves import look, step
from tests.server.inside import invitation, join
from tests.server.running import SERVE, running

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
# A certificate of Caddy's own, trusted by nothing else, and no port but the one that is asked for.
LOCALLY = "{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\n"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def caddy(folder, site, port):
    """Gives an SSL context that trusts it."""
    config = re.search(r"```caddy\n(.*?)```", MANUAL, re.S)[1]
    config = config.replace("cards.example.org", site).replace("8121", str(port))
    (folder / "Caddyfile").write_text(
        config.replace("{\n", f"{LOCALLY}default_bind 127.0.0.1\n", 1)
    )
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=os.environ | homes) as proxy:
        try:
            for _ in range(600):
                with suppress(OSError, httpx2.TransportError):
                    root = folder / "caddy/pki/authorities/local/root.crt"
                    trust = ssl.create_default_context(cafile=root)
                    httpx2.get(f"https://{site}/", verify=trust, trust_env=False)
                    break
                time.sleep(0.1)
            yield trust
        finally:
            proxy.kill()


@pytest.mark.slow
def test_two_people_play_a_game_through_caddy(tmp_path):
    site, port = f"localhost:{free_port()}", free_port()
    origin = f"https://{site}"
    with (
        running(tmp_path / "data", "--public", origin, port=port),
        caddy(tmp_path, site, port) as trust,
    ):
        options = {"base_url": origin, "verify": trust, "trust_env": False, "timeout": 60}
        ann, bob = (httpx2.Client(headers={"origin": origin}, **options) for _ in range(2))
        assert "Secure" in ann.get("/api/me").headers["set-cookie"]
        token = invitation(ann)
        assert look(ann)["invite"] == f"{origin}/join/{token}"
        assert "<title>" in bob.get(f"/join/{token}", follow_redirects=True).text
        join(bob, token)
        cookie = {"cookie": "; ".join(map("=".join, bob.cookies.items()))}
        address = f"wss://{site}/api/events"
        with (
            closing(ann),
            closing(bob),
            connect(address, ssl=trust, additional_headers=cookie, proxy=None) as heard,
        ):
            while due := [p for p in (ann, bob) if look(p)["ask"] not in ("wait", "over")]:
                step(due[0], look(due[0]))
                pushed = next(filter(None, iter(lambda: heard.recv(60), None)))
                assert json.loads(pushed)["table"] == look(bob)
            assert [look(each)["events"][-1]["type"] for each in (ann, bob)] == ["Won", "Won"]


def follow(heading, folder):
    """The manual's commands in this folder, with no service manager, and sqlite3 if it lacks it."""
    steps = re.search(rf"## {heading}\n.*?```sh\n(.*?)```", MANUAL, re.S)[1]
    python = shlex.quote(sys.executable)
    steps = steps.replace("/var/", "./").replace("2026-01-31", str(date.today()))
    steps = steps.replace("/opt/pegwise/bin/pegwise", f"{python} -m pegwise")
    sqlite = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute(sys.argv[2])"
    stand_ins = f"""systemctl() {{ :; }}
        command -v sqlite3 || sqlite3() {{ {python} -c '{sqlite}' "$@"; }}"""
    script = ["sh", "-ec", f"{stand_ins}\n{steps}"]
    return subprocess.run(script, cwd=folder, capture_output=True, text=True, check=False)


@pytest.mark.skipif(sys.platform == "win32", reason="the steps are for systemd")
def test_a_backup_made_while_it_runs_is_restored_for_the_services_user(tmp_path):
    data, trial = tmp_path / "lib/pegwise", ("--public", f"http://127.0.0.1:{free_port()}")
    (tmp_path / "backups").mkdir()
    with running(data, *trial, port=None) as server:
        table, cookies = look(server.client), server.client.cookies
        assert follow("A backup while it runs", tmp_path).returncode == 0
        step(server.client, table)
        assert "Stop Pegwise" in follow("Restoring", tmp_path).stderr
        server.process.terminate()
        assert server.process.wait(60) == 0
    assert {file.name for file in data.iterdir()} == {FILE_NAME, "secret.key"}
    if os.geteuid() == 0:
        os.chown(data, 61234, 61234)  # as DynamicUser does
    assert follow("Restoring", tmp_path).returncode == 0
    assert (data / FILE_NAME).stat().st_uid == data.stat().st_uid
    with running(data, *trial, port=None) as server:
        server.client.cookies = cookies
        assert look(server.client) == table


@pytest.mark.parametrize("killed", [0, 1], ids=["first", "second"])
def test_slow_calls_have_a_second_process_and_the_two_end_together(tmp_path, killed, capfd):
    with running(tmp_path, "--public", f"http://127.0.0.1:{free_port()}", port=None) as server:
        record = (Path(__file__).parents[1] / "fixtures/records/six-card.txt").read_bytes()
        assert server.client.post("api/history/import", content=record).status_code == 200
        while (report := server.client.get("api/history/import").json())["running"]:
            time.sleep(0.1)
        assert report["added"] == len(server.client.get("api/history/games").json()["games"]) > 0
        assert "hand 1" in server.client.get("api/history/export").text
        first = psutil.Process(server.process.pid)
        (second,) = (each for each in first.children() if "spawn_main" in str(each.cmdline()))
        (first, second)[killed].kill()
        assert server.process.wait(60) != 0
        assert not psutil.wait_procs([second], timeout=60)[1]
    assert ("ended with status -9" in capfd.readouterr().err) == bool(killed)


@pytest.mark.parametrize(
    ("flags", "message"),
    [(["--host", "127.0.0.1"], "--host goes with"), (["--public", "x", "--lan"], "not both")],
)
def test_flags_that_do_not_go_together_are_refused(tmp_path, flags, message):
    command = [*SERVE, "--data-dir", tmp_path, *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert message in done.stderr
