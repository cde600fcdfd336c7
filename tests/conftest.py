import pytest

from pegwise.server.database import Database
from pegwise.server.store import Store
from tests.server.inside import client_of


@pytest.fixture
def store(tmp_path):
    database = Database(tmp_path / "data")
    yield Store(database)
    database.close()


@pytest.fixture
def client(store):
    with client_of(store, seed=1) as client:
        yield client
