"""The readable scorer, and its counts in words."""

import random

import pytest

from pegwise import IllegalError, NotationError, peg, score
from pegwise.rules.cards import PACK, codes
from pegwise.rules.speech import number_word, phrases, score_name


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("7 7 8 8 9", 24),
        ("7C 8D 8S KH 2C", 6),
        ("5H 5C 5D JS 5S", 29),
        ("5H 5C 5D 5S JS", 28),  # a jack that is the starter is no nob
        ("A 2 3 4 5", 7),
        ("3 3 3 4 5", 21),
        ("A 2 J Q K", 3),
        ("2H 4H 6H | QS", 3),
        ("2H 4H 6H | QH", 4),
        ("J 2 4 6 8", 0),
    ],
)
def test_hands(cards, points):
    assert score(cards).total == points


def test_every_score_carries_its_kind_and_cards():
    scores = score("4H 5H 6H JH 4C").scores
    assert [(s.kind, " ".join(codes(s.cards)), s.points) for s in scores] == [
        ("fifteen", "5H JH", 2),
        ("fifteen", "4C 5H 6H", 2),
        ("fifteen", "4H 5H 6H", 2),
        ("pair", "4C 4H", 2),
        ("run", "4C 5H 6H", 3),
        ("run", "4H 5H 6H", 3),
        ("flush", "4H 5H 6H JH", 4),
    ]


@pytest.mark.parametrize(
    ("cards", "points"),
    [
        ("7 9 8", [0, 0, 3]),
        ("5 5 5 5", [0, 2, 8, 12]),
        ("4 6 5", [0, 0, 5]),
        ("K Q", [0, 0]),
        ("Q K A", [0, 0, 0]),
        ("2 3 3 4", [0, 0, 2, 0]),
        ("2 3 4 2 3", [0, 0, 3, 3, 3]),
        ("A 7 2 6 3 5 4", [0, 0, 0, 0, 0, 0, 7]),
        ("2H 4H 6H 8H", [0, 0, 0, 0]),
        ("K 7 7 7", [0, 0, 2, 8]),
    ],
)
def test_the_play(cards, points):
    assert [play.points for play in peg(cards)] == points


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("7C 8D 8S KH 2C", "fifteen two, fifteen four, and a pair is six"),
        ("2 4 6 8 Q", "no points"),
        ("JH 2C 4D 6S 8H", "one for his nob"),
        ("JH QC QD QS 8H", "three of a kind is six, and one for his nob is seven"),
        ("2 2 4 4 Q", "a pair is two, and a pair is four"),
        ("K K K K 2", "four of a kind is twelve"),
        ("9H TH QH KH JH", "a run of five is five, and a flush of five is ten"),
    ],
)
def test_a_count_is_said_as_players_say_it(cards, words):
    assert str(score(cards)) == words


def test_the_calls_of_any_hand_end_on_its_total():
    chance = random.Random(1)
    for _ in range(1000):
        count = score(chance.sample(PACK[8:28], 5))  # few ranks, so pairs and runs abound
        spoken = phrases(count.scores)
        assert sum(call.score.points for call in spoken) == count.total
        assert spoken[-1].words.endswith(number_word(count.total))
        assert all(len(set(call.score.cards)) == len(call.score.cards) for call in spoken)


def test_a_card_has_all_its_reasons():
    assert [score_name(s) for s in peg("5 5 5")[-1].scores] == ["fifteen", "three of a kind"]


@pytest.mark.parametrize(
    ("cards", "crib", "note"),
    [
        ("2H 4H 6H 8H QS", True, "Four hearts are no flush in the crib"),
        ("2H 4H 6H 8S QH", False, "Three hearts and the starter are no flush"),
        ("QC KD AH 6S 8C", False, "the ace is always low"),
        ("2 3 3 5 9", False, "flush and nob were not counted"),
        ("2H 4H 6H 8H Q", False, "cards without a suit"),
    ],
)
def test_what_looks_like_points_is_explained(cards, crib, note):
    (only,) = score(cards, crib=crib).notes
    assert note in only


def test_a_real_flush_needs_no_note():
    assert score("2H 4H 6H 8H QS").notes == score("2H 4H 6H 8H QH", crib=True).notes == ()


def test_card_objects_are_checked_like_text():
    with pytest.raises(IllegalError, match="more than once"):
        peg([PACK[0], PACK[0]])
    with pytest.raises(NotationError, match="not 2"):
        score(PACK[:2])
