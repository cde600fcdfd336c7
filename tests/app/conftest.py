import pytest

from pegwise.app.core import App
from tests.app.backups import export, named, new_host, store_game
from tests.app.devices import Device
from tests.app.past_games import ending, part_of, played


@pytest.fixture
def core(store):
    with store.database.reading() as sql:
        pass
    sql.execute("PRAGMA synchronous = OFF")  # these tests make thousands of moves
    return App(store.database, seed=1, secret=b"for tests")


@pytest.fixture
def ann(core):
    return Device(core)


@pytest.fixture
def bob(core):
    return Device(core)


@pytest.fixture
def cy(core):
    return Device(core)


@pytest.fixture
def anns_file():
    """She beat Bob, lost to Otto, and has a game going with Bob."""
    core = new_host()
    ann, bob = named(core, "Ann"), named(core, "Bob")
    ann.patch("settings", sound=True)
    people = ann.who.person, bob.who.person
    store_game(ann, ending(1, 0), *people)
    store_game(ann, ending(2, 1), people[0], "otto", day=2)
    saved = store_game(ann, part_of(played(3), 6), *people, day=3)
    ann.post(f"games/{saved.id}/resume")
    return export(ann)
