"""The search to the end of the play.

The tree is of what both players see, so I make one choice for all their hands that look alike.
Each node carries the weight of every hand they may hold, and its worth is scaled by their sum.

A player who cannot lay passes. The first pass of a count is a Go, and leaves the other `alone`;
the second ends the count, and takes its point.
"""

from pegwise.engine.jit import kernel
from pegwise.engine.master.opponent import reply
from pegwise.engine.master.tables import GAME, PAIRS, RANKS, MasterTables
from pegwise.engine.master.workspace import PLAYED, ROOT, Node, Workspace

_NO_MOVE = RANKS
_ALWAYS_SEARCHED = 0.04  # a reply with this share of its node is never negligible


@kernel
def begin(work: Workspace, keep: int, dealer: int) -> Node:
    """Set the first node to the start of the play."""
    node = work.nodes[0]
    node.mine, node.my_turn, node.row = keep, 1 - dealer, ROOT
    node.spot = node.laid = node.my_points = node.their_points = node.alone = 0
    return node


@kernel
def aim_at_points(work: Workspace) -> None:
    """Make the worth of a play my points less theirs, whatever the score."""
    work.my_need = work.their_need = GAME
    work.starter = 0
    for mine in range(PLAYED):
        for theirs in range(PLAYED):
            work.ending[mine, theirs] = mine - theirs


@kernel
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
    after.laid = tables.plus[node.laid, rank * (1 - my_turn)]
    after.my_points = node.my_points + points * my_turn
    after.their_points = node.their_points + points * (1 - my_turn)
    after.row = node.row


@kernel
def search(tables: MasterTables, work: Workspace) -> float:
    """The worth of the first node with my best play. Numba cannot cache a recursive kernel."""
    work.ends = depth = 0
    while True:
        node = work.nodes[depth]
        if _reach_choice(tables, work, node):
            _open(tables, work, node, depth)
            rank = _next_move(tables, work, node, depth)
        else:
            rank = _NO_MOVE
        while rank == _NO_MOVE:
            if depth == 0:
                return float(node.worth)
            worth, depth = node.worth, depth - 1
            node = work.nodes[depth]
            _credit(work, node, worth)
            rank = _next_move(tables, work, node, depth)
        child = work.nodes[depth + 1]
        move(tables, node, rank, child)
        if not node.my_turn:
            child.row = depth * RANKS + rank
        depth += 1


@kernel
def _reach_choice(tables: MasterTables, work: Workspace, node: Node) -> bool:
    """Make the forced moves. If they run to the end of the play, set the node's worth."""
    while True:
        cards = 4 - tables.size[node.laid]
        won = node.my_points >= work.my_need or node.their_points >= work.their_need
        if won or not (node.spot or node.mine or cards):
            hand = tables.show[work.starter, node.laid, 0]
            mass = work.mass[node.row]
            node.worth = _end(work, mass, node.my_points, node.their_points, hand, True)
            return False
        if node.my_turn:
            lowest, fits = tables.above[node.mine, 0], tables.fits[node.spot]
            if lowest <= fits and tables.above[node.mine, lowest] <= fits:
                return True
            only = lowest if lowest <= fits else 0
        elif cards == 0:
            only = 0
        elif cards == 1 and node.mine < PAIRS:
            node.worth = _last_cards(tables, work, node)
            return False
        else:
            return True
        move(tables, node, only, node)


@kernel
def _open(tables: MasterTables, work: Workspace, node: Node, depth: int) -> None:
    node.first_end = node.best_end = work.ends
    if node.my_turn:
        node.tried, node.worth = 0, -float(GAME)
    else:
        node.tried, node.worth, node.covered = -1, 0.0, 0.0
        reply(tables, work, node, depth * RANKS)


@kernel
def _next_move(tables: MasterTables, work: Workspace, node: Node, depth: int) -> int:
    if node.my_turn:
        node.tried = tables.above[node.mine, node.tried]
        return int(node.tried) if node.tried <= tables.fits[node.spot] else _NO_MOVE
    least = min(tables.negligible, _ALWAYS_SEARCHED * work.mass[node.row])
    for rank in range(node.tried + 1, RANKS):
        mass = work.mass[depth * RANKS + rank]
        if mass > least:
            node.tried = rank
            node.covered += mass
            return rank
    node.worth *= work.mass[node.row] / node.covered
    return _NO_MOVE


@kernel
def _credit(work: Workspace, node: Node, worth: float) -> None:
    """Their moves add up; of mine only the best counts, and only its lines stay in the log."""
    if not node.my_turn:
        node.worth += worth
        return
    if worth > node.worth:
        lines = work.ends - node.best_end
        for line in range(lines):
            for column in range(3):
                work.log[node.first_end + line, column] = work.log[node.best_end + line, column]
        node.worth, node.best_end = worth, node.first_end + lines
    work.ends = node.best_end


@kernel
def _last_cards(tables: MasterTables, work: Workspace, node: Node) -> float:
    """It is their turn with one card, and I have one at most, so nothing is left to choose."""
    spot, mine, alone = node.spot, node.mine, node.alone
    my_points, their_points = node.my_points + 0, node.their_points + 0
    belief, hands = work.belief[node.row], tables.show[work.starter, node.laid]
    fits = tables.fits[spot]
    worth = 0.0
    for rank in range(1, fits + 1):
        after = tables.follow[spot, rank]
        closing = tables.closing[mine, after]  # 0 if my card, should I have one, must wait
        me = my_points + max(closing + 0, min(mine + 0, 1))
        them = their_points + tables.pegs[spot, rank] + ((closing == 0) & (after != 0))
        worth += _end(work, belief[rank], me, them, hands[rank], False)
    for rank in range(fits + 1, RANKS):
        if alone:  # they take the go; I lead, and they lay last
            me, them = my_points, their_points + 1 + tables.closing[rank, tables.follow[0, mine]]
        elif mine <= fits:  # I lay if I have a card, and take the go or 31; they lay last
            me, them = my_points + max(tables.closing[mine, spot] + 0, 1), their_points + 1
        else:  # I take the go; they lead, and I lay last
            me, them = my_points + 1 + tables.closing[mine, tables.follow[0, rank]], their_points
        worth += _end(work, belief[rank], me, them, hands[rank], not alone)
    return worth


@kernel
def _end(
    work: Workspace, chance: float, mine: int, theirs: int, hand: int, me_first: bool
) -> float:
    """The worth of a play that is over, with these points for each and their hand to come."""
    if work.logging:
        work.log[work.ends, 0], work.log[work.ends, 1] = mine, theirs
        work.log[work.ends, 2] = chance
        work.ends += 1
    if mine >= work.my_need and (me_first or theirs < work.their_need):
        return chance
    if theirs >= work.their_need:
        return 0.0
    return float(chance * work.ending[mine, theirs + hand])
