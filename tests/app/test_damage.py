"""A backup works when it matters most, a damaged game can go, and reading waits for no writer."""

import sqlite3
from contextlib import closing

import pytest

from tests.app.devices import Refused
from tests.app.moves import look, play_until
from tests.app.owner import work
from tests.app.past_games import ending, keep, part_of, played


def export(client):
    answer = client.get("/api/history/export")
    assert answer.status_code == 200
    return answer.text


def listing(client):
    return client.get("/api/history/games").json()


def harm(store, statement):
    with store.database.writing() as sql:
        sql.execute(statement)


def test_an_export_is_whole_when_nothing_can_be_written(core, ann, store):
    for game in (played(1), played(2), part_of(played(3), 30)):
        keep(store, game, person=ann.who.person)
    with store.database.reading() as sql:
        pass
    sql.execute("PRAGMA query_only = ON")
    written = ann.get("history/export")
    assert ann.get("history/statistics")["all"]["games"] == 2
    assert ann.answer("POST", "table/new", b"{}").status == 503
    assert not core.work()
    sql.execute("PRAGMA query_only = OFF")
    assert len(ann.games) == written.count("format: pegwise") == 3
    assert ann.get("history/export") == written


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE records SET text = x'00ff' WHERE game = 1",
        "UPDATE records SET text = substr(text, 1, 50) WHERE game = 1",
        "UPDATE records SET text = 'text' WHERE game = 1",
        "UPDATE games SET actions = '[' WHERE id = 1",
    ],
)
def test_an_export_takes_whichever_copy_of_a_game_is_sound(client, store, damage):
    keep(store, played(1))
    keep(store, played(2))
    work(client.app, reviews=False)
    whole = export(client)
    harm(store, damage)
    assert export(client) == whole


def test_an_export_that_fails_is_a_refusal_and_no_file(client, store):
    keep(store, played(1))
    harm(store, "ALTER TABLE results RENAME TO gone")
    answer = client.get("/api/history/export")
    assert (answer.status_code, "content-disposition" in answer.headers) == (503, False)


@pytest.mark.parametrize("damage", ["actions = '[[\"show\"]]'", "opening = '7'", "players = '{'"])
@pytest.mark.parametrize("finished", [False, True])
def test_a_damaged_game_can_be_deleted_and_leaves_true_statistics(client, store, damage, finished):
    keep(store, ending(1, 0))
    before = client.get("/api/history/statistics").json()
    damaged = keep(store, ending(2, 1) if finished else part_of(played(2), 20))
    harm(store, f"UPDATE games SET {damage} WHERE id = {damaged.id}")
    assert listing(client)["damaged"] == ([] if finished else [damaged.id])
    assert client.delete(f"/api/history/games/{damaged.id}").status_code == 204
    assert (listing(client)["total"], listing(client)["damaged"]) == (1, [])
    assert client.get("/api/history/statistics").json() == before


def test_a_damaged_line_of_the_list_is_worked_out_again(client, store):
    keep(store, played(1))
    before = listing(client)
    harm(store, "UPDATE results SET result = '{'")
    assert listing(client) == before


def test_reading_needs_no_write_lock(client, store):
    table = play_until(client, "lay")
    game = f"games/{table['game']}"
    paths = ["settings", "me", "tables", "friends", f"{game}/record", "practice/mistake"]
    paths += ["history/games", "history/statistics", "history/export"]
    with closing(sqlite3.connect(store.database.path)) as writer:
        writer.execute("BEGIN IMMEDIATE")
        assert look(client) == table
        assert {client.get(f"/api/{path}").status_code for path in paths} == {200}


def test_a_move_that_can_never_be_stored_is_refused_and_not_tried_for_ever(ann, store):
    table = ann.table
    with store.database.writing() as sql:
        sql.execute("UPDATE games SET revision = 99")
    with pytest.raises(Refused, match="409"):
        ann.step(table)
