"""Which counts of a deal matter at this score, by how the unseen cards usually fall.

These rough figures only choose what a reason talks about. None of them is ever quoted.
"""

from dataclasses import dataclass
from functools import cache, lru_cache
from math import prod

import numpy as np
from numpy.typing import NDArray

from pegwise.coach.chart import chart
from pegwise.coach.reasons.finish import need, their_need
from pegwise.coach.short_game import on_full_board
from pegwise.engine.analysis import spread
from pegwise.engine.options import ThrowOption
from pegwise.rules.cards import Cards
from pegwise.rules.scoring import BEST_HAND
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

Distribution = NDArray[np.float64]  # of each number of points, from 0

_HAND, _PEGGED = 8.0, 2.2  # averages; the dealer pegs one more
_SIZE = BEST_HAND + 1


@dataclass(frozen=True, slots=True)
class Reach:
    """The chances that the game lasts until this seat's hand is counted, and until the crib is."""

    hand: float
    crib: float


@lru_cache(maxsize=64)
def starters_by_points(keep: Cards, throw: Cards) -> NDArray[np.int64]:
    """How many starters give the hand each number of points."""
    return np.bincount([points for _, points in spread(keep, throw).starters], minlength=_SIZE)


def reach(view: View, option: ThrowOption) -> Reach:
    """The hands are counted from the dealer's left, each to its own side's total."""
    rules, own = view.rules, view.rules.side_of(view.seat)
    mine, theirs = _pegging(view)
    totals = {side: mine if side == own else theirs for side in rules.sides}

    def nobody_home() -> float:
        needs = {side: rules.target - view.scores[side[0]] for side in totals}
        return float(prod(points[: needs[side]].sum() for side, points in totals.items()))

    hand = 0.0
    for seat in rules.round_from(view.dealer):
        if seat == view.seat:
            hand = nobody_home()
        count = hand_chances(option) if seat == view.seat else _usual(_HAND)
        totals[rules.side_of(seat)] = np.convolve(totals[rules.side_of(seat)], count)
    return Reach(hand, nobody_home())


def hand_chances(option: ThrowOption) -> Distribution:
    starters = starters_by_points(option.keep, option.throw)
    chances: Distribution = starters / starters.sum()
    return chances


def wins_by_hand(view: View, crib: float) -> Distribution:
    """The chance of winning after the play with each count of the hand, given the crib's mean."""
    mine, theirs = _pegging(view)
    mine, theirs = mine[: need(view)], theirs[: their_need(view)]
    theirs = np.convolve(theirs, _usual(_HAND))
    if view.is_dealer:
        mine = np.convolve(mine, _usual(crib))
    else:
        theirs = np.convolve(theirs, _usual(crib))
    scores = on_full_board(view).scores
    grid = _after_the_show(view.is_dealer)[scores[view.seat] :, scores[1 - view.seat] :]
    by_total = grid[: len(mine) + BEST_HAND, : len(theirs)] @ theirs
    return np.correlate(by_total, mine)


def key_count(view: View, move: ThrowOption, other: ThrowOption) -> int:
    """The number of points whose being reached more often does most for the one hand."""
    more = hand_chances(move) - hand_chances(other)
    at_least = np.cumsum(more[::-1])[::-1]
    return 1 + int(np.argmax(at_least[1:] * np.diff(wins_by_hand(view, move.crib))))


def _pegging(view: View) -> tuple[Distribution, Distribution]:
    """This side's points in the play, and another side's."""
    pone = _usual(_PEGGED * len(view.rules.side_of(view.seat)))
    dealer = np.append(0, pone) if view.rules.name == SIX_CARD.name else pone
    return (dealer, pone) if view.is_dealer else (pone, dealer)


def _usual(mean: float) -> Distribution:
    """Hands, cribs and pegging all have a variance of about twice the mean: a negative binomial."""
    points = np.arange(_SIZE - 1)
    weights = np.cumprod(np.append(1, (points + mean) / (points + 1) / 2))
    chances: Distribution = weights / weights.sum()
    return chances


@cache
def _after_the_show(dealer: bool) -> Distribution:
    """The chance of winning by own score and the opponent's, however far past the game hole."""
    game = SIX_CARD.target
    as_pone = np.zeros((game + 3 * _SIZE,) * 2)
    as_pone[:game, :game] = chart()  # pone deals next
    as_pone[game:] = 1  # and counts first
    return 1 - as_pone.T if dealer else as_pone
