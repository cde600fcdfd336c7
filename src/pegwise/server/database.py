"""The SQLite file, with a connection to it for each thread, and the secret kept beside it."""

import os
import secrets
import sqlite3
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_data_path

from pegwise.app.errors import DatabaseError
from pegwise.app.store import wal
from pegwise.app.store.database import PATIENCE, Database, prepare

FILE_NAME = "pegwise.sqlite3"
SECRET_NAME = "secret.key"
_QUEUE = 0.2  # seconds that a write waits its turn here, before it waits in SQLite
SMALLEST = 512  # bytes: one page, of the least size that SQLite has


def data_folder(chosen: Path | None) -> Path:
    return chosen or user_data_path("pegwise", appauthor=False)


class DatabaseFile(Database):
    """A commit outlives the process at once, and a power cut after the next `sync`."""

    def __init__(self, folder: Path, name: str | None = None) -> None:
        self.path = folder / FILE_NAME
        self.name = name or str(self.path)
        self._log = folder / f"{FILE_NAME}-wal"
        self._own = threading.local()
        self._opened: list[tuple[threading.Thread, sqlite3.Connection]] = []
        self._opening = threading.Lock()
        self._writer = threading.RLock()
        self._logging = False
        self._watcher: sqlite3.Connection | None = None
        self._synced: int | None = None
        try:
            with self._reported():
                self._open()
        except DatabaseError:
            self.close()
            raise
        self.name = "this server"  # from here on, visitors read the messages

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """Writers queue here: SQLite has them sleep and retry, which a busy one always wins."""
        with ExitStack() as turn:
            if self.may_wait and self._writer.acquire(timeout=_QUEUE):
                turn.callback(self._writer.release)
            yield turn.enter_context(super().writing())

    def sync(self) -> None:
        """Put on the disk all that any process has committed so far. One thread at a time."""
        with self._reported():
            with self._opening:  # so that it is not closed while in use
                self._watcher = self._watcher or self._connected()
                version = wal.data_version(self._watcher)
            if version != self._synced:
                sync_file(self._log)  # SQLite keeps no lock on this file, so closing it drops none
                self._synced = version

    def secret(self) -> bytes:
        """It signs invitations, and is not in the database so that a backup gives none away."""
        path = self.path.with_name(SECRET_NAME)
        try:
            with open(path, "a+b", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                if not file.tell():
                    file.write(secrets.token_bytes(32))
                    file.flush()
                    os.fsync(file.fileno())
                file.seek(0)
                return file.read(32)
        except OSError as error:
            raise DatabaseError(f"{path} cannot be used: {error.strerror}.") from error

    def close(self) -> None:
        with self._opening:
            for _, connection in self._opened:
                connection.close()
            if self._watcher:
                self._watcher.close()

    def _open(self) -> None:
        """Nothing is written, to the file or its log, until the file is known to be sound."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        logged = self._log.exists() and self._log.stat().st_size > 0
        used = logged or (self.path.with_name(SECRET_NAME).exists() and self.path.exists())
        # SQLite would take it for a new database, and delete the log.
        if used and not (self.path.exists() and self.path.stat().st_size >= SMALLEST):
            raise self.refused("the file is empty" if self.path.exists() else "the file is missing")
        if logged:  # a connection that can write would copy the log into the file as it closed
            with closing(read_only(self.path)) as untouched:
                super().__init__(self._connection, self.name, inspect=untouched)
        else:
            super().__init__(self._connection, self.name)
        wal.begin_logging(self._connection(), PATIENCE)
        wal.leave_syncing_to_host(self._connection())
        self._logging = True

    def _connection(self) -> sqlite3.Connection:
        if not hasattr(self._own, "connection"):
            opened = self._connected()
            with self._opening:
                for thread, connection in list(self._opened):
                    if not thread.is_alive():
                        connection.close()
                        self._opened.remove((thread, connection))
                self._opened.append((threading.current_thread(), opened))
            self._own.connection = opened
        own: sqlite3.Connection = self._own.connection
        return own

    def _connected(self) -> sqlite3.Connection:
        opened = prepare(sqlite3.connect(self.path, timeout=PATIENCE, check_same_thread=False))
        if self._logging:
            wal.leave_syncing_to_host(opened)
        return opened


def read_only(path: Path) -> sqlite3.Connection:
    # Not `as_uri`, which puts a Windows share's machine where SQLite allows none.
    address = quote(os.fsencode(path.absolute().as_posix().removeprefix("/")), safe="/:")
    return prepare(sqlite3.connect(f"file:///{address}?mode=ro", timeout=PATIENCE, uri=True))


def sync_file(path: Path) -> None:
    with path.open("r+b", buffering=0) as file:
        if sys.platform == "darwin":  # where fsync leaves it in the drive's own cache
            import fcntl

            try:
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)
            except OSError:  # a network drive
                os.fsync(file)
        else:
            os.fsync(file)
