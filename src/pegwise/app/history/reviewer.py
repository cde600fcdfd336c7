"""A job: reviewing finished games, for the rating and the mistakes to practise."""

import logging

from msgspec import json

from pegwise.app.errors import DamagedGameError, DatabaseError, NotFoundError
from pegwise.app.history.backup import help_by_place
from pegwise.app.jobs import Job
from pegwise.app.protocol import Steps
from pegwise.app.store.backlog import Backlog, Task
from pegwise.app.store.games import Store
from pegwise.app.store.hints import help_given
from pegwise.app.store.saved import Saved
from pegwise.coach.assessment import Assessment, Example, Help, assess, costliest_error
from pegwise.coach.review import Decision, moves_known_to
from pegwise.rules.actions import Deal
from pegwise.rules.game import Game


def review_next(store: Store, backlog: Backlog) -> Job:
    """One game, a decision at a step. The backlog is stored, so a restart takes it up."""
    if not (waiting := backlog.next(Task.REVIEW)):
        return
    person, game = waiting
    try:
        yield from review(store, backlog, person, store.load(game))
    except (NotFoundError, DamagedGameError):
        backlog.failed.add(game)
    except DatabaseError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Game %d could not be reviewed.", game)
        backlog.failed.add(game)
    yield


def review(store: Store, backlog: Backlog, person: int, saved: Saved) -> Steps[Assessment]:
    """What it finds is stored if the backlog was waiting for it."""
    game, seat = saved.game, saved.seat_of(person)
    decisions, helped = yield from _judged(store, saved, seat)
    assessment = assess(game, seat, decisions, helped)
    rated = json.encode(assessment).decode() if decisions and _all_told(game, seat) else None
    mistakes = [(each.at, each.loss) for each in decisions if each.is_mistake]
    backlog.reviewed(person, saved.id, rated, mistakes)
    return assessment


def worth_a_look(store: Store, person: int, saved: Saved) -> Steps[Example | None]:
    """In a game that is not rated, of which nothing is stored."""
    decisions, helped = yield from _judged(store, saved, saved.seat_of(person))
    return costliest_error(decisions, helped)


def _judged(store: Store, saved: Saved, seat: int) -> Steps[tuple[list[Decision], Help]]:
    """A seat's moves, and the help that it had with them."""
    decisions = []
    for move in moves_known_to(saved.game, seat):
        if move.view.seat == seat:
            yield
            decisions.append(move.judged())
    return decisions, help_by_place(saved.game, seat, help_given(store.database, saved.id, seat))


def _all_told(game: Game, seat: int) -> bool:
    """Whether every move of the seat is known. Those that people note are no fair sample."""
    deals = (action for action in game.actions if isinstance(action, Deal))
    return not game.pegged_by_hand and all(deal.tells_cards_of(seat) for deal in deals)
