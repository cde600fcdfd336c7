"""What a learner is shown, and what its actions mean. Both are made of a packed view alone.

Actions count the cards of the sorted hand. Throws and plays share the numbers, so that any action
can open a game: Gymnasium's own checks take that for granted.
"""

from itertools import accumulate
from typing import Any, TypeAlias

import numpy as np
from gymnasium.spaces import Box, Space
from numpy.typing import NDArray

from pegwise.engine.counting import is_flush, play_points, shape_of, show_points, value_of
from pegwise.engine.jit import inner, kernel
from pegwise.engine.packed import MOST_LAID, PackedView, rank_of, suit_of
from pegwise.engine.tables import Tables
from pegwise.rules.scoring import MAX_COUNT

Observation: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Moves: TypeAlias = NDArray[np.uint8]  # the move that each action makes, or 0 if it is illegal

_POINT = 0.25  # which keeps the usual counts near 1, as networks like their inputs
_RANKS, _SUITS, _LATEST = 13, 4, 3

_FIELDS = {  # how many numbers each has, and their least and most
    "points": (15, 0, 20 * _POINT),
    "crib": (15, -2 * _POINT, 2 * _POINT),
    "hand": (6 * _RANKS, 0, 1),
    "suits": (6 * _SUITS, 0, 1),
    "thrown": (_RANKS, 0, 2),
    "starter": (_RANKS, 0, 1),
    "unseen": (_RANKS, 0, 1),
    "sequence": (_LATEST * _RANKS, 0, 1),
    "played": (MOST_LAID, 0, 1),
    "played_by": (MOST_LAID, 0, 1),
    "dealer": (4, 0, 1),
    "scores": (3, 0, 1),
    "throwing": (1, 0, 1),
    "count": (1, 0, 1),
    "reply": (1, -1, 1),
    "show": (1, 0, 29 * _POINT),
}
_SIZES, _LEAST, _MOST = zip(*_FIELDS.values(), strict=True)
*_STARTS, SIZE = accumulate(_SIZES, initial=0)
LAYOUT = {
    name: slice(start, start + size)
    for name, start, size in zip(_FIELDS, _STARTS, _SIZES, strict=True)
}
"""Where each field lies in an observation."""
(
    _POINTS, _CRIB, _HAND, _HAND_SUITS, _THROWN, _STARTER, _UNSEEN, _SEQUENCE, _PLAYED, _PLAYED_BY,
    _DEALER, _SCORES, _THROWING, _COUNT, _REPLY, _SHOW,
) = _STARTS  # fmt: skip


def observation_space() -> Space[Any]:
    least, most = (np.repeat(bounds, _SIZES).astype(np.float32) for bounds in (_LEAST, _MOST))
    return Box(least, most)


def mask_of(moves: Moves) -> Mask:
    mask: Mask = (moves != 0).view(np.int8)
    return mask


def observed(packed: PackedView, tables: Tables, choosing: bool) -> tuple[Observation, Moves]:
    observation, moves = np.empty(SIZE, np.float32), np.empty(tables["splits"], np.uint8)
    fill(packed, tables, choosing, observation, moves)
    return observation, moves


@kernel
def fill(
    packed: PackedView, tables: Tables, choosing: bool, out: Observation, moves: Moves
) -> None:
    """Write a view's observation and its moves. A seat that is not `choosing` has no moves."""
    for index in range(SIZE):
        out[index] = 0
    for action in range(len(moves)):
        moves[action] = 0
    hand, bits = _sorted(packed)
    if choosing and packed.throwing:
        _throws(packed, tables, hand, bits, out, moves)
    elif choosing:
        _plays(packed, hand, bits, out, moves)
    _cards(packed, hand, out)
    if packed.starter:
        _play_so_far(packed, tables, hand, out)

    out[_DEALER + packed.dealer_seat] = 1
    for side, score in enumerate((packed.my_score, packed.their_score, packed.third_score)):
        out[_SCORES + side] = min(score, tables.target) / tables.target
    out[_THROWING] = packed.throwing


@inner
def _sorted(packed: PackedView) -> tuple[int, int]:
    """The hand in order, a card in each byte; and in the same way, each card's bit in a move."""
    hand = bits = 0
    for position in range(packed.held):
        card, place = packed.hand[position], 0
        for other in range(packed.held):  # cards without suits can be equal
            place += packed.hand[other] < card + (other < position)
        hand |= card << 8 * place
        bits |= 1 << 8 * place + position
    return hand, bits


@inner
def _byte(number: int, place: int) -> int:
    return number >> 8 * place & 255


@inner
def _throws(
    packed: PackedView, tables: Tables, hand: int, bits: int, out: Observation, moves: Moves
) -> None:
    flush = tables.kept * packed.suited
    two_points = 2 * _POINT if packed.dealer else -2 * _POINT
    for action in range(tables.splits):
        split = tables.split[action]
        a, b = _byte(hand, split[0]), _byte(hand, split[1])
        c, d = _byte(hand, split[2]), _byte(hand, split[3])
        low, high = rank_of(_byte(hand, split[4])), rank_of(_byte(hand, split[5]))
        moves[action] = _byte(bits, split[4]) | _byte(bits, split[5])
        points = tables.points[shape_of(tables, a, b, c, d), 0] + flush * is_flush(a, b, c, d)
        out[_POINTS + action] = points * _POINT
        scoring = (low == high) | (value_of(low) + value_of(high) == 15)
        out[_CRIB + action] = two_points if scoring else 0.0


@inner
def _plays(packed: PackedView, hand: int, bits: int, out: Observation, moves: Moves) -> None:
    for action in range(packed.held):
        rank = rank_of(_byte(hand, action))
        if packed.count + value_of(rank) <= MAX_COUNT:
            moves[action] = _byte(bits, action)
            out[_POINTS + action] = play_points(packed.sequence, packed.count, rank) * _POINT


@inner
def _cards(packed: PackedView, hand: int, out: Observation) -> None:
    for place in range(packed.held):
        card = _byte(hand, place)
        out[_HAND + _RANKS * place + rank_of(card) - 1] = 1
        out[_HAND_SUITS + _SUITS * place + suit_of(card)] = packed.suited
    for place in range(2):
        if packed.thrown[place]:
            out[_THROWN + rank_of(packed.thrown[place]) - 1] += 1
    for rank in range(_RANKS):
        out[_UNSEEN + rank] = (packed.unseen >> 4 * (rank + 1) & 15) / _SUITS


@inner
def _play_so_far(packed: PackedView, tables: Tables, hand: int, out: Observation) -> None:
    out[_STARTER + rank_of(packed.starter) - 1] = 1
    out[_COUNT], out[_REPLY] = packed.count / MAX_COUNT, packed.reply
    for age in range(_LATEST):
        rank = packed.sequence >> 4 * age & 15
        if rank:
            out[_SEQUENCE + _RANKS * age + rank - 1] = 1

    kept = hand
    for index in range(packed.laid):
        card, seat = packed.played[index], packed.laid_by[index]
        out[_PLAYED + index], out[_PLAYED_BY + index] = rank_of(card) / _RANKS, (seat + 1) / 4
        kept = kept if seat else kept << 8 | card
    a, b, c, d = _byte(kept, 0), _byte(kept, 1), _byte(kept, 2), _byte(kept, 3)
    if packed.suited:
        points = show_points(tables, a, b, c, d, packed.starter, False)
    else:
        points = tables.points[shape_of(tables, a, b, c, d), rank_of(packed.starter)]
    out[_SHOW] = points * _POINT
