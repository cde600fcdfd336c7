"""Reading what the review of each game showed of a person. The backlog writes it."""

from typing import NamedTuple

from pegwise.app.store.database import Database


class Stored(NamedTuple):
    game: int
    started: str
    assessment: str  # JSON


def latest_assessments(database: Database, person: int, most: int) -> list[Stored]:
    """Of games that go into the statistics, oldest first."""
    rows = database.rows(
        "SELECT game, started, assessment FROM results INDEXED BY results_by_date"
        " CROSS JOIN assessments USING (person, game) WHERE person = ? AND won NOT NULL"
        " ORDER BY started DESC, game DESC LIMIT ?",
        *(person, most),
    )
    return list(map(Stored._make, reversed(rows)))
