"""Reviewing finished games behind the page, for the error chart and the mistakes to practise."""

import logging
from collections.abc import Iterator

from pegwise.app.errors import DatabaseError
from pegwise.app.history.index import Index
from pegwise.app.store.saved import FIRST, Saved
from pegwise.coach.practice import worth_practising
from pegwise.coach.review import moves_known_to


def review_next(index: Index) -> Iterator[None]:
    """A job: one game, a decision at a step. The queue is stored, so a restart takes it up."""
    if not (queued := index.next_in("unreviewed")):
        return
    person, saved = queued
    try:
        yield from _review(index, person, saved)
    except DatabaseError:
        raise
    except Exception:
        logging.getLogger(__name__).exception("Game %d could not be reviewed.", saved.id)
        index.skipped["unreviewed"].add(saved.id)
    yield


def _review(index: Index, person: int, saved: Saved) -> Iterator[None]:

    error, mistakes, key = 0.0, [], (person, saved.id)
    for move in moves_known_to(saved.game, FIRST):
        if move.view.seat == FIRST:
            yield
            decision = move.judged()
            error += decision.loss
            if worth_practising(decision):
                mistakes.append((*key, decision.at, decision.loss))
    with index.database.writing() as sql:
        # The game may have been deleted between two steps.
        if sql.execute("DELETE FROM unreviewed WHERE person = ? AND game = ?", key).rowcount:
            sql.execute("UPDATE results SET error = ? WHERE person = ? AND game = ?", (error, *key))
            sql.executemany("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?)", mistakes)
