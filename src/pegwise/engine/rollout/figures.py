"""What some trials show: each move's chance, and how far it is behind the first."""

import math
from collections.abc import Sequence
from statistics import median  # NumPy's needs numpy.ma, which the site leaves out

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.rollout.result import ENOUGH, PlayedOut
from pegwise.engine.rollout.trials import Trial
from pegwise.rules.cards import Cards

_FEW = 10  # trials that differ from the rest; with fewer, a rare result may not have come yet
_Z = 1.96  # standard errors each way for 95%


def figures(moves: Sequence[Cards], trials: Sequence[Trial]) -> list[PlayedOut]:
    luck = np.array([trial.luck for trial in trials])
    wins = _less_luck(np.array([trial.wins for trial in trials]), luck)
    worths = _less_luck(np.array([trial.worths for trial in trials]), luck)
    behind = worths[:, :1] - worths
    return [
        PlayedOut(
            cards,
            len(trials),
            float(wins[:, place].mean().clip(0, 1)),
            _interval(wins[:, place]),
            float(behind[:, place].mean()),
            _interval(behind[:, place]) if place else 0.0,
        )
        for place, cards in enumerate(moves)
    ]


def _less_luck(results: NDArray[np.float64], luck: NDArray[np.float64]) -> NDArray[np.float64]:
    """Take off as much of the luck as showed in the results, which near home may be none."""
    if len(results) < ENOUGH:
        return results
    centred = luck - luck.mean(axis=0)
    share = (centred * results).sum(axis=0) / (centred**2).sum(axis=0).clip(1e-9)
    return np.asarray(results - share.clip(0, 1) * luck)


def _interval(samples: NDArray[np.float64]) -> float:
    trials = len(samples)
    squares = float(((samples - samples.mean()) ** 2).sum())
    if np.count_nonzero(samples != median(samples.tolist())) < _FEW:
        squares += 1  # as if one more game had gone the other way
    return min(_Z * math.sqrt(squares / trials / max(trials - 2, 1)), 1.0)
