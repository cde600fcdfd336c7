"""The history's tables, kept in step with the games so that no page has to replay them.

The store queues each game that changes, for each person who has it. It is entered here later, off
the move's path, and turned so that the person is its first player.
"""

import json
import logging
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from pegwise.app.errors import DamagedGameError, DatabaseError, NotFoundError
from pegwise.app.store.games import Store
from pegwise.app.store.saved import Saved, now

if TYPE_CHECKING:  # the coach and the records load later, so that a phone starts sooner
    from pegwise.app.history.entry import Entry

# Raise this when a change to the figures, the record or Master's judgement should be applied to
# the games already played.
VERSION = 3
_BY_GAME = ("listings", "results", "unreviewed", "mistakes")
_WHILE_YOU_WAIT = 25  # games that a call enters itself; a longer queue is the job's
_AT_REST = 1 / 24  # days; until then an unfinished game is entered only when its player looks

Queue = Literal["unlisted", "unreviewed"]
_NOT_SKIPPED = "game NOT IN (SELECT value FROM json_each(:skipped))"


class Index:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.database = store.database
        # Games that failed in this run, and must not hold up the rest.
        self.skipped: dict[Queue, set[int]] = {"unlisted": set(), "unreviewed": set()}
        if store.recall("history version") != VERSION:
            with self.database.writing():
                self._start_again(None)
                store.keep("history version", VERSION)

    def next_in(self, queue: Queue, person: int | None = None) -> tuple[int, Saved] | None:
        """The newest game of this person's that is queued, or of anyone's that is at rest."""
        whose = "person = :person" if person else "(finished NOT NULL OR moved < :rested)"
        while True:
            with self.database.reading() as sql:
                row = sql.execute(
                    f"SELECT person, game FROM {queue} CROSS JOIN games ON id = game"
                    f" WHERE {whose} AND {_NOT_SKIPPED} ORDER BY game DESC LIMIT 1",
                    self._named(queue, person) | {"rested": now(days_ago=_AT_REST)},
                ).fetchone()
            if row is None:
                return None
            try:
                return row["person"], self.store.load(row["game"]).turned_to(row["person"])
            except (NotFoundError, DamagedGameError):
                self.skipped[queue].add(row["game"])

    def waiting(self, queue: Queue, person: int) -> int:
        with self.database.reading() as sql:
            (count,) = sql.execute(
                f"SELECT count(*) FROM {queue} WHERE person = :person AND {_NOT_SKIPPED}",
                self._named(queue, person),
            ).fetchone()
        return int(count)

    def damaged(self, person: int) -> list[int]:
        """The games that are too damaged to list."""
        with self.database.reading() as sql:
            rows = sql.execute(
                f"SELECT game FROM unlisted WHERE person = :person AND NOT {_NOT_SKIPPED}",
                self._named("unlisted", person),
            )
            return [game for (game,) in rows]

    def catch_up(self, person: int) -> None:
        """Before a page is read. If nothing can be written, it is read as it stands."""
        with suppress(DatabaseError), self.database.impatient():
            for _ in range(_WHILE_YOU_WAIT):
                if not self.enter_next(person):
                    break

    def enter_next(self, person: int | None = None) -> bool:
        from pegwise.app.history.entry import Entry

        if not (queued := self.next_in("unlisted", person)):
            return False
        person, saved = queued
        try:
            entry = Entry.of(saved)
        except Exception:
            logging.getLogger(__name__).exception("Game %d could not be listed.", saved.id)
            self.skipped["unlisted"].add(saved.id)
        else:
            self.enter(person, saved, entry)
        return True

    def enter(self, person: int, saved: Saved, entry: "Entry") -> None:
        """Take a game off the queue, unless it has moved on or is off it already."""
        key = (person, saved.id)
        with self.database.writing() as sql:
            taken = sql.execute(
                "DELETE FROM unlisted WHERE person = ? AND game = (SELECT id FROM games"
                " WHERE id = ? AND revision = ? AND origin = ? AND finished IS ?)",
                (*key, saved.revision, saved.origin, saved.finished),
            )
            if taken.rowcount and entry.fingerprint:  # none until something is dealt
                entry.write(sql, person, saved)

    def strike(self, person: int, game_id: int) -> None:
        """Take a game out of a person's history, and back out of the running sums."""
        from pegwise.app.history.figures import figures

        key = (person, game_id)
        with self.database.writing() as sql:
            result = sql.execute("SELECT * FROM results WHERE person = ? AND game = ?", key)
            if row := result.fetchone():
                try:
                    amounts = figures(self.store.load(game_id).turned_to(person))
                except DamagedGameError:  # what it added is not known, so count afresh
                    self._start_again(person)
                else:
                    kind = (person, row["way"], row["against"], row["company"])
                    sql.executemany(
                        "UPDATE totals SET amount = amount - ?, times = times - 1"
                        " WHERE (person, way, against, company, figure) = (?, ?, ?, ?, ?)",
                        ((amount, *kind, name) for name, amount in amounts),
                    )
                    sql.execute("DELETE FROM totals WHERE person = ? AND times = 0", (person,))
            for table in (*_BY_GAME, "unlisted", "retries"):
                sql.execute(f"DELETE FROM {table} WHERE person = ? AND game = ?", key)

    def _start_again(self, person: int | None) -> None:
        whose, values = ("person = ?", (person,)) if person else ("person", ())
        with self.database.writing() as sql:
            for table in (*_BY_GAME, "totals"):
                sql.execute(f"DELETE FROM {table} WHERE {whose}", values)
            sql.execute(
                "INSERT OR IGNORE INTO unlisted"
                f" SELECT person, game FROM seats WHERE {whose} AND held",
                values,
            )

    def _named(self, queue: Queue, person: int | None) -> dict[str, object]:
        return {"person": person, "skipped": json.dumps(list(self.skipped[queue]))}
