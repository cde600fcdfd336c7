"""Every choice in a game, judged by Master on what the chooser could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import TYPE_CHECKING

from pegwise.coach.reasons import why_play, why_throw
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.players import master_plays
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.errors import IllegalError, PegwiseError
from pegwise.rules.events import DealEnded
from pegwise.rules.game import Game
from pegwise.rules.state import Phase
from pegwise.rules.variants import Rules
from pegwise.rules.view import View, view_of

if TYPE_CHECKING:
    from pegwise.engine.master import Master

Option = ThrowOption | PlayOption


class Verdict(StrEnum):
    BEST = "best"
    TIE = "tie"  # another move, too close to the best to tell apart
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


# The least loss, in chance of winning, that earns each verdict. In an open game a point is
# worth about 0.02.
_LEAST_LOSS = {Verdict.BLUNDER: 0.05, Verdict.MISTAKE: 0.02, Verdict.SLIP: 0.003}
# Once a game is as good as decided no move changes the chance, so points tell instead.
_DECIDED = 0.05
_SLIP_POINTS = 0.5


@dataclass(frozen=True, slots=True)
class Judgement:
    """One move beside all those that could have been made."""

    view: View
    options: tuple[Option, ...]  # best first
    option: Option  # the one that was taken

    @property
    def kind(self) -> str:
        """Either "throw" or "play"."""
        return self.view.phase.value

    @property
    def chosen(self) -> Cards:
        return cards_of(self.option)

    @property
    def best_option(self) -> Option:
        """The move taken, if no other is any better: suits often make no difference."""
        first = self.options[0]
        equal = (first.win, first.value) == (self.option.win, self.option.value)
        return self.option if equal else first

    @property
    def best(self) -> Cards:
        return cards_of(self.best_option)

    @property
    def loss(self) -> float:
        """In chance of winning, from 0 to 1."""
        return max(chance_of(self.best_option) - chance_of(self.option), 0.0)

    @property
    def points_lost(self) -> float:
        """On average; 0 where the best move gives up points for the sake of winning."""
        return max(self.best_option.value - self.option.value, 0.0)

    @property
    def verdict(self) -> Verdict:
        if self.option is self.best_option:
            return Verdict.BEST
        for verdict, least in _LEAST_LOSS.items():
            if self.loss >= least:
                return verdict
        decided = not _DECIDED < chance_of(self.best_option) < 1 - _DECIDED
        return Verdict.SLIP if decided and self.points_lost >= _SLIP_POINTS else Verdict.TIE

    @property
    def is_error(self) -> bool:
        return self.verdict not in (Verdict.BEST, Verdict.TIE)

    @property
    def why(self) -> str:
        """What the best move has over the one taken, or what was good about the one taken."""
        best = self.best_option if self.is_error else self.option
        if isinstance(best, ThrowOption):
            assert isinstance(self.option, ThrowOption)
            return why_throw(self.view, best, self.option)
        assert isinstance(self.option, PlayOption)
        return why_play(self.view, best, self.option)


@dataclass(frozen=True, slots=True)
class Decision(Judgement):
    """A move that was made in a game."""

    deal: int  # from 1
    at: int  # how many of the game's events came before it

    @property
    def seat(self) -> int:
        return self.view.seat


def cards_of(option: Option) -> Cards:
    return option.throw if isinstance(option, ThrowOption) else (option.card,)


def chance_of(option: Option) -> float:
    assert option.win is not None, "Master gives every option its chance"
    return option.win


def not_covered(rules: Rules) -> str | None:
    """Why games under these rules cannot be reviewed, if they cannot."""
    if master_plays(rules):
        return None
    return (
        f"The review does not cover {rules.name} cribbage: "
        "Master, who judges the moves, plays only the six-card game for two."
    )


@cache
def master() -> "Master":
    from pegwise.engine.master import Master  # slow to import, and the page must not wait

    return Master()


def options_in(view: View) -> tuple[Option, ...]:
    if view.phase is Phase.THROW:
        return master().throw_options(view)
    return master().play_options(view)


def judge(view: View, cards: Cards) -> Judgement:
    """Judge throwing or laying these cards, or raise IllegalError if that is no legal move."""
    options = options_in(view)
    for option in options:
        if sorted(cards_of(option)) == sorted(cards):
            return Judgement(view, options, option)
    if view.phase is Phase.THROW:
        raise IllegalError(f"Throw {view.rules.thrown} of the cards in that hand.")
    raise IllegalError("Lay one card from that hand that keeps the count at 31 or under.")


def settled_events(game: Game) -> int:
    """How many of the game's events belong to finished deals, of which nothing is secret."""
    if game.state.phase is Phase.OVER:
        return len(game.events)
    ends = (place for place, event in enumerate(game.events, 1) if isinstance(event, DealEnded))
    return max(ends, default=0)


@dataclass(frozen=True, slots=True)
class Move:
    """An unforced move, not yet judged."""

    view: View
    cards: Cards
    deal: int
    at: int

    def judged(self) -> Decision:
        judgement = judge(self.view, self.cards)
        return Decision(self.view, judgement.options, judgement.option, self.deal, self.at)


def moves_known_to(game: Game, viewer: int | None) -> Iterator[Move]:
    """Everyone's moves in the finished deals, and the viewer's own since.

    A move comes with its maker's hand, so another's stays secret until its deal is over.
    """
    if reason := not_covered(game.rules):
        raise PegwiseError(reason)
    at, settled = 0, settled_events(game)
    for state, action, caused in game.steps():
        if isinstance(action, Throw | Lay) and (at < settled or action.seat == viewer):
            view = view_of(state, action.seat)
            if isinstance(action, Throw):
                yield Move(view, action.cards, state.deal, at)
            elif len(view.playable) > 1:
                yield Move(view, (action.card,), state.deal, at)
        at += len(caused)


def decisions(game: Game, seat: int) -> tuple[Decision, ...]:
    """One seat's unforced moves, in order."""
    return tuple(move.judged() for move in moves_known_to(game, seat) if move.view.seat == seat)
