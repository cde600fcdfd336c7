"""A game with its history: where it started, what was done and what came of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from pegwise.rules.actions import Action, Deal, SetScores, Throw, Turn
from pegwise.rules.cards import Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Event
from pegwise.rules.state import State, opening
from pegwise.rules.step import Referee, apply
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View, as_seen, view_of

# How people stop a game short. It is a loss for that seat's side, unless it is abandoned.
HowStopped = Literal["resigned", "forfeited", "abandoned"]


@dataclass(frozen=True, slots=True)
class Game:
    start: State
    state: State
    actions: tuple[Action, ...] = ()
    events: tuple[Event, ...] = ()

    @classmethod
    def new(
        cls,
        rules: Rules = SIX_CARD,
        *,
        dealer: int | None = None,
        scores: Sequence[int] | None = None,
        standing: Sequence[int] | None = None,
    ) -> "Game":
        """With no dealer, the game starts with the cut."""
        start = opening(rules, dealer=dealer, scores=scores, standing=standing)
        return cls(start, start)

    @property
    def rules(self) -> Rules:
        return self.start.rules

    @property
    def pegged_by_hand(self) -> bool:
        """Whether some points are known only from the scores, and not from cards."""
        return any(isinstance(action, SetScores) for action in self.actions)

    @property
    def lacks_suits(self) -> bool:
        """Whether some cards are known by their ranks alone."""
        dealt = (sum(each.hands, ()) for each in self.actions if isinstance(each, Deal))
        turned = (each.starter for each in self.actions if isinstance(each, Turn))
        return any(card.known and not card.suit for card in chain(*dealt, turned))

    @property
    def real_cards(self) -> bool:
        """Whether it can only have been played away from Pegwise, and cannot go on at its table."""
        return self.pegged_by_hand or self.lacks_suits

    def after(self, *actions: Action) -> "Game":
        """The game once these actions are taken; this one stays as it is."""
        referee = Referee(self.state)
        for action in actions:
            referee.take(action)
        events = self.events + tuple(referee.events)
        return Game(self.start, referee.state(), self.actions + actions, events)

    def view(self, seat: int) -> View:
        return view_of(self.state, seat)

    def seen_by(self, seat: int) -> tuple[Event, ...]:
        return tuple(as_seen(event, seat) for event in self.events)

    def steps(self) -> Iterator[tuple[State, Action, tuple[Event, ...]]]:
        """Each action, with the state it was taken in and the events it caused."""
        state = self.start
        for action in self.actions:
            following, caused = apply(state, action)
            yield state, action, caused
            state = following

    def before_deals(self) -> tuple[State, ...]:
        """How the game stood before each deal, with its `scores` and its `dealer`."""
        return tuple(state for state, action, _ in self.steps() if isinstance(action, Deal))

    def known_throws(self) -> Iterator[tuple[View, Cards]]:
        """Each throw from cards that are all known, with the view that it was chosen from."""
        deal = Deal(())
        for state, action, _ in self.steps():
            if isinstance(action, Deal):
                deal = action
            elif isinstance(action, Throw) and deal.tells_cards_of(action.seat):
                yield view_of(state, action.seat), action.cards

    def rematch(self) -> "Game":
        """The next game: the losing side deals, and a match carries on unless it is won."""
        state = self.state
        if state.winner is None:
            raise IllegalError("A rematch follows a finished game.")
        loser = min(self.rules.round_from(state.winner), key=lambda seat: state.scores[seat])
        standing = None if state.match_over else state.standing
        return Game.new(self.rules, dealer=loser, standing=standing)


def game_of(start: State, referee: Referee) -> Game:
    """The game that a referee has kept since this start."""
    return Game(start, referee.state(), tuple(referee.actions), tuple(referee.events))
