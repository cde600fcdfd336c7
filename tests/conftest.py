import pytest

from pegwise.app.store.games import Store
from pegwise.server.database import DatabaseFile
from tests.server.inside import client_of


@pytest.fixture
def store(tmp_path):
    database = DatabaseFile(tmp_path / "data")
    yield Store(database)
    database.close()


@pytest.fixture
def client(store):
    with client_of(store, seed=1) as client:
        yield client
