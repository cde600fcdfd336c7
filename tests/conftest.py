import pytest
from fastapi.testclient import TestClient

from pegwise.server.app import create_app
from pegwise.server.database import Database
from pegwise.server.store import Store


@pytest.fixture
def store(tmp_path):
    database = Database(tmp_path / "data")
    yield Store(database)
    database.close()


@pytest.fixture
def client(store):
    """The application in this process, as a page on this machine would reach it."""
    app = create_app(store, seed=1)
    with TestClient(app, base_url="http://127.0.0.1", client=("127.0.0.1", 5000)) as client:
        yield client
