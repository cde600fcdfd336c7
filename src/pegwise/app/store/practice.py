"""What a person has practised: the hands of the day, and their own mistakes set again."""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.app.store.database import Database

# A person's tries so far: the clock by which a missed mistake comes back.
_TRIES = (
    "coalesce((SELECT CAST(value AS INTEGER) FROM personal"
    " WHERE person = ? AND name = 'mistakes tried'), 0)"
)


@dataclass(frozen=True, slots=True)
class DayAnswered:
    date: dt.date
    throw: str  # "5H JD"
    right: bool


@dataclass(frozen=True, slots=True)
class Retried:
    """How practice at one mistake of a game has gone."""

    at: int  # how many of the game's events came before it
    misses: int
    wait: int | None  # other tries until it comes back, so 0 or less when due; None once right


def days_answered(database: Database, person: int) -> list[DayAnswered]:
    rows = database.rows(
        'SELECT date, throw, "right" FROM daily WHERE person = ? ORDER BY date', person
    )
    return [DayAnswered(dt.date.fromisoformat(day), throw, bool(ok)) for day, throw, ok in rows]


def add_days(database: Database, person: int, days: Iterable[DayAnswered]) -> None:
    """A day that has an answer keeps it."""
    with database.writing() as sql:
        sql.executemany(
            "INSERT OR IGNORE INTO daily VALUES (?, ?, ?, ?)",
            [(person, str(day.date), day.throw, day.right) for day in days],
        )


def retried(database: Database, person: int) -> dict[int, list[Retried]]:
    """By game."""
    by_game = defaultdict(list)
    query = f"SELECT game, at, misses, due - {_TRIES} FROM retries WHERE person = ? ORDER BY 1, 2"
    for game, *fields in database.rows(query, person, person):
        by_game[game].append(Retried(*fields))
    return dict(by_game)


def restore_retried(database: Database, person: int, game: int, all_of: Iterable[Retried]) -> None:
    """A mistake that has been practised here keeps its own progress."""
    with database.writing() as sql:
        sql.executemany(
            f"INSERT OR IGNORE INTO retries VALUES (?, ?, ?, ?, ? + {_TRIES})",
            [(person, game, each.at, each.misses, each.wait, person) for each in all_of],
        )


def add_try(database: Database, person: int, game: int, at: int, wait: int | None) -> None:
    """A miss, which comes back after `wait` other tries; or with None, a right answer for good."""
    with database.writing() as sql:
        sql.execute(
            f"INSERT OR REPLACE INTO personal VALUES (?, 'mistakes tried', {_TRIES} + 1)",
            (person, person),
        )
        sql.execute(
            f"INSERT INTO retries VALUES (?, ?, ?, ?, ? + {_TRIES})"
            " ON CONFLICT (person, game, at) DO UPDATE"
            " SET misses = misses + excluded.misses, due = excluded.due WHERE due IS NOT NULL",
            (person, game, at, wait is not None, wait, person),
        )


def next_mistake(database: Database, person: int) -> tuple[int, int] | None:
    """One that is due back; else the worst untried one of the latest game; else one not yet due.

    It is given as its game and its place there.
    """
    with database.reading() as sql:
        missed = sql.execute(
            f"SELECT game, at, due <= {_TRIES} AS is_due"
            " FROM retries JOIN mistakes USING (person, game, at)"
            " WHERE person = ? AND due IS NOT NULL ORDER BY due LIMIT 1",
            (person, person),
        ).fetchone()
        untried = sql.execute(
            "SELECT game, at FROM mistakes LEFT JOIN retries USING (person, game, at)"
            " WHERE person = ? AND misses IS NULL ORDER BY game DESC, loss DESC LIMIT 1",
            (person,),
        ).fetchone()
    row = missed if missed and missed["is_due"] else untried or missed
    return (row["game"], row["at"]) if row else None


def misses(database: Database, person: int, game: int, at: int) -> int | None:
    """How often this mistake has been missed in practice; None if it is no mistake of theirs."""
    rows = database.rows(
        "SELECT coalesce(misses, 0) FROM mistakes LEFT JOIN retries USING (person, game, at)"
        " WHERE person = ? AND game = ? AND at = ?",
        *(person, game, at),
    )
    return int(rows[0][0]) if rows else None


def progress(database: Database, person: int) -> tuple[int, int]:
    """How many mistakes are left, and how many have been got right."""
    ((found, mended),) = database.rows(
        "SELECT (SELECT count(*) FROM mistakes WHERE person = ?),"
        " (SELECT count(*) FROM retries CROSS JOIN mistakes USING (person, game, at)"
        " WHERE person = ? AND due IS NULL)",
        *(person, person),
    )
    return found - mended, mended
