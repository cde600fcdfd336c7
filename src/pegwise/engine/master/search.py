"""The search to the end of the play.

The tree is of what both players see, so I make one choice for all their hands that look alike.
Each node carries the weight of every hand they may hold, and its worth is scaled by their sum.
Before the starter is turned, one walk of the tree finds my best play for each rank it may be.
"""

from pegwise.engine.jit import entry, inner
from pegwise.engine.master.moves import move
from pegwise.engine.master.opponent import reply
from pegwise.engine.master.tables import FIRST_SHAPE, MASTER_TABLES, PAIRS, RANKS, MasterTables
from pegwise.engine.master.workspace import ENDS, PLAYED, SHOWN, WORKSPACE, End, Node, Workspace

_NO_MOVE = RANKS
_WORST = -1e300


@entry(MASTER_TABLES, WORKSPACE, int)
def search(tables: MasterTables, work: Workspace, first: int) -> float:
    """The worth of my best play from `now`, once I have laid the rank `first` if that is not 0."""
    work.nodes[0] = work.now
    if first:
        move(tables, work.now, first, work.nodes[0])
    work.ends = depth = 0
    while True:  # Numba cannot cache a recursive kernel
        node, rank = work.nodes[depth], _NO_MOVE
        node.first_end = work.ends
        if _reach_choice(tables, work, node, depth):
            node.tried = 0 if node.my_turn else -1
            for starter in range(RANKS):
                work.worths[depth, starter] = _WORST if node.my_turn else 0.0
            if not node.my_turn:
                reply(tables, work, depth)
            rank = _next_move(tables, work, node, depth)
        while rank == _NO_MOVE and depth:
            depth -= 1
            node = work.nodes[depth]
            _credit(work, depth)
            rank = _next_move(tables, work, node, depth)
        if rank == _NO_MOVE:
            break
        child = work.nodes[depth + 1]
        move(tables, node, rank, child)
        if not node.my_turn:
            child.row = depth * RANKS + rank
        depth += 1
    worth = 0.0
    for kind in range(work.kinds):
        worth += work.worths[0, work.starters[kind]]
    return worth


@entry(MASTER_TABLES, WORKSPACE)
def follow_log(tables: MasterTables, work: Workspace) -> float:
    """What the best play of the last search comes to, by whatever `ending` holds now."""
    found = 0.0
    for line in range(work.ends):
        for kind in range(work.kinds):
            starter = work.starters[kind]
            if work.best_for[line] >> starter & 1:
                found += _worth(tables, work, work.log[line], starter)
    return found


@inner
def _reach_choice(tables: MasterTables, work: Workspace, node: Node, depth: int) -> bool:
    """Make the forced moves. If they run to the end of the play, set the node's worths."""
    end = work.log[work.ends]
    while True:
        cards = 4 - tables.size[node.laid]
        won = node.my_points >= work.needs[work.dealer]
        won |= node.their_points >= work.needs[1 - work.dealer]
        if won or not (node.spot or node.mine or cards):
            _stop(tables, work, node, end)
            break
        if node.my_turn:
            lowest, fits = tables.above[node.mine, 0], tables.fits[node.spot]
            if lowest <= fits and tables.above[node.mine, lowest] <= fits:
                return True
            only = lowest if lowest <= fits else 0
        elif cards == 0:
            only = 0
        elif cards == 1 and node.mine < PAIRS:
            _last_cards(tables, work, node, end)
            break
        else:
            return True
        move(tables, node, only, node)
    end.laid = node.laid
    for kind in range(work.kinds):
        starter = work.starters[kind]
        work.worths[depth, starter] = _worth(tables, work, end, starter)
    if work.logging:
        work.best_for[work.ends] = (1 << RANKS) - 1
        work.ends = min(work.ends + 1, ENDS - 1)
    return False


@inner
def _next_move(tables: MasterTables, work: Workspace, node: Node, depth: int) -> int:
    if node.my_turn:
        node.tried = tables.above[node.mine, node.tried]
        return int(node.tried) if node.tried <= tables.fits[node.spot] else _NO_MOVE
    node.tried += 1
    while node.tried < RANKS and not work.mass[depth * RANKS + node.tried]:
        node.tried += 1
    return int(node.tried)


