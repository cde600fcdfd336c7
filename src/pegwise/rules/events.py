"""What a step reports. Everything that is shown, announced or summed comes from these."""

from dataclasses import dataclass
from enum import StrEnum

from pegwise.rules.cards import Card, Cards
from pegwise.rules.scoring import Scores, total


class Source(StrEnum):
    """The columns of a score sheet."""

    PLAY = "play"
    HAND = "hand"
    CRIB = "crib"
    HEELS = "heels"
    OTHER = "other"  # a head start, or an opponent's miscount


@dataclass(frozen=True, slots=True)
class CutMade:
    cards: Cards
    dealer: int | None  # None: cut again


@dataclass(frozen=True, slots=True)
class Dealt:
    number: int
    dealer: int
    hands: tuple[Cards, ...]  # empty for the seats that the viewer cannot see


@dataclass(frozen=True, slots=True)
class Thrown:
    seat: int
    cards: Cards  # empty for a viewer in another seat


@dataclass(frozen=True, slots=True)
class Turned:
    starter: Card


@dataclass(frozen=True, slots=True)
class Laid:
    seat: int
    card: Card
    count: int


@dataclass(frozen=True, slots=True)
class SaidGo:
    seat: int


@dataclass(frozen=True, slots=True)
class CountEnded:
    leader: int | None  # None: the play is over


@dataclass(frozen=True, slots=True)
class Shown:
    seat: int
    source: Source
    cards: Cards
    starter: Card


@dataclass(frozen=True, slots=True)
class Claimed:
    seat: int
    source: Source
    points: int
    scores: Scores  # what was really there


@dataclass(frozen=True, slots=True)
class Pegged:
    """`after - before` falls short of the scores only when they win or were not all claimed."""

    seat: int
    source: Source
    scores: Scores
    before: int
    after: int

    @property
    def worth(self) -> int:
        return total(self.scores)


@dataclass(frozen=True, slots=True)
class DealEnded:
    """Nothing of a finished deal is secret."""

    kept: tuple[Cards, ...]
    thrown: tuple[Cards, ...]
    from_pack: Cards
    scores: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Won:
    seat: int  # the lowest of the winning side
    scores: tuple[int, ...]
    skunk: int


Event = (
    CutMade
    | Dealt
    | Thrown
    | Turned
    | Laid
    | SaidGo
    | CountEnded
    | Shown
    | Claimed
    | Pegged
    | DealEnded
    | Won
)
