import pytest

from pegwise.app.core import App
from tests.app.devices import Device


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
