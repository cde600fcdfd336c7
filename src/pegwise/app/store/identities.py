"""Marks. A person's mark is random and never changes, so it says who they are on any host."""

from collections.abc import Iterable

from pegwise.app.store.database import Database
from pegwise.app.store.saved import Seat

_IS_HERE = "person IN (SELECT id FROM people)"


def mark_of(database: Database, person: int) -> str | None:
    rows = database.rows("SELECT mark FROM identities WHERE person = ?", person)
    return rows[0]["mark"] if rows else None


def marks_at(database: Database, seats: Iterable[Seat]) -> list[str | None]:
    return [mark_of(database, seat.person) if seat.person else None for seat in seats]


def answers_to(database: Database, person: int, mark: str) -> bool:
    """Whether this is their mark, or was in a backup of theirs."""
    query = "SELECT 1 FROM identities WHERE person = ? AND ? IN (mark, alias)"
    return bool(database.rows(query, person, mark))


def take_mark(database: Database, person: int, mark: str) -> None:
    """It is only an alias if someone here has it, or if others know this person by their own."""
    with database.writing() as sql:
        taken = sql.execute(f"SELECT 1 FROM identities WHERE mark = ? AND {_IS_HERE}", (mark,))
        known = sql.execute("SELECT 1 FROM seats WHERE person = ? AND shared = 1", (person,))
        column = "alias" if taken.fetchone() or known.fetchone() else "mark"
        sql.execute(f"UPDATE identities SET {column} = ? WHERE person = ?", (mark, person))


def absent_person(database: Database, mark: str) -> int:
    """An id for a friend whom only a backup names. As after erasing, nobody has that id."""
    with database.writing() as sql:
        query = f"SELECT person FROM identities WHERE mark = ? AND NOT {_IS_HERE}"
        if found := sql.execute(query, (mark,)).fetchone():
            return int(found["person"])
        person = sql.execute("INSERT INTO people DEFAULT VALUES").lastrowid or 0
        sql.execute("DELETE FROM people WHERE id = ?", (person,))
        sql.execute("INSERT INTO identities (person, mark) VALUES (?, ?)", (person, mark))
    return person
