import pytest

from pegwise.engine.analysis import rank_throws, spread
from pegwise.notation.cards import parse_cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import FIVE_CARD


@pytest.mark.parametrize(
    "hand", ["5H 5C JD 4S 9C KD", "2H 4H 6H JH 8H KS", "2-3-3-5-9-Q", "2H 4H 6H JH 8 K", "5555JJ"]
)
def test_the_spread_and_otto_agree_on_every_average(hand):
    options = rank_throws(hand, dealer=False)
    assert len(options) == 15
    for option in options:
        scores = spread(option.keep, option.throw)
        assert sum(scores.ways.values()) == 46
        assert scores.average == pytest.approx(option.hand)


def test_the_spread_of_the_best_hand():
    scores = spread("5H 5C 5D JS", "2C 9D")
    assert (scores.least, scores.most) == (14, 29)
    assert scores.of_rank(5) == (29,)
    assert scores.of_rank(2) == (14, 14, 15)
    assert scores.ways[29] == 1


def test_suits_are_never_invented():
    scores = spread("2 4 8 J", "6H 6")
    assert {starter.suit for starter, _ in scores.starters} == {""}
    assert scores.of_rank(6) == (0, 0)


def test_whose_crib_it_is_changes_the_throw():
    hand = "5H 5C 7D 8S 8C 9D"
    assert rank_throws(hand, dealer=True)[0].throw == parse_cards("5H 5C")
    assert rank_throws("5H 2C 7D 8S 8C KD", dealer=True)[0].throw == parse_cards("5H KD")
    assert rank_throws("5H 2C 7D 8S 8C KD", dealer=False)[0].throw == parse_cards("2C KD")


def test_five_card_keeps_three():
    best = rank_throws("2H 4H 8H KS 9C", dealer=False, rules=FIVE_CARD)[0]
    assert best.keep == parse_cards("2H 4H 8H")
    assert spread(best.keep, best.throw).average == pytest.approx(best.hand)


def test_bad_hands_are_refused():
    with pytest.raises(PegwiseError, match="6 cards, not 5"):
        rank_throws("A 2 3 4 5", dealer=True)
    with pytest.raises(PegwiseError, match="more than once"):
        spread("5H 5C 5D JS", "5H 9D")
