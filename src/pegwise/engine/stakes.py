"""What a game is played for: the win, match points, or a match from its standing."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from pegwise.rules.errors import PegwiseError, quoted
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

_SKUNK_TIE_BREAK = 0.005  # in games, a skunk that scores nothing: enough to settle a decided game


class Scoring(StrEnum):
    WIN = "win"  # a skunk is a win like any other
    MATCH = "match"  # 1 a win, 2 a skunk
    AMERICAN = "american"  # 2 and 3

    @classmethod
    def of(cls, name: str) -> "Scoring":
        try:
            return cls(str(name).strip().lower())
        except ValueError:
            raise PegwiseError(
                f"There is no scoring called {quoted(str(name))}. Choose win, match or american."
            ) from None

    @classmethod
    def under(cls, rules: Rules, otherwise: str = "win") -> "Scoring":
        """A match has its own scoring, and a game without skunks is played for the win."""
        chosen = cls.of(otherwise)
        if not rules.skunk_lines or (rules.match and not rules.match.skunks):
            return cls.WIN
        if rules.match is None:
            return chosen
        return cls.AMERICAN if rules.match.american else cls.MATCH

    def points(self, skunk: bool) -> int:
        """The winner's match points."""
        win = 2 if self is Scoring.AMERICAN else 1
        return win + 1 if skunk and self is not Scoring.WIN else win


@dataclass(frozen=True, slots=True)
class Prospects:
    """One player's chances in a game."""

    win: float  # with a skunk or without
    skunk: float
    skunked: float


@dataclass(frozen=True, slots=True)
class Stakes:
    """What each result is worth, in games: a plain loss is 0 and a plain win is 1."""

    scoring: Scoring
    skunk: float  # what a skunk adds to a win
    skunked: float  # and takes from a loss
    match: tuple[float, ...] = ()  # its chance after being skunked, a loss, a win and a skunk

    @property
    def skunks_count(self) -> bool:
        return max(self.skunk, self.skunked) > _SKUNK_TIE_BREAK

    def worth(self, win: float, skunk: float, skunked: float) -> float:
        return win + self.skunk * skunk - self.skunked * skunked

    def equity(self, win: float, skunk: float, skunked: float) -> float:
        """Expected match points, won less lost."""
        plain, most = self.scoring.points(False), self.scoring.points(True)
        return plain * (2 * win - 1) + (most - plain) * (skunk - skunked)

    def match_win(self, win: float, skunk: float, skunked: float) -> float | None:
        """The chance of winning the match, if there is one."""
        if not self.match:
            return None
        chances = skunked, 1 - win - skunked, win - skunk, skunk
        return sum(chance * after for chance, after in zip(chances, self.match, strict=True))


def stakes_in(view: View, first_dealer: Prospects) -> Stakes:
    """For a game of a match, whose later games are expected to go as `first_dealer` says."""
    assert view.rules.match is not None
    mine, theirs = (view.rules.match.target - view.standing[view.seat ^ other] for other in (0, 1))
    return _match_stakes(Scoring.under(view.rules), mine, theirs, first_dealer)


def stakes_for(scoring: Scoring, rules: Rules = SIX_CARD) -> Stakes:
    if not rules.skunk_lines:
        return Stakes(Scoring.WIN, 0.0, 0.0)
    plain = scoring.points(False)
    skunk = max((scoring.points(True) - plain) / (2 * plain), _SKUNK_TIE_BREAK)
    return Stakes(scoring, skunk, skunk)


@lru_cache(256)
def _match_stakes(scoring: Scoring, mine: int, theirs: int, first_dealer: Prospects) -> Stakes:
    """With these match points to go. The loser of a game deals first in the next."""
    plain, most = scoring.points(False), scoring.points(True)
    win, skunk, skunked = first_dealer.win, first_dealer.skunk, first_dealer.skunked
    chances = skunked, 1 - win - skunked, win - skunk, skunk
    # The first dealer's chance and the other's are kept apart, as 1 - 1e-20 would round to 1.
    dealing: dict[tuple[int, int], tuple[float, ...]] = {}

    def after(own: int, other: int) -> list[tuple[float, ...]]:
        lost = [dealing.get((own, other - points), (0.0, 1.0)) for points in (most, plain)]
        won = [dealing.get((other, own - points), (0.0, 1.0))[::-1] for points in (plain, most)]
        return lost + won

    longer = max(mine, theirs)
    for both in range(2, mine + theirs):
        for own in range(max(1, both - longer), min(both, longer + 1)):
            dealing[own, both - own] = tuple(
                sum(chance * result for chance, result in zip(chances, side, strict=True))
                for side in zip(*after(own, both - own), strict=True)
            )
    winning, losing = zip(*after(mine, theirs), strict=True)
    worst, loss, won, best = min(winning, losing, key=sum)  # the smaller are the more exact
    unit = won - loss
    return Stakes(
        scoring,
        max((best - won) / unit, _SKUNK_TIE_BREAK),
        max((loss - worst) / unit, _SKUNK_TIE_BREAK),
        winning,
    )
