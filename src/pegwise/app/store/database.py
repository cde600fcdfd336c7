"""Transactions on the host's SQLite connections, and bringing the schema up to date."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from pegwise.app.errors import DatabaseError
from pegwise.app.store.schema import APPLICATION_ID, MIGRATIONS

_BRIEFLY = 200  # ms


def prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    """What the application needs of each new connection."""
    connection.isolation_level = None
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


class Database:
    def __init__(self, connect: Callable[[], sqlite3.Connection], name: str) -> None:
        """`connect` gives the caller's own connection; `name` says in messages where it leads."""
        self.name = name
        self._connect = connect
        with self.reading() as sql:
            version = self._version(sql)
            (check,) = sql.execute("PRAGMA quick_check").fetchone()
        if check != "ok":
            raise self.damaged(check.splitlines()[-1])
        if version < len(MIGRATIONS):
            self._migrate()

    def rows(self, query: str, *values: object) -> list[sqlite3.Row]:
        """One question, which needs no transaction of its own."""
        try:
            return self._connect().execute(query, values).fetchall()
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One steady view, which takes no write lock. Nothing may be written inside it."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All or nothing, and stored when the block ends. An inner block joins the outer one."""
        return self._transaction("BEGIN IMMEDIATE")

    @contextmanager
    def impatient(self) -> Iterator[None]:
        """Inside this, a write soon gives up on a lock that another holds."""
        sql = self._connect()
        (usual,) = sql.execute("PRAGMA busy_timeout").fetchone()
        sql.execute(f"PRAGMA busy_timeout = {_BRIEFLY}")
        try:
            yield
        finally:
            sql.execute(f"PRAGMA busy_timeout = {usual}")

    def damaged(self, cause: object) -> DatabaseError:
        return DatabaseError(
            f"The saved games in {self.name} are damaged ({cause}). The file has not been changed. "
            "Restore a copy, move it aside, or use another folder with --data-dir."
        )

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        try:
            sql = self._connect()
            if sql.in_transaction:
                yield sql
            else:
                with sql:
                    sql.execute(begin)
                    yield sql
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> DatabaseError:
        if isinstance(error, OSError | sqlite3.OperationalError | sqlite3.IntegrityError):
            return DatabaseError(f"The saved games in {self.name} cannot be used: {error}.")
        return self.damaged(error)

    def _version(self, sql: sqlite3.Connection) -> int:
        (owner,) = sql.execute("PRAGMA application_id").fetchone()
        (version,) = sql.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise DatabaseError(
                f"The saved games in {self.name} come from a newer Pegwise (version {version} of "
                f"the database; this one reads up to {len(MIGRATIONS)}). The file has not been "
                "changed. Upgrade Pegwise, or use another folder with --data-dir."
            )
        if owner != APPLICATION_ID and sql.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise self.damaged("it is another program's database")
        return int(version)

    def _migrate(self) -> None:
        with self.writing() as sql:
            # Read again under the lock: another process may have got here first.
            for step in MIGRATIONS[self._version(sql) :]:
                step(sql)
            sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
