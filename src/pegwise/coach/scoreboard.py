"""What can be said of any game, even one with no cards: the chances from deal to deal."""

from dataclasses import dataclass
from statistics import fmean

from pegwise.engine.winning import win_chances
from pegwise.rules.game import Game
from pegwise.rules.state import Phase, State


@dataclass(frozen=True, slots=True)
class Standing:
    """Between deals. Both are by side."""

    scores: tuple[int, ...]
    chances: tuple[float, ...]


def standings(game: Game) -> list[Standing]:
    """At the start, and after each finished deal. A bare result has its start and its end."""
    states = list(game.before_deals() or [game.start])
    if game.state.phase is Phase.OVER or (game.state.phase is Phase.DEAL and game.state.deal):
        states.append(game.state)
    return [Standing(game.rules.by_side(state.scores), _chances(state)) for state in states]


def _chances(state: State) -> tuple[float, ...]:
    dealers = range(state.rules.seats) if state.phase is Phase.CUT else [state.dealer]
    by_dealer = (win_chances(state.rules, state.scores, dealer) for dealer in dealers)
    return tuple(map(fmean, zip(*by_dealer, strict=True)))
