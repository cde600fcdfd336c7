"""The compiled scorer: totals only. The tests hold it to the readable one in the rules."""

from pegwise.engine.jit import entry, inlined, inner, kernel
from pegwise.engine.packed import rank_of, suit_of
from pegwise.engine.tables import Tables
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT


@inlined
def value_of(rank: int) -> int:
    return rank if rank < 10 else 10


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
    """Four cards and the starter, all with suits."""
    points: int = tables.points[shape_of(tables, a, b, c, d), rank_of(starter)]
    if is_flush(a, b, c, d):
        if suit_of(starter) == suit_of(a):
            points += 5
        elif not crib:
            points += 4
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
