"""What the opponent may hold, and how likely each reply is.

A player lays each rank that fits with a chance in proportion to a weight: the rank's `appeal`
(by its points and the threat it leaves), times a factor for the `company` of each other card held
(by count, latest rank, this rank and that one). So every legal move has some chance.
"""

from pegwise.engine.jit import kernel
from pegwise.engine.master.tables import FIRST_SHAPE, PAIRS, RANKS, THREES, MasterTables, stage_of
from pegwise.engine.master.workspace import ROOT, Node, Workspace
from pegwise.engine.packed import PackedView

WINNING = 1000.0  # how much more a card appeals if it wins the game
_SLIP = 1e-12  # the chance of a Go that should not have been said, so that no belief is empty


@kernel
def expect(packed: PackedView, tables: MasterTables, work: Workspace) -> None:
    """Weigh their throws and their keeps, in ROOT, by habit and by the cards I have not seen."""
    unseen, belief = work.unseen, work.belief[ROOT]
    for rank in range(RANKS):
        unseen[rank] = packed.unseen >> 4 * rank & 15
    for size in range(2, 5, 2):
        mass = 0.0
        for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
            ways = 1.0
            for place in range(4 - size, 4):
                earlier = tables.repeat[shape, place]
                ways *= (unseen[tables.ranks[shape, place]] - earlier) / (earlier + 1)
            belief[shape] = ways * tables.habits[1 - packed.dealer, shape]
            mass += belief[shape]
        for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
            belief[shape] /= mass
        if size == 2:  # the cards they have laid cannot be in their throw, but are in their keep
            for index in range(packed.laid):
                unseen[packed.played[index] >> 2] += 1 - packed.mine[index]
    work.mass[ROOT] = 1.0


@kernel
def reply(tables: MasterTables, work: Workspace, node: Node, rows: int) -> None:
    """Share the node's belief among their moves: row `rows + rank`, or `rows` for a Go."""
    spot, cards = node.spot, 4 - tables.size[node.laid]
    stage = stage_of(cards, 0 if node.alone else tables.size[node.mine])
    for rank in range(RANKS):
        points = tables.pegs[spot, rank]
        appeal = tables.appeal[stage, points, tables.threat[tables.follow[spot, rank]]]
        urge = WINNING if node.their_points + points >= work.their_need else 1.0
        work.appeal[rank] = appeal * urge if 0 < rank <= tables.fits[spot] else 0.0
        work.mass[rows + rank] = 0.0
    if cards == 2:
        _reply_from_two(tables, work, node, rows, stage)
    else:
        _reply_from_any(tables, work, node, rows, stage, cards)


@kernel
def _reply_from_any(
    tables: MasterTables, work: Workspace, node: Node, rows: int, stage: int, cards: int
) -> None:
    company = tables.company[stage, tables.count[node.spot], tables.latest[node.spot]]
    appeal, before = work.appeal, work.belief[node.row]
    after, mass = work.belief[rows:], work.mass[rows:]
    stuck = 0.0
    for shape in range(max(FIRST_SHAPE[cards], 0), FIRST_SHAPE[cards + 1]):
        a, b = tables.ranks[shape, 0], tables.ranks[shape, 1]
        c, d = tables.ranks[shape, 2], tables.ranks[shape, 3]
        of_a = 0.0
        of_b = appeal[b] * company[b, c] * company[b, d]
        of_c = appeal[c] * company[c, b] * company[c, d]
        of_d = appeal[d] * company[d, b] * company[d, c]
        if cards == 4:
            of_a = appeal[a] * company[a, b] * company[a, c] * company[a, d]
            of_b, of_c, of_d = of_b * company[b, a], of_c * company[c, a], of_d * company[d, a]
        total = of_a + of_b * (b != a) + of_c * (c != b) + of_d * (d != c)
        share = before[shape] / total if total else 0.0
        # Equal ranks write the same figure twice, and an empty place's is written over below.
        if cards == 4:
            after[a, tables.minus[shape, a]] = share * of_a
        after[b, tables.minus[shape, b]] = share * of_b
        after[c, tables.minus[shape, c]] = share * of_c
        after[d, tables.minus[shape, d]] = share * of_d
        after[0, shape] = 0.0 if total else before[shape]
        stuck += after[0, shape]
    mass[0] = stuck
    for shape in range(max(FIRST_SHAPE[cards - 1], 0), FIRST_SHAPE[cards]):
        for rank in range(1, RANKS):
            mass[rank] += after[rank, shape]


@kernel
def _reply_from_two(
    tables: MasterTables, work: Workspace, node: Node, rows: int, stage: int
) -> None:
    """The same for two cards, which is most of a search."""
    company = tables.company[stage, tables.count[node.spot], tables.latest[node.spot]]
    appeal, before = work.appeal, work.belief[node.row]
    after, mass = work.belief[rows:], work.mass[rows:]
    shape = PAIRS
    for low in range(1, tables.fits[node.spot] + 1):
        laying_low = after[low, low] = before[shape]
        after[0, shape] = 0.0
        for high in range(low + 1, RANKS):
            shape += 1
            of_low = appeal[low] * company[low, high]
            share = of_low / (of_low + appeal[high] * company[high, low])
            after[low, high] = before[shape] * share
            after[high, low] = before[shape] * (1 - share)
            after[0, shape] = 0.0
            laying_low += before[shape] * share
            mass[high] += before[shape] * (1 - share)
        shape += 1
        mass[low] += laying_low
    stuck = 0.0
    for too_high in range(shape, THREES):
        after[0, too_high] = before[too_high]
        stuck += before[too_high]
    mass[0] = stuck


@kernel
def learn(tables: MasterTables, work: Workspace, node: Node, rank: int) -> None:
    """Revise the belief in ROOT, as they lay this rank from the node (0 for a Go)."""
    reply(tables, work, node, 0)
    belief = work.belief[ROOT]
    left = 4 - tables.size[node.laid] - (rank > 0)
    doubt = tables.whim if rank else _SLIP
    mass = 0.0
    for shape in range(FIRST_SHAPE[left], FIRST_SHAPE[left + 1]):
        belief[shape] = work.belief[rank, shape] + doubt * belief[tables.plus[shape, rank]]
        mass += belief[shape]
    for shape in range(FIRST_SHAPE[left], FIRST_SHAPE[left + 1]):
        belief[shape] /= mass
