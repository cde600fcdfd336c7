"""The SQLite file, with a connection to it for each thread, and the secret kept beside it."""

import os
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from pegwise.app.errors import DatabaseError
from pegwise.app.store.database import Database, prepare

FILE_NAME = "pegwise.sqlite3"
SECRET_NAME = "secret.key"
_PATIENCE = 10  # seconds that a write waits for another
_QUEUE = 0.2  # of which this many in the queue
# A busy server cannot wait for the disk at each move. Its moves still outlive the process, and it
# waits briefly every 30 or so, which is all that a power cut can take.
_BUSY = "PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 100"


class DatabaseFile(Database):
    def __init__(self, folder: Path, *, busy: bool = False) -> None:
        self._pragmas = _BUSY if busy else "PRAGMA synchronous = FULL"
        self.path = folder / FILE_NAME
        self._own = threading.local()
        self._opened: list[tuple[threading.Thread, sqlite3.Connection]] = []
        self._opening = threading.Lock()
        self._writer = threading.RLock()
        try:
            super().__init__(self._connection, str(self.path))
            self._log_ahead()  # only now, so that a file which is refused stays as it is
        except DatabaseError:
            self.close()
            raise

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Writers queue here: SQLite has them sleep and retry, which a busy one always wins."""
        with ExitStack() as turn:
            if self._writer.acquire(timeout=_QUEUE):
                turn.callback(self._writer.release)
            yield turn.enter_context(super().writing())

    def secret(self) -> bytes:
        """It signs invitations, and is not in the database so that a backup gives none away."""
        path = self.path.with_name(SECRET_NAME)
        try:
            with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                if not file.tell():
                    file.write(secrets.token_bytes(32))
                file.seek(0)
                return file.read(32)
        except OSError as error:
            raise DatabaseError(f"{path} cannot be used: {error}.") from error

    def close(self) -> None:
        with self._opening:
            for _, connection in self._opened:
                connection.close()

    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._own, "connection"):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            # A plain path, since a folder on a Windows share makes no valid SQLite URI.
            opened = prepare(sqlite3.connect(self.path, timeout=_PATIENCE, check_same_thread=False))
            with self._opening:
                for thread, connection in list(self._opened):
                    if not thread.is_alive():
                        connection.close()
                        self._opened.remove((thread, connection))
                self._opened.append((threading.current_thread(), opened))
            opened.executescript(self._pragmas)
            self._own.connection = opened
        own: sqlite3.Connection = self._own.connection
        return own

    def _log_ahead(self) -> None:
        """SQLite does not wait for a lock in order to make this change, so it is tried again."""
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                with closing(self._connection().execute("PRAGMA journal_mode = WAL")):
                    return
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise DatabaseError(f"{self.path} cannot be used: {error}.") from error
                time.sleep(0.01)
