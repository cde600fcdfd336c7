"""How one move did. It is apart from the arithmetic, so that naming it loads no NumPy."""

from dataclasses import dataclass

from pegwise.rules.cards import Cards

ENOUGH = 30  # trials, to tell how much luck matters and to trust an interval


@dataclass(frozen=True, slots=True)
class PlayedOut:
    """An interval is the half-width of a 95% one."""

    cards: Cards
    trials: int
    win: float
    interval: float
    behind: float  # the first move, in games: the chance of winning, and skunks where they count
    behind_interval: float
