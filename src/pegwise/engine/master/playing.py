"""Which card to lay."""

from pegwise.engine.jit import kernel
from pegwise.engine.master.book import GAME, Book
from pegwise.engine.master.desk import DEPTH, PLAYED, Desk, Node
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
from pegwise.engine.sight import Sight, rank_of, suit_of
from pegwise.rules.cards import JACK

# By how many they have laid: how often those are of one suit although their hand is no flush.
_SUITED_BY_CHANCE = (1.0, 1.0, 0.22, 0.04, 0.0)


@kernel
def weigh_plays(sight: Sight, book: Book, desk: Desk, explain: bool) -> None:
    """Fill `desk.merit` for each rank I can lay, and to `explain`, `desk.play` with net points."""
    expect(sight, book, desk)
    thrown = book.plus[rank_of(sight.thrown[0]), rank_of(sight.thrown[1])]
    count_ranks(book, desk, desk.cribs, thrown + 0, rank_of(sight.starter))

    # The first pass finds what they needed as the play began, and so which cards would have won.
    desk.their_need = GAME - sight.their_score + retrace(sight, book, desk, False).their_points
    now = desk.nodes[DEPTH]
    desk.nodes[DEPTH] = retrace(sight, book, desk, True)
    now.my_points = now.their_points = 0
    _aim_at_winning(sight, book, desk)
    for for_points in range(1 + explain):
        if for_points:
            aim_at_points(desk)
        worths = desk.play if for_points else desk.merit
        for rank in range(1, book.fits[now.spot] + 1):
            if book.holds[now.mine, rank]:
                move(book, now, rank, desk.nodes[0])
                worths[rank] = search(book, desk)


@kernel
def retrace(sight: Sight, book: Book, desk: Desk, learning: bool) -> Node:
    """Bring the first node to my turn now, and if `learning`, revise my belief on the way."""
    a, b, c, d = _keep(sight)
    node = begin(desk, book.engine.shape[a >> 2, b >> 2, c >> 2, d >> 2], sight.dealer)
    index = 0
    while index < sight.laid or not node.my_turn or (node.spot and not sight.count):
        rank = 0
        if index < sight.laid and sight.mine[index] == node.my_turn:
            rank = rank_of(sight.played[index])
        if 0 < rank <= book.fits[node.spot]:
            index += 1
        else:
            rank = 0
        if learning and not node.my_turn and book.size[node.laid] < 4:
            learn(book, desk, node, rank)
        move(book, node, rank, node)
    return node


@kernel
def _keep(sight: Sight) -> Keep:
    """My four cards, laid or not."""
    a, b, c, d = int(sight.hand[0]), int(sight.hand[1]), int(sight.hand[2]), int(sight.hand[3])
    for index in range(sight.laid):
        if sight.mine[index]:
            a, b, c, d = int(sight.played[index]), a, b, c
    return a, b, c, d


@kernel
def _aim_at_winning(sight: Sight, book: Book, desk: Desk) -> None:
    """My hand is known, the search adds the ranks of theirs, and the rest is averaged over."""
    desk.my_need, desk.their_need = GAME - sight.my_score, GAME - sight.their_score
    desk.starter = rank_of(sight.starter)
    nob, four, five, crib_nob, crib_flush = _their_suits(sight, book)
    counts, no_points = desk.counts, desk.hands[0]
    clear(counts[MY_HAND])
    counts[MY_HAND, my_hand(sight, book, _keep(sight), int(sight.starter))] = 1.0
    clear(no_points)
    no_points[0] = 1.0
    add_suits(counts[THEIR_HAND], no_points, nob, four, five)
    add_suits(counts[CRIB], desk.cribs[desk.starter], crib_nob, 0.0, crib_flush)
    add_show(desk, sight.dealer)
    weigh_endings(book, desk, sight.dealer, PLAYED, 2 * PLAYED)


@kernel
def _their_suits(sight: Sight, book: Book) -> tuple[float, float, float, float, float]:
    """The chances of their nob and flushes of four and five, then of the crib's nob and flush."""
    if not sight.suited:
        return 0.0, 0.0, 0.0, 0.0, 0.0
    suit = suit_of(sight.starter)
    nob = 4 * JACK + suit
    shown, laid, suits = False, 0, 0
    for index in range(sight.laid):
        if not sight.mine[index]:
            shown |= sight.played[index] == nob
            suits |= 1 << suit_of(sight.played[index])
            laid += 1
    thrown = sight.thrown[0] == nob or sight.thrown[1] == nob
    hidden = not (shown or thrown or sight.starter == nob)
    for card in _keep(sight):
        hidden &= card != nob
    nob_each = hidden / (45 - laid)  # that any one hidden card of theirs is the nob

    flush = 0.0
    if suits & (suits - 1) == 0:
        flush = book.flush / (book.flush + (1 - book.flush) * _SUITED_BY_CHANCE[laid])
    five = flush * (1.0 * (suits == 1 << suit) if laid else 0.2)
    crib_flush = CRIB_FLUSH * (suit_of(sight.thrown[0]) == suit_of(sight.thrown[1]) == suit)
    return shown + nob_each * (4 - laid), flush - five, five, thrown + 2 * nob_each, crib_flush
