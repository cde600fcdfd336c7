"""Write-ahead logging, for a host whose database is a file that many connections share."""

import sqlite3
import time
from contextlib import closing


def begin_logging(sql: sqlite3.Connection, seconds: float) -> None:
    """SQLite does not wait for a lock in order to make this change, so it is tried again."""
    deadline = time.monotonic() + seconds
    while True:
        try:
            with closing(sql.execute("PRAGMA journal_mode = WAL")):
                return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def leave_syncing_to_host(sql: sqlite3.Connection) -> None:
    """A commit is now written to the log, and outlives a power cut once the host syncs that."""
    sql.execute("PRAGMA synchronous = NORMAL")
    sql.execute("PRAGMA fullfsync = ON")  # for checkpoints on macOS


def data_version(sql: sqlite3.Connection) -> int:
    """It changes when any other connection commits, in any process."""
    return int(sql.execute("PRAGMA data_version").fetchall()[0][0])
