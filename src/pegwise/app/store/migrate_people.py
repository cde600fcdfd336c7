"""Version 3 of people and their devices."""

import json
import sqlite3
from hashlib import sha256

from pegwise.app.store.script import run

_SCRIPT = """
    ALTER TABLE people ADD active INTEGER NOT NULL DEFAULT 0;   -- has done more than look
    ALTER TABLE people ADD erasing INTEGER NOT NULL DEFAULT 0;  -- gone, but for rows to delete
    CREATE INDEX people_erasing ON people (id) WHERE erasing;
    UPDATE people SET active = 1;  -- a game that was deleted has left no trace to go by

    ALTER TABLE devices ADD kind TEXT;  -- such as iPhone, if its browser said
    ALTER TABLE links ADD device INTEGER REFERENCES devices ON DELETE SET NULL;  -- it was made on
    CREATE INDEX links_by_device ON links (device);

    CREATE TABLE revoked (    -- so that restoring a backup does not undo a revocation
        token BLOB NOT NULL,  -- the SHA-256 of a link's, or of a device's that lost this person
        person INTEGER NOT NULL,
        PRIMARY KEY (token, person)
    ) WITHOUT ROWID;
    CREATE TRIGGER link_revoked AFTER DELETE ON links BEGIN
        INSERT OR IGNORE INTO revoked VALUES (old.token, old.person);
    END;
    CREATE TRIGGER signed_out AFTER DELETE ON members
    WHEN (SELECT active FROM people WHERE id = old.person) BEGIN
        INSERT OR IGNORE INTO revoked
        SELECT token, old.person FROM devices WHERE id = old.device AND token NOT NULL;
    END;
    CREATE TRIGGER signed_in AFTER INSERT ON members BEGIN
        DELETE FROM revoked
        WHERE token = (SELECT token FROM devices WHERE id = new.device) AND person = new.person;
    END;
"""


def migrate(sql: sqlite3.Connection) -> None:
    run(sql, _SCRIPT)
    # The phones that scanned version 1's code hold it in a cookie. They become one device.
    for (key,) in sql.execute("SELECT value FROM meta WHERE name = 'lan key'").fetchall():
        device = sql.execute(
            "INSERT INTO devices (token, person, made) VALUES (?, 1, '')",
            (sha256(json.loads(key).encode()).digest(),),
        )
        sql.execute("INSERT INTO members VALUES (?, 1, NULL)", (device.lastrowid,))
    sql.execute("DELETE FROM meta WHERE name = 'lan key'")
