"""What a match found. Everything but the time follows from whole-number counts."""

import math
from dataclasses import dataclass, field
from typing import Any

from pegwise.engine.arena import series
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import SIX_CARD, Rules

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

    rules: Rules = SIX_CARD
    _totals: tuple[int, ...] = field(default=(0,) * series.TOTALS, repr=False)
    seconds: float = field(default=0.0, compare=False)  # of play, without start-up

    def __add__(self, other: "MatchResult") -> "MatchResult":
        if self.games and other.games and self.rules != other.rules:
            raise PegwiseError("Results can be added only if they are of the same game.")
        totals = tuple(a + b for a, b in zip(self._totals, other._totals, strict=True))
        rules = other.rules if other.games else self.rules
        return MatchResult(rules, totals, self.seconds + other.seconds)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<won {self.win_rate:.1%} ({low:.1%} to {high:.1%}) of {self.games:,} games>"

    @property
    def rounds(self) -> tuple[int, ...]:
        """In how many rounds A won no game, one, two and, in three-handed, three."""
        return self._totals[series.ROUNDS : series.ROUNDS + self._size + 1]

    @property
    def pairs(self) -> dict[str, int]:
        """In how many rounds A won every game, some and none."""
        lost, *split, won = self.rounds
        return {"won": won, "split": sum(split), "lost": lost}

    @property
    def games(self) -> int:
        return self._size * sum(self.rounds)

    @property
    def wins(self) -> int:
        return sum(won * rounds for won, rounds in enumerate(self.rounds))

    @property
    def win_rate(self) -> float:
        return _ratio(self.wins, self.games)

    @property
    def interval(self) -> tuple[float, float]:
        """95%, from the rounds, whose games are not independent.

        One round won and one lost are added, so that a few games never look like certainty.
        """
        size, rounds = self._size, sum(self.rounds) + 2
        lead = squares = 0.0  # a round's lead is from -1 to 1
        for won, times in enumerate(self.rounds):
            share, its_lead = (times + (won in (0, size))) / rounds, 2 * won / size - 1
            lead += share * its_lead
            squares += share * its_lead**2
        error = _Z * math.sqrt((squares - lead**2) / rounds)
        return max(0.0, (1 + lead - error) / 2), min(1.0, (1 + lead + error) / 2)

    @property
    def margin(self) -> float:
        """Match points a game, less the other sides' average."""
        return _ratio(self._totals[series.MARGIN], self.games * (self._size - 1))

    @property
    def margin_interval(self) -> tuple[float, float]:
        """95%, made as `interval` is: each game of the rounds added is worth one match point."""
        won, lost = self._size * (self._size - 1), -self._size
        rounds = sum(self.rounds) + 2
        mean = (self._totals[series.MARGIN] + won + lost) / rounds
        squares = (self._totals[series.SQUARES] + won**2 + lost**2) / rounds
        error = _Z * math.sqrt((squares - mean**2) / rounds)
        return (mean - error) / won, (mean + error) / won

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
            "rounds": list(self.rounds),
            "first_dealer_win_rate": self.first_dealer_win_rate,
            "hands_per_game": self.hands_per_game,
            "averages": self.averages,
            "margin": self.margin,
            "margin_interval": list(self.margin_interval),
            "sides": list(self.sides),
            "games_per_second": self.games_per_second,
        }

    @property
    def _size(self) -> int:
        """The games in a round."""
        return len(self.rules.sides)

    def _averages(self, *sides: int) -> dict[str, float]:
        def average(counts: tuple[int, ...]) -> float:
            places = [side + count for side in sides for count in counts]
            points = sum(self._totals[place] for place in places)
            return _ratio(points, sum(self._totals[place + 1] for place in places))

        return {name: average(counts) for name, counts in _AVERAGES.items()}


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
