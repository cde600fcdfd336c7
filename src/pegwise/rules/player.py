"""What a player is, and a whole game between players."""

import random
from collections.abc import Sequence
from typing import Protocol, runtime_checkable

from pegwise.rules.actions import SHOW, Action, Claim, Lay, Throw
from pegwise.rules.cards import Card
from pegwise.rules.dealing import cut_from, deal_from, shuffled, starter_from
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game, game_of
from pegwise.rules.scoring import total
from pegwise.rules.state import Phase, State, opening
from pegwise.rules.step import Referee
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View, view_of


@runtime_checkable
class Player(Protocol):
    """Any object with these two methods can take a seat."""

    def throw(self, view: View) -> Sequence[Card]:
        """The cards of `view.hand` to send to the crib."""

    def play(self, view: View) -> Card:
        """One of `view.playable`."""


def to_move(state: State | Referee) -> int | None:
    """The seat that must choose now, the lowest first where several must throw."""
    if state.turn is None and state.phase is Phase.THROW:
        return state.thrown.index(())
    return state.turn


def choice(state: State | Referee, player: Player) -> Action:
    """Ask the player whose move it is. It is given a view, and its counting is always right."""
    if (seat := to_move(state)) is None:
        raise IllegalError(f"No player has a choice to make in the {state.phase}.")
    if state.due:
        return Claim(seat, total(state.due.scores))
    view = view_of(state, seat)
    if state.turn is None:
        return Throw(seat, tuple(map(_card, player.throw(view))))
    return Lay(seat, _card(player.play(view)))


def _card(chosen: object) -> Card:
    if not isinstance(chosen, Card):
        raise IllegalError(f"A player must choose among the cards of its view, not {chosen!r}.")
    return chosen


def automatic_action(state: State, pack: Sequence[Card]) -> Action:
    """The action that is due when no player has a choice to make."""
    match state.phase:
        case Phase.SHOW:
            return SHOW
        case Phase.DEAL:
            return deal_from(pack, state.rules)
        case Phase.STARTER:
            return starter_from(pack, state)
        case _:
            return cut_from(pack, state.rules)


def play_game(
    players: Sequence[Player], rules: Rules = SIX_CARD, *, seed: int | None = None
) -> Game:
    """Play from the cut to the end. A seed fixes the cards, whatever the players choose."""
    if len(players) != rules.seats:
        raise IllegalError(f"{rules.name} needs {rules.seats} players, not {len(players)}.")
    seeds = random.Random(seed)
    start = opening(rules)
    referee = Referee(start)
    needed = rules.seats * rules.dealt + rules.crib_from_pack + 1
    pack: Sequence[Card] = ()
    while referee.winner is None:
        if (seat := to_move(referee)) is not None:
            referee.take(choice(referee, players[seat]))
        elif referee.phase is Phase.SHOW:
            referee.take(SHOW)
        else:
            if referee.phase is not Phase.STARTER:
                pack = shuffled(None if seed is None else seeds.getrandbits(64), needed)
            referee.take(automatic_action(referee.state(), pack))
    return game_of(start, referee)
