"""Between a View and the environments' arrays, so that what was learnt can take a seat."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, SupportsIndex

import numpy as np

from pegwise.engine.packed import cards_moved, packed_view
from pegwise.engine.tables import tables_for
from pegwise.env.observation import Mask, Moves, Observation, mask_of, observed
from pegwise.rules.cards import Card, Cards, labels
from pegwise.rules.errors import IllegalError
from pegwise.rules.player import Player
from pegwise.rules.state import Phase
from pegwise.rules.view import View

Policy = Callable[[Observation, Mask], Any]


def observe(view: View) -> tuple[Observation, Mask]:
    """The observation and action mask that the environments give for this choice."""
    observation, moves = _observed(view)
    return observation, mask_of(moves)


def cards_of(view: View, action: SupportsIndex) -> Cards:
    """The cards that an action throws, or the one that it lays."""
    return _cards(view, _observed(view)[1], action)


def action_of(view: View, cards: Card | Iterable[Card]) -> int:
    """The action that throws these cards, or lays this one."""
    wanted = sorted([cards] if isinstance(cards, Card) else cards)
    for action, option in _options(view).items():
        if sorted(option) == wanted:
            return action
    raise IllegalError(f"{labels(wanted) or 'No card'} is not a legal move now.")


def as_player(policy: Policy) -> Player:
    """A player that takes the action `policy(observation, mask)`."""
    return Learner(policy)


@dataclass(frozen=True, slots=True)
class Learner:
    policy: Policy

    def throw(self, view: View) -> Cards:
        observation, moves = _observed(view)
        return _cards(view, moves, self.policy(observation, mask_of(moves)))

    def play(self, view: View) -> Card:
        """As in the environments, the policy is asked only where there is a choice."""
        return view.playable[0] if len(view.playable) == 1 else self.throw(view)[0]


def described(view: View) -> str:
    """The choice in words, with the number of each legal action."""
    seats = (view.seat, *view.rules.round_from(view.seat))[: len(view.rules.sides)]
    scores = "–".join(str(view.scores[seat]) for seat in seats)
    lines = [f"Score {scores}, {'your' if view.owns_crib else 'their'} crib."]
    if view.starter:
        count = f"{view.count} ({labels(view.sequence)})" if view.count else "0"
        lines.append(f"Starter {view.starter.label}, count {count}.")
    lines.append(f"Hand {labels(sorted(view.hand))}.")
    verb = "throw" if view.phase is Phase.THROW else "lay"
    options = _options(view).items()
    lines += [f"{action:3}: {verb} {labels(sorted(cards))}" for action, cards in options]
    return "\n".join(lines)


def refusal(action: object, moves: Moves, where: str = "") -> IllegalError:
    legal = ", ".join(map(str, np.flatnonzero(moves)))
    return IllegalError(f"Action {action} is illegal{where}. The action mask allows {legal}.")


def _observed(view: View) -> tuple[Observation, Moves]:
    phase = Phase.THROW if view.phase is Phase.THROW else Phase.PLAY
    return observed(packed_view(view, phase), tables_for(view.rules), True)


def _options(view: View) -> dict[int, Cards]:
    moves = _observed(view)[1].tolist()
    return {action: cards_moved(view.hand, move) for action, move in enumerate(moves) if move}


def _cards(view: View, moves: Moves, action: SupportsIndex) -> Cards:
    try:
        number = action.__index__()
    except (AttributeError, TypeError):
        raise IllegalError(f"An action is a whole number, not {action!r}.") from None
    if not 0 <= number < len(moves) or not moves[number]:
        raise refusal(number, moves)
    return cards_moved(view.hand, int(moves[number]))
