"""How the opponent lays their cards in the finish, where the score decides what is a good card.

A card leaves a position with some traits: it may be safe, or set a trap, or be likely to take the
go. Each trait has a price, which depends on what both players need and on how far the opponent's
own hand will take them. The logarithm of the card's odds is the sum of trait times price.

Both are learnt (build/finish.py), as rows of `tables.traits` and `tables.prices` that are added
up. These functions say which rows, both for the search and for the builder. The arithmetic is in
whole numbers, so that it is quick, and the same on every machine.
"""

from typing import Any

import numpy as np

from pegwise.engine.jit import inner
from pegwise.engine.master.tables import (
    BAND_COUNT,
    BY_COUNT,
    BY_LATEST,
    BY_MY_CARD,
    BY_OTHER,
    BY_PAIR,
    BY_POINTS,
    BY_RANK,
    BY_REPEATS,
    BY_REST,
    BY_SHORTFALL,
    BY_THREAT,
    FIRST_SHAPE,
    GAME,
    LEVELS,
    LOG_STEP,
    ODDS,
    PAIRS,
    RANKS,
    TRAIT_STEP,
    TRAITS,
    MasterTables,
)
from pegwise.engine.master.workspace import Node, Reply, Workspace
from pegwise.rules.scoring import MAX_COUNT

_IN_LOG_STEPS = round(2**16 * TRAIT_STEP**2 / LOG_STEP)


@inner
def card_rows(tables: MasterTables, node: Node, stage: int, rank: int) -> tuple[int, ...]:
    """The traits of laying this rank, whatever else they hold."""
    after, choice = tables.follow[node.spot, rank], stage // 3
    count, width = tables.count[after], RANKS + MAX_COUNT
    repeats = 4 * tables.holds[node.my_laid, rank] + tables.holds[node.laid, rank]
    low = BY_MY_CARD + (choice * RANKS + tables.ranks[node.my_laid, 2]) * width
    high = BY_MY_CARD + (choice * RANKS + tables.ranks[node.my_laid, 3]) * width
    return (
        BY_RANK + stage * RANKS + rank,
        BY_COUNT + stage * MAX_COUNT + count,
        BY_THREAT + stage * LEVELS + tables.threat[after],
        BY_POINTS + stage * LEVELS + tables.pegs[node.spot, rank],
        BY_LATEST + (choice * RANKS + tables.latest[node.spot]) * RANKS + rank,
        BY_REPEATS + stage * 20 + repeats,
        low + rank,
        low + RANKS + count,
        high + rank,
        high + RANKS + count,
    )


@inner
def company_rows(tables: MasterTables, node: Node, stage: int, rank: int) -> tuple[int, int]:
    """Add to each of these every other rank that they hold, for the traits of holding it."""
    count = tables.count[tables.follow[node.spot, rank]]
    return BY_OTHER + (stage * MAX_COUNT + count) * RANKS, BY_PAIR + (count * RANKS + rank) * RANKS


