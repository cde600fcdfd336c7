"""What the opponent may hold, and how likely each reply is.

A player lays each rank that fits with a chance in proportion to a weight: the rank's `appeal`
(by its points and the threat it leaves), times a factor for the `company` of each other card held
(by count, latest rank, this rank and that one). So every legal move has some chance.
"""

from pegwise.engine.jit import kernel
from pegwise.engine.master.book import FIRST_SHAPE, PAIRS, RANKS, THREES, Book, stage_of
from pegwise.engine.master.desk import ROOT, Desk, Node
from pegwise.engine.sight import Sight

WINNING = 1000.0  # how much more a card appeals if it wins the game
_SLIP = 1e-12  # the chance of a Go that should not have been said, so that no belief is empty


@kernel
def expect(sight: Sight, book: Book, desk: Desk) -> None:
    """Weigh their throws and their keeps, in ROOT, by habit and by the cards I have not seen."""
    unseen, belief = desk.unseen, desk.belief[ROOT]
    for rank in range(RANKS):
        unseen[rank] = sight.unseen >> 4 * rank & 15
    for size in range(2, 5, 2):
        mass = 0.0
        for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
            ways = 1.0
            for place in range(4 - size, 4):
                earlier = book.repeat[shape, place]
                ways *= (unseen[book.ranks[shape, place]] - earlier) / (earlier + 1)
            belief[shape] = ways * book.habits[1 - sight.dealer, shape]
            mass += belief[shape]
        for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
            belief[shape] /= mass
        if size == 2:  # the cards they have laid cannot be in their throw, but are in their keep
            for index in range(sight.laid):
                unseen[sight.played[index] >> 2] += 1 - sight.mine[index]
    desk.mass[ROOT] = 1.0


@kernel
def reply(book: Book, desk: Desk, node: Node, rows: int) -> None:
    """Share the node's belief among their moves: row `rows + rank`, or `rows` for a Go."""
    spot, cards = node.spot, 4 - book.size[node.laid]
    stage = stage_of(cards, 0 if node.alone else book.size[node.mine])
    for rank in range(RANKS):
        points = book.pegs[spot, rank]
        appeal = book.appeal[stage, points, book.threat[book.follow[spot, rank]]]
        urge = WINNING if node.their_points + points >= desk.their_need else 1.0
        desk.appeal[rank] = appeal * urge if 0 < rank <= book.fits[spot] else 0.0
        desk.mass[rows + rank] = 0.0
    if cards == 2:
        _reply_from_two(book, desk, node, rows, stage)
    else:
        _reply_from_any(book, desk, node, rows, stage, cards)


@kernel
def _reply_from_any(book: Book, desk: Desk, node: Node, rows: int, stage: int, cards: int) -> None:
    company = book.company[stage, book.count[node.spot], book.latest[node.spot]]
    appeal, before = desk.appeal, desk.belief[node.row]
    after, mass = desk.belief[rows:], desk.mass[rows:]
    stuck = 0.0
    for shape in range(max(FIRST_SHAPE[cards], 0), FIRST_SHAPE[cards + 1]):
        a, b = book.ranks[shape, 0], book.ranks[shape, 1]
        c, d = book.ranks[shape, 2], book.ranks[shape, 3]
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
            after[a, book.minus[shape, a]] = share * of_a
        after[b, book.minus[shape, b]] = share * of_b
        after[c, book.minus[shape, c]] = share * of_c
        after[d, book.minus[shape, d]] = share * of_d
        after[0, shape] = 0.0 if total else before[shape]
        stuck += after[0, shape]
    mass[0] = stuck
    for shape in range(max(FIRST_SHAPE[cards - 1], 0), FIRST_SHAPE[cards]):
        for rank in range(1, RANKS):
            mass[rank] += after[rank, shape]


@kernel
def _reply_from_two(book: Book, desk: Desk, node: Node, rows: int, stage: int) -> None:
    """The same for two cards, which is most of a search."""
    company = book.company[stage, book.count[node.spot], book.latest[node.spot]]
    appeal, before = desk.appeal, desk.belief[node.row]
    after, mass = desk.belief[rows:], desk.mass[rows:]
    shape = PAIRS
    for low in range(1, book.fits[node.spot] + 1):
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
def learn(book: Book, desk: Desk, node: Node, rank: int) -> None:
    """Revise the belief in ROOT, as they lay this rank from the node (0 for a Go)."""
    reply(book, desk, node, 0)
    belief = desk.belief[ROOT]
    left = 4 - book.size[node.laid] - (rank > 0)
    doubt = book.whim if rank else _SLIP
    mass = 0.0
    for shape in range(FIRST_SHAPE[left], FIRST_SHAPE[left + 1]):
        belief[shape] = desk.belief[rank, shape] + doubt * belief[book.plus[shape, rank]]
        mass += belief[shape]
    for shape in range(FIRST_SHAPE[left], FIRST_SHAPE[left + 1]):
        belief[shape] /= mass
