"""Which card to lay."""

from pegwise.engine.jit import kernel
from pegwise.engine.master.opponent import expect, learn
from pegwise.engine.master.search import aim_at_points, begin, move, search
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
from pegwise.engine.master.tables import GAME, MasterTables
from pegwise.engine.master.workspace import DEPTH, PLAYED, Node, Workspace
from pegwise.engine.packed import PackedView, rank_of, suit_of
from pegwise.rules.cards import JACK

# By how many they have laid: how often those are of one suit although their hand is no flush.
_SUITED_BY_CHANCE = (1.0, 1.0, 0.22, 0.04, 0.0)


@kernel
def weigh_plays(packed: PackedView, tables: MasterTables, work: Workspace, explain: bool) -> None:
    """Fill `work.merit` for each rank I can lay, and to `explain`, `work.play` with net points."""
    expect(packed, tables, work)
    thrown = tables.plus[rank_of(packed.thrown[0]), rank_of(packed.thrown[1])]
    count_ranks(tables, work, work.cribs, thrown + 0, rank_of(packed.starter))

    # The first pass finds what they needed as the play began, and so which cards would have won.
    work.their_need = GAME - packed.their_score + retrace(packed, tables, work, False).their_points
    now = work.nodes[DEPTH]
    work.nodes[DEPTH] = retrace(packed, tables, work, True)
    now.my_points = now.their_points = 0
    _aim_at_winning(packed, tables, work)
    for for_points in range(1 + explain):
        if for_points:
            aim_at_points(work)
        worths = work.play if for_points else work.merit
        for rank in range(1, tables.fits[now.spot] + 1):
            if tables.holds[now.mine, rank]:
                move(tables, now, rank, work.nodes[0])
                worths[rank] = search(tables, work)


@kernel
def retrace(packed: PackedView, tables: MasterTables, work: Workspace, learning: bool) -> Node:
    """Bring the first node to my turn now, and if `learning`, revise my belief on the way."""
    a, b, c, d = _keep(packed)
    node = begin(work, tables.engine.shape[a >> 2, b >> 2, c >> 2, d >> 2], packed.dealer)
    index = 0
    while index < packed.laid or not node.my_turn or (node.spot and not packed.count):
        rank = 0
        if index < packed.laid and packed.mine[index] == node.my_turn:
            rank = rank_of(packed.played[index])
        if 0 < rank <= tables.fits[node.spot]:
            index += 1
        else:
            rank = 0
        if learning and not node.my_turn and tables.size[node.laid] < 4:
            learn(tables, work, node, rank)
        move(tables, node, rank, node)
    return node


@kernel
def _keep(packed: PackedView) -> Keep:
    """My four cards, laid or not."""
    a, b, c, d = int(packed.hand[0]), int(packed.hand[1]), int(packed.hand[2]), int(packed.hand[3])
    for index in range(packed.laid):
        if packed.mine[index]:
            a, b, c, d = int(packed.played[index]), a, b, c
    return a, b, c, d


@kernel
def _aim_at_winning(packed: PackedView, tables: MasterTables, work: Workspace) -> None:
    """My hand is known, the search adds the ranks of theirs, and the rest is averaged over."""
    work.my_need, work.their_need = GAME - packed.my_score, GAME - packed.their_score
    work.starter = rank_of(packed.starter)
    nob, four, five, crib_nob, crib_flush = _their_suits(packed, tables)
    counts, no_points = work.counts, work.hands[0]
    clear(counts[MY_HAND])
    counts[MY_HAND, my_hand(packed, tables, _keep(packed), int(packed.starter))] = 1.0
    clear(no_points)
    no_points[0] = 1.0
    add_suits(counts[THEIR_HAND], no_points, nob, four, five)
    add_suits(counts[CRIB], work.cribs[work.starter], crib_nob, 0.0, crib_flush)
    add_show(work, packed.dealer)
    weigh_endings(tables, work, packed.dealer, PLAYED, 2 * PLAYED)


@kernel
def _their_suits(
    packed: PackedView, tables: MasterTables
) -> tuple[float, float, float, float, float]:
    """The chances of their nob and flushes of four and five, then of the crib's nob and flush."""
    if not packed.suited:
        return 0.0, 0.0, 0.0, 0.0, 0.0
    suit = suit_of(packed.starter)
    nob = 4 * JACK + suit
    shown, laid, suits = False, 0, 0
    for index in range(packed.laid):
        if not packed.mine[index]:
            shown |= packed.played[index] == nob
            suits |= 1 << suit_of(packed.played[index])
            laid += 1
    thrown = packed.thrown[0] == nob or packed.thrown[1] == nob
    hidden = not (shown or thrown or packed.starter == nob)
    for card in _keep(packed):
        hidden &= card != nob
    nob_each = hidden / (45 - laid)  # that any one hidden card of theirs is the nob

    flush = 0.0
    if suits & (suits - 1) == 0:
        flush = tables.flush / (tables.flush + (1 - tables.flush) * _SUITED_BY_CHANCE[laid])
    five = flush * (1.0 * (suits == 1 << suit) if laid else 0.2)
    crib_flush = CRIB_FLUSH * (suit_of(packed.thrown[0]) == suit_of(packed.thrown[1]) == suit)
    return shown + nob_each * (4 - laid), flush - five, five, thrown + 2 * nob_each, crib_flush
