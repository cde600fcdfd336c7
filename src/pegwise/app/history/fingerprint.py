"""Recognising a game by its cards and moves, whatever its names, layout, or first seat."""

from collections.abc import Iterator, Sequence
from hashlib import blake2b
from typing import TypeVar

from pegwise.app.store.saved import Saved
from pegwise.app.table.records import record_of
from pegwise.records import Record
from pegwise.rules.actions import Cut, Deal, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.events import Claimed, DealEnded, Dealt, Laid, Turned
from pegwise.rules.game import Game
from pegwise.rules.scoring import total

T = TypeVar("T")

_HASH = 12  # characters that each half of a deal adds to a fingerprint


def fingerprint(record: Record, seat: int) -> str:
    """A hash of the hand that the seat was dealt, another of the finished deal, and so on.

    An earlier copy of a game has a fingerprint that the later one starts with. A deal in progress
    gives only the seat's own hand, as the others' are not exported: see `goes_further`.
    """
    parts = list(_parts(record, seat))
    if not parts and (record.ended or record.game.state.winner is not None):  # it has no deal
        result = sorted(zip(_names(record), record.game.state.scores, strict=True))
        parts = [f"{record.game.rules.name} {result}"]
    return "".join(blake2b(part.encode(), digest_size=_HASH // 2).hexdigest() for part in parts)


def fingerprint_of(saved: Saved, seat: int) -> str:
    return fingerprint(record_of(saved), seat)


def earlier_fingerprints(whole: str) -> list[str]:
    return [whole[:end] for end in range(_HASH, len(whole), _HASH)]


def goes_further(later: Game, earlier: Game, seat: int) -> bool:
    """Whether a game has gone on, in its last deal, from another with its fingerprint."""
    first, second = _seen_moves(earlier, seat), _seen_moves(later, seat)
    return len(second) > len(first) and second[: len(first)] == first


def _seen_moves(game: Game, seat: int) -> list[object]:
    """Those since the last deal, without the throws that the seat never saw."""
    moves: list[object] = []
    for action in game.actions:
        if isinstance(action, Cut | Deal):
            moves = []
        elif not isinstance(action, Throw):
            moves.append(action)
        elif action.seat == seat:
            moves.append(_unordered(action.cards))
    return moves


def _parts(record: Record, seat: int) -> Iterator[str]:
    start, rules = record.game.start, record.game.rules
    # Seats are told by their place from this one, as earlier exports put their person first.
    order = rules.round_from(seat)

    def ordered(by_seat: Sequence[T]) -> list[T]:
        return [by_seat[each] for each in order]

    opening = [(start.scores[each], start.opening_standing[each]) for each in order]
    match_terms = rules.match and (rules.match.title, rules.match.american)
    terms = f"{rules.name} {rules.counting} {match_terms} {opening}"
    moves: list[str] = []
    unseen: list[str] = []  # stands for a hand that is not given, once its deal has ended
    for event in record.game.events:
        match event:
            case Dealt(dealer=dealer, hands=hands):
                moves = []
                if seen := any(card.known for card in hands[seat]):
                    yield f"{terms} {order.index(dealer)} {_unordered(hands[seat])}"
                unseen = [] if seen else [f"{terms} {_names(record)}"]
            case Turned(card) | Laid(card=card):
                moves.append(str(card))
            case Claimed(points=points, scores=scores) if points != total(scores):
                moves.append(f"{order.index(event.seat)} {event.source} {points}")
            case DealEnded(kept, thrown, from_pack, totals):
                yield from unseen
                cards = map(_unordered, (*ordered(kept), *ordered(thrown), from_pack))
                yield ", ".join([*cards, *moves, *map(str, ordered(totals))])


def _names(record: Record) -> list[str]:
    """With the scores, they stand for cards that are not given."""
    return [name.casefold() for name in record.players]


def _unordered(cards: Cards) -> str:
    return " ".join(map(str, sorted(cards)))
