"""One move, judged by Master against all those that could have been made."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import TypeVar

from pegwise.coach.reasons import why
from pegwise.coach.reasons.figures import Chances, Option, close, noise, value_noise
from pegwise.coach.reasons.finish import points_matter
from pegwise.coach.reasons.replies import with_the_go
from pegwise.engine.options import Adviser, ThrowOption
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring, Stakes
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.view import View

_Option = TypeVar("_Option", bound=Option)


class Verdict(StrEnum):
    BEST = "best"
    TIE = "tie"  # another move, too close to the best to matter or to tell apart
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss, in games, that earns each verdict. In an open game a point is worth about 0.02.
_LEAST_LOSS = {Verdict.BLUNDER: 0.05, Verdict.MISTAKE: 0.02, Verdict.SLIP: 0.003}
# Once a game is as good as decided no move changes the chance, so the skunk and points tell.
_DECIDED = 0.05
_SLIP_SKUNK = 0.05
_SLIP_POINTS = 0.5
# From this chance a skunk is worth showing, where it counts and where it does not.
_SKUNK_AT_STAKE, _SKUNK_IN_SIGHT = 0.02, 0.2
_POSITIONS_CACHED = 1024  # about 5 MB


@dataclass(frozen=True, slots=True)
class Judgement:
    view: View
    options: tuple[Option, ...]  # best first
    option: Option  # the one that was taken
    stakes: Stakes

    @property
    def kind(self) -> str:
        """Either "throw" or "play"."""
        return self.view.phase.value

    @property
    def verb(self) -> str:
        return "throw" if self.view.phase is Phase.THROW else "lay"

    def instead(self, option: Option) -> "Judgement":
        """Another of the options, judged."""
        return Judgement(self.view, self.options, option, self.stakes)

    @property
    def chosen(self) -> Cards:
        return cards_of(self.option)

    @property
    def best_option(self) -> Option:
        """The move taken, if no other is any better: suits often make no difference."""
        first = self.options[0]
        equal = (first.worth, first.value) == (self.option.worth, self.option.value)
        return self.option if equal else first

    @property
    def best(self) -> Cards:
        return cards_of(self.best_option)

    @property
    def chance_lost(self) -> float:
        """Of winning this game, from 0 to 1."""
        return 0.0 if self._unsure else max(self._behind.win, 0.0)

    @property
    def loss(self) -> float:
        """In games: the chance of winning, and the skunks too where they count."""
        return 0.0 if self._unsure else max(self._gap, 0.0)

    @property
    def noise(self) -> float:
        """How far sampling may have moved the loss. There is none in six-card."""
        return 0.0 if self.option is self.best_option else noise(self.best_option, self.option)

    @property
    def within_noise(self) -> bool:
        """Whether this is a tie because Master's samples cannot tell the move from the best."""
        return self._unsure and self.verdict is Verdict.TIE

    @property
    def loss_words(self) -> str:
        """The loss in what is being played for."""
        best, taken = self.best_option.match_win, self.option.match_win
        if self.within_noise:
            return "too little to tell"
        if best is not None and taken is not None:
            return f"{max(best - taken, 0):.1%} of the match"
        if self.stakes.skunks_count:
            return f"{max(self._behind.equity, 0):.3f} match points"
        if self.loss < _LEAST_LOSS[Verdict.SLIP] and self._skunk_lost >= _SLIP_SKUNK:
            return f"{self._skunk_lost:.0%} in the chance of a skunk"
        return f"{self.loss:.1%}"

    @property
    def points_lost(self) -> float:
        """On average; 0 where the best move gives up points for the sake of winning."""
        lost = self.best_option.value - self.option.value
        return lost if lost > self._value_noise else 0.0

    @property
    def verdict(self) -> Verdict:
        """By the least that the move can have lost, given the noise in its figures."""
        if self.option is self.best_option:
            return Verdict.BEST
        loss = self.loss - self.noise
        for verdict, least in _LEAST_LOSS.items():
            if loss >= least:
                return verdict
        decided = not _DECIDED < Chances.of(self.best_option).win < 1 - _DECIDED
        points = self.points_lost - self._value_noise
        careless = points >= _SLIP_POINTS and points_matter(self.view)
        weight = min(self.stakes.skunk, self.stakes.skunked)  # that a skunk has in the noise
        skunk_noise = self.noise / weight if weight else 0
        slip = decided and (careless or self._skunk_lost - skunk_noise >= _SLIP_SKUNK)
        return Verdict.SLIP if slip else Verdict.TIE

    @property
    def is_error(self) -> bool:
        return self.verdict not in (Verdict.BEST, Verdict.TIE)

    @property
    def is_mistake(self) -> bool:
        """Worse than a slip."""
        return self.verdict in (Verdict.MISTAKE, Verdict.BLUNDER)

    @property
    def why(self) -> str:
        """What the best move has over the one taken, or what was good about the one taken."""
        if self.is_error:
            return self.why_not
        return str(why(self.view, self.options, self.option))

    @property
    def why_not(self) -> str:
        """What the best move has over this one, however little; for the best, why it is."""
        if self.within_noise:
            return str(close(self.best_option, self.option))
        return str(why(self.view, self.options, self.best_option, self.option))

    @property
    def _gap(self) -> float:
        return self._behind.worth if self.stakes.skunks_count else self._behind.win

    @property
    def _value_noise(self) -> float:
        return value_noise(self.best_option, self.option)

    @property
    def _unsure(self) -> bool:
        return self.noise > 0 and self._gap <= self.noise

    @property
    def _behind(self) -> Chances:
        best, taken = Chances.of(self.best_option), Chances.of(self.option)
        return Chances(*(more - less for more, less in zip(best, taken, strict=True)))

    @property
    def _skunk_lost(self) -> float:
        return self._behind.skunk - self._behind.skunked


def cards_of(option: Option) -> Cards:
    return option.throw if isinstance(option, ThrowOption) else (option.card,)


@lru_cache(_POSITIONS_CACHED)  # a hint, a warning, a review and a retry ask the same
def options_from(adviser: Adviser, view: View) -> tuple[Option, ...]:
    """A position's figures, best first. Every part of the coach takes them from here."""
    if view.phase is Phase.THROW:
        return adviser.throw_options(view)
    return tuple(with_the_go(view, option) for option in adviser.play_options(view))


def option_for(view: View, options: Sequence[_Option], cards: Sequence[Card]) -> _Option:
    """The option that throws or lays these cards. Raises IllegalError if that is no legal move."""
    for option in options:
        if sorted(cards_of(option)) == sorted(cards):
            return option
    if view.phase is Phase.THROW:
        raise IllegalError(f"Throw {view.rules.thrown} of the cards in that hand.")
    raise IllegalError("Lay one card from that hand that keeps the count at 31 or under.")


def judge(view: View, cards: Cards, scoring: str = Scoring.WIN) -> Judgement:
    """Judge throwing or laying these cards. A match in the view's rules overrides `scoring`."""
    best = judge_all(view, scoring)[0]
    return best.instead(option_for(view, best.options, cards))


def judge_all(view: View, scoring: str = Scoring.WIN) -> list[Judgement]:
    """Every move, best first."""
    options, stakes = options_from(master(scoring), view), master(scoring).stakes(view)
    return [Judgement(view, options, option, stakes) for option in options]


def skunks_matter(options: Sequence[Option], stakes: Stakes) -> bool:
    likeliest = max(max(option.skunk or 0, option.skunked or 0) for option in options)
    return likeliest >= (_SKUNK_AT_STAKE if stakes.skunks_count else _SKUNK_IN_SIGHT)
