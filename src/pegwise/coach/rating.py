"""A rating from the quality of a player's moves. docs/rating.md has the method and its check.

The scale is Elo's, with Otto at 1500.
"""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import NormalDist
from typing import NamedTuple

from pegwise.coach.judgement import Judgement
from pegwise.coach.reasons.figures import Chances
from pegwise.coach.reasons.finish import need, their_need
from pegwise.rules.variants import SIX_CARD, Rules

OTTO = 1500
COMPUTERS = {"simple": 1354, "toby": 1434, "otto": OTTO, "master": 1575}  # from paired games

_LOWEST = 600  # about what moving at random earns
_NORMAL = NormalDist()
_Z = _NORMAL.inv_cdf(0.975)
# The final margin has this variance for each hole that the leader has to go. The last deal
# is no less uncertain for starting close to home.
_VARIANCE_A_HOLE, _LAST_DEAL = 3.4, 28
_SLIGHT_WORTH = 0.002  # of a point, in games; a move with only this much at stake counts half
_LEAST_SQUARES = 2.0  # as if everyone had one mistake to come, so that a clean start is not certain
_HALF_LIFE = 15  # games, after which one counts half as much
_UNEXPLAINED = 10  # rating points by which players with the same figures differ


class Scale(NamedTuple):
    """How the points that one kind of move loses turn into a rating."""

    ottos_loss: float  # a move
    rating_a_point: float


# `python -m benchmarks.rating` fits these.
THROWS = Scale(ottos_loss=0.125, rating_a_point=136)
PLAYS = Scale(ottos_loss=0.172, rating_a_point=343)


def is_rated(rules: Rules) -> bool:
    """The scale, the habits and their drills are all of six-card, to 61 or 121."""
    return rules.name == SIX_CARD.name


@dataclass(frozen=True, slots=True)
class Tally:
    """What some moves of one kind lost. This is a stored format."""

    points: float = 0.0
    squares: float = 0.0  # of each move's points
    moves: float = 0.0  # a move in a game that was as good as decided is less than one

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.points + other.points, self.squares + other.squares, self.moves + other.moves
        )

    def faded(self, share: float) -> "Tally":
        return Tally(share * self.points, share**2 * self.squares, share * self.moves)


def tally_of(move: Judgement) -> Tally:
    """The chance that it lost, over what a point was worth there: so close games weigh no more."""
    worth = _worth_of_a_point(move)
    points = move.loss / (worth + _SLIGHT_WORTH)
    return Tally(points, points**2, worth / (worth + _SLIGHT_WORTH))


def _worth_of_a_point(move: Judgement) -> float:
    """In games, half-way between the best move and this one, if margins are normally spread."""
    best, taken, stakes = Chances.of(move.best_option), Chances.of(move.option), move.stakes
    slope = _slope(best.win, taken.win)
    if stakes.skunks_count:
        slope += stakes.skunk * _slope(best.skunk, taken.skunk)
        slope += stakes.skunked * _slope(best.skunked, taken.skunked)
    to_go = min(need(move.view), their_need(move.view))
    return slope / math.sqrt(_VARIANCE_A_HOLE * max(to_go, _LAST_DEAL))


def _slope(chance: float, other: float) -> float:
    middle = (chance + other) / 2
    return _NORMAL.pdf(_NORMAL.inv_cdf(middle)) if 0 < middle < 1 else 0.0


@dataclass(frozen=True, slots=True)
class Estimate:
    rating: int
    interval: tuple[int, int]  # 95%

    @classmethod
    def about(cls, rating: float, margin: float) -> "Estimate":
        return cls(round(rating), (max(round(rating - margin), 0), round(rating + margin)))

    def differs_from(self, other: "Estimate") -> bool:
        """By more than chance would explain."""
        margins = ((high - low) / 2 for low, high in (self.interval, other.interval))
        return abs(self.rating - other.rating) > math.hypot(*margins)


@dataclass(frozen=True, slots=True)
class Form:
    """A player's moves, added up. Each kind is rated as if Otto made the others."""

    throws: Tally = Tally()
    plays: Tally = Tally()

    def __add__(self, other: "Form") -> "Form":
        return Form(self.throws + other.throws, self.plays + other.plays)

    def faded(self, share: float) -> "Form":
        return Form(self.throws.faded(share), self.plays.faded(share))

    @property
    def of_throws(self) -> Estimate | None:
        return _estimate((self.throws, THROWS))

    @property
    def of_plays(self) -> Estimate | None:
        return _estimate((self.plays, PLAYS))

    @property
    def whole(self) -> Estimate | None:
        return _estimate((self.throws, THROWS), (self.plays, PLAYS))


def form_of(games: Iterable[Form]) -> Form:
    return sum(games, Form())


def forms_after(games: Iterable[Form]) -> Iterator[Form]:
    """A player's form as it stood after each of these, in which recent games count most."""
    form = Form()
    for game in games:
        form = form.faded(0.5 ** (1 / _HALF_LIFE)) + game
        yield form


def _estimate(*kinds: tuple[Tally, Scale]) -> Estimate | None:
    """None unless there is a move of each kind that mattered."""
    rating, variance = float(OTTO), float(_UNEXPLAINED**2)
    for tally, scale in kinds:
        if tally.moves < 0.5:
            return None
        rating -= scale.rating_a_point * (tally.points / tally.moves - scale.ottos_loss)
        variance += (scale.rating_a_point / tally.moves) ** 2 * (tally.squares + _LEAST_SQUARES)
    return Estimate.about(max(rating, _LOWEST), _Z * math.sqrt(variance))


def chance_against_otto(rating: float) -> float:
    return 1 / (1 + math.pow(10, (OTTO - rating) / 400))


def against_otto(rating: float) -> str:
    """How often this rating beats him: "about 4 games in 10"."""
    chance = chance_against_otto(rating)
    if games := round(10 * chance):
        return f"about {games} game{'s' if games > 1 else ''} in 10"
    return "less than 1 game in 20"


def better_opponent(estimate: Estimate, opponent: str) -> str | None:
    """The computer player nearest to this rating, if it is nearer at both ends of the interval."""
    nearest = min(COMPUTERS, key=lambda name: abs(COMPUTERS[name] - estimate.rating))
    nearer = (
        abs(COMPUTERS[nearest] - end) < abs(COMPUTERS[opponent] - end) for end in estimate.interval
    )
    return nearest if all(nearer) else None
