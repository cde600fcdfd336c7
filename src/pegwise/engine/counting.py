"""The compiled scorer: totals only. The tests hold it to the readable one in the rules."""

from pegwise.engine.jit import entry, inlined, inner, kernel
from pegwise.engine.packed import rank_of, suit_of
from pegwise.engine.tables import Tables
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT

_EVEN_RANKS = 0x0F0F0F0F0F0F0F
_LONGEST_RUN = 7  # in the play: ace to eight would pass 31


@inlined
def value_of(rank: int) -> int:
    return rank if rank < 10 else 10


@inner
def fitting(count: int) -> int:
    """A mask of the four bits of each rank that can be laid on this count."""
    room = MAX_COUNT - count
    return (16 << 4 * room) - 1 if room < 10 else -1


@inner
def cards_in(ranks: int) -> int:
    """How many cards there are in all, given how many of each rank, at bit 4 * rank."""
    return ((ranks & _EVEN_RANKS) + (ranks >> 4 & _EVEN_RANKS)) % 255


@inner
def shape_of(tables: Tables, a: int, b: int, c: int, d: int) -> int:
    shape: int = tables.shape[a >> 2, b >> 2, c >> 2, d >> 2]
    return shape


@inner
def is_flush(a: int, b: int, c: int, d: int) -> bool:
    """`d` may be no card."""
    return ((a ^ b) | (a ^ c) | (a ^ d if d else 0)) & 3 == 0


@kernel
def show_points(tables: Tables, a: int, b: int, c: int, d: int, starter: int, crib: bool) -> int:
    """Four cards and the starter, all with suits. In five-card a hand has no `d`."""
    points: int = tables.points[shape_of(tables, a, b, c, d), rank_of(starter)]
    if is_flush(a, b, c, d):
        cards = 4 if d else 3
        if suit_of(starter) == suit_of(a):
            points += cards + 1
        elif not crib:
            points += cards
    nob = 4 * JACK + suit_of(starter)
    return points + ((a == nob) | (b == nob) | (c == nob) | (d == nob))


@entry(int, int, int)
def play_points(sequence: int, count: int, rank: int) -> int:
    """What this rank scores, without the go, when it is laid on a count that has room for it."""
    count += value_of(rank)
    points = 2 * ((count == 15) | (count == MAX_COUNT))
    if sequence & 15 == rank:
        if sequence >> 4 & 15 != rank:
            return points + 2
        return points + (12 if sequence >> 8 & 15 == rank else 6)
    ranks = 1 << rank
    length = 1
    run = 0
    while sequence and not ranks >> (sequence & 15) & 1:
        ranks |= 1 << (sequence & 15)
        sequence >>= 4
        length += 1
        # Adding its lowest bit to an unbroken row of bits clears them all.
        if length >= 3 and (ranks + (ranks & -ranks)) & ranks == 0:
            run = length
    return points + run


@inner
def reply_points(sequence: int, count: int, unseen: int) -> int:
    """`play_points` added up over the unseen cards that fit, without trying those that score 0."""
    unseen &= fitting(count)
    latest = sequence & 15
    points = 2 * (_of_value(unseen, 15 - count) + _of_value(unseen, MAX_COUNT - count))
    pair = 2 if sequence >> 4 & 15 != latest else 6 if sequence >> 8 & 15 != latest else 12
    points += pair * (unseen >> 4 * latest & 15)

    ranks, length, low, high, total = 1 << latest, 1, latest, latest, latest
    runs = 0  # the longest that each rank would make, at bit 4 * rank
    sequence >>= 4
    while sequence and not ranks >> (sequence & 15) & 1 and high - low < _LONGEST_RUN:
        rank = sequence & 15
        ranks, length, total = ranks | 1 << rank, length + 1, total + rank
        low, high, sequence = min(low, rank), max(high, rank), sequence >> 4
        if high - low > length:
            continue
        gap = (low + high) * (length + 1) // 2 - total
        for reply in (gap, gap) if high - low == length else (low - 1, high + 1):
            longer = length + 1 - (runs >> 4 * reply & 15)
            runs += longer << 4 * reply
            points += longer * (unseen >> 4 * reply & 15)
    return points


@inner
def _of_value(unseen: int, value: int) -> int:
    if value == 10:
        return cards_in(unseen >> 40)
    return unseen >> 4 * value & 15 if 0 < value < 10 else 0
