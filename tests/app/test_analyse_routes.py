from dataclasses import replace
from urllib.parse import parse_qsl

import pytest

from pegwise.app.study.addresses import analyser_address
from pegwise.coach.judgement import judge_all
from pegwise.rules.cards import codes
from pegwise.rules.dealing import deal_from, shuffled
from pegwise.rules.game import Game
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, THREE_HANDED, Match
from tests.app.moves import events


def throws(client, cards, **more):
    return client.get("/api/analyse/throws", params={"cards": cards, "role": "pone"} | more)


def test_the_analyser_gives_fifteen_throws_with_their_spread(client):
    rows = throws(client, "5H 5C JD KS (2C 9D)").json()["result"]["throws"]
    assert len(rows) == 15
    assert [row["win"] for row in rows] == sorted((row["win"] for row in rows), reverse=True)
    assert [row["marked"] for row in rows] == [True] + [False] * 14
    assert rows[0]["spread"][4] == [20, 21]  # another five, and his nob with the diamond
    assert rows[0]["verdict"] == "best"


def test_the_analyser_reads_cards_in_any_form(client):
    clean = throws(client, "5H 5C JD TS 2C 9D").json()
    assert throws(client, "five of hearts,♣5 jd-10♠️ 2c9d").json() == clean
    assert throws(client, "5h 10s").json() == {"cards": ["5H", "TS"], "marked": [], "result": None}
    ranks = throws(client, "5-5-5-5-J-Q").json()["result"]
    assert "flush and nob are not counted" in ranks["notes"][0]
    assert ranks["throws"][0]["spread"][4] is None


@pytest.mark.parametrize(
    "rules",
    [
        FIVE_CARD.played_to(121),
        THREE_HANDED.played_to(61),
        replace(FOUR_HANDED, match=Match(5)),
    ],
    ids=lambda rules: rules.name,
)
def test_a_throw_of_any_game_and_seat_has_the_same_figures_at_its_address(client, rules):
    standing = rules.by_seat((3, 1)) if rules.match else None
    start = Game.new(rules, dealer=1, scores=rules.by_seat((41, 52, 47)), standing=standing)
    game = start.after(deal_from(shuffled(1), rules))
    for view in map(game.view, range(rules.seats)):
        moves = judge_all(view)
        asked = dict(parse_qsl(analyser_address(view, moves[0].stakes.scoring)))
        scores = map(int, asked.pop("score").split("-"))
        asked |= zip(("mine", "theirs", "third"), scores, strict=False)
        rows = throws(client, **asked).json()["result"]["throws"]
        assert {frozenset(row["throw"]): row["worth"] for row in rows} == {
            frozenset(codes(move.chosen)): move.option.worth for move in moves
        }
        for row in rows:
            assert (row["crib_to_me"] > 0) == view.owns_crib
            assert row["verdict"] in ("best", "tie") or not row["within_noise"]

        setup = {name: asked[name] for name in asked.keys() - {"scoring", "needs"}}
        setup |= {"mode": "throws", "target": rules.target}
        table = client.post("/api/table/position", json=setup).json()
        (dealt,) = events(table, "Dealt")
        assert (table["ask"], sorted(dealt["hands"][0])) == ("throw", sorted(codes(view.hand)))
        assert dealt["dealer"] == (view.dealer - view.seat) % rules.seats
        assert tuple(table["start"]) == view.scores[view.seat :] + view.scores[: view.seat]


def test_the_analyser_heeds_the_score(client):
    ahead, behind = (
        throws(client, "5H 5C JD KS 2C 9D", mine=mine, theirs=60).json()["result"]["throws"][0]
        for mine in (100, 20)
    )
    assert ahead["win"] > 0.9 > 0.3 > behind["win"]


@pytest.mark.parametrize(
    ("cards", "more", "cause"),
    [
        ("5H 5H", {}, "more than once"),
        ("A 2 3 4 5 6 7", {}, "from 6 cards, not 7"),
        ("A 2 3 4 5 | 6", {}, "marked as the starter"),
        ("A 2 3 4 5 6", {"mine": 121}, "from 0 to 120"),
        ("5X", {}, "Cannot read"),
        ("A 2 3 4 5 6", {"rules": "five-card"}, "from 5 cards, not 6"),
        ("A 2 3 4 5", {"rules": "five-card", "theirs": 61}, "from 0 to 60"),
        ("A 2 3 4 5", {"rules": "four-handed", "third": 9}, "no third score"),
        ("A 2 3 4 5", {"rules": "three-handed", "role": "partner"}, "left or right"),
        ("5H 5H", {"rules": "three-handed"}, "more than once"),
    ],
)
def test_the_analyser_names_what_is_wrong(client, cards, more, cause):
    answer = throws(client, cards, **more)
    assert answer.status_code == 422
    assert cause in answer.json()["error"]


def test_the_analyser_counts_five_cards(client):
    def count(cards, crib=False):
        return client.get("/api/analyse/count", params={"cards": cards, "crib": crib}).json()

    assert count("5S | 5H 5C 5D JS")["result"]["total"] == 29
    assert count("5S | 5H 5C 5D JS")["cards"][-1] == "5S"
    assert count("2H 4H 6H 8H KS")["result"]["total"] == 4
    in_crib = count("2H 4H 6H 8H KS", crib=True)["result"]
    assert (in_crib["total"], len(in_crib["notes"])) == (0, 1)
    assert count("2H 4H")["result"] is None
    assert "not 6" in count("A 2 3 4 5 6")["error"]


@pytest.mark.parametrize(
    ("position", "chosen"),
    [
        ({"cards": "4H 5H 6H 8D (4S 5S)"}, ["4S", "5S"]),
        ({"mode": "play", "cards": "4H 5C 6D TS", "then": "4H-K", "chosen": "6D"}, ["6D"]),
    ],
)
def test_a_rollout_goes_on_from_its_last_trial_and_tests_the_players_move(client, position, chosen):
    def after(trials):
        asked = position | {"role": "pone", "mine": 60, "theirs": 64, "trials": trials}
        return client.get("/api/analyse/rollout", params=asked).json()

    first, longer = after(2), after(5)
    assert (first["trials"], longer["trials"], first["finding"]) == (2, 5, "too close to call")
    assert chosen in [move["cards"] for move in longer["moves"]]
    assert after(2) == first != longer
    assert "1 to 3,200 trials" in after(0)["error"]


def test_the_opponents_turn_cannot_be_rolled_out(client):
    asked = {"mode": "play", "cards": "4H 5C 6D TS", "role": "dealer", "trials": 2}
    assert "no card to lay" in client.get("/api/analyse/rollout", params=asked).json()["error"]
