"""Clearing away visitors who never played, and invitations that came to nothing."""

from collections.abc import Iterator

from pegwise.app.people.people import People
from pegwise.app.store.games import Store
from pegwise.app.store.saved import now
from pegwise.app.store.schema import LOCAL, OWNER

VISITOR_DAYS = 1
INVITATION_DAYS = 30
_BATCH = 100  # rows that a step looks at

_UNDEALT = "NOT instr(actions, '\"deal\"')"
_DEVICE_UNUSED = f"""
    id != {LOCAL} AND made < :visitors AND NOT EXISTS (
        SELECT 1 FROM members WHERE device = devices.id AND (
            person = {OWNER}
            OR EXISTS (SELECT 1 FROM daily WHERE person = members.person)
            OR EXISTS (
                SELECT 1 FROM seats JOIN games ON games.id = game
                WHERE person = members.person AND held AND (shared OR NOT {_UNDEALT}))))
"""
_GAME_UNPLAYED = f"""
    moved < :invitations AND {_UNDEALT} AND (SELECT max(shared) FROM seats WHERE game = games.id)
"""
# Someone with games and a link can still come back by it.
_PERSON_GONE = f"""
    id != {OWNER} AND NOT EXISTS (SELECT 1 FROM members WHERE person = people.id) AND NOT (
        EXISTS (SELECT 1 FROM links WHERE person = people.id) AND EXISTS (
            SELECT 1 FROM seats JOIN games ON games.id = game
            WHERE person = people.id AND held AND NOT {_UNDEALT}))
"""


def sweep(store: Store, people: People) -> Iterator[None]:
    """A job. Each step looks at a batch of rows, and takes the write lock only if one has to go."""
    ages = {"visitors": now(days_ago=VISITOR_DAYS), "invitations": now(days_ago=INVITATION_DAYS)}
    for table, stale, remove in (
        ("games", _GAME_UNPLAYED, store.remove),
        ("devices", _DEVICE_UNUSED, people.forget_device),
        ("people", _PERSON_GONE, people.erase),
    ):
        after = 0
        while True:
            with store.database.reading() as sql:
                rows = sql.execute(
                    f"SELECT id, {stale} FROM {table} WHERE id > :after ORDER BY id LIMIT {_BATCH}",
                    ages | {"after": after},
                ).fetchall()
            for row in (row for row, found in rows if found):
                with store.database.writing() as sql:
                    still = f"SELECT 1 FROM {table} WHERE id = :id AND {stale}"
                    if sql.execute(still, ages | {"id": row}).fetchone():
                        remove(row)
                yield
            if len(rows) < _BATCH:
                break
            after = rows[-1]["id"]
            yield
