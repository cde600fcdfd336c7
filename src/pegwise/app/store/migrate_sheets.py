"""Version 3 has the board for real cards."""

import sqlite3

from pegwise.app.store.script import run

_SCRIPT = """
    CREATE TABLE sheets (                      -- score sheets, whose entries the page keeps
        device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
        key TEXT NOT NULL,
        revision INTEGER NOT NULL,
        game INTEGER REFERENCES games ON DELETE SET NULL,  -- while it is won
        UNIQUE (device, key)
    );
    CREATE INDEX sheets_by_game ON sheets (game);
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _SCRIPT)
