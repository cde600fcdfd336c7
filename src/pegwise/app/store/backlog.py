"""What is still to be done for a result, off the path of the move that ended its game."""

import json
import zlib
from collections.abc import Iterable
from enum import StrEnum

from pegwise.app.store.database import Database

# Raise this when a change to the figures, the record or Master's judgement should be applied to
# the games already played.
VERSION = 4


class Task(StrEnum):
    """In the order in which they are done."""

    FIGURES = "figures"  # the result is from an earlier release, and is to be worked out again
    RECORD = "record"
    REVIEW = "review"


class Backlog:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.failed: set[int] = set()  # games that failed in this run, and must hold up no other
        stored = database.rows("SELECT value FROM meta WHERE name = 'history version'")
        if [row["value"] for row in stored] != [str(VERSION)]:
            with database.writing() as sql:
                sql.execute("UPDATE results SET pending = ?", (Task.FIGURES,))
                sql.execute("INSERT OR REPLACE INTO meta VALUES ('history version', ?)", (VERSION,))

    def next(self, task: Task, person: int | None = None) -> tuple[int, int] | None:
        """The person and the game of the newest result that waits for this."""
        whose = f"person = {person:d} AND" if person else ""
        rows = self._database.rows(
            f"SELECT person, game FROM results WHERE {whose} pending = ? AND game NOT IN"
            " (SELECT value FROM json_each(?)) ORDER BY id DESC LIMIT 1",
            *(task, json.dumps(list(self.failed))),
        )
        return (rows[0]["person"], rows[0]["game"]) if rows else None

    def waiting(self, person: int, *tasks: Task) -> int:
        """How many results wait for these tasks, or for any."""
        ((count,),) = self._database.rows(
            "SELECT count(*) FROM results WHERE person = ?"
            " AND pending IN (SELECT value FROM json_each(?))"
            " AND game NOT IN (SELECT value FROM json_each(?))",
            *(person, json.dumps(tasks or list(Task)), json.dumps(list(self.failed))),
        )
        return int(count)

    def recorded(self, person: int, game: int, fingerprint: str, text: str, review: bool) -> None:
        """Keep a second copy of a game, which an export need not replay and an import can find."""
        with self._database.writing() as sql:
            done = sql.execute(
                "UPDATE results SET pending = ? WHERE person = ? AND game = ? AND pending = ?",
                (Task.REVIEW if review else None, person, game, Task.RECORD),
            )
            if done.rowcount:  # or the game has been deleted meanwhile
                sql.execute(
                    "INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)",
                    (person, game, fingerprint, zlib.compress(text.encode())),
                )

    def reviewed(
        self, person: int, game: int, assessment: str | None, mistakes: Iterable[tuple[int, float]]
    ) -> None:
        """Each mistake is its place among the game's events, and what it lost."""
        key = (person, game)
        with self._database.writing() as sql:
            done = sql.execute(
                "UPDATE results SET pending = NULL WHERE person = ? AND game = ? AND pending = ?",
                (*key, Task.REVIEW),
            )
            if done.rowcount:
                sql.execute("DELETE FROM assessments WHERE person = ? AND game = ?", key)
                if assessment:
                    sql.execute("INSERT INTO assessments VALUES (?, ?, ?)", (*key, assessment))
                sql.execute("DELETE FROM mistakes WHERE person = ? AND game = ?", key)
                sql.executemany(
                    "INSERT INTO mistakes VALUES (?, ?, ?, ?)", ((*key, *each) for each in mistakes)
                )
