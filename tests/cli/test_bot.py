import io
import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegwise.engine.players import player
from pegwise.engine.protocol import LONGEST_LINE, answer
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import BY_CODE
from tests.cli.calling import printed, refusal

STANDING = {"dealer": True, "scores": [0, 0]}
THROW = {"ask": "throw", "hand": ["5H", "5C", "JD", "4S", "9C", "KD"], **STANDING}
PLAY = {
    "ask": "play",
    "kept": ["5H", "5C", "JD", "4S"],
    "thrown": ["9C", "KD"],
    "starter": "2C",
    "played": ["JC"],
    **STANDING,
}


@pytest.fixture
def talk(pegwise, monkeypatch):
    def talk(*requests, name="otto", ending=b"\n"):
        lines = [r if isinstance(r, bytes) else json.dumps(r).encode() for r in requests]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(ending.join(lines))))
        return [json.loads(line) for line in printed(pegwise, "bot", name).splitlines()]

    return talk


@pytest.mark.parametrize("name", ["random", "simple", "otto", "master"])
def test_every_player_answers_with_legal_moves(talk, name):
    thrown, laid = talk(THROW, PLAY, name=name)
    assert len(set(thrown["cards"]) & set(THROW["hand"])) == 2
    assert laid["card"] in PLAY["kept"]


def test_requests_saved_on_windows_or_with_more_fields_read_the_same(talk):
    marked = b"\xef\xbb\xbf" + json.dumps(THROW).encode()
    loose = PLAY | {"played": ["j♣"], "note": "hello"}
    assert talk(marked, loose, ending=b"\r\n") == talk(THROW, PLAY)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"", "not JSON"),
        (b"\xff\xfe{", "not JSON"),
        pytest.param(b"[" * 50_000, "not JSON", id="deep"),
        pytest.param(b"x" * LONGEST_LINE, "too long", id="just too long"),
        pytest.param(b"x" * 5 * LONGEST_LINE, "too long", id="far too long"),
        ([], "one JSON object"),
        ({}, '"ask" is missing'),
        (THROW | {"ask": "resign"}, '"throw" or "play"'),
        (THROW | {"dealer": "no"}, "true or false"),
        (THROW | {"scores": [0, True]}, "two whole numbers"),
        (THROW | {"scores": [0, 121]}, "0 to 120"),
        (THROW | {"hand": ["5H"] * 6}, "more than once"),
        (THROW | {"hand": ["5H"]}, "6 cards, not 1"),
        (THROW | {"hand": [5, 6]}, "list of cards"),
        (PLAY | {"starter": None}, "one card"),
        (PLAY | {"starter": "5H"}, "more than once"),
        (PLAY | {"played": ["KD"]}, "more than once"),
        (PLAY | {"played": []}, "opponent's turn"),
        (PLAY | {"played": ["5H"]}, "out of turn"),
        (PLAY | {"played": ["JC", "QC"]}, "cannot come next"),
        (PLAY | {"played": ["KC", "JD", "6C", "4S", "AC", "5H", "AD", "5C"]}, "All four"),
        (PLAY | {"played": ["KC", "JD", "2D", "4S", "5H", "3D"]}, "said Go but could"),
    ],
)
def test_a_bad_request_gets_an_error_and_the_bot_carries_on(talk, bad, cause):
    error, reply = talk(bad, THROW)
    assert cause in error["error"]
    assert reply == {"cards": ["4S", "9C"]}


cards = st.sampled_from([*PLAY["kept"] * 10, *BY_CODE, "5", "J"])
anything = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4) | cards,
    lambda inner: st.lists(inner, max_size=6),
    max_leaves=6,
)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.sampled_from([THROW, PLAY]),
    st.lists(cards, max_size=8),
    st.dictionaries(st.sampled_from([*THROW, *PLAY]), anything, max_size=1),
)
def test_any_request_gets_a_move_or_an_error(request_, played, changes):
    line = json.dumps(request_ | {"played": played} | changes).encode()
    assert list(answer(dict.fromkeys(Scoring, player("otto")), line)) in (
        ["cards"],
        ["card"],
        ["error"],
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"dealer": True}, "must be a seat"),
        ({"dealer": 4}, "seats 0 to 3"),
        ({"scores": [0, 0]}, "four whole numbers"),
        ({"scores": [5, 0, 0, 0]}, "Partners share"),
        ({"laid_by": []}, "laid_by"),
        ({"laid_by": [2]}, "seat 3's turn"),
        ({"target": "61"}, "61 or 121"),
        ({"target": 91}, "61 or 121"),
        ({"rules": "seven-card"}, "or four-handed"),
    ],
)
def test_a_bad_request_for_partners_says_why(talk, change, cause):
    good = PLAY | {"rules": "four-handed", "thrown": ["9C"], "dealer": 2, "scores": [0] * 4}
    error, reply = talk(good | {"laid_by": [3]} | change, good | {"laid_by": [3]})
    assert cause in error["error"]
    assert reply["card"] in PLAY["kept"]


def test_an_unknown_player_is_refused(pegwise):
    assert "no player called" in refusal(pegwise, "bot", "bob")


def test_each_request_goes_to_the_player_for_its_scoring(talk):
    players = {Scoring.WIN: player("otto"), Scoring.MATCH: player("simple")}
    ask = THROW | {"hand": ["2H", "4C", "6D", "8S", "TC", "QH"], "dealer": False}
    [ottos], [simples] = talk(ask), talk(ask | {"scoring": "american"}, name="simple")
    assert answer(players, json.dumps(ask).encode()) == ottos != simples
    assert answer(players, json.dumps(ask | {"scoring": "Match"}).encode()) == simples
    assert "Choose win, match or american" in talk(THROW | {"scoring": 2})[0]["error"]
