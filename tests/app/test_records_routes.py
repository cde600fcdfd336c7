"""Saving the game on the table as a record, and opening one there."""

from pathlib import Path

import pytest

from pegwise.app.store.codec import decode_game, dump, encode_action, encode_opening
from pegwise.coach.review import moves_known_to
from pegwise.records import MAX_GAME_SIZE, read_record
from pegwise.rules.sheet import score_sheet
from tests.app.moves import dealt_to_you, events, look, play_until, step

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"


def saved(client):
    return client.get(f"/api/games/{look(client)['game']}/record")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_saved_game_opens_with_the_same_sheet(client, encoding):
    ended = play_until(client, "over")
    record = saved(client)
    assert "attachment" in record.headers["content-disposition"]
    file = record.text.replace("\n", "\r\n").encode(encoding)
    opened = client.post("/api/table/open", content=file).json()
    assert opened["game"] != ended["game"]
    assert (opened["ask"], opened["sheet"]) == ("over", ended["sheet"])


@pytest.mark.parametrize("counting", ["auto", "muggins"])
def test_a_game_saved_at_any_point_of_a_deal_reopens_there(client, counting):
    def position(table):
        seen = [e for e in table["events"] if e["type"] in ("Turned", "Laid", "SaidGo", "Pegged")]
        pegs = [{**event, "scores": None, "calls": None} for event in seen]
        return table["ask"], sorted(dealt_to_you(table)), sorted(table["playable"]), pegs

    start = f"counting: {counting}\ndealer: 1".encode()
    table = client.post("/api/table/open", content=start).json()
    while len(events(table, "Dealt")) < 2:
        opened = client.post("/api/table/open", content=saved(client).content).json()
        assert position(opened) == position(table)
        table = step(client, opened)
    assert len(events(table, "Shown")) == 3


def test_notes_from_the_second_seat_give_you_that_seat(client):
    notes = b"players: Otto, Ann\ndealer: 2\nhand 2: 5H 5C JD 4S (9C KD)\nstarter: 2C\nplay: 7C"
    opened = client.post("/api/table/open", content=notes).json()
    assert (opened["players"], opened["seat"], opened["ask"]) == (["Otto", "Ann"], 1, "lay")
    assert sorted(opened["playable"]) == ["4S", "5C", "5H", "JD"]


def test_moves_are_not_judged_on_cards_that_were_dealt_afresh(client, store):
    client.post("/api/table/open", content=(RECORDS / "unknown.txt").read_bytes())
    stored = store.load(play_until(client, "throw")["game"]).game
    actions = dump([encode_action(action) for action in stored.actions])
    assert decode_game(dump(encode_opening(stored.start)), actions).actions == stored.actions
    assert {(move.view.seat, move.deal) for move in moves_known_to(stored, 0)} == {(0, 1), (0, 2)}


def test_unknown_cards_of_past_deals_are_stored_as_unknown(client):
    client.post("/api/table/open", content=(RECORDS / "unknown.txt").read_bytes())
    table = play_until(client, "over")
    assert events(table, "Shown")[2]["cards"] == ["2D", "QS", "?", "?"]
    assert "(? ?)\nstarter: 2C" in saved(client).text


# The notes lack suits, without which no card can be laid out.
@pytest.mark.parametrize(
    "path", sorted({*RECORDS.glob("*.txt")} - {RECORDS / "notes.txt"}), ids=lambda path: path.stem
)
def test_every_sample_record_opens(client, path):
    record = read_record(path.read_bytes())
    opened = client.post("/api/table/open", content=path.read_bytes()).json()
    assert opened["players"] == list(record.players)
    sheet = [list(row.scores) for row in score_sheet(record.game.events)]
    assert [row["scores"] for row in opened["sheet"]] == sheet


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b"dealer: 1\nhand 1: 5H 5H 6C 7C 8C 9C", 422, "ine 2"),
        (b"dealer: 1\nhand 1: 2 3 4 5 6 7\nhand 2: 2 3 4 5 6 7", 422, "without suits"),
        (b"\x89PNG\r\n\x1a\n\0\0", 422, "not text"),
        (b"#" * (MAX_GAME_SIZE + 1), 413, "limit"),
    ],
    ids=["twice", "ranks", "picture", "large"],
)
def test_a_bad_file_leaves_the_game_on_the_table(client, file, status, cause):
    table = play_until(client, "lay")
    answer = client.post("/api/table/open", content=file)
    assert answer.status_code == status
    assert cause in answer.json()["error"]
    assert look(client) == table
