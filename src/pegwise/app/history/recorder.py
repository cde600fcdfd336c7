"""A job: keeping the second copy of each finished game, and its figures if they are out of date."""

import logging
from contextlib import suppress

from pegwise.app.errors import DamagedGameError, DatabaseError, NotFoundError
from pegwise.app.store.backlog import Backlog, Task
from pegwise.app.store.games import Store
from pegwise.app.store.saved import Origin, Saved

_WHILE_YOU_WAIT = 25  # results that a page brings up to date itself; more are the job's


def record_next(store: Store, backlog: Backlog, person: int | None = None) -> bool:
    """One game of this person's, or of anyone's. False if there was none."""
    outdated = backlog.next(Task.FIGURES, person)
    if not (waiting := outdated or backlog.next(Task.RECORD, person)):
        return False
    person, game = waiting
    try:
        saved = store.load(game)
        if outdated:
            with store.database.writing():
                store.require_held(game, person)
                store.results.put(person, saved, saved.seat_of(person))
        record(backlog, person, saved)
    except (NotFoundError, DamagedGameError):
        backlog.failed.add(game)
    except DatabaseError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Game %d could not be recorded.", game)
        backlog.failed.add(game)
    return True


def record(backlog: Backlog, person: int, saved: Saved) -> None:
    # These load the coach and the records, which a phone's first move does not wait for.
    from pegwise.app.history.backup import record_for
    from pegwise.app.history.fingerprint import fingerprint_of
    from pegwise.coach.rating import is_rated

    seat = saved.seat_of(person)
    own = saved.origin is not Origin.RECORD
    review = saved.winner is not None and own and is_rated(saved.game.rules)
    backlog.recorded(person, saved.id, fingerprint_of(saved, seat), record_for(saved, seat), review)


def catch_up(store: Store, backlog: Backlog, person: int) -> None:
    """Before a page is read. If nothing can be written, it is read as it stands."""
    if outdated := backlog.waiting(person, Task.FIGURES):
        with suppress(DatabaseError), store.database.impatient():
            for _ in range(min(outdated, _WHILE_YOU_WAIT)):
                record_next(store, backlog, person)
