"""One person never stalls another: a real HTTP server in this process, on loopback."""

import json
import socket
import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from types import SimpleNamespace

import httpx2
import pytest
from websockets.sync.client import connect

import pegwise
from pegwise.app import core as application
from pegwise.app.core import App
from pegwise.app.errors import DatabaseError
from pegwise.app.protocol import Download, Endpoint
from pegwise.app.store.database import WouldWaitError
from pegwise.app.table import seating
from pegwise.server import api, bodies, connections, network, quick, run, slow, warm
from pegwise.server.access import Public
from pegwise.server.app import create_app
from tests.app.moves import look, next_move, play_until
from tests.server.inside import invitation, join


class Site:
    """A public server, whose quick calls run on the event loop."""

    def __init__(self, store, stack):
        self.stack = stack
        self.core = App(store.database, secret=b"for tests")
        listener = network.listen("127.0.0.1", 0)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        app = create_app(Public(self.core, self.url), slow.Stepper(self.core))
        self.server = run.http_server(app, proxied=True)
        thread = threading.Thread(target=self.server.run, args=([listener],))
        thread.start()
        stack.callback(thread.join)
        stack.callback(setattr, self.server, "should_exit", True)

    def person(self):
        cookie = {"cookie": f"pegwise={self.core.welcome()}"}
        client = httpx2.Client(base_url=self.url, headers=cookie, timeout=60, trust_env=False)
        return self.stack.enter_context(client)

    def send(self, text=""):
        """A connection that says this much, and reads nothing by itself."""
        opened = self.stack.enter_context(socket.create_connection(("127.0.0.1", self.port), 60))
        opened.sendall(text.encode())
        return opened

    def ask(self, person, line, *headers, body=""):
        head = f"{line} HTTP/1.1", "Host: 127.0.0.1", f"Cookie: {person.headers['cookie']}"
        return self.send("\r\n".join((*head, *headers, "", body)))


@pytest.fixture
def site(store, monkeypatch):
    monkeypatch.setattr(warm, "compiled", SimpleNamespace(is_set=lambda: True))
    monkeypatch.setattr(run, "_TICKS_A_SECOND", 1)
    with ExitStack() as stack:
        yield Site(store, stack)


@pytest.fixture
def instead_of_export(monkeypatch):
    def replace(function):
        endpoint = Endpoint("GET", "history/export", function, True, False, None)
        monkeypatch.setattr(application, "find_endpoint", lambda *_: (endpoint, {}))

    return replace


def until(condition):
    for _ in range(6000):
        if condition():
            return
        time.sleep(0.01)
    raise AssertionError("It never came about.")


def test_moves_that_wait_for_the_write_lock_hold_up_nothing_else(site, store, monkeypatch):
    monkeypatch.setattr(quick, "PATIENCE", 600)
    *movers, reader = (site.person() for _ in range(7))
    moves, table = [next_move(look(each)) for each in movers], look(reader)
    tries, try_lock = [], quick.QuickCalls._try_lock
    monkeypatch.setattr(quick.QuickCalls, "_try_lock", lambda it: (tries.append(1), try_lock(it)))
    with ThreadPoolExecutor(6) as pool, closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        sent = [
            pool.submit(mover.post, "/api/table/move", json=move)
            for mover, move in zip(movers, moves, strict=True)
        ]
        until(lambda: len(tries) > 40)
        assert reader.get("/index.html").status_code == 200
        assert look(reader) == table
        assert not any(each.done() for each in sent)
    assert [each.result().json() for each in sent] == [look(each) for each in movers]


def test_nobody_waits_while_master_thinks(site, monkeypatch):
    thinking, may_move = threading.Event(), threading.Event()

    def master(name):
        thinking.set()
        assert may_move.wait(60)
        return pegwise.player("random")

    monkeypatch.setattr(seating, "computer", master)
    ann, bob = site.person(), site.person()
    ann.post("/api/table/new", json={"opponent": "master"})
    with ThreadPoolExecutor(1) as pool:
        played = pool.submit(play_until, ann, "lay")
        assert thinking.wait(60)
        assert bob.post("/api/table/new", json={}).status_code == 200
        may_move.set()
    assert played.result() == look(ann)


def test_a_lock_that_is_never_given_up_is_a_refusal(site, store, monkeypatch):
    monkeypatch.setattr(quick, "PATIENCE", 0)
    ann = site.person()
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert ann.post("/api/table/new", json={}).status_code == 503


def test_work_that_never_waits_keeps_the_lock_and_each_block_is_all_or_nothing(store):
    database, people = store.database, App(store.database).people
    with closing(sqlite3.connect(database.path, timeout=0)) as other:
        with database.never_waiting():
            people.rename(1, "Kept")
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
            with suppress(DatabaseError), database.writing() as sql:
                people.rename(1, "Undone")
                sql.execute("NONSENSE")
        other.execute("BEGIN IMMEDIATE")
        with pytest.raises(WouldWaitError), database.never_waiting():
            people.rename(1, "Too soon")
    assert people.name(1) == "Kept"


