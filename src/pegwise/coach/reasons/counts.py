"""Which counts of a deal matter at this score, by how the unseen cards usually fall.

These rough figures only choose what a reason talks about. None of them is ever quoted.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain
from math import prod

import numpy as np
from numpy.typing import NDArray

from pegwise.coach.chart import chart
from pegwise.coach.reasons.finish import need, their_need
from pegwise.engine.analysis import spread
from pegwise.engine.options import ThrowOption
from pegwise.engine.race import counts_of_a_deal, counts_to_come
from pegwise.rules.cards import Cards
from pegwise.rules.events import Source
from pegwise.rules.scoring import BEST_HAND
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

Distribution = NDArray[np.float64]  # of each number of points, from 0

_HAND, _PEGGED = 8.0, 2.2  # six-card's averages; the dealer pegs one more
_SIZE = BEST_HAND + 1
_SETTLED = 0.001  # the chance that nobody is home yet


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
    short, reached = _nothing_made(view), {}
    for side, source, points in _this_deal(view, option.crib):
        if points is None or source is Source.CRIB:
            reached[source] = float(prod(chances.sum() for chances in short))
        made = np.convolve(short[side], hand_chances(option) if points is None else points)
        short[side] = made[: len(short[side])]
    return Reach(reached[Source.HAND], reached[Source.CRIB])


def hand_chances(option: ThrowOption) -> Distribution:
    starters = starters_by_points(option.keep, option.throw)
    chances: Distribution = starters / starters.sum()
    return chances


def wins_by_hand(view: View, crib: float) -> Distribution:
    """The chance of winning after the play with each count of the hand, given the crib's mean."""
    if view.rules.name != SIX_CARD.name:
        return _wins_the_race(view, crib)
    mine, theirs = _pegging(view)
    mine, theirs = mine[: need(view)], theirs[: their_need(view)]
    theirs = np.convolve(theirs, _usual(_HAND))
    if view.is_dealer:
        mine = np.convolve(mine, _usual(crib))
    else:
        theirs = np.convolve(theirs, _usual(crib))
    home = SIX_CARD.target
    grid = _after_the_show(view.is_dealer)[home - need(view) :, home - their_need(view) :]
    by_total = grid[: len(mine) + BEST_HAND, : len(theirs)] @ theirs
    return np.correlate(by_total, mine)


def key_count(view: View, move: ThrowOption, other: ThrowOption) -> int:
    """The number of points whose being reached more often does most for the one hand."""
    more = hand_chances(move) - hand_chances(other)
    at_least = np.cumsum(more[::-1])[::-1]
    return 1 + int(np.argmax(at_least[1:] * np.diff(wins_by_hand(view, move.crib))))


@lru_cache(maxsize=64)
def _wins_the_race(view: View, crib: float) -> Distribution:
    """`wins_by_hand` where there is no chart: count follows count until a side is home."""
    rules, short = view.rules, _nothing_made(view)
    own, hand, wins = rules.side_of(view.seat)[0], np.zeros(_SIZE, int), np.zeros(_SIZE)
    this_deal = ((side, points) for side, _, points in _this_deal(view, crib))
    going = np.ones(_SIZE)  # this side is not home yet, by the count of the hand
    for side, points in chain(this_deal, counts_to_come(rules, rules.left_of(view.dealer))):
        if points is None:
            hand = np.arange(_SIZE)
        else:
            short[side] = np.convolve(short[side], points)[: len(short[side])]
        still_going = np.append(0, short[own].cumsum())[np.maximum(need(view) - hand, 0)]
        others = prod(chances.sum() for each, chances in enumerate(short) if each != own)
        wins += (going - still_going) * others
        if (going := still_going)[0] * others < _SETTLED:
            break
    return wins


def _nothing_made(view: View) -> list[Distribution]:
    """By side, the chance of each number of points that would leave it short of home."""
    rules = view.rules
    return [np.eye(1, rules.target - score)[0] for score in rules.by_side(view.scores)]


def _this_deal(view: View, crib: float) -> Iterator[tuple[int, Source, Distribution | None]]:
    """Each count in order, with its side. The points of this seat's hand are left open."""
    rules, order = view.rules, counts_of_a_deal(view.rules)
    for (source, place), points in zip(order, _usual_counts(view), strict=False):
        seat = (view.dealer + place) % rules.seats
        own_hand = (source, seat) == (Source.HAND, view.seat)
        usual = _usual(crib) if source is Source.CRIB else points
        yield rules.side_of(seat)[0], source, None if own_hand else usual


def _usual_counts(view: View) -> Iterator[Distribution]:
    if view.rules.name != SIX_CARD.name:
        return (points for _, points in counts_to_come(view.rules, view.dealer))
    no_heels, pegged, hand = np.ones(1), _usual(_PEGGED), _usual(_HAND)
    return iter((no_heels, pegged, np.append(0, pegged), hand, hand, hand))


def _pegging(view: View) -> tuple[Distribution, Distribution]:
    """This seat's points in the play of six-card, and the opponent's."""
    pone = _usual(_PEGGED)
    dealer = np.append(0, pone)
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
