"""Version 3 remembers what was revoked, so that restoring a backup does not undo it."""

import sqlite3

_STATEMENTS = (
    """CREATE TABLE revoked (
        token BLOB NOT NULL,  -- the SHA-256 of a link's, or of a device's that lost this person
        person INTEGER NOT NULL,
        PRIMARY KEY (token, person)
    ) WITHOUT ROWID""",
    """CREATE TRIGGER link_revoked AFTER DELETE ON links BEGIN
        INSERT OR IGNORE INTO revoked VALUES (old.token, old.person);
    END""",
    """CREATE TRIGGER signed_out AFTER DELETE ON members
    WHEN (SELECT active FROM people WHERE id = old.person) BEGIN
        INSERT OR IGNORE INTO revoked
        SELECT token, old.person FROM devices WHERE id = old.device AND token NOT NULL;
    END""",
    """CREATE TRIGGER signed_in AFTER INSERT ON members BEGIN
        DELETE FROM revoked
        WHERE token = (SELECT token FROM devices WHERE id = new.device) AND person = new.person;
    END""",
)


def migrate(sql: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        sql.execute(statement)
