"""How Otto, Simple and Random choose. The table, the hints and the arena all come here.

Merits are whole numbers with the tie-break in their low bits, so every machine agrees.
"""

from pegwise.engine.counting import is_flush, play_points, shape_of, value_of
from pegwise.engine.jit import kernel
from pegwise.engine.sight import Sight, rank_of, suit_of
from pegwise.engine.tables import Tables
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT

RANDOM, SIMPLE, OTTO = range(3)
_WORST = -(1 << 62)


@kernel
def _unseen_of_suit(sight: Sight, suit: int) -> int:
    unseen = 13
    for position in range(sight.held):
        unseen -= suit_of(sight.hand[position]) == suit
    return unseen


@kernel
def _kept(sight: Sight, tables: Tables, split: int) -> tuple[int, int, int, int]:
    hand, places = sight.hand, tables.split
    a, b = int(hand[places[split, 0]]), int(hand[places[split, 1]])
    return a, b, int(hand[places[split, 2]]), int(hand[places[split, 3]])


@kernel
def otto_throw(sight: Sight, tables: Tables, split: int) -> tuple[int, int, int]:
    """A throw's merit, the hand's points summed over the starters, and the crib in hundredths."""
    a, b, c, d = _kept(sight, tables, split)
    shape = shape_of(tables, a, b, c, d)
    hand = int(tables.pack_points[shape])
    for position in range(sight.held):
        hand -= tables.points[shape, rank_of(sight.hand[position])]
    if sight.suited:
        if is_flush(a, b, c, d):
            hand += tables.kept * tables.starters + _unseen_of_suit(sight, suit_of(a))
        for card in (a, b, c, d):
            if rank_of(card) == JACK:
                hand += _unseen_of_suit(sight, suit_of(card))
    first, second = sight.hand[tables.split[split, 4]], sight.hand[tables.split[split, 5]]
    crib = tables.crib[sight.dealer, rank_of(first), rank_of(second)]
    net = 100 * hand + (crib if sight.dealer else -crib) * tables.starters
    tie_break = 64 * first + second if first > second else 64 * second + first
    return 4096 * net + tie_break, hand, crib


@kernel
def otto_play(sight: Sight, card: int) -> tuple[int, int, float]:
    """A card's merit, its points, and the average reply from a card that Otto cannot see."""
    rank = rank_of(card)
    points = play_points(sight.sequence, sight.count, rank)
    sequence, count = sight.sequence << 4 | rank, sight.count + value_of(rank)
    replies = unseen = 0
    for reply in range(1, 14):
        cards = sight.unseen >> 4 * reply & 15
        unseen += cards
        if sight.against and count + value_of(reply) <= MAX_COUNT:
            replies += cards * play_points(sequence, count, reply)
    return 64 * (points * unseen - replies) + card, points, replies / unseen


@kernel
def _throw_merit(player: int, sight: Sight, tables: Tables, split: int) -> int:
    if player == OTTO:
        return otto_throw(sight, tables, split)[0]
    a, b, c, d = _kept(sight, tables, split)
    flush = tables.kept if sight.suited and is_flush(a, b, c, d) else 0
    return int(tables.points[shape_of(tables, a, b, c, d), 0] + flush)


@kernel
def _play_merit(player: int, sight: Sight, card: int) -> int:
    if player == OTTO:
        return otto_play(sight, card)[0]
    return 64 * play_points(sight.sequence, sight.count, rank_of(card)) - card


@kernel
def choose(player: int, sight: Sight, tables: Tables, luck: int) -> int:
    """The player's move. `luck` is a random number, not negative, that only Random uses."""
    best, move = _WORST, 0
    if sight.throwing:
        if player == RANDOM:
            return int(tables.split[luck % tables.splits, 6])
        for split in range(tables.splits):
            merit = _throw_merit(player, sight, tables, split)
            if merit > best:
                best, move = merit, tables.split[split, 6]
        return move

    playable = choices = 0
    for position in range(sight.held):
        fits = sight.count + value_of(rank_of(sight.hand[position])) <= MAX_COUNT
        playable |= fits << position
        choices += fits
    if choices == 1:
        return playable
    if player == RANDOM:
        for _ in range(luck % choices):
            playable &= playable - 1
        return playable & -playable
    for position in range(sight.held):
        if playable >> position & 1:
            merit = _play_merit(player, sight, int(sight.hand[position]))
            if merit > best:
                best, move = merit, 1 << position
    return move
