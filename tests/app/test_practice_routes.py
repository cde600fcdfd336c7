"""Drills, and past mistakes that come back until they are got right."""

import json
import re

import pytest

from pegwise.app.core import OWNER
from pegwise.app.store import practice
from pegwise.app.store.saved import Origin
from pegwise.app.study import mistakes
from pegwise.coach.review import decisions
from pegwise.rules.cards import codes
from tests.app.owner import work
from tests.app.past_games import keep, played
from tests.server.inside import another_machine

COUNT = {"hand": ["7C", "8D", "8S", "KH"], "starter": "2C", "crib": False}
THROW = {"hand": ["5C", "5H", "5S", "JD", "9C", "2D"], "dealer": False, "scores": [0, 0]}
GAME = played(1, scores=(70, 70))


@pytest.fixture
def erred(client, store):
    """The decisions of a stored and reviewed game of random moves, by their place in it."""
    keep(store, GAME)
    work(client.app)
    return {decision.at: decision for decision in decisions(GAME, 0)}


def asked(client):
    return client.get("/api/practice/mistake").json()["mistake"]


def answer(client, mistake, cards):
    body = {"game": mistake["game"], "at": mistake["at"], "cards": codes(cards)}
    return client.post("/api/practice/mistake", json=body)


def test_a_question_holds_nothing_but_the_question(client):
    assert set(client.get("/api/practice/count").json()) == set(COUNT)
    assert set(client.get("/api/practice/throw").json()) == set(THROW)


def test_a_count_is_marked_with_each_combination(client):
    named = [{"kind": "fifteen", "cards": ["8D", "7C"]}, {"kind": "pair", "cards": ["8D", "8S"]}]
    marked = client.post("/api/practice/count", json=COUNT | {"named": named}).json()
    assert (marked["right"], marked["total"]) == (False, 6)
    assert [(call["words"], call["missed"]) for call in marked["calls"]] == [
        ("fifteen two", False),
        ("fifteen four", True),
        ("and a pair is six", False),
    ]
    assert client.post("/api/practice/count", json=COUNT | {"points": 6}).json()["right"]


def test_a_throw_is_marked_with_the_better_one_and_why(client):
    judged = client.post("/api/practice/throw", json=THROW | {"cards": ["5C", "5H"]}).json()
    assert (judged["right"], sorted(judged["best"])) == (False, ["2D", "9C"])
    assert judged["why"].endswith(".")
    assert [option["chosen"] for option in judged["options"]] == [False, False, False, True]
    assert client.post("/api/practice/throw", json=THROW | {"cards": ["9C", "2D"]}).json()["right"]


@pytest.mark.parametrize(
    ("drill", "body", "reason"),
    [
        ("count", COUNT, "Give a total"),
        ("count", COUNT | {"points": 30}, "29"),
        ("count", COUNT | {"points": 2, "starter": "7C"}, "more than once"),
        ("count", COUNT | {"points": 2, "hand": []}, "four cards"),
        ("count", COUNT | {"named": [{"kind": "nob", "cards": ["JC"]}]}, "not in that hand"),
        ("throw", THROW | {"cards": ["5C"]}, "Throw 2"),
        ("throw", THROW | {"cards": ["5C", "5H"], "scores": [121, 0]}, "0 to 120"),
        ("mistake", {"game": 99, "at": 1, "cards": []}, "no saved game"),
    ],
)
def test_a_bad_answer_is_refused_with_its_cause(client, drill, body, reason):
    refused = client.post(f"/api/practice/{drill}", json=body)
    assert 400 <= refused.status_code < 500
    assert reason in refused.json()["error"]


def test_every_mistake_comes_once_if_it_is_got_right_and_shows_only_what_was_seen(client, erred):
    wanted = [d for d in erred.values() if d.verdict in ("mistake", "blunder")]
    assert {decision.kind for decision in wanted} == {"throw", "play"}
    for done, decision in enumerate(sorted(wanted, key=lambda d: -d.loss), 1):
        mistake, view = asked(client), decision.view
        assert (mistake["at"], mistake["kind"]) == (decision.at, decision.kind)
        assert len(mistake["story"]["events"]) == decision.at
        this_deal = json.dumps(mistake).rpartition('"Dealt"')[2]
        seen = codes((*view.hand, *view.thrown, *(laid.card for laid in view.laid), view.starter))
        assert set(re.findall(r'"([A2-9TJQK][CDHS])"', this_deal)) <= set(seen)
        assert not {"best", "why", "played", "options", "loss"} & set(mistake)
        judged = answer(client, mistake, decision.best).json()
        assert judged["right"]
        assert set(judged["played"]) == set(codes(decision.chosen))
        assert (judged["mended"], judged["left"]) == (done, len(wanted) - done)
    assert asked(client) is None


def test_a_missed_one_returns_after_others_even_across_a_restart(client, store, erred):
    first = asked(client)
    assert not answer(client, first, erred[first["at"]].chosen).json()["right"]
    for _ in range(mistakes.GAP):
        other = asked(client)
        assert other["at"] != first["at"]
        answer(client, other, erred[other["at"]].best)
    with another_machine(store.database.path.parent) as restarted:
        back = asked(restarted)
    assert (back["at"], back["misses"]) == (first["at"], 1)


def test_progress_is_restored_as_it_stood_whatever_has_been_tried_since(client, store, erred):
    missed = asked(client)
    answer(client, missed, erred[missed["at"]].chosen)
    mended = asked(client)
    answer(client, mended, erred[mended["at"]].best)
    (saved,) = practice.retried(store.database, OWNER).values()
    assert {(each.misses, each.wait) for each in saved} == {(1, mistakes.GAP - 1), (0, None)}
    again = keep(store, GAME).id
    practice.restore_retried(store.database, OWNER, again, saved)
    assert practice.retried(store.database, OWNER)[again] == saved


def test_a_late_wrong_answer_from_another_tab_does_not_undo_a_right_one(client, erred):
    mistake = asked(client)
    answer(client, mistake, erred[mistake["at"]].best)
    assert answer(client, mistake, erred[mistake["at"]].chosen).json()["mended"] == 1


def test_an_illegal_try_or_a_good_move_is_refused_and_not_counted(client, erred):
    mistake = asked(client)
    assert answer(client, mistake, ()).status_code == 422
    good = next(decision for decision in erred.values() if not decision.is_error)
    assert answer(client, mistake | {"at": good.at}, good.chosen).status_code == 404
    assert asked(client) == mistake


def test_other_peoples_games_give_no_mistakes(client, store):
    keep(store, GAME, origin=Origin.RECORD)
    work(client.app)
    assert asked(client) is None
