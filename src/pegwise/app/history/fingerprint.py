"""Recognising a game by its cards and moves, whatever its names, layout or comments."""

from collections.abc import Iterator
from hashlib import blake2b

from pegwise.app.store.saved import FIRST
from pegwise.records import Record
from pegwise.rules.actions import Cut, Deal, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.events import Claimed, DealEnded, Dealt, Laid, Turned
from pegwise.rules.game import Game
from pegwise.rules.scoring import total

MARK = 12  # characters that each half of a deal adds to a fingerprint


def fingerprint(record: Record) -> str:
    """A mark for the hand the person was dealt, another for the finished deal, and so on.

    An earlier copy of a game has a fingerprint that the later one starts with. A deal in progress
    gives only the person's hand, as the others' are not exported: see `goes_further`.
    """
    marks = (blake2b(part.encode(), digest_size=MARK // 2) for part in _parts(record))
    return "".join(mark.hexdigest() for mark in marks)


def goes_further(later: Game, earlier: Game) -> bool:
    """Whether a game has gone on, in its last deal, from another with its fingerprint."""
    first, second = _seen_moves(earlier), _seen_moves(later)
    return len(second) > len(first) and second[: len(first)] == first


def _seen_moves(game: Game) -> list[object]:
    """Those since the last deal, without the throws that the first player never saw."""
    moves: list[object] = []
    for action in game.actions:
        if isinstance(action, Cut | Deal):
            moves = []
        elif not isinstance(action, Throw):
            moves.append(action)
        elif action.seat == FIRST:
            moves.append(_unordered(action.cards))
    return moves


def earlier_fingerprints(whole: str) -> list[str]:
    return [whole[:end] for end in range(MARK, len(whole), MARK)]


def _parts(record: Record) -> Iterator[str]:
    start, rules = record.game.start, record.game.rules
    terms = f"{rules.name} {rules.counting} {rules.match} {start.scores} {start.opening_standing}"
    moves: list[str] = []
    for event in record.game.events:
        match event:
            case Dealt(dealer=dealer, hands=hands):
                yield f"{terms} {dealer} {_unordered(hands[FIRST])}"
                moves = []
            case Turned(card) | Laid(card=card):
                moves.append(str(card))
            case Claimed(points=points, scores=scores) if points != total(scores):
                moves.append(f"{event.seat} {event.source} {points}")
            case DealEnded(kept, thrown, from_pack):
                yield ", ".join([*map(_unordered, (*kept, *thrown, from_pack)), *moves])


def _unordered(cards: Cards) -> str:
    return " ".join(map(str, sorted(cards)))
