"""Databases from every release open whole, and one that cannot be used is left as it is."""

import os
import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from pegwise.app.core import App
from pegwise.app.errors import DatabaseError
from pegwise.app.store import backlog, database
from pegwise.app.store.games import Store
from pegwise.app.store.schema import MIGRATIONS
from pegwise.server.database import FILE_NAME, DatabaseFile
from tests.app.devices import Device, play
from tests.app.moves import look, next_move, play_until
from tests.app.owner import work
from tests.server.inside import client_of

# Never made again: each is a file as that release wrote it.
SAMPLES = Path(__file__).parents[1] / "fixtures" / "databases"
VERSION_1 = [
    ("six-card", "auto", "otto", "table", (62, 121)),
    ("six-card", "auto", "otto", "lesson", (0, 0)),
    ("five-card", "self", "otto", "table", (10, 61)),
    ("three-handed", "muggins", "simple", "table", (27, 121, 83)),
    ("six-card", "auto", "otto", "record", (6, 10)),
    ("six-card", "auto", "master", "table", (79, 121)),
    ("six-card", "auto", "master", "table", (0, 3)),
]


@pytest.fixture
def path(tmp_path):
    return Path(shutil.copy(SAMPLES / "version-1.sqlite3", tmp_path / FILE_NAME))


@pytest.fixture
def store(path):
    with closing(DatabaseFile(path.parent)) as opened:
        yield Store(opened)


def run_sql(path, statement):
    with closing(sqlite3.connect(path)) as sql, sql:
        return sql.execute(statement).fetchall()


def test_every_version_has_a_sample():
    versions = {f"version-{number + 1}.sqlite3" for number in range(len(MIGRATIONS))}
    assert {sample.name for sample in SAMPLES.iterdir()} == versions


def test_version_1_opens_whole(store, client):
    for number, expected in enumerate(VERSION_1, 1):
        saved = store.load(number)
        rules, scores = saved.game.rules, saved.game.state.scores
        assert (rules.name, rules.counting, saved.computer, saved.origin, scores) == expected
    assert store.load(5).players == ("Zoë", "Otto")
    assert client.get("/api/settings").json()["four_colour"]
    assert client.get("/api/history/statistics").json()["all"]["skunks_lost"] == 2
    work(client.app)  # today's Master goes through the games again
    assert client.get("/api/practice/mistake").json()["mistake"]
    table = look(client)
    assert (table["playable"], table["match"]["standing"]) == (["4D", "JD", "JC"], [0, 3])
    assert play_until(client, "over")["match"]["games"][0]["scores"] == [79, 121]


def test_all_of_version_1_is_the_owners(store, client, monkeypatch):
    stranger = Device(client.app.state.core)
    assert (stranger.games, stranger.get("settings")["four_colour"]) == ([], False)
    assert look(client)["match"]["number"] == 2
    assert [seat.computer for seat in store.load(4).seats] == [None, "simple", "simple"]

    def history(client):
        work(client.app, reviews=False)
        listed = client.get("/api/history/games").json()["games"]
        figures = client.get("/api/history/statistics").json()
        return listed, figures["opponents"], figures["averages"]

    carried_over = history(client)
    assert len(carried_over[0]) == len(VERSION_1)
    monkeypatch.setattr(backlog, "VERSION", backlog.VERSION + 1)
    assert history(client_of(store)) == carried_over


def test_version_2_opens_whole(tmp_path):
    folder = tmp_path / "second"
    folder.mkdir()
    shutil.copy(SAMPLES / "version-2.sqlite3", folder / FILE_NAME)
    with closing(DatabaseFile(folder)) as opened:
        core = App(opened, secret=b"for tests")
        zoe, bob, bobs_phone = (Device(core, token=f"sample-{number}") for number in (1, 2, 5))
        assert [(game["players"], game["scores"], game["winner"]) for game in zoe.games] == [
            (["Zoë", "Bob"], [15, 4], None),
            (["Zoë", "Bob"], [96, 121], 1),
            (["Zoë", "Cy"], [0, 3], 0),
            (["Zoë", "Gran", "Otto"], [0, 0, 0], None),
            (["You", "Otto"], [84, 121], 1),
        ]
        assert [member["name"] for member in zoe.get("me")["household"]] == ["Zoë", "Gran"]
        assert (zoe.get("settings")["quick"], bob.get("settings")["quick"]) == (True, False)
        assert (zoe.table["ask"], bobs_phone.table["ask"]) == ("wait", "continue")
        assert bob.get("links/sample-4") == {"name": "Bob"}
        assert [game["number"] for game in play(zoe, bob)[0]["match"]["games"]] == [1, 2]


