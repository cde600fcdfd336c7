"""The ways to play, as values that run through the one game."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Literal

from pegwise.rules.errors import IllegalError, NotationError, quoted

LONGEST_MATCH = 99
_SKUNK_LINES = {61: (30,), 121: (90, 60)}


class Counting(StrEnum):
    AUTO = "auto"  # every point is pegged for the players
    SELF = "self"  # players claim: missed points are lost, an excess goes to the opponent
    MUGGINS = "muggins"  # and the opponent takes what was missed


@dataclass(frozen=True, slots=True)
class Match:
    """Games are played until someone has `target` match points."""

    target: int
    american: bool = False
    skunks: bool = True  # whether a skunk is worth a point more than a win

    def __post_init__(self) -> None:
        if not 1 <= self.target <= LONGEST_MATCH:
            raise IllegalError(f"A match is to 1–{LONGEST_MATCH} points, not {self.target}.")
        if self.american and not self.skunks:
            raise IllegalError("A best-of match counts games, so it has no American scoring.")

    @classmethod
    def best_of(cls, games: int) -> "Match":
        """As in tournament play-offs: most of an odd number of games, and skunks add nothing."""
        if games % 2 == 0 or not 1 <= games <= LONGEST_MATCH:
            raise IllegalError(
                f"A match is the best of an odd number of games up to {LONGEST_MATCH}, not {games}."
            )
        return cls(games // 2 + 1, skunks=False)

    @property
    def games(self) -> int | None:
        """The N of "best of N"; None for a match to a number of points."""
        return None if self.skunks else 2 * self.target - 1

    @property
    def title(self) -> str:
        return f"best of {self.games}" if self.games else f"match to {self.target}"

    def points(self, skunk: int) -> int:
        """A win is 1 and a skunk 2, or 2 and 3 as American clubs score."""
        win = 2 if self.american else 1
        return win + 1 if skunk and self.skunks else win


@dataclass(frozen=True, slots=True)
class Rules:
    """Start from one of GAMES, and add the counting and a match with `dataclasses.replace`."""

    name: str = "six-card"
    seats: int = 2
    dealt: int = 6
    thrown: int = 2
    target: int = 121
    skunk_lines: tuple[int, ...] = _SKUNK_LINES[
        121
    ]  # a loser on or under each is skunked once more
    head_start: int = 0  # for the first pone
    one_count: bool = False  # the play ends at the first 31, go or last card
    counting: Counting = Counting.AUTO
    match: Match | None = None
    partners: bool = False  # those who sit opposite share one score
    aliases: tuple[str, ...] = field(default=(), compare=False, repr=False)  # as people type it

    def __post_init__(self) -> None:
        # The word "auto" equals Counting.AUTO but is not it, and would be played as "self".
        object.__setattr__(self, "counting", Counting(self.counting))
        if self.match and self.match.games and len(self.sides) > 2:
            raise IllegalError("A best-of match is for two sides. Play to a number of points.")

    @property
    def title(self) -> str:
        return self.name.capitalize()

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats that share each score. A side's number is its lowest seat."""
        return _sides(self.seats, self.partners)

    def side_of(self, seat: int) -> tuple[int, ...]:
        """This seat and any partner, lowest first."""
        sides = self.sides
        return sides[seat % len(sides)]

    def opponents_of(self, seat: int) -> tuple[int, ...]:
        """The seats of the other sides, from this one's left."""
        side = self.side_of(seat)
        return tuple([other for other in self.round_from(seat) if other not in side])

    def by_seat(self, by_side: Sequence[int]) -> tuple[int, ...]:
        """A figure for each side, as one for each seat."""
        return tuple([by_side[self.side_of(seat)[0]] for seat in range(self.seats)])

    def by_side(self, by_seat: Sequence[int]) -> tuple[int, ...]:
        return tuple(by_seat[: len(self.sides)])

    @property
    def kept(self) -> int:
        return self.dealt - self.thrown

    @property
    def crib_from_pack(self) -> int:
        """The pack makes the crib up to four."""
        return 4 - self.seats * self.thrown

    def played_to(self, target: int) -> "Rules":
        """The same game once round the board or twice, with the skunk lines to suit."""
        if target not in _SKUNK_LINES:
            raise IllegalError(f"A game is to 61 or 121, not {target}.")
        lines = _SKUNK_LINES[target] if self.skunk_lines else ()
        return replace(self, target=target, skunk_lines=lines)

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def round_from(self, seat: int) -> tuple[int, ...]:
        """Every seat in turn, starting on the left of this one and ending with it."""
        return _round_from(seat, self.seats)

    def skunk(self, losing_score: int) -> int:
        """0 for an ordinary loss, 1 for a skunk, 2 for a double skunk."""
        return sum(losing_score <= line for line in self.skunk_lines)

    def winner_at(self, scores: Sequence[int]) -> int | None:
        """The lowest seat of the side that is home, if one is."""
        return next((seat for seat, score in enumerate(scores) if score >= self.target), None)

    def skunk_at(self, scores: Sequence[int]) -> int:
        """As `skunk`, for a game at these scores; 0 until it is won."""
        return self.skunk(min(scores)) if max(scores) >= self.target else 0

    def standing_after(self, standing: Sequence[int], scores: Sequence[int]) -> tuple[int, ...]:
        """Each seat's match points, with those for a game at these scores if it is won."""
        won = self.match.points(self.skunk_at(scores)) if self.match else 0
        return tuple(
            points + won if score >= self.target else points
            for points, score in zip(standing, scores, strict=True)
        )


@cache
def _sides(seats: int, partners: bool) -> tuple[tuple[int, ...], ...]:
    sides = seats // 2 if partners else seats
    return tuple(tuple(range(first, seats, sides)) for first in range(sides))


@cache
def _round_from(seat: int, seats: int) -> tuple[int, ...]:
    return tuple((seat + step) % seats for step in range(1, seats + 1))


SIX_CARD = Rules(aliases=("6 card", "standard"))
FIVE_CARD = Rules(
    "five-card", dealt=5, target=61, skunk_lines=_SKUNK_LINES[61], head_start=3, one_count=True,
    aliases=("5 card",),
)  # fmt: skip
THREE_HANDED = Rules(
    "three-handed", seats=3, dealt=5, thrown=1, skunk_lines=(),
    aliases=("3 handed", "three hand", "3 hand", "three player", "3 player"),
)  # fmt: skip
FOUR_HANDED = Rules(
    "four-handed", seats=4, dealt=5, thrown=1, partners=True,
    aliases=("4 handed", "four hand", "4 hand", "four player", "4 player", "partner", "double"),
)  # fmt: skip

GAMES = {rules.name: rules for rules in (SIX_CARD, FIVE_CARD, THREE_HANDED, FOUR_HANDED)}
GameName = Literal["six-card", "five-card", "three-handed", "four-handed"]  # the keys, as a type


def rules_named(text: str) -> Rules:
    """The game with this name or alias, whatever its case, spaces, hyphens or final "s"."""

    def plain(name: str) -> str:
        return re.sub(r"[\W_]|crib(?:bage)?", "", name.casefold()).removesuffix("s")

    for rules in GAMES.values():
        if plain(text) in map(plain, (rules.name, *rules.aliases)):
            return rules
    *others, last = GAMES
    raise NotationError(f"The rules are {', '.join(others)} or {last}, not {quoted(text)}.")
