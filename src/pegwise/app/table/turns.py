"""Whose move it is, and how much of the game each seat has been shown.

The first person to press Continue moves the game on. Each of the others is then one more step
`behind`, and is shown the game only as far as they have continued. So nobody waits, and nobody
misses a count.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from pegwise.app.store.saved import Saved, Status
from pegwise.rules.actions import Claim, Cut, Deal, Show, Throw
from pegwise.rules.events import CutMade, Dealt, Pegged, Shown, Source
from pegwise.rules.game import Game
from pegwise.rules.scoring import BEST_HAND, Kind, total
from pegwise.rules.state import Phase, State
from pegwise.rules.step import apply


class Ask(StrEnum):
    """What the table is waiting for a person to do."""

    CUT = "cut"
    THROW = "throw"
    LAY = "lay"
    CLAIM = "claim"
    CONTINUE = "continue"
    WAIT = "wait"
    OVER = "over"


_CHOICES = {Phase.THROW: Ask.THROW, Phase.PLAY: Ask.LAY, Phase.CLAIM: Ask.CLAIM}
_NO_CHOICE = {Phase.CUT: Ask.CUT, Phase.OVER: Ask.OVER}


class Place(NamedTuple):
    """Where one seat has got to."""

    ask: Ask
    events: int  # how many it has been shown
    revision: int  # rises with every change that the seat is shown


def awaited(state: State) -> tuple[int, ...]:
    """The seats that have a choice to make."""
    if state.phase is Phase.THROW:
        return tuple(seat for seat, thrown in enumerate(state.thrown) if not thrown)
    return (state.turn,) if state.phase in _CHOICES and state.turn is not None else ()


def place_of(saved: Saved, seat: int) -> Place:
    game, behind = saved.game, saved.seats[seat].behind
    actions, events, state = len(game.actions), len(game.events), game.state
    if saved.ended:
        ask = Ask.OVER
    elif behind:
        actions = _back(game.actions, (Cut, Deal, Show), behind)
        events = _back(game.events, (CutMade, Dealt, Shown), behind)
        ask = Ask.CUT if isinstance(game.actions[actions], Cut) else Ask.CONTINUE
        if isinstance(dealt := game.events[events], Dealt) and dealt.number == 1:
            # A head start is pegged just before the first deal, and is shown with it.
            events = sum(isinstance(event, CutMade) for event in game.events[:events])
    elif saved.missing or (saved.seats[seat].status is Status.LOST and not saved.over):
        ask = Ask.WAIT
    elif state.phase in _CHOICES:
        ask = _CHOICES[state.phase] if seat in awaited(state) else Ask.WAIT
    else:
        ask = _NO_CHOICE.get(state.phase, Ask.CONTINUE)
    revision = actions + saved.seatings
    if saved.ended:
        revision += 1
    if saved.rematch and ask is Ask.OVER:
        revision += 1
    return Place(ask, events, revision)


def _back(happened: Sequence[object], kinds: tuple[type, ...], times: int) -> int:
    """The place of the last of these kinds, or of the last but one, and so on."""
    return [at for at, each in enumerate(happened) if isinstance(each, kinds)][-times]


def stands_at(saved: Saved, seat: int, revision: int) -> bool:
    """Whether a move made at this revision is still good. Others' throws do not spoil a throw."""
    place = place_of(saved, seat)
    since = place.revision - revision
    if place.ask is Ask.THROW and saved.shared and 0 < since < len(saved.seats):
        return all(isinstance(action, Throw) for action in saved.game.actions[-since:])
    return since == 0


def holder(saved: Saved, seat: int) -> int | None:
    """Who should have a device that is being passed round: this seat, for as long as it can."""
    sharing = saved.sharing(seat)
    if saved.over or len(sharing) == 1:
        return None
    people = [each for each in awaited(saved.game.state) if each in sharing]
    return seat if seat in people else next(iter(people), None)


def claim(game: Game, seat: int, points: int) -> Claim:
    """Players call a card and the go that follows it in one breath. The rules peg the go itself."""
    due = game.state.due
    if due and due.source is Source.PLAY and (worth := total(due.scores)) < points <= BEST_HAND:
        for event in apply(game.state, Claim(seat, worth))[1]:
            if isinstance(event, Pegged) and event.scores[0].kind in (Kind.GO, Kind.LAST_CARD):
                return Claim(seat, points - 1)
    return Claim(seat, points)
