"""Version 2 of the database: people and seats. It is released, so it is never edited."""

import sqlite3

from pegwise.app.store.script import run

_SCRIPT = """
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT,
        current INTEGER REFERENCES games ON DELETE SET NULL  -- the game on their table
    );
    CREATE INDEX people_by_table ON people (current);
    CREATE TABLE personal (                    -- settings and the like
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        name TEXT NOT NULL,
        value TEXT NOT NULL,                   -- JSON
        PRIMARY KEY (person, name)
    ) WITHOUT ROWID;
    CREATE TABLE devices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token BLOB UNIQUE,                     -- its SHA-256
        person INTEGER NOT NULL,               -- the member who is playing on it now
        made TEXT NOT NULL
    );
    CREATE INDEX devices_by_person ON devices (person);
    CREATE TABLE links (                       -- each carries a person to other devices
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        token BLOB NOT NULL UNIQUE,            -- its SHA-256
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        made TEXT NOT NULL
    );
    CREATE INDEX links_by_person ON links (person);
    CREATE TABLE members (                     -- a device's household
        device INTEGER NOT NULL REFERENCES devices ON DELETE CASCADE,
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        link INTEGER REFERENCES links ON DELETE CASCADE,  -- the one that brought them, if any
        PRIMARY KEY (device, person)
    ) WITHOUT ROWID;
    CREATE INDEX members_by_person ON members (person);
    CREATE INDEX members_by_link ON members (link);
    CREATE TABLE seats (                       -- open while it has neither person nor computer
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        seat INTEGER NOT NULL,
        person INTEGER,                        -- stays when they are erased; never reused
        computer TEXT,
        behind INTEGER NOT NULL DEFAULT 0,     -- Continues that others have made and it has not
        kept INTEGER NOT NULL DEFAULT 1,       -- 0 once the person has deleted the game
        shared INTEGER NOT NULL DEFAULT 0,     -- the game is between people
        PRIMARY KEY (game, seat)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (person, shared, kept, game) WHERE person IS NOT NULL;
    CREATE TABLE daily (                       -- answers to the hand of the day
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        date TEXT NOT NULL,
        throw TEXT NOT NULL,
        "right" INTEGER NOT NULL,
        PRIMARY KEY (person, date)
    ) WITHOUT ROWID;

    DROP TRIGGER game_added;
    DROP TRIGGER game_changed;
    -- From here on, `opponent` may also be friend or household.
    ALTER TABLE games ADD moved TEXT NOT NULL DEFAULT '';
    ALTER TABLE games ADD coaching INTEGER NOT NULL DEFAULT 0;  -- hints allowed between people
    ALTER TABLE games ADD ended TEXT;          -- JSON: resigned or abandoned, and by which seat
    ALTER TABLE games ADD rematch INTEGER;     -- the next game between the same people
    ALTER TABLE games ADD company TEXT;        -- those people's ids, in order of size
    ALTER TABLE games ADD winner INTEGER;      -- of such a game: the person, or 0 for a computer
    ALTER TABLE games ADD number INTEGER;      -- its place in a match, where that is known
    ALTER TABLE games ADD result TEXT;         -- JSON: its row on the match's sheet
    CREATE INDEX games_by_company ON games (company, winner) WHERE company IS NOT NULL;

    ALTER TABLE retries RENAME TO old_retries;
    ALTER TABLE unlisted RENAME TO old_unlisted;
    ALTER TABLE unreviewed RENAME TO old_unreviewed;
    ALTER TABLE listings RENAME TO old_listings;
    ALTER TABLE totals RENAME TO old_totals;
    ALTER TABLE mistakes RENAME TO old_mistakes;
    DROP INDEX listings_by_date;
    CREATE TABLE retries (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        at INTEGER NOT NULL,
        misses INTEGER NOT NULL,
        due INTEGER,
        PRIMARY KEY (person, game, at)
    ) WITHOUT ROWID;
    CREATE INDEX retries_by_game ON retries (game);

    -- The history's tables again, with a row for each person who has the game.
    CREATE TABLE unlisted (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (person, game)
    ) WITHOUT ROWID;
    CREATE INDEX unlisted_by_game ON unlisted (game);
    CREATE TABLE unreviewed (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        PRIMARY KEY (person, game)
    ) WITHOUT ROWID;
    CREATE INDEX unreviewed_by_game ON unreviewed (game);
    CREATE TABLE listings (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        started TEXT NOT NULL,
        fingerprint TEXT NOT NULL,
        summary TEXT NOT NULL,
        record BLOB NOT NULL,
        UNIQUE (game, person)
    );
    CREATE INDEX listings_by_date ON listings (person, started, game);
    CREATE INDEX listings_by_fingerprint ON listings (person, fingerprint, started);
    CREATE TABLE results (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        way TEXT NOT NULL,
        started TEXT NOT NULL,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        against TEXT NOT NULL,
        company TEXT NOT NULL,                 -- tells friends apart, whatever their names
        won INTEGER NOT NULL,
        error REAL,
        PRIMARY KEY (person, way, started, game),
        UNIQUE (game, person)
    ) WITHOUT ROWID;
    CREATE TABLE totals (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        way TEXT NOT NULL,
        against TEXT NOT NULL,
        company TEXT NOT NULL,
        figure TEXT NOT NULL,
        amount INTEGER NOT NULL,
        times INTEGER NOT NULL,
        PRIMARY KEY (person, way, against, company, figure)
    ) WITHOUT ROWID;
    CREATE TABLE mistakes (
        person INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        at INTEGER NOT NULL,
        loss REAL NOT NULL,
        PRIMARY KEY (person, game, at)
    ) WITHOUT ROWID;
    CREATE INDEX mistakes_by_game ON mistakes (game);

    -- All that there was is the owner's, who had the first seat.
    INSERT INTO people VALUES (1, NULL,
        (SELECT id FROM games JOIN kept ON name = 'current' AND value = CAST(id AS TEXT)));
    INSERT INTO devices VALUES (1, NULL, 1, '');
    INSERT INTO members VALUES (1, 1, NULL);
    INSERT INTO personal SELECT 1, * FROM kept WHERE name IN ('settings', 'mistakes tried');
    DELETE FROM kept WHERE name IN ('settings', 'mistakes tried', 'current');
    UPDATE games SET moved = coalesce(finished, started);
    INSERT INTO seats (game, seat, person) SELECT id, 0, 1 FROM games;
    INSERT INTO seats (game, seat, computer) SELECT id, 1, opponent FROM games;
    INSERT INTO seats (game, seat, computer) SELECT id, 2, opponent FROM games
        WHERE opening LIKE '%three-handed%';
    INSERT INTO retries SELECT 1, * FROM old_retries;
    INSERT INTO unlisted SELECT 1, * FROM old_unlisted;
    INSERT OR IGNORE INTO unlisted SELECT 1, id FROM games WHERE finished IS NULL;
    INSERT INTO unreviewed SELECT 1, * FROM old_unreviewed;
    INSERT INTO listings SELECT 1, * FROM old_listings;
    INSERT INTO results SELECT 1, way, started, game, against, '', won, error FROM tallies;
    INSERT INTO totals SELECT 1, way, against, '', figure, amount, times FROM old_totals;
    INSERT INTO mistakes SELECT 1, * FROM old_mistakes;
    DROP TABLE old_retries;
    DROP TABLE old_unlisted;
    DROP TABLE old_unreviewed;
    DROP TABLE old_listings;
    DROP TABLE tallies;
    DROP TABLE old_totals;
    DROP TABLE old_mistakes;
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _SCRIPT)
