"""How Otto, Toby, Simple and Random choose. The table, the hints and the arena all come here.

Merits are whole numbers with the tie-break in their low bits, so every machine agrees.
"""

from pegwise.engine.counting import (
    cards_in,
    is_flush,
    play_points,
    reply_points,
    shape_of,
    value_of,
)
from pegwise.engine.jit import entry, inner
from pegwise.engine.packed import PACKED_VIEW, PackedView, rank_of, suit_of
from pegwise.engine.tables import TABLES, Tables
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT

RANDOM, SIMPLE, OTTO, TOBY = range(4)
_WORST = -(1 << 62)


@inner
def _unseen_of_suit(packed: PackedView, suit: int) -> int:
    unseen = 13
    for position in range(packed.held):
        unseen -= suit_of(packed.hand[position]) == suit
    return unseen


@inner
def _kept(packed: PackedView, tables: Tables, split: int) -> tuple[int, int, int, int]:
    hand, places = packed.hand, tables.split
    a, b = int(hand[places[split, 0]]), int(hand[places[split, 1]])
    return a, b, int(hand[places[split, 2]]), int(hand[places[split, 3]])


@entry(PACKED_VIEW, TABLES, int)
def otto_throw(packed: PackedView, tables: Tables, split: int) -> tuple[int, int, int]:
    """A throw's merit, the hand's points summed over the starters, and the crib in hundredths."""
    a, b, c, d = _kept(packed, tables, split)
    shape = shape_of(tables, a, b, c, d)
    hand = int(tables.pack_points[shape])
    for position in range(packed.held):
        hand -= tables.points[shape, rank_of(packed.hand[position])]
    if packed.suited:
        if is_flush(a, b, c, d):
            hand += tables.kept * tables.starters + _unseen_of_suit(packed, suit_of(a))
        for card in (a, b, c, d):
            if rank_of(card) == JACK:
                hand += _unseen_of_suit(packed, suit_of(card))
    first, second = packed.hand[tables.split[split, 4]], packed.hand[tables.split[split, 5]]
    crib = tables.crib[packed.dealer, rank_of(first), rank_of(second)]
    net = 100 * hand + (crib if packed.dealer else -crib) * tables.starters
    tie_break = 64 * first + second if first > second else 64 * second + first
    return 4096 * net + tie_break, hand, crib


@inner
def otto_card(card: int, sequence: int, count: int, unseen: int, reply: int) -> int:
    """A card's merit: its points less the average reply, times the cards unseen, times 64.

    The other arguments are a packed view's. A reply from his partner is his own side's, so it
    counts as less than nothing.
    """
    rank = rank_of(card)
    net = play_points(sequence, count, rank) * cards_in(unseen)
    net -= reply * reply_points(sequence << 4 | rank, count + value_of(rank), unseen)
    return 64 * net + card


@entry(PACKED_VIEW, int)
def otto_play(packed: PackedView, card: int) -> tuple[int, int, float]:
    """A card's merit, its points, and the average reply from a card that Otto cannot see."""
    merit = otto_card(card, packed.sequence, packed.count, packed.unseen, packed.reply)
    points = play_points(packed.sequence, packed.count, rank_of(card))
    unseen = cards_in(packed.unseen)
    return merit, points, (points * unseen - (merit >> 6)) / unseen


@inner
def _throw_merit(player: int, packed: PackedView, tables: Tables, split: int) -> int:
    if player != SIMPLE:
        merit, hand, _ = otto_throw(packed, tables, split)
        return merit if player == OTTO else hand
    a, b, c, d = _kept(packed, tables, split)
    flush = tables.kept if packed.suited and is_flush(a, b, c, d) else 0
    return int(tables.points[shape_of(tables, a, b, c, d), 0] + flush)


@inner
def _toby_play(packed: PackedView, card: int) -> int:
    """He takes his points and keeps off 5 and 21, but foresees no other reply."""
    count: int = packed.count + value_of(rank_of(card))
    open_to_a_ten = (count == 5) | (count == 21)
    points = play_points(packed.sequence, packed.count, rank_of(card))
    return 128 * points - 64 * open_to_a_ten + card


@inner
def _play_merit(player: int, packed: PackedView, card: int) -> int:
    if player == OTTO:
        return otto_card(card, packed.sequence, packed.count, packed.unseen, packed.reply)
    if player == TOBY:
        return _toby_play(packed, card)
    return 64 * play_points(packed.sequence, packed.count, rank_of(card)) - card


@entry(int, PACKED_VIEW, TABLES, int)
def choose(player: int, packed: PackedView, tables: Tables, luck: int) -> int:
    """The player's move. `luck` is a random number, not negative, that only Random uses."""
    best, move = _WORST, 0
    if packed.throwing:
        if player == RANDOM:
            return int(tables.split[luck % tables.splits, 6])
        for split in range(tables.splits):
            merit = _throw_merit(player, packed, tables, split)
            if merit > best:
                best, move = merit, tables.split[split, 6]
        return move

    playable = choices = 0
    for position in range(packed.held):
        fits = packed.count + value_of(rank_of(packed.hand[position])) <= MAX_COUNT
        playable |= fits << position
        choices += fits
    if choices == 1:
        return playable
    if player == RANDOM:
        for _ in range(luck % choices):
            playable &= playable - 1
        return playable & -playable
    for position in range(packed.held):
        if playable >> position & 1:
            merit = _play_merit(player, packed, int(packed.hand[position]))
            if merit > best:
                best, move = merit, 1 << position
    return move
