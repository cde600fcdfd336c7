"""What one game puts in the history's tables."""

import sqlite3
import zlib
from typing import NamedTuple

import msgspec

from pegwise.app.history.figures import against, figures, summary, way_of
from pegwise.app.history.fingerprint import fingerprint
from pegwise.app.store.saved import FIRST, Origin, Saved
from pegwise.app.table.records import record_of, record_text
from pegwise.coach.review import not_covered


class Entry(NamedTuple):
    """All that is slow to work out about a game, so that the database is not kept waiting."""

    fingerprint: str
    record: bytes
    figures: tuple[tuple[str, int], ...]

    @classmethod
    def of(cls, saved: Saved) -> "Entry":
        record = zlib.compress(record_text(saved).encode())
        counted = saved.winner is not None and saved.counted
        return cls(fingerprint(record_of(saved)), record, tuple(figures(saved)) if counted else ())

    def write(self, sql: sqlite3.Connection, person: int, saved: Saved) -> None:
        line = msgspec.json.encode(summary(saved)).decode()
        sql.execute(
            "INSERT OR REPLACE INTO listings VALUES (?, ?, ?, ?, ?, ?)",
            (person, saved.id, saved.started, self.fingerprint, line, self.record),
        )
        if self.figures and not _count(sql, person, saved, self):
            return  # it was counted and reviewed when it ended
        own = saved.origin is not Origin.RECORD
        if saved.winner is not None and own and not not_covered(saved.game.rules):
            sql.execute("INSERT OR IGNORE INTO unreviewed VALUES (?, ?)", (person, saved.id))


def _count(sql: sqlite3.Connection, person: int, saved: Saved, entry: Entry) -> bool:
    """Add a result to the statistics, and say whether it was new."""
    people = " ".join(map(str, sorted(saved.people))) if saved.shared else ""
    way, rivals = way_of(saved.game.rules), (against(saved), people)
    first_time = sql.execute(
        "INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, NULL)",
        (person, way, saved.started, saved.id, *rivals, saved.winner == FIRST),
    ).rowcount
    if first_time:
        sql.executemany(
            "INSERT INTO totals VALUES (?, ?, ?, ?, ?, ?, 1)"
            " ON CONFLICT (person, way, against, company, figure)"
            " DO UPDATE SET amount = amount + excluded.amount, times = times + 1",
            ((person, way, *rivals, name, amount) for name, amount in entry.figures),
        )
    return bool(first_time)
