"""What a match found. Everything but the time follows from whole-number counts."""

import math
from dataclasses import dataclass, field
from typing import Any

from pegwise.engine.arena import series

_Z = 1.959964  # standard errors each way for 95%
_AVERAGES = {
    "hand": (series.PONE_HAND, series.DEALER_HAND),
    "pone_hand": (series.PONE_HAND,),
    "dealer_hand": (series.DEALER_HAND,),
    "crib": (series.CRIB,),
    "dealer_play": (series.DEALER_PLAY,),
    "pone_play": (series.PONE_PLAY,),
}


@dataclass(frozen=True, slots=True)
class MatchResult:
    """From the first player's side. Add the results of separate runs with `+`."""

    _totals: tuple[int, ...] = field(default=(0,) * series.TOTALS, repr=False)
    seconds: float = field(default=0.0, compare=False)  # of play, without start-up

    def __add__(self, other: "MatchResult") -> "MatchResult":
        totals = tuple(a + b for a, b in zip(self._totals, other._totals, strict=True))
        return MatchResult(totals, self.seconds + other.seconds)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<won {self.win_rate:.1%} ({low:.1%} to {high:.1%}) of {self.games:,} games>"

    @property
    def pairs(self) -> dict[str, int]:
        """How many pairs of games were won twice, split and lost twice."""
        places = {"won": series.ROUNDS + 2, "split": series.ROUNDS + 1, "lost": series.ROUNDS}
        return {outcome: self._totals[place] for outcome, place in places.items()}

    @property
    def games(self) -> int:
        return 2 * sum(self.pairs.values())

    @property
    def wins(self) -> int:
        return 2 * self._totals[series.ROUNDS + 2] + self._totals[series.ROUNDS + 1]

    @property
    def win_rate(self) -> float:
        return _ratio(self.wins, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, from the pairs, whose two games are not independent.

        One pair won and one lost are added, so that a few games never look like certainty.
        """
        pairs = self.games // 2 + 2
        won = (self._totals[series.ROUNDS + 2] + 1) / pairs
        lost = (self._totals[series.ROUNDS] + 1) / pairs
        lead = won - lost
        error = _Z * math.sqrt((won + lost - lead**2) / pairs)
        return max(0.0, (1 + lead - error) / 2), min(1.0, (1 + lead + error) / 2)

    @property
    def margin(self) -> float:
        """Match points a game, less the opponent's."""
        return _ratio(self._totals[series.MARGIN], self.games)

    @property
    def margin_interval(self) -> tuple[float, float]:
        """95%, made as `interval` is: the two pairs added are won and lost by 2 match points."""
        pairs = self.games // 2 + 2
        mean = self._totals[series.MARGIN] / pairs
        error = _Z * math.sqrt(((self._totals[series.SQUARES] + 8) / pairs - mean**2) / pairs)
        return (mean - error) / 2, (mean + error) / 2

    @property
    def first_dealer_win_rate(self) -> float:
        return _ratio(self._totals[series.FIRST_DEALER_WINS], self.games)

    @property
    def hands_per_game(self) -> float:
        return _ratio(self._totals[series.DEALS], self.games)

    @property
    def averages(self) -> dict[str, float]:
        """Points for both players together, over the counts and plays that were finished."""
        return self._averages(0, series.SIDE)

    @property
    def sides(self) -> tuple[dict[str, Any], ...]:
        """For each player, the `skunks` that it gave and its own `averages`."""
        return tuple(
            {"skunks": self._totals[series.SKUNKS + side], "averages": self._averages(side)}
            for side in (0, series.SIDE)
        )

    @property
    def games_per_second(self) -> float:
        return _ratio(self.games, self.seconds)

    def as_json(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "win_rate": self.win_rate,
            "interval": list(self.interval),
            "pairs": self.pairs,
            "first_dealer_win_rate": self.first_dealer_win_rate,
            "hands_per_game": self.hands_per_game,
            "averages": self.averages,
            "margin": self.margin,
            "margin_interval": list(self.margin_interval),
            "sides": list(self.sides),
            "games_per_second": self.games_per_second,
        }

    def _averages(self, *sides: int) -> dict[str, float]:
        def average(counts: tuple[int, ...]) -> float:
            places = [side + count for side in sides for count in counts]
            points = sum(self._totals[place] for place in places)
            return _ratio(points, sum(self._totals[place + 1] for place in places))

        return {name: average(counts) for name, counts in _AVERAGES.items()}


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
