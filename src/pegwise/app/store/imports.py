"""Files that are being imported. They wait here in parts, so that any process can carry on."""

import zlib

from pegwise.app.store.database import Database


def add_part(database: Database, person: int, file: str, line: int, text: str) -> None:
    """`file` tells one upload from another, and `line` is where the part starts in it."""
    packed = zlib.compress(text.encode(errors="surrogatepass"), 1)
    with database.writing() as sql:
        sql.execute("INSERT INTO import_parts VALUES (?, ?, ?, ?)", (person, file, line, packed))


def part_from(database: Database, person: int, file: str, line: int) -> tuple[int, str] | None:
    """The first part that starts on this line or later: its line, and its text."""
    rows = database.rows(
        "SELECT line, text FROM import_parts WHERE person = ? AND file = ? AND line >= ?"
        " ORDER BY line LIMIT 1",
        *(person, file, line),
    )
    if not rows:
        return None
    return rows[0]["line"], zlib.decompress(rows[0]["text"]).decode(errors="surrogatepass")


def drop_parts(database: Database, person: int, but: str = "") -> None:
    with database.writing() as sql:
        sql.execute("DELETE FROM import_parts WHERE person = ? AND file != ?", (person, but))


def progress(database: Database, person: int) -> str | None:
    rows = database.rows("SELECT progress FROM imports WHERE person = ?", person)
    return rows[0]["progress"] if rows else None


def save_progress(database: Database, person: int, progress: str, running: bool) -> None:
    with database.writing() as sql:
        sql.execute("INSERT OR REPLACE INTO imports VALUES (?, ?, ?)", (person, running, progress))


def forget(database: Database, person: int) -> None:
    with database.writing() as sql:
        sql.execute("DELETE FROM imports WHERE person = ?", (person,))
        drop_parts(database, person)


def importers(database: Database) -> list[int]:
    """Everyone whose import is running."""
    return [person for (person,) in database.rows("SELECT person FROM imports WHERE running")]
