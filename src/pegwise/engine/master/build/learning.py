"""Learns how the opponent lays their cards."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import kernel
from pegwise.engine.master.cues import cues_for, setting_of, stage_of
from pegwise.engine.master.tables import (
    CUES,
    GAME,
    LATE_ZONES,
    LOG_STEP,
    RANKS,
    ZONES,
    Arrays,
    MasterTables,
)

_EPOCHS = 2
_STEP = 0.15
_DECAY = 0.002  # draws the cues that are rarely seen towards 0
_MOST_CUES = 16  # for one card
_NEEDS = 2, 3, 4, 5, 8  # where a late zone starts; from the last on, the needs are not told apart
_STANCES = -1, -0.45, -0.15, 0.15, 0.45, 1  # how much more a point of one's own is worth, as logs


def zones_from(wins: NDArray[np.float64]) -> Arrays:
    """Near home a zone is both players' needs. Before that it is whether to play on or off."""
    scores = np.arange(GAME)
    above, below = np.minimum(scores + 2, GAME - 1), np.maximum(scores - 2, 0)
    dealers = np.maximum(wins[above] - wins[below], 0) + 1e-3
    pones = np.maximum(wins[:, below] - wins[:, above], 0) + 1e-3
    stances = np.digitize([np.log(pones / dealers).T, np.log(dealers / pones)], _STANCES)
    needs = np.digitize(GAME - scores, _NEEDS)
    late = np.add.outer(needs * (len(_NEEDS) + 1), needs)
    role = np.arange(2).reshape(2, 1, 1)
    early = LATE_ZONES + role * (ZONES - LATE_ZONES) // 2 + stances
    zones = np.where(late < LATE_ZONES // 2, role * LATE_ZONES // 2 + late, early)
    return {"zones": zones.astype(np.uint8)}


def learn_cues(
    tables: MasterTables, lessons: NDArray[Any], otto_shares: tuple[float, float]
) -> Arrays:
    """Fit them by maximum likelihood, with AdaGrad steps."""
    # The last axis has a cue, and the squares of its gradients added up.
    cues = np.zeros((2, CUES, 2), np.float32)
    entries, odds = np.zeros((4, _MOST_CUES), np.int64), np.zeros(4)
    lots = np.random.default_rng(0)
    for _ in range(_EPOCHS):
        _study(tables, lessons[lots.permutation(len(lessons))], otto_shares, cues, entries, odds)
    return {"cues": in_steps(cues[..., 0])}


def in_steps(logarithms: NDArray[Any]) -> NDArray[np.int8]:
    return np.asarray(np.rint(logarithms / LOG_STEP).clip(-128, 127), np.int8)


@kernel
def _study(
    tables: MasterTables,
    lessons: NDArray[Any],
    otto_shares: tuple[float, float],
    all_cues: NDArray[np.float32],
    entries: NDArray[np.int64],
    odds: NDArray[np.float64],
) -> None:
    for index in range(len(lessons)):
        lesson = lessons[index]
        need, ranks, cards = lesson.need + 0, tables.ranks[lesson.held], tables.size[lesson.held]
        stage = stage_of(tables, lesson)
        setting = setting_of(tables, lesson, stage, lesson.dealing + 0, need, lesson.my_need + 0)
        cues, total, used = all_cues[setting[0]], 0.0, 0
        for place in range(4):
            rank, odds[place] = ranks[place] + 0, 0.0
            if not 0 < rank <= tables.fits[lesson.spot] or tables.repeat[lesson.held, place]:
                continue
            used = 0
            for cue in cues_for(tables, lesson, setting, need, rank):
                entries[place, used], used = cue, used + 1
            for other in range(4 - cards, 4):
                entries[place, used] = setting[3] + rank * RANKS + ranks[other]
                used += other != place
            if cards > 2:
                entries[place, used], used = setting[4] + 4 * lesson.held + place, used + 1
            logarithm = 0.0
            for cue in entries[place, :used]:
                logarithm += cues[cue, 0]
            odds[place] = math.exp(logarithm)
            total += odds[place]
        otto_share = otto_shares[setting[0]]
        weight = 2 * (otto_share if lesson.otto else 1 - otto_share)
        for place in range(4):
            error = (ranks[place] == lesson.rank) - odds[place] / total
            for cue in entries[place, : used if odds[place] else 0]:
                gradient = weight * (error - _DECAY * cues[cue, 0])
                cues[cue, 1] += gradient * gradient
                cues[cue, 0] += _STEP * gradient / math.sqrt(cues[cue, 1] + 0.2)