def test_people_take_turns_and_work_that_nobody_waits_for_is_dropped(
    site, instead_of_export, monkeypatch
):
    monkeypatch.setattr(slow, "SLICE", 0)
    steps, running = [], []

    def review(me, length: int):
        running.append(me.person)
        try:
            for _ in range(length):
                steps.append(me.person)
                time.sleep(0.002)
                yield
        finally:
            running.pop()

    instead_of_export(review)
    greedy, modest = site.person(), site.person()
    tabs = [site.ask(greedy, "GET /api/history/export?length=100000") for _ in range(30)]
    until(lambda: len(running) == len(tabs))
    assert modest.get("/api/history/export?length=40").status_code == 200
    theirs = [at for at, person in enumerate(steps) if person != steps[0]]
    assert theirs[-1] - theirs[0] < 40 * 6  # about 3; were turns by call, it would be 8 or more
    for tab in tabs:
        tab.close()
    until(lambda: not running)


def test_unread_downloads_have_a_share_and_a_deadline_and_are_not_made(
    site, instead_of_export, monkeypatch
):
    made, running = [], []

    def chunks(count):
        running.append(count)
        try:
            for _ in range(count):
                made.append(1)
                yield b"x" * 1_000_000
        finally:
            running.pop()

    def export(me, megabytes: int):
        return Download("games.txt", chunks(megabytes))

    instead_of_export(export)
    ann, bob = site.person(), site.person()
    for _ in range(api.DOWNLOADS_EACH):
        site.ask(ann, "GET /api/history/export?megabytes=500")
    until(lambda: len(running) == api.DOWNLOADS_EACH)
    assert ann.get("/api/history/export?megabytes=1").status_code == 429
    gran = site.core.people.add("Gran", 10)
    site.core.people.join(site.core.identify(ann.headers["cookie"].split("=")[1]).device, gran)
    assert ann.get(f"/api/history/export?megabytes=1&as={gran}").status_code == 200
    assert len(bob.get("/api/history/export?megabytes=3").content) == 3_000_000
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 0.2)
    until(lambda: not running)
    assert len(made) < 100
    monkeypatch.setattr(connections, "UNREAD_SECONDS", 60)
    until(lambda: ann.get("/api/history/export?megabytes=1").status_code == 200)


def test_a_download_that_fails_part_of_the_way_cannot_pass_for_whole(site, instead_of_export):
    def chunks():
        yield b"a game"
        raise DatabaseError("The disk has gone.")

    instead_of_export(lambda me: Download("games.txt", chunks()))
    received, marked = [], {api.END_HEADER: "1"}
    with site.person().stream("GET", "/api/history/export", headers=marked) as answer:
        assert api.END_HEADER in answer.headers
        with pytest.raises(httpx2.RemoteProtocolError):
            received.extend(answer.iter_bytes())
    assert b"".join(received) == b"a game" + api.BROKEN_OFF


def test_stalled_uploads_use_up_only_their_senders_share(site):
    def upload(person):
        return person.post("/api/history/import", content="dealer: 1").status_code

    ann, bob = site.person(), site.person()
    sent = "POST /api/history/import", "Content-Length: 9000"
    stalled = [site.ask(ann, *sent, body="dealer: 1") for _ in range(8)]
    until(lambda: upload(ann) == 429)
    assert upload(bob) == 200
    for each in stalled:
        each.close()
    until(lambda: upload(ann) == 200)


def test_an_upload_has_a_deadline_and_all_together_a_size(site, monkeypatch):
    ann = site.person()
    with monkeypatch.context() as briefly:
        briefly.setattr(bodies, "SILENCE_SECONDS", 0.05)
        stalled = site.ask(ann, "POST /api/history/import", "Content-Length: 9000", body="dealer")
        assert b" 408 " in stalled.recv(100)
    monkeypatch.setattr(bodies, "MOST_HELD", 10)
    assert ann.post("/api/history/import", content="dealer: 1\n\n").status_code == 429
    assert ann.post("/api/history/import", content="dealer: 1").status_code == 200


def test_idle_connections_have_a_share_and_a_deadline(site, monkeypatch):
    monkeypatch.setattr(connections, "MOST_IDLE", 2)
    idle = [site.send(text) for text in ("", "GET / HT") * 3]
    until(lambda: len(site.server.server_state.connections) == 2)
    monkeypatch.setattr(connections, "IDLE_SECONDS", 0)
    assert [each.recv(1) for each in idle] == [b""] * 6


def test_a_page_that_has_stopped_reading_is_no_longer_shown_as_connected(site):
    ann, bob = site.person(), site.person()
    join(bob, invitation(ann))
    events = f"ws://127.0.0.1:{site.port}/api/events"
    with connect(events, additional_headers={"cookie": ann.headers["cookie"]}, proxy=None) as heard:
        pushed = (json.loads(text) for text in iter(lambda: heard.recv(60), None) if text)
        site.server.config.ws_ping_interval = site.server.config.ws_ping_timeout = 0.2
        before = set(site.server.server_state.connections)
        handshake = "Upgrade: websocket", "Connection: Upgrade", "Sec-WebSocket-Version: 13"
        site.ask(bob, "GET /api/events", *handshake, f"Sec-WebSocket-Key: {'A' * 22}==")
        assert next(pushed)["table"]["seats"][1]["connected"]
        for each in site.server.server_state.connections - before:  # more than the kernel takes
            each.loop.call_soon_threadsafe(each.transport.write, bytes(20_000_000))
        assert not next(pushed)["table"]["seats"][1]["connected"]
