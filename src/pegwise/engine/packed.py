"""A seat's view in the form that kernels read: one NumPy record.

A card is `4 * rank + suit`, with ranks from 1 and suits in the order CDHS; 0 is no card.
A move is a bit for each position of `hand` that is thrown or laid.
"""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.jit import inlined
from pegwise.rules.cards import PACK, SUITS, Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.view import View

NO_CARD = 6  # a position of `hand` that is always empty
WHOLE_PACK = 0x44444444444440  # `unseen` before any card is seen

PackedView: TypeAlias = Any
PACKED_VIEW = np.dtype(
    [
        ("throwing", np.int64),  # 1 for the throw, 0 for the play
        ("dealer", np.int64),
        ("suited", np.int64),  # 0 if suits are not known
        ("my_score", np.int64),
        ("their_score", np.int64),
        ("held", np.int64),  # how many cards are in `hand`
        ("starter", np.int64),
        ("laid", np.int64),  # how many cards are in `played`
        ("count", np.int64),
        ("sequence", np.int64),  # the ranks of the current count, four bits each, latest lowest
        ("unseen", np.int64),  # how many of each rank are out of sight, at bit 4 * rank
        ("against", np.int64),  # cards held by opponents who have not said Go in this count
        ("hand", np.int8, (8,)),  # in the order dealt, without gaps
        ("thrown", np.int8, (2,)),
        ("played", np.int8, (12,)),  # by everyone, in this deal
        ("mine", np.int8, (12,)),  # 1 where this seat laid that card
    ],
    align=True,
)


@inlined
def rank_of(card: int) -> int:
    return card >> 2


@inlined
def suit_of(card: int) -> int:
    return card & 3


@inlined
def one_of(card: int) -> int:
    """What this card takes from `unseen`."""
    return 1 << (card & 60)


def code_of(card: Card) -> int:
    return 4 * card.rank + SUITS.index(card.suit)


def card_of(code: int) -> Card:
    return PACK[code - 4]


def cards_moved(hand: Cards, move: int) -> Cards:
    return tuple(card for position, card in enumerate(hand) if move >> position & 1)


def packed_view(view: View, phase: Phase) -> PackedView:
    """The view, packed, of a seat that has a choice to make in this phase."""
    if phase is Phase.THROW and (view.phase is not phase or view.thrown):
        raise IllegalError("This player has no throw to make now.")
    if phase is Phase.PLAY and not view.playable:
        raise IllegalError("This player has no card to lay now.")
    played = [laid.card for laid in view.laid]
    seen = [*view.hand, *view.thrown, *played, *filter(None, [view.starter])]
    packed = np.zeros(1, PACKED_VIEW)[0]
    packed["throwing"] = phase is Phase.THROW
    packed["dealer"] = view.is_dealer
    packed["suited"] = all(card.suit for card in seen)
    packed["my_score"] = view.scores[view.seat]
    packed["their_score"] = max(view.scores[seat] for seat in _opponents(view))
    packed["held"] = len(view.hand)
    packed["starter"] = code_of(view.starter) if view.starter else 0
    packed["laid"] = len(played)
    packed["count"] = view.count
    packed["sequence"] = sum(card.rank << 4 * age for age, card in enumerate(view.sequence[::-1]))
    ranks = Counter(card.rank for card in seen)
    packed["unseen"] = WHOLE_PACK - sum(times << 4 * rank for rank, times in ranks.items())
    packed["against"] = sum(map(view.cards_left, _still_in_count(view)))
    for field, cards in ("hand", view.hand), ("thrown", view.thrown), ("played", played):
        packed[field][: len(cards)] = [code_of(card) for card in cards]
    packed["mine"][: len(played)] = [laid.seat == view.seat for laid in view.laid]
    return packed


def _opponents(view: View) -> tuple[int, ...]:
    return view.rules.round_from(view.seat)[:-1]


def _still_in_count(view: View) -> Iterable[int]:
    """The opponents whom the turn has not passed over since the count began."""
    turns = [laid.seat for laid in view.laid[len(view.laid) - len(view.sequence) :]]
    seats = set(_opponents(view))
    for last, following in zip(turns, [*turns[1:], view.seat], strict=False):
        order = view.rules.round_from(last)
        seats -= set(order[: order.index(following)])
    return seats
