"""From a packed view to a workspace that is ready for a decision."""

from pegwise.engine.counting import shape_of
from pegwise.engine.jit import entry, inner
from pegwise.engine.master.moves import begin, move
from pegwise.engine.master.opponent import expect, learn, reply
from pegwise.engine.master.show import my_cards
from pegwise.engine.master.tables import FIRST_SHAPE, GAME, MASTER_TABLES, RANKS, MasterTables
from pegwise.engine.master.workspace import ROOT, SHOWN, WORKSPACE, Workspace
from pegwise.engine.packed import PACKED_VIEW, PackedView, rank_of
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import HEELS


@entry(PACKED_VIEW, MASTER_TABLES, WORKSPACE)
def read_position(packed: PackedView, tables: MasterTables, work: Workspace) -> None:
    """Set what is played for, `now`, the belief in ROOT and the chance of each starter."""
    me = work.dealer = packed.dealer
    work.heels, work.logging, work.kinds = HEELS * packed.throwing, 0, 0
    cards = 0
    for rank in range(RANKS):
        work.unseen[rank] = packed.unseen >> 4 * rank & 15
        left = int(rank == rank_of(packed.starter)) if packed.starter else work.unseen[rank]
        work.turned[rank], work.starters[work.kinds] = left, rank
        work.kinds += left > 0
        cards += left
        for points in range(SHOWN):
            work.hands[rank, points] = 0.0
    work.hands[0, 0] = 1.0

    # The first pass finds the scores at which they kept their cards, and the second learns.
    now, heels = work.now, HEELS * (rank_of(packed.starter) == JACK)
    for learning in range(2):
        a, b, c, d = my_cards(packed, 0)[0]
        begin(work, shape_of(tables.engine, a, b, c, d))
        _retrace(packed, tables, work, learning)
        if not learning:
            my_need = GAME - packed.my_score + now.my_points
            their_need = GAME - packed.their_score + now.their_points
            work.needs[me] = min(my_need + heels * me, GAME)
            work.needs[1 - me] = min(their_need + heels * (1 - me), GAME)
            work.finish = tables.finish[GAME - work.needs[0], GAME - work.needs[1]]
            expect(tables, work, 2)
            for index in range(packed.laid):  # not in their throw, but in their keep
                work.unseen[rank_of(packed.played[index])] += packed.laid_by[index]
            for shape in range(FIRST_SHAPE[2], FIRST_SHAPE[3]):
                work.throws[shape] = work.belief[ROOT, shape]
            expect(tables, work, 4)
            work.needs[me], work.needs[1 - me] = min(my_need, GAME), min(their_need, GAME)
    work.needs[me], work.needs[1 - me] = GAME - packed.my_score, GAME - packed.their_score
    now.my_points = now.their_points = 0

    held = 4 - tables.size[now.laid]
    for kind in range(work.kinds):
        work.turned[work.starters[kind]] /= cards
    for kind in range(work.kinds if work.kinds > 1 else 0):
        rank = work.starters[kind]
        free = 0.0 + work.unseen[rank] - tables.holds[now.laid, rank]
        for shape in range(FIRST_SHAPE[held], FIRST_SHAPE[held + 1]):
            free -= work.belief[ROOT, shape] * tables.holds[shape, rank]
        work.each_starter[rank] = work.turned[rank] / free


@inner
def _retrace(packed: PackedView, tables: MasterTables, work: Workspace, learning: int) -> None:
    """Bring `now` from the lead to my turn."""
    node, index = work.now, 0
    while index < packed.laid or (index and (not node.my_turn or (node.spot and not packed.count))):
        rank = 0
        if index < packed.laid and packed.laid_by[index] != node.my_turn:
            rank = rank_of(packed.played[index])
        if 0 < rank <= tables.fits[node.spot]:
            index += 1
        else:
            rank = 0
        if learning and not node.my_turn and tables.size[node.laid] < 4:
            work.nodes[0] = node
            reply(tables, work, 0)
            learn(tables, work, rank)
        move(tables, node, rank, node)


@entry(MASTER_TABLES, WORKSPACE, int)
def offer(tables: MasterTables, work: Workspace, rank: int) -> bool:
    """Set the first node to what follows this card of mine, and say if they move next."""
    node = work.nodes[0]
    move(tables, work.now, rank, node)
    return bool(not node.my_turn and tables.size[node.laid] < 4)
