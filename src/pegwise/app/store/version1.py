"""Version 1 of the database: one person's games. It is released, so it is never edited."""

import sqlite3

from pegwise.app.store.script import run

_SCRIPT = """
    CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused, so a stale page cannot match
        origin TEXT NOT NULL,                  -- table, lesson, swapped, record or import
        opponent TEXT NOT NULL,                -- the built-in player in the other seats
        players TEXT NOT NULL,                 -- JSON: names by seat
        opening TEXT NOT NULL,                 -- JSON: rules, first dealer, scores, standing
        stacked TEXT NOT NULL,                 -- JSON: cards fixed for each deal, if any
        actions TEXT NOT NULL,                 -- JSON: everything that happened, in order
        revision INTEGER NOT NULL,             -- how many actions there are
        follows INTEGER REFERENCES games,      -- the game before this one in a match
        started TEXT NOT NULL,                 -- ISO 8601, UTC
        finished TEXT
    );
    CREATE INDEX games_by_match ON games (follows);
    CREATE TABLE kept (
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL                    -- JSON
    );
    CREATE TABLE retries (                     -- how practice at each past mistake has gone
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        at INTEGER NOT NULL,                   -- how many of its events came before it
        misses INTEGER NOT NULL,
        due INTEGER,                           -- the try at which it returns; NULL once it is right
        PRIMARY KEY (game, at)
    ) WITHOUT ROWID;

    -- The history's tables. All are worked out from the games, and can be worked out again.
    CREATE TABLE unlisted (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
    CREATE TRIGGER game_added AFTER INSERT ON games
        BEGIN INSERT OR IGNORE INTO unlisted VALUES (new.id); END;
    CREATE TRIGGER game_changed AFTER UPDATE ON games
        BEGIN INSERT OR IGNORE INTO unlisted VALUES (new.id); END;
    CREATE TABLE unreviewed (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
    CREATE TABLE listings (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        started TEXT NOT NULL,
        trail TEXT NOT NULL,                   -- recognises the game in an import
        summary TEXT NOT NULL,                 -- JSON: its line in the list of past games
        record BLOB NOT NULL                   -- as it is exported, compressed
    );
    CREATE INDEX listings_by_date ON listings (started);
    CREATE INDEX listings_by_trail ON listings (trail, started);
    CREATE TABLE tallies (                     -- the finished games that the statistics count
        way TEXT NOT NULL,                     -- the rules, and who counts
        started TEXT NOT NULL,
        game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
        against TEXT NOT NULL,
        won INTEGER NOT NULL,
        error REAL,                            -- chance of winning given away, once reviewed
        PRIMARY KEY (way, started, game)
    ) WITHOUT ROWID;
    CREATE TABLE totals (                      -- running sums over those games
        way TEXT NOT NULL,
        against TEXT NOT NULL,
        figure TEXT NOT NULL,
        amount INTEGER NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (way, against, figure)
    ) WITHOUT ROWID;
    CREATE TABLE mistakes (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        at INTEGER NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (game, at)
    ) WITHOUT ROWID;
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _SCRIPT)
