"""Clearing away visitors who never did anything, and invitations that came to nothing."""

from collections.abc import Iterator

from pegwise.app.store.games import Store
from pegwise.app.store.people import People
from pegwise.app.store.saved import now
from pegwise.app.store.schema import OWNER

VISITOR_DAYS = 1
INVITATION_DAYS = 30
_BATCH = 100  # rows that a step looks at

_GAME_UNPLAYED = """
    moved < :invitations AND NOT instr(actions, '"deal"') AND NOT instr(actions, '"scores"')
    AND (SELECT max(shared) FROM seats WHERE game = games.id)
"""
_VISITOR = f"""
    id != {OWNER} AND NOT active AND NOT erasing AND NOT EXISTS (
        SELECT 1 FROM members JOIN devices ON devices.id = device
        WHERE members.person = people.id AND made >= :visitors)
"""


def sweep(store: Store, people: People) -> Iterator[None]:
    """A job. Each step looks at a batch of rows, and takes the write lock only if one has to go."""
    ages = {"visitors": now(days_ago=VISITOR_DAYS), "invitations": now(days_ago=INVITATION_DAYS)}
    for table, stale, remove in (
        ("games", _GAME_UNPLAYED, store.remove),
        ("people", _VISITOR, people.begin_erasing),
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
