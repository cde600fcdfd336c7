"""The analyser of the play, the board, the stakes, the newer drills and the hand of the day."""

import subprocess
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qsl

import pytest

from pegwise.app.study.addresses import analyser_address
from pegwise.coach.daily import hand_of_the_day
from pegwise.coach.judgement import judge_all, options_from
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import codes, without
from pegwise.rules.game import Game
from pegwise.rules.position import play_view
from pegwise.rules.variants import SIX_CARD, Match
from tests.app.moves import look, position
from tests.app.past_games import keep
from tests.browser.sitting import dealt, sit
from tests.rules.games import play_on

LEAD = {"cards": "KH 5H 2C 3D", "role": "pone", "mine": 60, "theirs": 70}


def play(client, **more):
    answer = client.get("/api/analyse/play", params=LEAD | more).json()
    return answer.get("result", answer)


def test_the_play_is_stepped_through_and_the_score_follows(client):
    lead = play(client)
    assert (lead["turn"], len(lead["options"]), len(lead["holds"])) == ("mine", 4, 13)
    assert lead["options"][0]["verdict"] == "best"
    theirs = play(client, then="KH")
    assert (theirs["turn"], theirs["may_go"], len(theirs["ranks"])) == ("theirs", False, 13)
    paired = play(client, then="KH-K-5H")
    assert (paired["scores"], paired["may_go"], paired["ranks"]) == ([60, 72], True, [*"A23456"])
    go = play(client, then="KH-K-5H-go-2C-3D")
    assert (go["turn"], go["scores"]) == ("over", [61, 72])
    assert [card["mine"] for card in go["laid"]] == [True, False, True, True, True]


def test_steps_lead_to_the_position_that_could_have_been_typed(client):
    stepped, typed = play(client, then="KH-KD"), play(client, played="kh, kd", theirs=72)
    assert stepped["options"] == typed["options"] != []


def test_pegging_out_ends_the_steps(client):
    assert play(client, theirs=119, then="KH-5")["scores"] == [60, 121]
    assert "is over" in play(client, theirs=119, then="KH-5-2C")["error"]


def test_the_dealer_waits_for_a_lead_and_three_cards_are_no_error(client):
    assert play(client, role="dealer")["turn"] == "theirs"
    assert play(client, cards="KH 5H 2C") is None
    assert "not 5" in play(client, cards="KH 5H 2C 3D 4D")["error"]
    assert "at least 1" in play(client, needs="0-2")["error"]


def test_the_chart_and_a_position_on_it_agree(client):
    chart = client.get("/api/analyse/board").json()
    asked = {"role": "pone", "mine": 94, "theirs": 92}
    picked = client.get("/api/analyse/position", params=asked).json()
    assert round(1000 * picked["win"]) == 1000 - chart["dealer"][92][94]
    assert picked["board"]["stance"] == "safe"
    assert (len(chart["dealer"]), len(chart["par"]["dealer"])) == (121, 4)
    assert client.get("/api/analyse/position", params=asked | {"mine": 121}).status_code == 422


@pytest.mark.parametrize(
    ("match", "scoring"), [(Match(7, american=True), "american"), (Match.best_of(9), "win")]
)
def test_every_decision_of_a_match_opens_in_the_analyser_with_the_same_figures(
    client, store, match, scoring
):
    rules = replace(SIX_CARD, match=match)
    game = play_on(Game.new(rules, dealer=0, scores=(75, 104), standing=(2, 4)), 1)
    reviewed = client.get(f"/api/games/{keep(store, game).id}/review").json()
    assert (reviewed["scoring"], reviewed["match"]) == (scoring, True)
    decisions = [each for side in reviewed["sides"] for each in side["decisions"]]
    assert any(each["skunks"] for each in decisions)
    for decision in decisions:
        asked = dict(parse_qsl(decision["analyser"]))
        asked["mine"], asked["theirs"] = asked.pop("score").split("-")
        mode = asked.pop("mode", "throws")
        result = client.get(f"/api/analyse/{mode}", params=asked).json()["result"]
        opened = [row["match_win"] for row in result.get("throws") or result["options"]]
        assert opened == pytest.approx([option["match_win"] for option in decision["options"]])


