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
    play: float | None = None  # own points in the play less the opponent's (Master)
    win: float | None = None  # chance of winning the game (Master)


@dataclass(frozen=True, slots=True)
class PlayOption:
    card: Card
    points: int  # scored at once, without the go
    value: float  # net points: Otto's to the next reply, Master's to the end of the play
    win: float | None = None  # chance of winning the game (Master)


class Adviser(Player, Protocol):
    """A player that shows its working. Options come best first, and it plays the first."""

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]: ...

    def play_options(self, view: View) -> tuple[PlayOption, ...]: ...
