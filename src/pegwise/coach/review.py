"""Every choice in a game, judged on what the chooser could see at the time."""

from collections.abc import Iterator
from dataclasses import dataclass

from pegwise.coach.judgement import Judgement, judge
from pegwise.engine.stakes import Scoring
from pegwise.rules.actions import Deal, Lay, Throw
from pegwise.rules.cards import Cards
from pegwise.rules.events import DealEnded
from pegwise.rules.game import Game
from pegwise.rules.state import Phase
from pegwise.rules.view import View, view_of


@dataclass(frozen=True, slots=True)
class Decision(Judgement):
    """A move that was made in a game."""

    deal: int  # from 1
    at: int  # how many of the game's events came before it

    @property
    def seat(self) -> int:
        return self.view.seat


@dataclass(frozen=True, slots=True)
class Choice:
    """An unforced move, not yet judged."""

    view: View
    cards: Cards
    deal: int
    at: int

    def judged(self, scoring: str = Scoring.WIN) -> Decision:
        found = judge(self.view, self.cards, scoring)
        return Decision(self.view, found.options, found.option, found.stakes, self.deal, self.at)


def settled_events(game: Game) -> int:
    """How many of the game's events belong to finished deals, of which nothing is secret."""
    if game.state.phase is Phase.OVER:
        return len(game.events)
    ends = (place for place, event in enumerate(game.events, 1) if isinstance(event, DealEnded))
    return max(ends, default=0)


def moves_known_to(game: Game, viewer: int | None) -> Iterator[Choice]:
    """Everyone's moves in the finished deals, and the viewer's own since.

    A move comes with its maker's hand, so another's stays secret until its deal is over,
    and one that was made from cards that a record leaves unknown is left out.
    """
    at, settled = 0, settled_events(game)
    deals = [action for action in game.actions if isinstance(action, Deal)]
    for state, action, caused in game.steps():
        if (
            isinstance(action, Throw | Lay)
            and (at < settled or action.seat == viewer)
            and deals[state.deal - 1].tells_cards_of(action.seat)
        ):
            view = view_of(state, action.seat)
            if isinstance(action, Throw):
                yield Choice(view, action.cards, state.deal, at)
            elif len(view.playable) > 1:
                yield Choice(view, (action.card,), state.deal, at)
        at += len(caused)


def decisions(game: Game, seat: int) -> tuple[Decision, ...]:
    """One seat's unforced moves, in order."""
    return tuple(move.judged() for move in moves_known_to(game, seat) if move.view.seat == seat)
