from dataclasses import replace

import pytest

from pegwise.coach.statistics import Streaks, counts, streaks
from pegwise.records import read_record
from pegwise.rules.events import Source
from pegwise.rules.sheet import score_sheet
from pegwise.rules.variants import GAMES, Counting
from tests.rules.games import random_game

# In the play the dealer takes a go and the last card. Both hands are 6, and the crib is 4.
DEAL = """
dealer: 2
hand 1: 7C 8D 8S KH (2D QS)
hand 2: 5H 5C JD 4S (9C 6D)
starter: 2C
play: 7C JD 8D 4S 8S 5H KH 5C
"""


def counted(text):
    return [(c.seat, c.dealer, c.source, c.points) for c in counts(read_record(text).game)]


def test_a_whole_deal_counts_both_plays_both_hands_and_the_crib():
    assert counted(DEAL) == [
        (0, False, Source.PLAY, 0),
        (1, True, Source.PLAY, 2),
        (0, False, Source.HAND, 6),
        (1, True, Source.HAND, 6),
        (1, True, Source.CRIB, 4),
    ]


def test_a_winning_hand_counts_in_full_and_those_after_it_not_at_all():
    assert counted("start: 120-50" + DEAL)[2:] == [(0, False, Source.HAND, 6)]


def test_a_play_that_the_game_cut_short_is_left_out():
    assert counted("start: 50-120" + DEAL.replace(" 8S 5H KH 5C", "")) == []


def test_a_miscounted_hand_counts_at_its_worth():
    assert counted("counting: self" + DEAL + "claim hand 1: 2") == counted(DEAL)


@pytest.mark.parametrize("name", GAMES)
def test_the_counts_agree_with_the_score_sheet_until_the_last_deal(name):
    game = random_game(replace(GAMES[name], counting=Counting.AUTO), 3)
    found = iter(counts(game))
    for row in score_sheet(game.events)[:-1]:
        for _ in range(2 * game.rules.seats + 1):
            count = next(found)
            assert count.points == row.pegged[count.seat].get(count.source, 0)
            assert count.dealer == (count.seat == row.dealer)


@pytest.mark.parametrize(
    ("results", "expected"),
    [("", (0, 0, 0)), ("W", (1, 1, 0)), ("LL", (-2, 0, 2)), ("WWWLLWW", (2, 3, 2))],
)
def test_streaks(results, expected):
    assert streaks(result == "W" for result in results) == Streaks(*expected)
