"""The dealer's chance of winning from every score, worked back from the game hole.

A pool of ordinary deals, played as at the start of a game, is counted from every score in true
order. But players change their ways with the score, above all in the last holes. So some of the
same cards are played again from other scores, and what that changed is added near those scores.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import inlined, kernel
from pegwise.engine.master.build.deals import DEALER, MOMENTS, PONE
from pegwise.engine.master.tables import GAME, Arrays

Grid = NDArray[np.float64]  # by the dealer's score and pone's

_REACH = 0.17  # how far a replayed deal speaks for its neighbours, in logarithms of holes to go
_DOUBT = 3.0  # draws a change towards none where few deals speak for it
_DECIDED = 0.01
_PASSES = 2
_PLACES = np.log(GAME + 1 - np.arange(GAME))  # of each score: the last holes are far apart


def starts_to_replay(wins: Grid, deals: int) -> NDArray[np.int64]:
    """Scores at which the game is still open, most of them near home, in an even spread."""
    holes = GAME + 1 - np.arange(GAME)
    density = (np.abs(wins - 0.5) < 0.5 - _DECIDED) / np.outer(holes, holes)
    shares = np.cumsum(density) / density.sum()
    cells = np.searchsorted(shares, (np.arange(deals) + 0.5) / deals)
    return np.column_stack(np.divmod(cells, GAME))


def solve(ordinary: Arrays, replayed: Arrays | None) -> Arrays:
    """`replayed` has the cards of the first ordinary deals, in the same order."""
    courses = ordinary["scores"].astype(np.int16)
    wins = np.zeros((GAME, GAME))
    _work_back(courses, np.zeros_like(wins), wins)
    if replayed:
        for _ in range(_PASSES):
            _work_back(courses, _changes(courses, replayed, wins), wins)
    return {"wins": wins.astype(np.float32)}


def _changes(courses: NDArray[Any], replayed: Arrays, wins: Grid) -> Grid:
    """What playing to the score does to the dealer's odds, as a logarithm."""
    starts = replayed["starts"].astype(np.int16)
    gains, stakes = np.zeros_like(wins), np.zeros_like(wins)
    played = replayed["scores"].astype(np.int16) - starts[:, None]
    for index, (dealer, pone) in enumerate(starts.tolist()):
        gains[dealer, pone] += _result(played, index, dealer, pone, wins)
        gains[dealer, pone] -= _result(courses, index, dealer, pone, wins)
        stakes[dealer, pone] += wins[dealer, pone] * (1 - wins[dealer, pone])
    near = np.exp(-0.5 * (np.subtract.outer(_PLACES, _PLACES) / _REACH) ** 2)
    changes: Grid = (near @ gains @ near) / (near @ stakes @ near + _DOUBT)
    return changes


@inlined
def _result(courses: NDArray[np.int16], deal: int, dealer: int, pone: int, wins: Grid) -> float:
    """The dealer's chance after this deal is counted from these scores."""
    dealer_after, pone_after = dealer + courses[deal, -1, DEALER], pone + courses[deal, -1, PONE]
    if dealer_after < GAME and pone_after < GAME:
        return float(1 - wins[pone_after, dealer_after])
    for moment in range(MOMENTS if dealer_after >= GAME else 0):
        if pone + courses[deal, moment, PONE] >= GAME:
            break
        if dealer + courses[deal, moment, DEALER] >= GAME:
            return 1.0
    return 0.0


@kernel
def _work_back(courses: NDArray[np.int16], changes: Grid, wins: Grid) -> None:
    """The dealer always scores, so each chance follows from those of higher totals."""
    for total in range(2 * GAME - 2, -1, -1):
        for dealer in range(max(0, total - GAME + 1), min(total + 1, GAME)):
            pone, won = total - dealer, 0.0
            for deal in range(len(courses)):
                won += _result(courses, deal, dealer, pone, wins)
            lost = len(courses) - won
            won *= np.exp(changes[dealer, pone])
            wins[dealer, pone] = won / (won + lost)
