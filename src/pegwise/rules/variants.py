"""The ways to play, as values that run through the one game."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from pegwise.rules.errors import IllegalError

LONGEST_MATCH = 99


class Counting(StrEnum):
    AUTO = "auto"  # every point is pegged for the players
    SELF = "self"  # players claim: missed points are lost, an excess goes to the opponent
    MUGGINS = "muggins"  # and the opponent takes what was missed


@dataclass(frozen=True, slots=True)
class Match:
    """Games are played until someone has `target` match points."""

    target: int
    american: bool = False

    def __post_init__(self) -> None:
        if not 1 <= self.target <= LONGEST_MATCH:
            raise IllegalError(f"A match is to 1–{LONGEST_MATCH} points, not {self.target}.")

    def points(self, skunk: int) -> int:
        """A win is 1 and a skunk 2, or 2 and 3 as American clubs score."""
        return 1 + self.american + (skunk > 0)


@dataclass(frozen=True, slots=True)
class Rules:
    """Start from SIX_CARD, FIVE_CARD or THREE_HANDED; add the rest with `dataclasses.replace`."""

    name: str = "six-card"
    seats: int = 2
    dealt: int = 6
    thrown: int = 2
    target: int = 121
    skunk_lines: tuple[int, ...] = (90, 60)  # a loser on or under each is skunked once more
    head_start: int = 0  # for the first pone
    one_count: bool = False  # the play ends at the first 31, go or last card
    counting: Counting = Counting.AUTO
    match: Match | None = None

    def __post_init__(self) -> None:
        # The word "auto" equals Counting.AUTO but is not it, and would be played as "self".
        object.__setattr__(self, "counting", Counting(self.counting))

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    @property
    def crib_from_pack(self) -> int:
        """The pack makes the crib up to four."""
        return 4 - self.seats * self.thrown

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn, starting on the left of this one and ending with it."""
        return _round_from(seat, self.seats)

    def skunk(self, losing_score: int) -> int:
        """0 for an ordinary loss, 1 for a skunk, 2 for a double skunk."""
        return sum(losing_score <= line for line in self.skunk_lines)


@cache
def _round_from(seat: int, seats: int) -> tuple[int, ...]:
    return tuple((seat + step) % seats for step in range(1, seats + 1))


SIX_CARD = Rules()
FIVE_CARD = Rules("five-card", dealt=5, target=61, skunk_lines=(30,), head_start=3, one_count=True)
THREE_HANDED = Rules("three-handed", seats=3, dealt=5, thrown=1, skunk_lines=())

GAMES = {rules.name: rules for rules in (SIX_CARD, FIVE_CARD, THREE_HANDED)}
