"""Whether Master, playing himself, wins as often as he says he will."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from benchmarks.master.games import JOBS, Z, play
from pegwise.engine.master import Master
from pegwise.engine.packed import PackedView

KINDS = ("Before each deal", "At each throw", "At each card")
_FITTED = 14_000  # the games that fitted his allowance for hope; they cannot also test it
_CASES, _SAID, _WON = range(3)


def forecasts(games: range) -> NDArray[np.float64]:
    """By game, kind and tenth: how many chances he gave, their sum, and how many came true."""
    with ThreadPoolExecutor(JOBS) as pool:
        return np.array(list(pool.map(_watch, games)))


def _watch(number: int) -> NDArray[np.float64]:
    master, said = Master(), []

    def move(side: int, packed: PackedView) -> int:
        best, chance = master.weigh(packed)
        said.append((side, 1 if packed["throwing"] else 2, chance))
        if packed["throwing"] and packed["dealer"]:
            scores = int(packed["my_score"]), int(packed["their_score"])
            said.append((side, 0, master.win_chance(scores, dealer=True)))
        return best

    # With one player in both seats, the two games of a pair would be the same game.
    sides = (lambda packed: move(0, packed), lambda packed: move(1, packed))
    first_won = play(sides, 2 * (_FITTED + number))
    totals = np.zeros((len(KINDS), 10, 3))
    for side, kind, chance in said:
        totals[kind, min(int(10 * chance), 9)] += 1, chance, first_won == (side == 0)
    return totals


def report(totals: NDArray[np.float64]) -> None:
    """The intervals go by games, as one game's forecasts share its result."""
    print(f"{len(totals):,} games. Per cent said, and won less said:")
    print("".join(f"{kind:>22}" for kind in KINDS))
    cases, misses = totals[..., _CASES], totals[..., _WON] - totals[..., _SAID]
    said = totals[..., _SAID].sum(axis=0) / cases.sum(axis=0)
    miss = misses.sum(axis=0) / cases.sum(axis=0)
    margin = Z * np.sqrt(((misses - miss * cases) ** 2).sum(axis=0)) / cases.sum(axis=0)
    for tenth in 100 * np.stack([said, miss, margin]).T:
        print("".join("{:11.1f} {:+5.1f} ±{:.1f}".format(*figures) for figures in tenth))
