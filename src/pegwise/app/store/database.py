"""Transactions on the host's SQLite connections, and bringing the schema up to date."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

from pegwise.app.errors import DatabaseError
from pegwise.app.store.schema import APPLICATION_ID, MIGRATIONS

PATIENCE = 10  # seconds that a write waits for another
_BRIEFLY = 200  # ms
_may_wait = ContextVar("may_wait", default=True)


class WouldWaitError(Exception):
    """Inside `never_waiting`, another connection had the lock. Nothing has been written."""


def prepare(connection: sqlite3.Connection) -> sqlite3.Connection:
    """What the application needs of each new connection."""
    connection.isolation_level = None
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


class Database:
    def __init__(
        self,
        connect: Callable[[], sqlite3.Connection],
        name: str,
        inspect: sqlite3.Connection | None = None,
    ) -> None:
        """`connect` gives the caller's own connection; `name` says in messages where it leads.

        The database is first checked through `inspect`, if that is given.
        """
        self.name = name
        self._connect = connect
        with self._reported():
            version = self._check(inspect or connect())
        if version < len(MIGRATIONS):
            self._migrate()

    @property
    def may_wait(self) -> bool:
        return _may_wait.get()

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
        return self._transaction("BEGIN IMMEDIATE") if self.may_wait else self._savepoint()

    def impatient(self) -> AbstractContextManager[sqlite3.Connection]:
        """Inside this, a write soon gives up on a lock that another holds."""
        return self._waiting_at_most(_BRIEFLY if self.may_wait else 0)

    @contextmanager
    def never_waiting(self) -> Iterator[None]:
        """Raises WouldWaitError rather than wait for a lock, and can then be run again.

        So the first write keeps the lock, and all of them are stored when this block ends.
        """
        token = _may_wait.set(False)
        try:
            with self._reported(), self._waiting_at_most(0) as sql, sql:
                yield
        finally:
            _may_wait.reset(token)

    def damaged(self, cause: object) -> DatabaseError:
        return DatabaseError(f"The saved games in {self.name} are damaged ({cause}).")

    def refused(self, cause: object) -> DatabaseError:
        """Damage that is found before anything is written."""
        return DatabaseError(
            f"{self.damaged(cause)} Nothing has been changed. Bring back a copy with `pegwise "
            "restore`, move the folder aside, or use another with --data-dir."
        )

    @contextmanager
    def _waiting_at_most(self, milliseconds: int) -> Iterator[sqlite3.Connection]:
        sql = self._connect()
        (usual,) = sql.execute("PRAGMA busy_timeout").fetchone()
        sql.execute(f"PRAGMA busy_timeout = {milliseconds}")
        try:
            yield sql
        finally:
            sql.execute(f"PRAGMA busy_timeout = {usual}")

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

    @contextmanager
    def _savepoint(self) -> Iterator[sqlite3.Connection]:
        with self._reported():
            sql = self._connect()
            if not sql.in_transaction:
                sql.execute("BEGIN IMMEDIATE")
            sql.execute("SAVEPOINT block")
            try:
                yield sql
            except BaseException:
                if sql.in_transaction:  # a full disk ends it
                    sql.execute("ROLLBACK TO block")
                    sql.execute("RELEASE block")
                raise
            sql.execute("RELEASE block")

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise self._failure(error) from error

    def _failure(self, error: Exception) -> Exception:
        if not self.may_wait and getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return WouldWaitError()
        if isinstance(error, OSError | sqlite3.OperationalError | sqlite3.IntegrityError):
            cause = getattr(error, "strerror", None) or error  # which leaves out the path
            return DatabaseError(f"The saved games in {self.name} cannot be used: {cause}.")
        return self.damaged(error)

    def _check(self, sql: sqlite3.Connection) -> int:
        """The version of a database that is fit to use."""
        try:
            with sql:
                sql.execute("BEGIN")
                version = self._version(sql)
                (check,) = sql.execute("PRAGMA quick_check(1)").fetchone()
        except sqlite3.OperationalError:  # it is locked or unreadable, which is no damage
            raise
        except sqlite3.DatabaseError as error:
            raise self.refused(error) from error
        if check != "ok":
            raise self.refused(check.splitlines()[-1])
        return version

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
            raise self.refused("it is another program's database")
        return int(version)

    def _migrate(self) -> None:
        with self.writing() as sql:
            # Read again under the lock: another process may have got here first.
            for step in MIGRATIONS[self._version(sql) :]:
                step(sql)
            sql.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            sql.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
