"""Opening the SQLite file safely, and transactions on it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from pegwise.server.errors import DatabaseError
from pegwise.server.schema import APPLICATION_ID, MIGRATIONS

FILE_NAME = "pegwise.sqlite3"


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._lock = threading.RLock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            version = self._inspect()
            self._connection = sqlite3.connect(
                self.path, isolation_level=None, check_same_thread=False
            )
            self._connection.row_factory = sqlite3.Row
            self._connection.execute("PRAGMA journal_mode = WAL")
            self._connection.execute("PRAGMA synchronous = FULL")
            self._connection.execute("PRAGMA foreign_keys = ON")
            self._migrate(version)
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on disk when the block ends. An inner block joins the outer one."""
        with self._lock:
            if self._connection.in_transaction:
                yield self._connection
                return
            try:
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    yield self._connection
            except sqlite3.Error as error:
                raise self._failure(error) from error

    def close(self) -> None:
        with self._lock:
            self._connection.close()

    def damaged(self, cause: object) -> DatabaseError:
        return DatabaseError(
            f"The saved games in {self.path} are damaged ({cause}). The file has not been changed. "
            "Restore a copy, move it aside, or use another folder with --data-dir."
        )

    def _failure(self, error: Exception) -> DatabaseError:
        if isinstance(error, OSError | sqlite3.OperationalError):
            return DatabaseError(f"The saved games in {self.path} cannot be used: {error}.")
        return self.damaged(error)

    def _inspect(self) -> int:
        """Find the schema version without writing, so that a file we refuse stays as it is."""
        if not self.path.exists():
            return 0
        with closing(sqlite3.connect(f"{self.path.resolve().as_uri()}?mode=ro", uri=True)) as found:
            owner, version, check = (
                found.execute(f"PRAGMA {name}").fetchone()[0]
                for name in ("application_id", "user_version", "quick_check")
            )
            empty = not found.execute("SELECT 1 FROM sqlite_master").fetchone()
        if check != "ok":
            raise self.damaged(check.splitlines()[-1])
        if version > len(MIGRATIONS):
            raise DatabaseError(
                f"The saved games in {self.path} come from a newer Pegwise (version {version} of "
                f"the database; this one reads up to {len(MIGRATIONS)}). The file has not been "
                "changed. Upgrade Pegwise, or use another folder with --data-dir."
            )
        if owner != APPLICATION_ID and not empty:
            raise self.damaged("it is another program's database")
        return int(version)

    def _migrate(self, version: int) -> None:
        for number, step in enumerate(MIGRATIONS[version:], version + 1):
            self._connection.executescript(
                f"BEGIN IMMEDIATE; {step}; PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
