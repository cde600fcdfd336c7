"""Hints, the warning before a costly throw, and the guided hand."""

import pytest

from pegwise.coach.judgement import judge_all
from pegwise.rules.cards import codes
from pegwise.rules.variants import GAMES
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


@pytest.mark.parametrize("rules", GAMES)
def test_master_hints_in_every_game(client, rules):
    client.patch("/api/settings", json={"hints": "master"})
    client.post("/api/table/new", json={"rules": rules})
    for ask in ("throw", "lay"):
        play_until(client, ask)
        given = hint(client).json()
        assert given["from"] == "master"
        assert 0 < given["options"][0]["win"] < 1


def test_every_figure_beside_ottos_card_is_its_own_and_masters_card_is_named(client):
    hands = "7H 2C 4D KS 2D QS", "7C 7S 9H 6D 9C KD"
    saved = sit(client.app, dealt(*hands, "2H", dealer=0, scores=(112, 115), play="7C"))
    given, moves = hint(client).json(), judge_all(saved.game.view(0))
    best, seven = moves[0], next(move for move in moves if move.chosen[0].rank == 7)
    assert (given["advice"], given["board"]) == ("Lay 7♥.", None)
    assert "%" not in given["why"]
    assert given["master"] == (
        f"Master would lay {best.chosen[0].label}: the chance of winning is "
        f"{best.option.win:.0%} against {seven.option.win:.0%} for 7♥."
    )


def test_a_throw_that_suits_the_score_is_not_called_costly(client):
    """The dealer needs 2, so only the play counts, whatever Otto's averages say."""
    hands = "AD 4C 5S 6D 7C 7H", "2H 3H 9H 9S QD KD"
    saved = sit(client.app, dealt(*hands, dealer=0, scores=(119, 115)))
    for move in judge_all(saved.game.view(0)):
        assert move.is_error or warning(client, *codes(move.chosen)).json() is None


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
