"""The application in this process, as a page on this machine would reach it."""

from contextlib import closing, contextmanager

from fastapi.testclient import TestClient

from pegwise.server.app import create_app
from pegwise.server.database import Database
from pegwise.server.store import Store


def client_of(store, seed=None):
    app = create_app(store, seed=seed)
    return TestClient(app, base_url="http://127.0.0.1", client=("127.0.0.1", 5000))


@contextmanager
def another_machine(folder, seed=None):
    with closing(Database(folder)) as database, client_of(Store(database), seed) as client:
        yield client
