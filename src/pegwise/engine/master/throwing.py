"""Which two cards to throw."""

from pegwise.engine.counting import shape_of
from pegwise.engine.jit import kernel
from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import begin, search
from pegwise.engine.master.show import (
    CRIB,
    CRIB_FLUSH,
    MY_HAND,
    THEIR_HAND,
    Keep,
    add_show,
    add_suits,
    clear,
    count_ranks,
    my_hand,
    weigh_endings,
)
from pegwise.engine.master.tables import FOURS, GAME, PEGGED, RANKS, MasterTables
from pegwise.engine.master.workspace import PLAYED, SHOWN, Workspace
from pegwise.engine.packed import PackedView, rank_of, suit_of
from pegwise.rules.cards import JACK

_STARTERS = 46
_HEELS = 2
_DECIDED = 0.003  # with this chance of losing or winning, a search would change little
_CONTENDING = 0.1  # a keep that seems this far behind the best may yet be better


@kernel
def weigh_throws(packed: PackedView, tables: MasterTables, work: Workspace) -> None:
    """Fill `work.merit`, `work.crib` and `work.play` for each way to split my six cards."""
    expect(packed, tables, work)
    count_ranks(tables, work, work.hands, 0, 0)
    work.starter = 0
    best = 0.0
    for split in range(tables.engine.splits):
        _weigh_split(packed, tables, work, split, False)
        best = max(best, work.merit[split])

    # In the last holes nobody plays for average points, so search each contender's play afresh.
    near_home = max(packed.my_score, packed.their_score) >= GAME - tables.last_holes
    if near_home and _DECIDED < best < 1 - _DECIDED:
        for split in range(tables.engine.splits):
            if work.merit[split] > best - _CONTENDING:
                _weigh_split(packed, tables, work, split, True)


@kernel
def _weigh_split(
    packed: PackedView, tables: MasterTables, work: Workspace, split: int, searching: bool
) -> None:
    hand, places = packed.hand, tables.engine.split[split]
    keep = int(hand[places[0]]), int(hand[places[1]]), int(hand[places[2]]), int(hand[places[3]])
    throw = int(hand[places[4]]), int(hand[places[5]])
    shape = shape_of(tables.engine, *keep)
    count_ranks(tables, work, work.cribs, tables.plus[rank_of(throw[0]), rank_of(throw[1])], 0)
    merit = crib = 0.0
    for heels in (0, _HEELS):
        for rank in range(1, RANKS):
            if work.unseen[rank] and (rank == JACK) == (heels > 0):
                crib += _add_starter(packed, tables, work, keep, throw, rank)
        work.my_need = GAME - packed.my_score - heels * packed.dealer
        work.their_need = GAME - packed.their_score - heels * (1 - packed.dealer)
        # A jack is seldom turned, and gets a search of its own only when that is a short one.
        if searching and (not heels or max(work.my_need, work.their_need) <= tables.last_holes):
            chance = weigh_endings(tables, work, packed.dealer, PLAYED, PLAYED)
            begin(work, shape, packed.dealer)
            merit += chance * search(tables, work)
        else:
            chance = weigh_endings(tables, work, packed.dealer, PEGGED, PEGGED)
            merit += chance * _usual_play(tables, work, packed.dealer, shape)
    work.merit[split], work.crib[split] = merit, crib
    work.play[split] = tables.net_play[packed.dealer, shape - FOURS]


@kernel
def _is_dealt(packed: PackedView, card: int) -> bool:
    dealt = False
    for place in range(packed.held):
        dealt |= packed.hand[place] == card
    return dealt


@kernel
def _add_starter(
    packed: PackedView,
    tables: MasterTables,
    work: Workspace,
    keep: Keep,
    throw: tuple[int, int],
    rank: int,
) -> float:
    """Add the show with a starter of this rank. Returns its part of the average crib."""
    counts = work.counts
    clear(counts[MY_HAND])
    rank_chance = work.unseen[rank] / _STARTERS
    jack_hidden = nob_thrown = crib_flush = flush = 0.0
    if packed.suited:
        flush, share = tables.flush, 1 / work.unseen[rank]
        for suit in range(4):
            if not _is_dealt(packed, 4 * rank + suit):
                nob = 4 * JACK + suit
                counts[MY_HAND, my_hand(packed, tables, keep, 4 * rank + suit)] += 1 / _STARTERS
                jack_hidden += share * (rank != JACK and not _is_dealt(packed, nob))
                nob_thrown += share * (throw[0] == nob or throw[1] == nob)
                crib_flush += share * CRIB_FLUSH * (suit_of(throw[0]) == suit_of(throw[1]) == suit)
    else:
        counts[MY_HAND, my_hand(packed, tables, keep, 4 * rank)] = rank_chance
    nob_each = jack_hidden / (_STARTERS - 1)  # that any one card of theirs is the nob
    add_suits(counts[THEIR_HAND], work.hands[rank], 4 * nob_each, 0.8 * flush, 0.2 * flush)
    add_suits(counts[CRIB], work.cribs[rank], nob_thrown + 2 * nob_each, 0.0, crib_flush)
    add_show(work, packed.dealer)
    crib = 0.0
    for points in range(SHOWN):
        crib += points * counts[CRIB, points]
    return float(rank_chance * crib)


@kernel
def _usual_play(tables: MasterTables, work: Workspace, dealer: int, shape: int) -> float:
    """The worth of a keep whose play goes as it does when both play for points."""
    if min(work.my_need, work.their_need) <= 0:
        return 1.0 if work.my_need <= 0 else 0.0
    worth = 0.0
    for mine in range(PEGGED):
        for theirs in range(PEGGED):
            chance = tables.outcomes[dealer, shape - FOURS, mine, theirs]
            if theirs < work.their_need:
                worth += chance * (work.ending[mine, theirs] if mine < work.my_need else 1.0)
            elif mine >= work.my_need:  # the table does not say who got there first
                worth += chance / 2
    return worth
