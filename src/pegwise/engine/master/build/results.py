"""How the game ends from every score before a deal, worked back from the game hole.

`results` has the dealer's chances of winning, of a skunk and of being skunked, by the dealer's
score and pone's. A pool of ordinary deals, played as at the start of a game, is counted from every
score in true order. But players change their ways with the score, so some of the same cards are
played again from other scores, and what that changed is added near those scores.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import inner, kernel
from pegwise.engine.master.build.deals import DEALER, MOMENTS, PONE
from pegwise.engine.master.tables import GAME, SKUNK_LINE, Arrays

Results = NDArray[np.float64]

_REACH = 0.2  # how far a replayed deal speaks for its neighbours, in logarithms of holes to go
_DOUBT = 5.0  # draws a change towards none where few deals speak for it
_HOLES = GAME + 1 - np.arange(GAME)


def spread_starts(
    results: Results, deals: int, crowding: float, among: NDArray[Any] | bool = True
) -> NDArray[np.int64]:
    """An even spread of scores at which much is still open. `crowding` draws them towards home."""
    wins, skunks = results[0], results[1:].sum(axis=0).clip(max=1)
    open_ = np.sqrt(wins * (1 - wins)) + 0.1 * np.sqrt(skunks * (1 - skunks))
    density = among * open_**1.5 / np.outer(_HOLES + 2, _HOLES + 2) ** crowding
    shares = np.cumsum(density) / density.sum()
    cells = np.searchsorted(shares, (np.arange(deals) + 0.5) / deals)
    return np.column_stack(np.divmod(cells, GAME))


def solve(ordinary: Arrays, replayed: Arrays | None) -> Arrays:
    """`replayed` has the cards of the first ordinary deals, in the same order."""
    courses = ordinary["scores"].astype(np.int16)
    results = np.zeros((3, GAME, GAME))
    _work_back(courses, np.zeros_like(results), results)
    if replayed:
        _work_back(courses, _changes(courses, replayed, results), results)
    return {"results": results.clip(0, 1).astype(np.float32)}  # rounding can overstep either end


def _changes(courses: NDArray[Any], replayed: Arrays, results: Results) -> Results:
    """What playing to the score does to the odds of each result, as a logarithm."""
    starts = replayed["starts"].astype(np.int16)
    gains, stakes = np.zeros_like(results), np.zeros_like(results)
    played = replayed["scores"].astype(np.int16) - starts[:, None]
    for index, (dealer, pone) in enumerate(starts.tolist()):
        gains[:, dealer, pone] += chances_after(played[index : index + 1], dealer, pone, results)
        gains[:, dealer, pone] -= chances_after(courses[index : index + 1], dealer, pone, results)
        stakes[:, dealer, pone] += results[:, dealer, pone] * (1 - results[:, dealer, pone])
    near = np.exp(-0.5 * (np.subtract.outer(np.log(_HOLES), np.log(_HOLES)) / _REACH) ** 2)
    changes: Results = (near @ gains @ near) / (near @ stakes @ near + _DOUBT)
    return changes


@kernel
def chances_after(
    courses: NDArray[np.int16], dealer: int, pone: int, results: Results
) -> tuple[float, float, float]:
    """The dealer's chances after one of these deals is counted from these scores."""
    wins = skunks = skunked = 0.0
    for deal in range(len(courses)):
        mine, theirs = dealer + courses[deal, -1, DEALER], pone + courses[deal, -1, PONE]
        if mine < GAME and theirs < GAME:
            wins += 1 - results[0, theirs, mine]
            skunks += results[2, theirs, mine]
            skunked += results[1, theirs, mine]
            continue
        for moment in range(MOMENTS):
            mine, theirs = (
                dealer + courses[deal, moment, DEALER],
                pone + courses[deal, moment, PONE],
            )
            if mine >= GAME or theirs >= GAME:
                break
        wins += theirs < GAME
        skunks += theirs <= SKUNK_LINE
        skunked += mine <= SKUNK_LINE
    return wins / len(courses), skunks / len(courses), skunked / len(courses)


@kernel
def _work_back(courses: NDArray[np.int16], changes: Results, results: Results) -> None:
    """The dealer always scores, so each chance follows from those of higher totals."""
    for total in range(2 * GAME - 2, -1, -1):
        for dealer in range(max(0, total - GAME + 1), min(total + 1, GAME)):
            pone = total - dealer
            win, skunk, skunked = chances_after(courses, dealer, pone, results)
            win = results[0, dealer, pone] = _changed(win, changes[0, dealer, pone])
            results[1, dealer, pone] = min(_changed(skunk, changes[1, dealer, pone]), win)
            results[2, dealer, pone] = min(_changed(skunked, changes[2, dealer, pone]), 1 - win)


@inner
def _changed(chance: float, change: float) -> float:
    odds = chance * np.exp(change)
    return float(odds / (odds + 1 - chance))