@inner
def _credit(work: Workspace, depth: int) -> None:
    """Their moves add up. Of mine only the best counts, and only its lines stay in the log."""
    worths, better = work.worths, 0
    if not work.nodes[depth].my_turn:
        for kind in range(work.kinds):
            starter = work.starters[kind]
            worths[depth, starter] += worths[depth + 1, starter]
        return
    for kind in range(work.kinds):
        starter = work.starters[kind]
        better |= (worths[depth + 1, starter] > worths[depth, starter]) << starter
        worths[depth, starter] = max(worths[depth, starter], worths[depth + 1, starter])
    if work.logging:
        latest, kept = work.nodes[depth + 1].first_end, work.nodes[depth].first_end
        for line in range(kept, work.ends):
            work.best_for[kept] = work.best_for[line] & (better if line >= latest else ~better)
            if work.best_for[kept]:
                if kept < line:
                    work.log[kept] = work.log[line]
                kept += 1
        work.ends = kept


@inner
def _stop(tables: MasterTables, work: Workspace, node: Node, end: End) -> None:
    """The game or the play is over. Cards that they still hold only make a starter less likely."""
    for rank in range(RANKS):
        end.chances[rank] = 0.0
        end.cells[rank] = (node.my_points * PLAYED + node.their_points) * SHOWN
    cards = 4 - tables.size[node.laid]
    if work.kinds == 1 or not cards:
        end.chances[0] = work.mass[node.row]
        return
    for shape in range(FIRST_SHAPE[cards], FIRST_SHAPE[cards + 1]):
        share = work.belief[node.row, shape] / cards
        for place in range(4 - cards, 4):
            end.chances[tables.ranks[shape, place]] += share


@inner
def _last_cards(tables: MasterTables, work: Workspace, node: Node, end: End) -> None:
    """It is their turn with one card, and I have one at most, so nothing is left to choose."""
    spot, mine, alone = node.spot, node.mine, node.alone
    my_points, their_points = node.my_points + 0, node.their_points + 0
    my_need, their_need = work.needs[work.dealer], work.needs[1 - work.dealer]
    fits = tables.fits[spot]
    end.chances[0] = 0.0
    for rank in range(1, RANKS):
        end.chances[rank] = work.belief[node.row, rank]
    for rank in range(1, fits + 1):
        after = tables.follow[spot, rank]
        closing = tables.closing[mine, after]  # 0 if my card, should I have one, must wait
        them = their_points + tables.pegs[spot, rank] + ((closing == 0) & (after != 0))
        me = my_points + max(closing + 0, min(mine + 0, 1)) * (them < their_need)
        end.cells[rank] = (me * PLAYED + them) * SHOWN
    for rank in range(fits + 1, RANKS):
        if alone:  # they take the go; I lead, and they lay last
            me, them = my_points, their_points + 1 + tables.closing[rank, tables.follow[0, mine]]
        elif mine <= fits:  # I lay if I have a card, and take the go or 31; they lay last
            me = my_points + max(tables.closing[mine, spot] + 0, 1)
            them = their_points + (me < my_need)
        else:  # I take the go; they lead, and I lay last
            me, them = my_points + 1 + tables.closing[mine, tables.follow[0, rank]], their_points
        end.cells[rank] = (me * PLAYED + them) * SHOWN


@inner
def _worth(tables: MasterTables, work: Workspace, end: End, starter: int) -> float:
    ending, hands = work.ending[starter], tables.show[starter, end.laid]
    worth = end.chances[0] * ending[end.cells[0] + hands[0]]
    if not end.chances[0]:
        for rank in range(1, RANKS):
            worth += end.chances[rank] * ending[end.cells[rank] + hands[rank]]
    if work.kinds == 1:
        return float(worth)
    # The starter is one of the cards that their hand leaves.
    held = end.chances[starter] * ending[end.cells[starter] + hands[starter]]
    left = work.unseen[starter] - tables.holds[end.laid, starter]
    return float((worth * left - held * (4 - tables.size[end.laid])) * work.each_starter[starter])
