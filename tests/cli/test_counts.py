"""`pegwise score` and `pegwise peg`."""

import json

import pytest


@pytest.mark.parametrize(
    "arguments",
    [
        ["7C", "8D", "8S", "KH", "2C"],
        ["7c8d8skh2c"],
        ["♣️7,", "♦️8,", "♠️8,", "♥️K", "--starter", "two of clubs"],
        ["2♧", "|", "7♧-8♢-8♤-K♡"],
        ["7C 8D [2C] 8S KH (2D QS)"],
        ["7C 8D 8S KH (2C)", "--starter", "2c"],
    ],
)
def test_score_as_json(pegwise, arguments):
    assert json.loads(pegwise("score", *arguments, "--json").out) == {
        "hand": ["7C", "8D", "8S", "KH"],
        "starter": "2C",
        "total": 6,
        "scores": [
            {"kind": "fifteen", "cards": ["7C", "8D"], "points": 2},
            {"kind": "fifteen", "cards": ["7C", "8S"], "points": 2},
            {"kind": "pair", "cards": ["8D", "8S"], "points": 2},
        ],
        "notes": [],
    }


def test_a_crib_is_shown_as_read_with_its_near_miss(pegwise):
    lines = pegwise("score", "2h4h6h8hqs", "--crib").out.splitlines()
    assert lines[0] == "Crib 2♥ 4♥ 6♥ 8♥   Starter Q♠"
    assert lines[2].split() == ["Total", "0"]
    assert "no flush in the crib" in lines[3]


def test_ranks_alone_are_given_no_suits(pegwise):
    count = json.loads(pegwise("score", "5-5-5-J-5", "--json").out)
    assert (count["hand"], count["starter"], count["total"]) == (["5", "5", "5", "J"], "5", 28)
    assert "flush and nob were not counted" in pegwise("score", "5-5-5-J-5").out


def test_peg_as_json(pegwise):
    assert json.loads(pegwise("peg", "4h", "6", "5c", "--json").out) == {
        "plays": [
            {"card": "4H", "count": 4, "points": 0},
            {"card": "6", "count": 10, "points": 0},
            {"card": "5C", "count": 15, "points": 5},
        ]
    }


def test_the_go_is_mentioned_only_short_of_31(pegwise):
    assert "1 for the go" in pegwise("peg", "K Q J").out
    assert pegwise("peg", "K Q J A").out.splitlines()[-1].endswith("thirty-one for 2")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["score", "5H 5H 2C 3C 4C"], "five of hearts appears more than once"),
        (["score", "5H 6H 2C 3C", "--starter", "5H"], "five of hearts appears more than once"),
        (["score", "5 5 5 5 5"], "a pack has four"),
        (["score", "2 3 4 5"], "not 4"),
        (["score", "2-3-3-5-9-Q"], "pegwise discard"),
        (["score", "2 3 4 5 6", "--starter", "7"], "besides the starter, not 5"),
        (["score", "2 3 4 | 6", "--crib"], "A crib is four cards"),
        (["score", "2 3 4 5 | 6", "--starter", "7"], "the seven is given as the starter too"),
        (["score", "[bold]5"], "Cannot read"),
        (["score", ""], "not 0"),
        (["peg", "K Q J 2"], "would make 32"),
        (["peg", ","], "no cards"),
    ],
)
def test_bad_input_exits_2_with_its_cause(pegwise, arguments, cause):
    done = pegwise(*arguments, "--json")
    assert (done.code, done.out) == (2, "")
    assert cause in done.err
