"""Version 3 of what a rating is made from. The backlog reviews the earlier games again."""

import sqlite3

from pegwise.app.store.script import run

_SCRIPT = """
    CREATE TABLE hints (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        move INTEGER NOT NULL,                 -- how many of the seat's throws and cards came first
        throw TEXT NOT NULL,                   -- the one that drew a warning; empty for a hint
        PRIMARY KEY (game, seat, move)
    ) WITHOUT ROWID;

    CREATE TABLE assessments (
        person INTEGER NOT NULL,
        game INTEGER NOT NULL,
        assessment TEXT NOT NULL,              -- JSON
        UNIQUE (person, game),
        FOREIGN KEY (person, game) REFERENCES results (person, game) ON DELETE CASCADE
    );
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _SCRIPT)
