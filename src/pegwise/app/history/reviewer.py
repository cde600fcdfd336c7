"""A job: reviewing finished games, for the error chart and the mistakes to practise."""

import logging

from pegwise.app.errors import DamagedGameError, DatabaseError, NotFoundError
from pegwise.app.jobs import Job
from pegwise.app.store.backlog import Backlog, Task
from pegwise.app.store.games import Store
from pegwise.app.store.saved import Saved
from pegwise.coach.review import moves_known_to
from pegwise.rules.actions import Deal
from pegwise.rules.game import Game


def review_next(store: Store, backlog: Backlog) -> Job:
    """One game, a decision at a step. The backlog is stored, so a restart takes it up."""
    if not (waiting := backlog.next(Task.REVIEW)):
        return
    person, game = waiting
    try:
        yield from _review(backlog, person, store.load(game))
    except (NotFoundError, DamagedGameError):
        backlog.failed.add(game)
    except DatabaseError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Game %d could not be reviewed.", game)
        backlog.failed.add(game)
    yield


def _review(backlog: Backlog, person: int, saved: Saved) -> Job:
    seat, error, mistakes = saved.seat_of(person), 0.0, []
    for move in moves_known_to(saved.game, seat):
        if move.view.seat == seat:
            yield
            decision = move.judged()
            error += decision.loss
            if decision.is_mistake:
                mistakes.append((decision.at, decision.loss))
    backlog.reviewed(person, saved.id, error if _all_told(saved.game, seat) else None, mistakes)


def _all_told(game: Game, seat: int) -> bool:
    """Whether every move of the seat is known. If not, the errors add up to too little."""
    deals = (action for action in game.actions if isinstance(action, Deal))
    return not game.pegged_by_hand and all(deal.tells_cards_of(seat) for deal in deals)