def test_version_3_opens_whole(tmp_path):
    shutil.copy(SAMPLES / "version-3.sqlite3", tmp_path / FILE_NAME)
    with closing(DatabaseFile(tmp_path)) as opened:
        core = App(opened, secret=b"for tests")
        zoe, bob = (Device(core, token=f"sample-{number}") for number in (1, 2))
        stages = {table["stage"] for table in bob.get("tables")["tables"]}
        assert stages >= {"asked", "lost", "abandoning", "ended", "playing"}
        assert [61, 44] in [game["scores"] for game in zoe.games]  # notes of a real game
        assert [zoe.get("friends")["friends"][0][key] for key in ("name", "together")] == ["Bob", 1]
        assert zoe.table["players"] == ["Zoë", "Otto", "Bob", "Simple"]
        match = play(zoe, bob)[0]["match"]
        assert (zoe.table["rules"]["match"]["skunks"], len(match["games"])) == (False, 2)


@pytest.mark.parametrize("released", [False, True], ids=["new", "version 1"])
def test_many_can_open_a_database_at_the_same_instant(path, released):
    folder, together = path.parent if released else path.parent / "new", threading.Barrier(6)

    def open_it(_):
        together.wait()
        with closing(DatabaseFile(folder)) as opened:
            return App(opened).store.count(1)

    with ThreadPoolExecutor(6) as pool:
        assert set(pool.map(open_it, range(6))) == {len(VERSION_1) * released}


def test_the_file_is_opened_by_its_path_since_a_windows_share_makes_no_uri(path, monkeypatch):
    connect, asked = sqlite3.connect, []

    def spy(name, *more, uri=False, **options):
        asked.append((str(name), uri))
        return connect(name, *more, **options)

    monkeypatch.setattr(sqlite3, "connect", spy)
    DatabaseFile(path.parent).close()
    assert set(asked) == {(str(path), False)}


def test_a_step_of_migration_is_all_or_nothing(path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*MIGRATIONS, lambda sql: sql.execute("NONSENSE")))
    with pytest.raises(DatabaseError):
        DatabaseFile(path.parent)
    assert run_sql(path, "PRAGMA user_version") == [(1,)]
    assert run_sql(path, "SELECT value FROM kept WHERE name = 'current'") == [("7",)]


def scramble(path):
    content = path.read_bytes()
    path.write_bytes(content[:4096] + b"\xa5" * 8192 + content[12288:])


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda path: path.write_text("my shopping list\n" * 100), "damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:30000]), "damaged"),
        (scramble, "damaged"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Pegwise"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "another program's"),
    ],
    ids=["text", "cut short", "scrambled", "newer", "foreign"],
)
def test_a_file_that_cannot_be_used_is_reported_and_left(path, harm, cause):
    harm(path)
    before = path.read_bytes()
    with pytest.raises(DatabaseError, match=cause) as refusal:
        DatabaseFile(path.parent)
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def crashed(path):
    """A copy of the folder as a crash leaves it, with the latest change only in the log."""
    DatabaseFile(path.parent).close()
    with closing(DatabaseFile(path.parent)) as opened:
        App(opened).people.rename(1, "Logged")
        return Path(shutil.copytree(path.parent, path.parent / "crashed")) / FILE_NAME


def test_the_log_that_a_crash_left_is_taken_up(path):
    with closing(DatabaseFile(crashed(path).parent)) as opened:
        assert App(opened).people.name(1) == "Logged"


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: os.truncate(path, path.stat().st_size // 2),
        lambda path: os.truncate(path, 1),
        lambda path: os.truncate(path, 0),
        Path.unlink,
        scramble,
    ],
    ids=["halved", "one byte", "emptied", "missing", "scrambled"],
)
def test_a_damaged_file_beside_a_log_is_refused_and_neither_is_touched(path, harm):
    def contents():
        files = path.parent.iterdir()
        return {file.name: file.read_bytes() for file in files if not file.name.endswith("-shm")}

    harm(path := crashed(path))
    before = contents()
    assert before[f"{FILE_NAME}-wal"]
    with pytest.raises(DatabaseError, match="Nothing has been changed"):
        DatabaseFile(path.parent)
    assert contents() == before


def test_a_file_that_was_in_use_and_is_now_empty_is_refused(path):
    with closing(DatabaseFile(path.parent)) as opened:
        opened.secret()
    os.truncate(path, 0)
    with pytest.raises(DatabaseError, match="empty"):
        DatabaseFile(path.parent)


def test_a_damaged_game_on_the_table_is_named_and_is_in_nobodys_way(store, client):
    with store.database.writing() as sql:
        sql.execute("""UPDATE games SET actions = '[["lay", 0, "5H"]]' WHERE id = 7""")
    refused = client.get("/api/table")
    assert refused.status_code == 503
    assert "game 7 is damaged" in refused.json()["error"]
    assert client.post("/api/table/new", json={}).json()["ask"] == "cut"
    assert client.delete("/api/history/games/7").status_code == 204


def test_a_folder_that_is_a_file_is_reported(path):
    with pytest.raises(DatabaseError, match="cannot be used"):
        DatabaseFile(path)


def test_a_move_that_cannot_be_saved_is_not_made(store, client):
    client.post("/api/table/new", json={})  # at its cut, no computer player need be compiled
    table = look(client)
    with store.database.writing() as sql:
        sql.execute("CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT * FROM missing; END")
    refused = client.post("/api/table/move", json=next_move(table))
    assert refused.status_code == 503
    assert store.database.path.parent.name not in refused.text
    assert look(client) == table
