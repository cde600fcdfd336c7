"""The arithmetic of a player's statistics: averages and streaks."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby

from pegwise.rules.events import CountEnded, Dealt, Pegged, Source
from pegwise.rules.game import Game


@dataclass(frozen=True, slots=True)
class CountMade:
    """What one hand, one crib or one deal's play was worth to a seat."""

    seat: int
    dealer: bool
    source: Source
    points: int


def counts(game: Game) -> Iterator[CountMade]:
    """Everything that was counted, at its full worth even if it won or was miscounted.

    A hand that the game never came to is not a hand of nothing, so it is left out;
    so is a play that the end of the game cut short.
    """
    dealer = 0
    in_play: Counter[int] = Counter()
    for event in game.events:
        match event:
            case Dealt():
                dealer, in_play = event.dealer, Counter()
            case Pegged(source=Source.PLAY):
                in_play[event.seat] += event.worth
            case CountEnded(leader=None):
                for seat in range(game.rules.seats):
                    yield CountMade(seat, seat == dealer, Source.PLAY, in_play[seat])
            case Pegged(source=Source.HAND | Source.CRIB):
                yield CountMade(event.seat, event.seat == dealer, event.source, event.worth)


@dataclass(frozen=True, slots=True)
class Streaks:
    current: int  # wins in a row, or losses in a row as a negative number
    wins: int  # the longest of each
    losses: int


def streaks(results: Iterable[bool]) -> Streaks:
    """From whether each game was won, oldest first."""
    runs = [0] + [len(list(run)) * (1 if won else -1) for won, run in groupby(results)]
    return Streaks(runs[-1], max(runs), -min(runs))
