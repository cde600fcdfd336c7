"""The chances of each count in the show, and what they make the end of the play worth."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import shape_of, show_points
from pegwise.engine.jit import kernel
from pegwise.engine.master.tables import FIRST_SHAPE, GAME, RANKS, STRIP, MasterTables
from pegwise.engine.master.workspace import ROOT, SHOWN, Workspace
from pegwise.engine.packed import PackedView, rank_of

Chances: TypeAlias = NDArray[np.float64]  # of each number of points
Keep: TypeAlias = tuple[int, int, int, int]

MY_HAND, THEIR_HAND, CRIB, _WITH_CRIB = range(4)  # the rows of `work.counts`
CRIB_FLUSH = 10 * 9 / (45 * 44)  # both their cards match the suit of my two and the starter
_RARE = 3e-6  # a pair of totals that is less likely is left out
_MOST = 29  # in one count


@kernel
def my_hand(packed: PackedView, tables: MasterTables, keep: Keep, starter: int) -> int:
    a, b, c, d = keep
    if packed.suited:
        return show_points(tables.engine, a, b, c, d, starter, False)
    return int(tables.engine.points[shape_of(tables.engine, a, b, c, d), rank_of(starter)])


@kernel
def count_ranks(
    tables: MasterTables, work: Workspace, counts: Chances, known: int, starter: int
) -> None:
    """Fill `counts` with the weight of each count, suits aside, by the starter's rank.

    The cards are the shape `known` (my throw, or none) and the throw or keep they are believed
    to have. Starter 0 asks for every starter, each drawn from the cards that those leave.
    """
    for rank in range(RANKS):
        clear(counts[rank])
    size = 4 - tables.size[known]
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        weight = work.belief[ROOT, shape]
        if weight == 0:
            continue
        four = tables.plus[tables.plus[shape, tables.ranks[known, 2]], tables.ranks[known, 3]]
        if starter:
            counts[starter, tables.engine.points[four, starter]] += weight
            continue
        for rank in range(1, RANKS):
            left = work.unseen[rank] - tables.holds[shape, rank]
            if left:
                counts[rank, tables.engine.points[four, rank]] += weight * left


@kernel
def clear(chances: Chances) -> None:
    for points in range(len(chances)):
        chances[points] = 0.0


@kernel
def add_suits(counts: Chances, by_ranks: Chances, nob: float, four: float, five: float) -> None:
    """Make `counts` the chance of each count, given those of a nob and of each flush."""
    total = 0.0
    for points in range(_MOST + 1):
        total += by_ranks[points]
    clear(counts)
    for flush, chance in ((0, 1 - four - five), (4, four), (5, five)):
        if chance:
            for points in range(_MOST + 1):
                counts[points + flush] += by_ranks[points] * (chance * (1 - nob) / total)
            for points in range(_MOST + 1):
                counts[points + flush + 1] += by_ranks[points] * (chance * nob / total)


@kernel
def add_show(work: Workspace, dealer: int) -> None:
    """Add the three counts in `work.counts`, independent given the starter, to `work.shows`."""
    counts = work.counts
    clear(counts[_WITH_CRIB])
    for hand in range(SHOWN):
        chance = counts[MY_HAND if dealer else THEIR_HAND, hand]
        if chance:
            for crib in range(SHOWN):
                counts[_WITH_CRIB, hand + crib] += chance * counts[CRIB, crib]
    mine = counts[_WITH_CRIB if dealer else MY_HAND]
    theirs = counts[THEIR_HAND if dealer else _WITH_CRIB]
    for my_total in range(len(mine)):
        chance = mine[my_total]
        if chance:
            for their_total in range(SHOWN if dealer else 2 * SHOWN):
                work.shows[my_total, their_total] += chance * theirs[their_total]


@kernel
def weigh_endings(
    tables: MasterTables, work: Workspace, dealer: int, rows: int, columns: int
) -> float:
    """Fill this much of `work.ending` from `work.shows`, which is cleared. Returns its weight."""
    found, whole, used = 0, 0.0, 0.0
    for mine in range(2 * SHOWN if dealer else SHOWN):
        for theirs in range(SHOWN if dealer else 2 * SHOWN):
            chance = work.shows[mine, theirs]
            whole += chance
            if chance > _RARE:
                work.likely[found, 0], work.likely[found, 1] = mine, theirs
                found += 1
                used += chance

    my_score, their_score = GAME - work.my_need, GAME - work.their_need
    rows = min(rows, work.my_need)
    strip = work.strip
    for left in range(0, columns, STRIP):
        clear(strip)
        for pair in range(found):
            mine, theirs = work.likely[pair, 0], work.likely[pair, 1]
            chance = work.shows[mine, theirs] / used
            worths = tables.worth[dealer, their_score + theirs + left, (my_score + mine) * STRIP :]
            for cell in range(rows * STRIP):
                strip[cell] += chance * worths[cell]
        for row in range(rows):
            for column in range(STRIP):
                work.ending[row, left + column] = strip[row * STRIP + column]
    for mine in range(2 * SHOWN):
        clear(work.shows[mine])
    return whole
