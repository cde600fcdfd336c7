"""Hints, the warning before a costly throw, and the guided hand."""

import pytest

from tests.app.moves import dealt_to_you, events, look, play_until, position
from tests.browser.sitting import dealt, sit

FIVES = dealt("5H 5C JD 4S 9C KD", "AH 2H 3H 4H 7H 8H", dealer=1)


def hint(client):
    return client.get("/api/table/hint", params=position(look(client)))


def warning(client, *cards):
    return client.post("/api/table/warning", json=position(look(client)) | {"cards": cards})


def test_the_hint_is_the_best_of_fifteen_throws(client):
    sit(client.app, FIVES)
    given = hint(client).json()
    values = [option["value"] for option in given["options"]]
    assert (given["from"], len(values), values[0]) == ("otto", 15, max(values))
    assert given["cards"] == given["options"][0]["throw"]
    assert not {"5H", "5C"} & set(given["cards"])


def test_the_hint_in_the_play_takes_the_fifteen(client):
    sit(client.app, dealt("7H 2C TS 4H KD KC", "8H 9D 3C QS AD AC", "6S", dealer=0, play="8H"))
    given = hint(client).json()
    assert given["advice"] == "Lay 7♥."
    assert "15" in given["why"] or "fifteen" in given["why"]


@pytest.mark.parametrize(
    ("rules", "adviser"), [("six-card", "master"), ("five-card", "otto"), ("three-handed", "otto")]
)
def test_master_hints_only_in_his_own_game(client, rules, adviser):
    client.patch("/api/settings", json={"hints": "master"})
    client.post("/api/table/new", json={"rules": rules})
    for ask in ("throw", "lay"):
        play_until(client, ask)
        given = hint(client).json()
        assert given["from"] == adviser
        assert (given["options"][0]["win"] is not None) == (adviser == "master")


def test_there_is_no_hint_for_the_cut(client):
    assert "only when you have cards" in hint(client).json()["error"]


@pytest.mark.parametrize("adviser", ["otto", "master"])
def test_only_a_costly_throw_is_warned_of_and_nothing_is_thrown(client, adviser):
    client.patch("/api/settings", json={"hints": adviser})
    sit(client.app, FIVES)
    table, best = look(client), hint(client).json()["cards"]
    assert warning(client, "5H", "5C").json()["cards"] == best
    assert warning(client, *best).json() is None
    assert warning(client, "AH", "2H").status_code == 422
    assert look(client) == table


def test_the_guided_hand_is_always_the_same_and_then_the_deals_are_fresh(client):
    table = client.post("/api/table/lesson").json()
    assert (table["ask"], table["origin"]) == ("throw", "lesson")
    assert sorted(dealt_to_you(table)) == ["5H", "5S", "7C", "8D", "JD", "QC"]
    ended = play_until(client, "over")
    assert events(ended, "Turned")[0]["starter"] == "9D"
    assert len({str(deal["hands"][0]) for deal in events(ended, "Dealt")}) > 3
    assert client.get("/api/history/games").json()["games"][0]["origin"] == "lesson"
