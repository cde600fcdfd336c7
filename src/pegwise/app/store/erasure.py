"""Deleting an erased person's games a few at a time, so that others' moves go between."""

from pegwise.app.store.games import Store
from pegwise.app.store.people import People

BATCH = 50  # games


def erase_some(store: Store, people: People, person: int) -> bool:
    """Take one step for someone who is being erased, and say whether another is needed.

    A game stays for as long as another player has it.
    """
    with store.database.writing() as sql:
        if not sql.execute("SELECT 1 FROM people WHERE id = ? AND erasing", (person,)).fetchone():
            return False  # another thread or process has finished it
        # Those with people first, and the newest first, since only they can lead to a rematch.
        held = "SELECT game FROM seats WHERE person = ? AND shared = ? AND held = 1"
        for shared in (True, False):
            games = sql.execute(f"{held} ORDER BY game DESC LIMIT {BATCH}", (person, shared))
            if batch := games.fetchall():
                for (game,) in batch:
                    store.release(game, person)
                return True
        people.erase(person)
    return False


def carry_on(store: Store, people: People) -> bool:
    """A step of any erasure that a restart cut short. Says whether there was one."""
    rows = store.database.rows("SELECT id FROM people WHERE erasing LIMIT 1")
    if rows:
        erase_some(store, people, rows[0]["id"])
    return bool(rows)
