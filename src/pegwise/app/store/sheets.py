"""Which game each of a device's score sheets became, so that one sent again is not stored twice."""

from pegwise.app.store.database import Database

LATEST = 100  # sheets that are remembered for a device


def find(database: Database, device: int, key: str) -> tuple[int, int | None]:
    """The revision that was last sent, or -1, and its game."""
    query = "SELECT revision, game FROM sheets WHERE device = ? AND key = ?"
    rows = database.rows(query, device, key)
    return (rows[0]["revision"], rows[0]["game"]) if rows else (-1, None)


def put(database: Database, device: int, key: str, revision: int, game: int | None) -> None:
    with database.writing() as sql:
        sql.execute(
            "INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?)", (device, key, revision, game)
        )
        sql.execute(
            "DELETE FROM sheets WHERE rowid IN"
            " (SELECT rowid FROM sheets WHERE device = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (device, LATEST),
        )
