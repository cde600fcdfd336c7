"""The chance of each count in the show, for each starter."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import shape_of, show_points
from pegwise.engine.jit import entry, inner
from pegwise.engine.master.tables import (
    FIRST_SHAPE,
    MASTER_TABLES,
    PAIRS,
    RANKS,
    THREES,
    MasterTables,
)
from pegwise.engine.master.workspace import ROOT, SHOWN, WITH_CRIB, WORKSPACE, Workspace
from pegwise.engine.packed import PACKED_VIEW, PackedView, rank_of, suit_of
from pegwise.rules.cards import JACK

Chances: TypeAlias = NDArray[np.float64]  # of each number of points
Keep: TypeAlias = tuple[int, int, int, int]

_MY_HAND, _THEIR_HAND, _CRIB = range(3)  # the rows of `work.counts`
_FLUSH = 0.065  # how often a keep is of one suit
_CRIB_FLUSH = 10 * 9 / (45 * 44)  # both their cards match the suit of my two and the starter
# By how many they have laid: how often those are of one suit although their hand is no flush.
_SUITED_BY_CHANCE = (1.0, 1.0, 0.22, 0.04, 0.0)


@entry(MASTER_TABLES, WORKSPACE)
def count_hands(tables: MasterTables, work: Workspace) -> None:
    """Fill `work.hands`, before a card is laid."""
    _count_ranks(tables, work, 0, 1.0)


@inner
def _count_ranks(tables: MasterTables, work: Workspace, thrown: int, share: float) -> None:
    """Add this share of each count, suits aside, to `work.cribs`, given the shape I have thrown.

    With none, it is to `work.hands` instead. A starter is drawn from the cards that theirs leave.
    """
    counts, size = (work.cribs, 2) if thrown else (work.hands, 4)
    low, high = tables.ranks[thrown, 2], tables.ranks[thrown, 3]
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        weight = share * (work.throws[shape] if thrown else work.belief[ROOT, shape])
        four = tables.plus[tables.plus[shape, low], high]
        for kind in range(work.kinds if weight else 0):
            starter = work.starters[kind]
            left = work.unseen[starter] - tables.holds[shape, starter] if work.kinds > 1 else 1
            counts[starter, tables.engine.points[four, starter]] += weight * max(left, 0)


@entry(PACKED_VIEW, MASTER_TABLES, WORKSPACE, int, bool)
def count_shows(
    packed: PackedView, tables: MasterTables, work: Workspace, throw: int, whole: bool
) -> float:
    """Fill `work.shows`, and return the average crib.

    `throw` has a bit for each card held that is to be thrown. Unless `whole`, their hand has only
    its flush and nob, because the search adds the ranks that each line reveals.
    """
    keep, first, second = my_cards(packed, throw)
    a, b, c, d = keep
    for rank in range(RANKS):
        for points in range(SHOWN):
            work.cribs[rank, points] = 0.0
    mine = tables.plus[rank_of(first), rank_of(second)] + 0
    for thrown in range(mine or PAIRS, mine + 1 if mine else THREES):
        _count_ranks(tables, work, thrown, 1.0 if mine else work.my_throws[thrown])
    own = 1 << a | 1 << b | 1 << c | 1 << d | 1 << first | 1 << second
    shown = suits = laid = known = 0
    for index in range(packed.laid):
        laid += packed.laid_by[index]
        if packed.laid_by[index] and not packed.bare >> index & 1:
            shown |= 1 << packed.played[index]
            suits |= 1 << suit_of(packed.played[index])
            known += 1
    flush = _FLUSH / (_FLUSH + (1 - _FLUSH) * _SUITED_BY_CHANCE[known]) * (suits & (suits - 1) == 0)

    counts, average = work.counts, 0.0
    for kind in range(work.kinds):
        rank = work.starters[kind]
        for points in range(SHOWN):
            counts[_MY_HAND, points] = counts[_THEIR_HAND, points] = counts[_CRIB, points] = 0.0
        cards = 0
        nob = five = crib_nob = crib_flush = 0.0
        for starter in range(4 * rank, 4 * rank + 4 * packed.suited):
            if starter != packed.starter if packed.starter else (own | shown) >> starter & 1:
                continue
            suit, jack = suit_of(starter), 4 * JACK + suit_of(starter)
            cards += 1
            counts[_MY_HAND, show_points(tables.engine, a, b, c, d, starter, False)] += 1
            each = (rank != JACK and not (own | shown) >> jack & 1) / (45 - laid)
            nob += (shown >> jack & 1) + each * (4 - known)
            crib_nob += (first == jack) + (second == jack) + each * (2 if first else 4)
            five += flush * (1.0 * (suits == 1 << suit) if known else 0.2)
            crib_flush += _CRIB_FLUSH * (first > 0 and suit_of(first) == suit_of(second) == suit)
        four = flush * cards - five
        if not cards:
            cards = 1
            counts[_MY_HAND, tables.engine.points[shape_of(tables.engine, a, b, c, d), rank]] = 1
        for points in range(SHOWN):
            counts[_MY_HAND, points] /= cards
        theirs = work.hands[rank if whole else 0]
        _add_suits(counts[_THEIR_HAND], theirs, nob / cards, four / cards, five / cards)
        _add_suits(counts[_CRIB], work.cribs[rank], crib_nob / cards, 0.0, crib_flush / cards)
        _add_up(work, rank)
        for points in range(SHOWN):
            average += work.turned[rank] * points * counts[_CRIB, points]
    return average


@inner
def my_cards(packed: PackedView, throw: int) -> tuple[Keep, int, int]:
    """The four that I keep, laid or not, and the two thrown, which are 0 if they are not known."""
    a = b = c = d = 0
    first, second = packed.thrown[0] + 0, packed.thrown[1] + 0
    for place in range(packed.held):
        if throw >> place & 1:
            first, second = packed.hand[place] + 0, first
        else:
            a, b, c, d = packed.hand[place] + 0, a, b, c
    for index in range(packed.laid):
        if not packed.laid_by[index]:
            a, b, c, d = packed.played[index] + 0, a, b, c
    return (a, b, c, d), first, second


@inner
def _add_suits(counts: Chances, by_ranks: Chances, nob: float, four: float, five: float) -> None:
    """Make `counts` the chance of each count, given those of a nob and of each flush."""
    total = 0.0
    for points in range(SHOWN):
        total += by_ranks[points]
    for points in range(SHOWN):
        if by_ranks[points]:
            for flush, chance in ((0, 1 - four - five), (4, four), (5, five)):
                share = by_ranks[points] * chance / total
                counts[min(points + flush, SHOWN - 1)] += share * (1 - nob)
                counts[min(points + flush + 1, SHOWN - 1)] += share * nob


@inner
def _add_up(work: Workspace, starter: int) -> None:
    """The three counts are taken to be independent, given the starter."""
    counts, shows = work.counts, work.shows[starter]
    dealers, pones = (_MY_HAND, _THEIR_HAND) if work.dealer else (_THEIR_HAND, _MY_HAND)
    for points in range(WITH_CRIB):
        shows[0, points] = counts[pones, points] if points < SHOWN else 0.0
        shows[1, points] = 0.0
    for hand in range(SHOWN):
        if counts[dealers, hand]:
            for crib in range(SHOWN):
                chance = counts[dealers, hand] * counts[_CRIB, crib]
                shows[1, min(hand + crib, WITH_CRIB - 1)] += chance
