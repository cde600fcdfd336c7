"""Saving the game on the table as a record, and opening one there."""

from pathlib import Path

import pytest

from pegwise.records import MAX_GAME_SIZE, read_record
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


def test_a_game_saved_in_the_play_opens_with_your_own_hand_and_plays_on(client):
    table = step(client, play_until(client, "lay"))
    opened = client.post("/api/table/open", content=saved(client).content).json()
    assert sorted(dealt_to_you(opened)) == sorted(dealt_to_you(table))
    assert events(play_until(client, "over"), "Won")


@pytest.mark.parametrize("path", sorted(RECORDS.glob("*.txt")), ids=lambda path: path.stem)
def test_every_sample_record_opens(client, path):
    record = read_record(path.read_bytes())
    opened = client.post("/api/table/open", content=path.read_bytes()).json()
    assert opened["players"] == list(record.players)
    assert opened["sheet"][-1]["scores"] == list(record.game.state.scores)


@pytest.mark.parametrize(
    ("file", "status", "cause"),
    [
        (b"dealer: 1\nhand 1: 5H 5H 6C 7C 8C 9C", 422, "ine 2"),
        (b"dealer: 1\nhand 1: 2 3 4 5 6 7\nhand 2: 2 3 4 5 6 7", 422, "without suits"),
        (b"\x89PNG\r\n\x1a\n\0\0", 422, "Line 1"),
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
