"""Carrying revoked links and signed-out devices from a database into its restored backup."""

import sqlite3
from contextlib import closing
from typing import NamedTuple

from pegwise.app.errors import DatabaseError
from pegwise.app.store.database import Database
from pegwise.app.store.people import People

_TOKENS = (
    "SELECT token FROM devices WHERE token NOT NULL"
    " UNION SELECT token FROM links UNION SELECT token FROM revoked"
)


class Revocations(NamedTuple):
    revoked: list[tuple[bytes, int]]
    known: set[bytes]  # every token, by which to tell whether a backup is of the same database


def read(file: str) -> Revocations | None:
    """None if it cannot be read. It is refused if any other connection has it open."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as sql:
            sql.execute("PRAGMA locking_mode = EXCLUSIVE")
            sql.execute("BEGIN EXCLUSIVE")
            revoked = sql.execute("SELECT token, person FROM revoked").fetchall()
            return Revocations(revoked, {token for (token,) in sql.execute(_TOKENS)})
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise DatabaseError(f"{file} is in use. Stop Pegwise, and then restore.") from None
        return None


def carry_into(backup: Database, later: Revocations | None) -> bool:
    """False if it cannot be known what has been revoked. Every link is then taken to be."""
    people = People(backup)
    with backup.writing() as sql:
        tokens = {token for (token,) in sql.execute(_TOKENS)}
        if tokens and not (later and tokens & later.known):
            sql.execute("UPDATE members SET link = NULL")
            sql.execute("DELETE FROM links")
            return False
        for token, person in later.revoked if later else ():
            link = "SELECT id FROM links WHERE token = ?"
            sql.execute(f"UPDATE members SET link = NULL WHERE link = ({link})", (token,))
            sql.execute("DELETE FROM links WHERE token = ?", (token,))
            for (device,) in backup.rows("SELECT id FROM devices WHERE token = ?", token):
                people.leave(device, person)
            sql.execute("INSERT OR IGNORE INTO revoked VALUES (?, ?)", (token, person))
    return True
