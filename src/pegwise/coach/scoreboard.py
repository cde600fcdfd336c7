"""What can be said of any game, even one with no cards: the chances, and Otto's view of throws."""

from dataclasses import dataclass
from statistics import fmean

from pegwise.coach.review import moves_of
from pegwise.engine.players import adviser
from pegwise.engine.winning import win_chances
from pegwise.rules.cards import Cards
from pegwise.rules.game import Game
from pegwise.rules.state import Phase, State


@dataclass(frozen=True, slots=True)
class Standing:
    """Between deals. Both are by side."""

    scores: tuple[int, ...]
    chances: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class CheckedThrow:
    deal: int
    hand: Cards
    owns_crib: bool
    chosen: Cards
    best: Cards
    points: float  # lost on average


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


def checked_throws(game: Game, seat: int) -> list[CheckedThrow]:
    """A seat's throws by their average points, which take no account of the score."""
    checked = []
    for move in moves_of(game, seat):
        if (view := move.view).seat == seat and view.phase is Phase.THROW:
            options = adviser("otto").throw_options(view)
            made = next(each for each in options if sorted(each.throw) == sorted(move.cards))
            best, lost = options[0].throw, options[0].value - made.value
            checked.append(
                CheckedThrow(move.deal, view.hand, view.owns_crib, move.cards, best, lost)
            )
    return checked
