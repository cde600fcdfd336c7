"""A database whose file is only in memory, for a host that stores that file itself."""

import sqlite3

from pegwise.app.store.database import prepare


def connect(path: str) -> sqlite3.Connection:
    """The host makes each save whole and lasting, so SQLite need not."""
    connection = prepare(sqlite3.connect(path))
    connection.executescript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    """The host may have replaced the file since it was last read."""
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    return int(version)
