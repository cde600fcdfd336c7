"""The chances of each count in the show, and what they make the end of the play worth."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import shape_of, show_points
from pegwise.engine.jit import kernel
from pegwise.engine.master.book import FIRST_SHAPE, GAME, RANKS, STRIP, Book
from pegwise.engine.master.desk import ROOT, SHOWN, Desk
from pegwise.engine.sight import Sight, rank_of

Chances: TypeAlias = NDArray[np.float64]  # of each number of points
Keep: TypeAlias = tuple[int, int, int, int]

MY_HAND, THEIR_HAND, CRIB, _WITH_CRIB = range(4)  # the rows of `desk.counts`
CRIB_FLUSH = 10 * 9 / (45 * 44)  # both their cards match the suit of my two and the starter
_RARE = 3e-6  # a pair of totals that is less likely is left out
_MOST = 29  # in one count


@kernel
def my_hand(sight: Sight, book: Book, keep: Keep, starter: int) -> int:
    a, b, c, d = keep
    if sight.suited:
        return show_points(book.engine, a, b, c, d, starter, False)
    return int(book.engine.points[shape_of(book.engine, a, b, c, d), rank_of(starter)])


@kernel
def count_ranks(book: Book, desk: Desk, counts: Chances, known: int, starter: int) -> None:
    """Fill `counts` with the weight of each count, suits aside, by the starter's rank.

    The cards are the shape `known` (my throw, or none) and the throw or keep they are believed
    to have. Starter 0 asks for every starter, each drawn from the cards that those leave.
    """
    for rank in range(RANKS):
        clear(counts[rank])
    size = 4 - book.size[known]
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        weight = desk.belief[ROOT, shape]
        if weight == 0:
            continue
        four = book.plus[book.plus[shape, book.ranks[known, 2]], book.ranks[known, 3]]
        if starter:
            counts[starter, book.engine.points[four, starter]] += weight
            continue
        for rank in range(1, RANKS):
            left = desk.unseen[rank] - book.holds[shape, rank]
            if left:
                counts[rank, book.engine.points[four, rank]] += weight * left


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
def add_show(desk: Desk, dealer: int) -> None:
    """Add the three counts in `desk.counts`, independent given the starter, to `desk.shows`."""
    counts = desk.counts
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
                desk.shows[my_total, their_total] += chance * theirs[their_total]


@kernel
def weigh_endings(book: Book, desk: Desk, dealer: int, rows: int, columns: int) -> float:
    """Fill this much of `desk.ending` from `desk.shows`, which is cleared. Returns its weight."""
    found, whole, used = 0, 0.0, 0.0
    for mine in range(2 * SHOWN if dealer else SHOWN):
        for theirs in range(SHOWN if dealer else 2 * SHOWN):
            chance = desk.shows[mine, theirs]
            whole += chance
            if chance > _RARE:
                desk.likely[found, 0], desk.likely[found, 1] = mine, theirs
                found += 1
                used += chance

    my_score, their_score = GAME - desk.my_need, GAME - desk.their_need
    rows = min(rows, desk.my_need)
    strip = desk.strip
    for left in range(0, columns, STRIP):
        clear(strip)
        for pair in range(found):
            mine, theirs = desk.likely[pair, 0], desk.likely[pair, 1]
            chance = desk.shows[mine, theirs] / used
            worths = book.worth[dealer, their_score + theirs + left, (my_score + mine) * STRIP :]
            for cell in range(rows * STRIP):
                strip[cell] += chance * worths[cell]
        for row in range(rows):
            for column in range(STRIP):
                desk.ending[row, left + column] = strip[row * STRIP + column]
    for mine in range(2 * SHOWN):
        clear(desk.shows[mine])
    return whole
