"""The history's tables, kept in step with the games so that no page has to replay them.

A trigger queues each game that is added or changed. It is entered here later, off the move's path.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

from pegwise.coach.review import not_covered
from pegwise.server.errors import DatabaseError, NotFoundError
from pegwise.server.history.identity import trail
from pegwise.server.history.tally import COUNTED, against, figures, summary, way_of
from pegwise.server.records import record_of, record_text
from pegwise.server.seating import YOU
from pegwise.server.store import Origin, Saved, Store

# Raise this when a change to the tallies, the record or Master's judgement should be applied to
# the games already played.
VERSION = 1
_DERIVED = ("listings", "tallies", "totals", "unreviewed", "mistakes")
_WHILE_YOU_WAIT = 25  # games that a request enters itself; a longer queue is the worker's


@dataclass(frozen=True, slots=True)
class Entry:
    """All that is slow to work out about a game, so that the database is not kept waiting."""

    trail: str
    record: bytes
    figures: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, saved: Saved) -> "Entry":
        record = zlib.compress(record_text(saved).encode())
        counted = saved.game.state.winner is not None and saved.origin in COUNTED
        return cls(trail(record_of(saved)), record, tuple(figures(saved)) if counted else ())


class Ledger:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.transaction = store.database.transaction
        # By queue: games that failed in this run, and must not hold up the rest.
        self.skipped: dict[str, set[int]] = {"unlisted": set(), "unreviewed": set()}
        if store.recall("history version") != VERSION:
            self._start_again()

    def _start_again(self) -> None:
        with self.transaction() as sql:
            for table in _DERIVED:
                sql.execute(f"DELETE FROM {table}")
            sql.execute("INSERT OR IGNORE INTO unlisted SELECT id FROM games")
            self.store.keep("history version", VERSION)

    def queued(self, queue: str) -> Iterator[Saved]:
        """The games in `unlisted` or `unreviewed`, newest first, until none is left."""
        while True:
            with self.transaction() as sql:
                row = sql.execute(
                    f"SELECT game FROM {queue} WHERE game NOT IN (SELECT value FROM json_each(?))"
                    " ORDER BY game DESC LIMIT 1",
                    (json.dumps(list(self.skipped[queue])),),
                ).fetchone()
            if row is None:
                return
            try:
                yield self.store.load(row["game"])
            except NotFoundError:
                continue  # removed since it was picked
            except DatabaseError as error:
                if isinstance(error.__cause__, sqlite3.Error):
                    raise  # the database's fault, and not this game's
                self.skipped[queue].add(row["game"])

    @property
    def unreadable(self) -> int:
        """How many games are too damaged to list."""
        return len(self.skipped["unlisted"])

    def waiting(self, queue: str) -> int:
        with self.transaction() as sql:
            (count,) = sql.execute(
                f"SELECT count(*) FROM {queue} WHERE game NOT IN (SELECT value FROM json_each(?))",
                (json.dumps(list(self.skipped[queue])),),
            ).fetchone()
        return int(count)

    def catch_up(
        self, most: int | None = _WHILE_YOU_WAIT, pause: Callable[[], None] = lambda: None
    ) -> None:
        for saved in islice(self.queued("unlisted"), most):
            pause()
            self.enter(saved, Entry.of(saved))
            pause()

    def enter(self, saved: Saved, entry: Entry) -> None:
        """Take a game off the queue, unless it has moved on or another thread got there first."""
        with self.transaction() as sql:
            taken = sql.execute(
                "DELETE FROM unlisted WHERE game ="
                " (SELECT id FROM games WHERE id = ? AND revision = ? AND origin = ?)",
                (saved.id, saved.revision, saved.origin),
            )
            if not taken.rowcount or not entry.trail:  # no trail: nothing has been dealt
                return
            sql.execute(
                "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?)",
                (saved.id, saved.started, entry.trail, json.dumps(summary(saved)), entry.record),
            )
            if entry.figures:
                _count(sql, saved, entry)
            own = saved.origin is not Origin.RECORD
            if saved.finished and own and not not_covered(saved.game.rules):
                sql.execute("INSERT OR IGNORE INTO unreviewed VALUES (?)", (saved.id,))

    def strike(self, saved: Saved) -> None:
        """Delete a game, and take back what it added to the running sums."""
        with self.transaction() as sql:
            if sql.execute("SELECT 1 FROM tallies WHERE game = ?", (saved.id,)).fetchone():
                way, opponent = way_of(saved.game.rules), against(saved)
                sql.executemany(
                    "UPDATE totals SET amount = amount - ?, times = times - 1"
                    " WHERE way = ? AND against = ? AND figure = ?",
                    ((amount, way, opponent, name) for name, amount in figures(saved)),
                )
                sql.execute("DELETE FROM totals WHERE times = 0")
            self.store.remove(saved)
            if self.store.recall("current") == saved.id:
                self.store.keep("current", None)


def _count(sql: sqlite3.Connection, saved: Saved, entry: Entry) -> None:
    way, opponent = way_of(saved.game.rules), against(saved)
    first_time = sql.execute(
        "INSERT OR IGNORE INTO tallies VALUES (?, ?, ?, ?, ?, NULL)",
        (way, saved.started, saved.id, opponent, saved.game.state.winner == YOU),
    ).rowcount
    if first_time:
        sql.executemany(
            "INSERT INTO totals VALUES (?, ?, ?, ?, 1) ON CONFLICT (way, against, figure)"
            " DO UPDATE SET amount = amount + excluded.amount, times = times + 1",
            ((way, opponent, name, amount) for name, amount in entry.figures),
        )
