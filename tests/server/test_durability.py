"""Nothing is answered or pushed until it would survive a power cut."""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from pegwise.app.store.games import Store
from pegwise.server import database as files
from pegwise.server.disk import Disk
from tests.app.moves import look, next_move, step
from tests.server.inside import PUBLIC, app_of, browser, invitation, join

EVENTS = "wss://cards.example/api/events"


@pytest.fixture
def pair(store):
    app = app_of(store, seed=3, public=PUBLIC)
    ann, bob = browser(app, PUBLIC), browser(app, PUBLIC)
    join(bob, invitation(ann))
    return ann, bob


def test_the_files_as_they_were_last_synced_hold_each_answered_move(
    store, pair, tmp_path, monkeypatch
):
    disk, syncs = tmp_path / "disk", []

    def sync_file(path):
        syncs.append(path.name)
        shutil.copytree(path.parent, disk, dirs_exist_ok=True)

    monkeypatch.setattr(files, "sync_file", sync_file)
    for _ in range(8):
        mover = next(each for each in pair if look(each)["ask"] != "wait")
        game = step(mover, look(mover))["game"]
        with closing(files.DatabaseFile(disk)) as after_the_cut:
            assert Store(after_the_cut).load(game) == store.load(game)
    assert syncs == [f"{files.FILE_NAME}-wal"] * 8  # and none for a look


def test_a_move_that_is_not_synced_is_neither_answered_nor_pushed_nor_shown(pair, monkeypatch):
    ann, bob = pair

    def fail(path):
        raise OSError(5, "Input/output error", str(path))

    with bob.websocket_connect(EVENTS) as heard:
        move = next_move(look(ann))
        with monkeypatch.context() as failing:
            failing.setattr(files, "sync_file", fail)
            refused = ann.post("/api/table/move", json=move)
            assert (refused.status_code, files.FILE_NAME in refused.text) == (503, False)
            assert bob.get("/api/table").status_code == 503
        ann.patch("/api/me", json={"name": "Anna"})
        assert heard.receive_json()["table"]["players"] == ["Anna", "Bob"]


def test_all_who_arrive_during_one_sync_share_the_next():
    order, began, may_end = [], threading.Event(), threading.Event()

    def sync():
        began.set()
        assert may_end.wait(60)
        order.append("sync")

    disk = Disk(sync)
    disk.after_sync(lambda: order.append("first"))
    assert began.wait(60)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(disk.after_sync, [lambda: order.append("later")] * 500))
    last = disk.after_sync()
    may_end.set()
    last.result(60)
    assert order == ["sync", "first", "sync", *["later"] * 500]