@inner
def price_rows(
    tables: MasterTables, stage: int, dealing: int, need: int, my_need: int
) -> tuple[int, int]:
    """`need` is theirs once the card has scored. Add their `shortfall` to the second row."""
    row = (3 * dealing + stage // 3) * BAND_COUNT + tables.band[GAME - my_need]
    band = 1 + tables.band[GAME - need] if need > 0 else 0
    return row * (BAND_COUNT + 1) + band, BY_SHORTFALL + row * LEVELS


@inner
def shortfall(need: int, shown: int) -> int:
    """What they must still find, if their hand counts this much."""
    return min(max(need - shown, 0), LEVELS - 1)


@inner
def reply_in_finish(
    tables: MasterTables, work: Workspace, node: Node, rows: int, stage: int
) -> None:
    """Share the node's belief among their moves, as `reply` does. They hold two cards or more."""
    dealing, my_need = 1 - work.dealer, max(work.needs[work.dealer] - node.my_points, 1)
    for rank in range(1, tables.fits[node.spot] + 1):
        card = work.replies[rank]
        card.need = work.needs[dealing] - node.their_points - tables.pegs[node.spot, rank]
        card.by_need, card.by_shortfall = price_rows(tables, stage, dealing, card.need, my_need)
        card.by_other, card.by_pair = company_rows(tables, node, stage, rank)
        _add_up(card.traits, tables.traits, card_rows(tables, node, stage, rank))
    # One search serves every starter that may yet be turned, so there they count on an average.
    counts = tables.counts[work.starters[0] if work.kinds == 1 else 0]
    if tables.size[node.laid] == 2:
        _reply_from_two(tables, work, node, rows, counts)
    else:
        _reply_from_more(tables, work, node, rows, counts)


@inner
def _reply_from_more(
    tables: MasterTables, work: Workspace, node: Node, rows: int, counts: Any
) -> None:
    fits, cards = tables.fits[node.spot], 4 - tables.size[node.laid]
    before, after, mass = work.belief[node.row], work.belief[rows:], work.mass[rows:]
    for shape in range(FIRST_SHAPE[cards], FIRST_SHAPE[cards + 1]):
        shown = counts[tables.plus[shape, node.laid]]  # the shape of one card is its rank
        total, rank = 0.0, tables.above[shape, 0]
        while rank <= fits:
            card = work.replies[rank]
            card.odds = tables.odds[ODDS + _appeal(tables, card, tables.minus[shape, rank], shown)]
            total += card.odds
            rank = tables.above[shape, rank]
        after[0, shape] = 0.0 if total else before[shape]
        mass[0] += after[0, shape]
        for place in range(4 - cards, 4):
            rank = tables.ranks[shape, place]
            share = before[shape] * work.replies[rank].odds / total if rank <= fits else 0.0
            after[rank, tables.minus[shape, rank]] = share
            mass[rank] += share * (tables.repeat[shape, place] == 0)


@inner
def _reply_from_two(
    tables: MasterTables, work: Workspace, node: Node, rows: int, counts: Any
) -> None:
    """The same for two cards, which is most of a search."""
    before, after, mass = work.belief[node.row], work.belief[rows:], work.mass[rows:]
    fits, shape = tables.fits[node.spot], PAIRS
    for low in range(1, RANKS):
        keeps = tables.plus[tables.plus[node.laid, low]]
        for high in range(low, RANKS):
            laying_low = before[shape]
            if low < high <= fits and laying_low:
                shown = counts[keeps[high]]
                lead = _appeal(tables, work.replies[low], high, shown)
                lead -= _appeal(tables, work.replies[high], low, shown)
                laying_low *= tables.share[ODDS + lead]
            after[0, shape] = before[shape] * (low > fits)
            after[high, low] = before[shape] - laying_low
            after[low, high] = laying_low
            mass[high] += before[shape] - laying_low
            mass[low if low <= fits else 0] += laying_low
            shape += 1


@inner
def _add_up(sums: Any, traits: Any, rows: tuple[int, ...]) -> None:
    a, b, c, d, e, f, g, h, i, j = rows
    for t in range(TRAITS):
        sums[t] = traits[a, t] + traits[b, t] + traits[c, t] + traits[d, t] + traits[e, t]
    for t in range(TRAITS):
        sums[t] += traits[f, t] + traits[g, t] + traits[h, t] + traits[i, t] + traits[j, t]


@inner
def _appeal(tables: MasterTables, card: Reply, rest: int, shown: int) -> int:
    """The logarithm of a card's odds. The casts let the compiler work on many traits at once."""
    ranks, of_card, of_rest = tables.ranks[rest], card.traits, tables.traits[BY_REST + rest]
    others, pairs = tables.traits[card.by_other :], tables.traits[card.by_pair :]
    by_need = tables.prices[card.by_need]
    by_shortfall = tables.prices[card.by_shortfall + shortfall(card.need, shown)]
    b, c, d = ranks[1], ranks[2], ranks[3]
    worth = np.int32(0)
    if rest < PAIRS:
        for t in range(TRAITS):
            trait = np.int16(of_card[t] + of_rest[t] + others[d, t] + pairs[d, t])
            price = np.int16(by_need[t] + by_shortfall[t])
            worth = np.int32(worth + max(trait, np.int16(0)) * price)
    else:
        for t in range(TRAITS):
            held = others[b, t] + pairs[b, t] + others[c, t] + pairs[c, t]
            trait = np.int16(of_card[t] + of_rest[t] + others[d, t] + pairs[d, t] + held)
            price = np.int16(by_need[t] + by_shortfall[t])
            worth = np.int32(worth + max(trait, np.int16(0)) * price)
    return min(max(int(worth) * _IN_LOG_STEPS >> 16, -ODDS // 4), ODDS // 4)
