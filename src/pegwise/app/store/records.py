"""Reading the second copy that is kept of each finished game: its record, as it is exported."""

import json
import zlib
from collections.abc import Sequence

from pegwise.app.store.database import Database


def stored_record(database: Database, person: int, game: int) -> str | None:
    rows = database.rows("SELECT text FROM records WHERE person = ? AND game = ?", person, game)
    try:
        return zlib.decompress(rows[0]["text"]).decode() if rows else None
    except (zlib.error, TypeError, ValueError):
        return None


def with_fingerprint(
    database: Database, person: int, start: str, whole: Sequence[str]
) -> dict[int, str]:
    """The games whose fingerprints start so, or are one of these, with those fingerprints."""
    mine = "SELECT game, fingerprint FROM records WHERE person = ? AND fingerprint"
    rows = database.rows(
        f"{mine} BETWEEN ? AND ? UNION {mine} IN (SELECT value FROM json_each(?))",
        *(person, start, start + "~", person, json.dumps(whole)),
    )
    return dict(map(tuple, rows))
