"""The database's versions. A released one is never edited: a change is a new one at the end."""

import sqlite3
from collections.abc import Callable

from pegwise.app.store import (
    migrate_people,
    migrate_rating,
    migrate_results,
    migrate_sheets,
    migrate_tables,
    version1,
    version2,
)

APPLICATION_ID = int.from_bytes(b"Pegw")
OWNER = 1  # the person whose machine this is
LOCAL = 1  # the device that Pegwise runs on, which needs no token


def _version3(sql: sqlite3.Connection) -> None:
    migrate_results.migrate(sql)
    migrate_tables.migrate(sql)
    migrate_people.migrate(sql)
    migrate_rating.migrate(sql)
    migrate_sheets.migrate(sql)


# The database's version is the number of these that it has been through.
MIGRATIONS: tuple[Callable[[sqlite3.Connection], None], ...] = (
    version1.migrate,
    version2.migrate,
    _version3,
)
