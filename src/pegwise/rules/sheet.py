"""The score sheet: what each seat pegged in each deal, summed from the events."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.rules.events import DealEnded, Dealt, Event, Pegged, Source


@dataclass(frozen=True, slots=True)
class Row:
    """One finished deal. A source that was never counted is missing from its seat's points."""

    number: int
    dealer: int
    pegged: tuple[dict[Source, int], ...]
    scores: tuple[int, ...]


def score_sheet(events: Iterable[Event]) -> tuple[Row, ...]:
    """Holes moved rather than points counted, so that the winner's column adds up to the game."""
    rows = []
    holes: dict[int, Counter[Source]] = {}
    number = dealer = 0
    for event in events:
        match event:
            case Dealt():
                number, dealer = event.number, event.dealer
            case Pegged(seat=seat, source=source):
                holes.setdefault(seat, Counter())[source] += event.after - event.before
            case DealEnded(scores=scores):
                pegged = tuple(dict(holes.pop(seat, {})) for seat in range(len(scores)))
                rows.append(Row(number, dealer, pegged, scores))
    return tuple(rows)
