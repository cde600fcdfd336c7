"""The play as the search sees it: ranks alone, and one look-up for a card.

A player who cannot lay passes. The first pass of a count is a Go, and leaves the other `alone`;
the second ends the count, and takes its point.
"""

from pegwise.engine.jit import entry, inner
from pegwise.engine.master.tables import MasterTables
from pegwise.engine.master.workspace import ROOT, WORKSPACE, Node, Workspace


@entry(WORKSPACE, int)
def begin(work: Workspace, keep: int) -> None:
    """Set `now` to the start of the play."""
    node = work.now
    node.mine, node.my_turn, node.row = keep, 1 - work.dealer, ROOT
    node.spot = node.laid = node.my_laid = node.my_points = node.their_points = node.alone = 0


@inner
def move(tables: MasterTables, node: Node, rank: int, after: Node) -> None:
    """Set `after`, which may be the node itself, to what follows this rank or a pass (0)."""
    spot, my_turn, alone = node.spot, node.my_turn, node.alone
    if rank:
        points, after.spot = tables.pegs[spot, rank], tables.follow[spot, rank]
        after.alone = alone * (after.spot != 0)
        after.my_turn = my_turn if after.alone else 1 - my_turn
    else:
        points, after.spot = alone, spot * (1 - alone)
        after.alone, after.my_turn = 1 - alone, 1 - my_turn
    after.mine = tables.minus[node.mine, rank * my_turn]
    after.my_laid = tables.plus[node.my_laid, rank * my_turn]
    after.laid = tables.plus[node.laid, rank * (1 - my_turn)]
    after.my_points = node.my_points + points * my_turn
    after.their_points = node.their_points + points * (1 - my_turn)
    after.row = node.row
