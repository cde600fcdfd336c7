"""The search to the end of the play.

The tree is of what both players see, so I make one choice for all their hands that look alike.
Each node carries the weight of every hand they may hold, and its worth is scaled by their sum.

A player who cannot lay passes. The first pass of a count is a Go, and leaves the other `alone`;
the second ends the count, and takes its point.
"""

from pegwise.engine.jit import kernel
from pegwise.engine.master.book import GAME, PAIRS, RANKS, Book
from pegwise.engine.master.desk import PLAYED, ROOT, Desk, Node
from pegwise.engine.master.opponent import reply

_NO_MOVE = RANKS
_ALWAYS_SEARCHED = 0.04  # a reply with this share of its node is never negligible


@kernel
def begin(desk: Desk, keep: int, dealer: int) -> Node:
    """Set the first node to the start of the play."""
    node = desk.nodes[0]
    node.mine, node.my_turn, node.row = keep, 1 - dealer, ROOT
    node.spot = node.laid = node.my_points = node.their_points = node.alone = 0
    return node


@kernel
def aim_at_points(desk: Desk) -> None:
    """Make the worth of a play my points less theirs, whatever the score."""
    desk.my_need = desk.their_need = GAME
    desk.starter = 0
    for mine in range(PLAYED):
        for theirs in range(PLAYED):
            desk.ending[mine, theirs] = mine - theirs


@kernel
def move(book: Book, node: Node, rank: int, after: Node) -> None:
    """Set `after`, which may be the node itself, to what follows this rank or a pass (0)."""
    spot, my_turn, alone = node.spot, node.my_turn, node.alone
    if rank:
        points, after.spot = book.pegs[spot, rank], book.follow[spot, rank]
        after.alone = alone * (after.spot != 0)
        after.my_turn = my_turn if after.alone else 1 - my_turn
    else:
        points, after.spot = alone, spot * (1 - alone)
        after.alone, after.my_turn = 1 - alone, 1 - my_turn
    after.mine = book.minus[node.mine, rank * my_turn]
    after.laid = book.plus[node.laid, rank * (1 - my_turn)]
    after.my_points = node.my_points + points * my_turn
    after.their_points = node.their_points + points * (1 - my_turn)
    after.row = node.row


@kernel
def search(book: Book, desk: Desk) -> float:
    """The worth of the first node with my best play. Numba cannot cache a recursive kernel."""
    desk.ends = depth = 0
    while True:
        node = desk.nodes[depth]
        if _reach_choice(book, desk, node):
            _open(book, desk, node, depth)
            rank = _next_move(book, desk, node, depth)
        else:
            rank = _NO_MOVE
        while rank == _NO_MOVE:
            if depth == 0:
                return float(node.worth)
            worth, depth = node.worth, depth - 1
            node = desk.nodes[depth]
            _credit(desk, node, worth)
            rank = _next_move(book, desk, node, depth)
        child = desk.nodes[depth + 1]
        move(book, node, rank, child)
        if not node.my_turn:
            child.row = depth * RANKS + rank
        depth += 1


@kernel
def _reach_choice(book: Book, desk: Desk, node: Node) -> bool:
    """Make the forced moves. If they run to the end of the play, set the node's worth."""
    while True:
        cards = 4 - book.size[node.laid]
        won = node.my_points >= desk.my_need or node.their_points >= desk.their_need
        if won or not (node.spot or node.mine or cards):
            hand = book.show[desk.starter, node.laid, 0]
            mass = desk.mass[node.row]
            node.worth = _end(desk, mass, node.my_points, node.their_points, hand, True)
            return False
        if node.my_turn:
            lowest, fits = book.above[node.mine, 0], book.fits[node.spot]
            if lowest <= fits and book.above[node.mine, lowest] <= fits:
                return True
            only = lowest if lowest <= fits else 0
        elif cards == 0:
            only = 0
        elif cards == 1 and node.mine < PAIRS:
            node.worth = _last_cards(book, desk, node)
            return False
        else:
            return True
        move(book, node, only, node)


@kernel
def _open(book: Book, desk: Desk, node: Node, depth: int) -> None:
    node.first_end = node.best_end = desk.ends
    if node.my_turn:
        node.tried, node.worth = 0, -float(GAME)
    else:
        node.tried, node.worth, node.covered = -1, 0.0, 0.0
        reply(book, desk, node, depth * RANKS)


@kernel
def _next_move(book: Book, desk: Desk, node: Node, depth: int) -> int:
    if node.my_turn:
        node.tried = book.above[node.mine, node.tried]
        return int(node.tried) if node.tried <= book.fits[node.spot] else _NO_MOVE
    least = min(book.negligible, _ALWAYS_SEARCHED * desk.mass[node.row])
    for rank in range(node.tried + 1, RANKS):
        mass = desk.mass[depth * RANKS + rank]
        if mass > least:
            node.tried = rank
            node.covered += mass
            return rank
    node.worth *= desk.mass[node.row] / node.covered
    return _NO_MOVE


@kernel
def _credit(desk: Desk, node: Node, worth: float) -> None:
    """Their moves add up; of mine only the best counts, and only its lines stay in the log."""
    if not node.my_turn:
        node.worth += worth
        return
    if worth > node.worth:
        lines = desk.ends - node.best_end
        for line in range(lines):
            for column in range(3):
                desk.log[node.first_end + line, column] = desk.log[node.best_end + line, column]
        node.worth, node.best_end = worth, node.first_end + lines
    desk.ends = node.best_end


@kernel
def _last_cards(book: Book, desk: Desk, node: Node) -> float:
    """It is their turn with one card, and I have one at most, so nothing is left to choose."""
    spot, mine, alone = node.spot, node.mine, node.alone
    my_points, their_points = node.my_points + 0, node.their_points + 0
    belief, hands = desk.belief[node.row], book.show[desk.starter, node.laid]
    fits = book.fits[spot]
    worth = 0.0
    for rank in range(1, fits + 1):
        after = book.follow[spot, rank]
        closing = book.closing[mine, after]  # 0 if my card, should I have one, must wait
        me = my_points + max(closing + 0, min(mine + 0, 1))
        them = their_points + book.pegs[spot, rank] + ((closing == 0) & (after != 0))
        worth += _end(desk, belief[rank], me, them, hands[rank], False)
    for rank in range(fits + 1, RANKS):
        if alone:  # they take the go; I lead, and they lay last
            me, them = my_points, their_points + 1 + book.closing[rank, book.follow[0, mine]]
        elif mine <= fits:  # I lay if I have a card, and take the go or 31; they lay last
            me, them = my_points + max(book.closing[mine, spot] + 0, 1), their_points + 1
        else:  # I take the go; they lead, and I lay last
            me, them = my_points + 1 + book.closing[mine, book.follow[0, rank]], their_points
        worth += _end(desk, belief[rank], me, them, hands[rank], not alone)
    return worth


@kernel
def _end(desk: Desk, chance: float, mine: int, theirs: int, hand: int, me_first: bool) -> float:
    """The worth of a play that is over, with these points for each and their hand to come."""
    if desk.logging:
        desk.log[desk.ends, 0], desk.log[desk.ends, 1] = mine, theirs
        desk.log[desk.ends, 2] = chance
        desk.ends += 1
    if mine >= desk.my_need and (me_first or theirs < desk.their_need):
        return chance
    if theirs >= desk.their_need:
        return 0.0
    return float(chance * desk.ending[mine, theirs + hand])
