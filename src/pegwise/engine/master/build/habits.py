"""Learns the opponent model from the choices made in self-play."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import kernel
from pegwise.engine.master.tables import (
    FOURS,
    LOG_STEP,
    MASTER_TABLES,
    RANKS,
    SHAPES,
    Arrays,
    MasterTables,
)

_ANY_KEEP = 0.01  # the share of keeps and throws taken to be made at random
_EPOCHS = 6
_STEP = 0.35
_DECAY = 0.004  # draws the weights of rarely seen company towards 1


def learn_throws(tables: MasterTables, lessons: NDArray[Any], otto_share: float) -> Arrays:
    """How much more often than by chance each shape is kept (four cards) or thrown (two)."""
    ways = np.prod([[math.comb(4, held) for held in shape] for shape in tables["holds"]], axis=1)
    by_chance = ways / np.where(np.arange(SHAPES) >= FOURS, math.comb(52, 4), math.comb(52, 2))
    seen = np.zeros((2, SHAPES))
    for teacher, share in enumerate((1 - otto_share, otto_share)):
        for part in ("keep", "throw"):
            np.add.at(seen, (lessons["dealer"], lessons[part][:, teacher]), share)
    chances = seen / seen[:, FOURS:].sum(axis=-1, keepdims=True)
    habits = (1 - _ANY_KEEP) * chances / by_chance + _ANY_KEEP
    flush = lessons["flush"].mean(axis=0) @ (1 - otto_share, otto_share)
    return {"habits": habits.astype(np.float16), "flush": np.array(flush, np.float16)}


def learn_plays(tables: MasterTables, lessons: NDArray[Any], otto_share: float) -> Arrays:
    """Fit `appeal` and `company` by maximum likelihood, with AdaGrad steps."""
    # The last axis has a weight's logarithm, and the squares of its gradients added up.
    appeal = np.zeros((*MASTER_TABLES["appeal"].shape, 2))
    company = np.zeros((*MASTER_TABLES["company"].shape, 2))
    work = np.zeros(RANKS)
    for _ in range(_EPOCHS):
        _study(tables, lessons, otto_share, appeal, company, work)

    # Column 0 was learnt as the part common to all company; each other card gets its share.
    others = (np.arange(len(company)) // 3 + 1).reshape(-1, 1, 1, 1, 1)
    logarithms = company[..., 0] + company[..., :1, 0] / others
    logarithms[..., 0] = 0
    return {"appeal": _in_steps(appeal[..., 0]), "company": _in_steps(logarithms)}


def _in_steps(logarithms: NDArray[np.float64]) -> NDArray[np.int8]:
    return np.clip(np.rint(logarithms / LOG_STEP), -128, 127).astype(np.int8)


@kernel
def _study(
    tables: MasterTables,
    lessons: NDArray[Any],
    otto_share: float,
    appeal: NDArray[np.float64],
    company: NDArray[np.float64],
    weights: NDArray[np.float64],
) -> None:
    for lesson in lessons:
        stage, spot, held = lesson.stage, lesson.spot, lesson.held
        here = company[stage, tables.count[spot], tables.latest[spot]]
        total = 0.0
        for fitting in (False, True):  # first weigh each rank, then correct what weighed it
            for rank in range(1, tables.fits[spot] + 1):
                if not tables.holds[held, rank]:
                    continue
                own = appeal[
                    stage, tables.pegs[spot, rank], tables.threat[tables.follow[spot, rank]]
                ]
                others = tables.ranks[tables.minus[held, rank], 5 - tables.size[held] :]
                if not fitting:
                    logarithm = own[0] + here[rank, 0, 0]
                    for other in others:
                        logarithm += here[rank, other, 0]
                    weights[rank] = math.exp(logarithm)
                    total += weights[rank]
                    continue
                chosen = (1 - otto_share) * (rank == lesson.rank[0])
                error = chosen + otto_share * (rank == lesson.rank[1]) - weights[rank] / total
                _correct(own, error, 0.0)
                _correct(here[rank, 0], error, _DECAY)
                for other in others:
                    _correct(here[rank, other], error, _DECAY)


@kernel
def _correct(weight: NDArray[np.float64], error: float, decay: float) -> None:
    gradient = error - decay * weight[0]
    weight[1] += gradient * gradient
    weight[0] += _STEP * gradient / math.sqrt(weight[1] + 1)