@pytest.mark.parametrize("scores", [(60, 64), (114, 118), (83, 116)])
def test_a_throw_has_the_same_figures_wherever_it_is_shown(client, scores):
    def figures(options):
        options_from.cache_clear()  # or they would agree by being remembered
        names = "value", "win", "skunk", "skunked", "equity"
        return {frozenset(each["throw"]): [each[name] for name in names] for each in options}

    hand, cards = "4H 5H 6H 8D JS KH", ["4H", "5H"]
    client.patch("/api/settings", json={"hints": "master"})
    game = sit(client.app, dealt(hand, "AC 2C 3D 9S 9D QC", dealer=1, scores=scores)).id
    at = position(look(client))
    hinted = figures(client.get("/api/table/hint", params=at).json()["options"])
    asked = {"cards": hand, "role": "pone", "mine": scores[0], "theirs": scores[1]}
    analysed = client.get("/api/analyse/throws", params=asked).json()["result"]["throws"]
    assert figures(analysed) == hinted
    answer = {"hand": hand.split(), "dealer": False, "scores": scores, "cards": cards}
    drilled = figures(client.post("/api/practice/throw", json=answer).json()["options"])
    assert drilled == {throw: hinted[throw] for throw in drilled} != {}
    client.post("/api/table/move", json=at | {"move": "throw", "cards": cards})
    reviewed = client.get(f"/api/games/{game}/review").json()["sides"][0]["decisions"][0]
    assert figures(reviewed["options"]) == hinted


def test_a_go_before_a_rank_alone_survives_the_way_to_the_analyser(client):
    cards = parse_cards("K 5 2 A"), (), None, [*parse_cards("K Q 5"), None, *parse_cards("2")]
    asked = dict(parse_qsl(analyser_address(play_view(*cards, dealer=False), Scoring.WIN)))
    assert play(client, cards=asked["cards"], played=asked["played"])["hand"] == ["A"]


def test_a_hint_in_a_match_is_for_the_skunk(client):
    client.patch("/api/settings", json={"hints": "master"})
    hands = "AS 2D 3C 3D 8D TS", "4H 5H 6H 7H 9C KC"
    start = Game.new(replace(SIX_CARD, match=Match(5)), dealer=1, scores=(83, 116))
    sit(client.app, start.after(*dealt(*hands, dealer=1).actions))
    given = client.get("/api/table/hint", params=position(look(client))).json()
    assert (sorted(given["cards"]), given["scoring"], given["skunks"]) == (
        ["8D", "TS"],
        "match",
        True,
    )
    assert "skunk" in given["why"]


@pytest.mark.parametrize("stage", ["start", "middle", "finish"])
def test_a_drill_of_the_play_is_marked_from_what_it_sent(client, stage):
    drill = client.get("/api/practice/play", params={"stage": stage, "scoring": "match"}).json()
    asked = {
        name: drill[name] for name in ("kept", "thrown", "starter", "played", "dealer", "scores")
    }
    marks = [
        client.post("/api/practice/play", json=asked | {"cards": [card], "scoring": "match"}).json()
        for card in drill["playable"]
    ]
    assert {mark["right"] for mark in marks} == {True, False}
    assert all(mark["analyser"].startswith("mode=play") for mark in marks)


def test_only_the_first_answer_of_the_day_counts_towards_the_streak(client):
    today = datetime.now(UTC).date()

    def answer(day, *, right):
        puzzle = hand_of_the_day(day)
        wrong = without(puzzle.view.hand, puzzle.obvious)
        cards = judge_all(puzzle.view)[0].chosen if right else wrong
        sent = {"date": str(day), "cards": codes(cards)}
        return client.post("/api/practice/daily", json=sent).json()

    asked = client.get("/api/practice/daily", params={"date": str(today)}).json()
    assert (asked["answer"], asked["obvious"], asked["streak"]) == (None, None, 0)
    assert answer(today, right=True)["streak"] == 1
    again = answer(today, right=False)
    assert (again["answer"]["right"], again["streak"]) == (True, 1)
    assert client.get("/api/practice/daily", params={"date": str(today)}).json() == again
    missed = answer(today + timedelta(1), right=False)
    assert (missed["answer"]["right"], missed["streak"], missed["longest"]) == (False, 0, 1)
    assert "not today's" in answer(today + timedelta(5), right=True)["error"]


def test_a_streak_is_one_persons(client):
    today = str(datetime.now(UTC).date())
    hand = client.get("/api/practice/daily", params={"date": today}).json()["hand"]
    client.post("/api/practice/daily", json={"date": today, "cards": hand[:2]})
    household = client.post("/api/household", json={"name": "Ann"}).json()["household"]
    ann = next(each["person"] for each in household if each["name"] == "Ann")
    client.post(f"/api/household/{ann}/switch")
    assert client.get("/api/practice/daily", params={"date": today}).json()["answer"] is None


def test_finding_the_calls_does_not_load_numpy():
    program = (
        "import sys, pegwise.app.core as c; [*c.all_endpoints()]; exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == 0
