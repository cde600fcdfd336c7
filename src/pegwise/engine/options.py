"""What a thinking player says about each move it could make."""

from dataclasses import dataclass
from typing import Protocol

from pegwise.rules.cards import Card, Cards
from pegwise.rules.player import Player
from pegwise.rules.view import View


@dataclass(frozen=True, slots=True)
class ThrowOption:
    keep: Cards
    throw: Cards
    hand: float  # the exact average over the unseen starters
    crib: float  # what the crib is usually worth with this throw in it; positive for either role
    value: float  # net points: hand, plus or minus crib, plus play
    # The rest are Master's.
    play: float | None = None  # own points in the play less the opponent's
    win: float | None = None  # chance of winning the game
    skunk: float | None = None  # of winning it with a skunk
    skunked: float | None = None  # and of losing it by one
    equity: float | None = None  # expected match points, won less lost
    match_win: float | None = None  # chance of winning the match, if there is one
    worth: float | None = None  # what is at stake, by which options are ranked: see stakes.py
    pegs_out: float | None = None  # chance of winning before the show
    pegged_out: float | None = None  # and of losing before it
    # How far sampling may have moved its gap to the first option: half of a 99.7% interval.
    noise: float = 0.0  # in `worth`
    value_noise: float = 0.0


@dataclass(frozen=True, slots=True)
class PlayOption:
    card: Card
    points: int  # scored at once, without the go
    value: float  # net points: Otto's to the next reply, Master's to the end of the play
    # The rest are Master's, as for a throw.
    win: float | None = None
    skunk: float | None = None
    skunked: float | None = None
    equity: float | None = None
    match_win: float | None = None
    worth: float | None = None
    pegs_out: float | None = None
    pegged_out: float | None = None
    noise: float = 0.0
    value_noise: float = 0.0


@dataclass(frozen=True, slots=True)
class Forecast:
    """What Master makes of the opponent in a position of the play. Cards are ranks."""

    holds: dict[int, float]  # the chance that they still hold one or more
    hands: tuple[tuple[tuple[int, ...], float], ...]  # the likeliest, with their chances
    replies: dict[int, dict[int, float]]  # to each card of mine, their next move; 0 is a Go


@dataclass(frozen=True, slots=True)
class Beliefs:
    """The weight that Master gives to each set of ranks that is out of his sight."""

    held: dict[tuple[int, ...], float]  # what the opponent still holds
    thrown: dict[tuple[int, ...], float]  # what they threw
    my_throw: dict[tuple[int, ...], float]  # what I threw, if the position does not say


class Adviser(Player, Protocol):
    """A player that shows its working. Options come best first."""

    def __hash__(self) -> int: ...  # the coach caches each one's figures

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]: ...

    def play_options(self, view: View) -> tuple[PlayOption, ...]: ...
