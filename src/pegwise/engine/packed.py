"""A seat's view in the form that kernels read: one NumPy record.

A card is `4 * rank + suit`, with ranks from 1 and suits in the order CDHS; 0 is no card.
A move is a bit for each position of `hand` that is thrown or laid. Seats are counted to the left
from the viewer's own, which is 0.
"""

import struct
from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.jit import inlined
from pegwise.rules.cards import PACK, SUITS, Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase
from pegwise.rules.view import View

NO_CARD = 6  # a position of `hand` that is always empty
MOST_LAID = 16
WHOLE_PACK = 0x44444444444440  # `unseen` before any card is seen

PackedView: TypeAlias = Any
PACKED_VIEW = np.dtype(
    [
        ("throwing", np.int64),  # 1 for the throw, 0 for the play
        ("dealer", np.int64),  # 1 for the dealer's partner too
        ("dealer_seat", np.int64),
        ("suited", np.int64),  # 0 unless this seat's cards and the starter have suits
        ("my_score", np.int64),
        ("their_score", np.int64),  # of the side on the left
        ("third_score", np.int64),  # of the player on the right in three-handed, and otherwise 0
        ("held", np.int64),  # how many cards are in `hand`
        ("starter", np.int64),
        ("laid", np.int64),  # how many cards are in `played`
        ("count", np.int64),
        ("sequence", np.int64),  # the ranks of the current count, four bits each, latest lowest
        ("unseen", np.int64),  # how many of each rank are out of sight, at bit 4 * rank
        ("reply", np.int64),  # who may lay next: 1 an opponent, -1 the partner, 0 no other seat
        ("bare", np.int64),  # a bit for each card in `played` whose suit is not known
        ("hand", np.int8, (8,)),  # in the order dealt, without gaps
        ("thrown", np.int8, (2,)),
        ("played", np.int8, (MOST_LAID,)),  # by everyone, in this deal
        ("laid_by", np.int8, (MOST_LAID,)),
    ],
    align=True,
)
_LAYOUT = struct.Struct("=15q8s2s16s16s6x")  # the same, as it is filled far faster this way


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


def playable(packed: PackedView) -> list[int]:
    """The places of `packed.hand` whose cards fit the count."""
    room = MAX_COUNT - int(packed["count"])
    hand = packed["hand"][: packed["held"]].tolist()
    return [place for place, card in enumerate(hand) if min(card >> 2, 10) <= room]


def check_turn(view: View, phase: Phase) -> None:
    if phase is Phase.THROW and (view.phase is not phase or view.thrown):
        raise IllegalError("This player has no throw to make now.")
    if phase is Phase.PLAY and not view.playable:
        raise IllegalError("This player has no card to lay now.")


def packed_view(view: View, phase: Phase) -> PackedView:
    """The view, packed, of a seat that has a choice to make in this phase."""
    check_turn(view, phase)
    played = [laid.card for laid in view.laid]
    own = (*view.kept, *view.thrown, *filter(None, [view.starter]))
    seen = (*view.hand, *view.thrown, *played, *filter(None, [view.starter]))
    rules, said_go = view.rules, view.said_go
    others = rules.round_from(view.seat)[:-1]
    replying = [seat for seat in others if view.cards_left(seat) and seat not in said_go]
    reply = 0
    if replying:
        reply = -1 if replying[0] in rules.side_of(view.seat) else 1
    fields = _LAYOUT.pack(
        phase is Phase.THROW,
        view.owns_crib,
        (view.dealer - view.seat) % rules.seats,
        all(card.suit for card in own),
        view.scores[view.seat],
        view.scores[others[0]],
        view.scores[others[1]] if len(rules.sides) > 2 else 0,
        len(view.hand),
        code_of(view.starter) if view.starter else 0,
        len(played),
        view.count,
        sum(card.rank << 4 * age for age, card in enumerate(view.sequence[::-1])),
        WHOLE_PACK - sum(1 << 4 * card.rank for card in seen),
        reply,
        sum(1 << index for index, card in enumerate(played) if not card.suit),
        bytes(map(code_of, view.hand)),
        bytes(map(code_of, view.thrown)),
        bytes(map(code_of, played)),
        bytes((laid.seat - view.seat) % rules.seats for laid in view.laid),
    )
    return np.frombuffer(bytearray(fields), PACKED_VIEW)[0]
