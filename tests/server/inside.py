"""The application in this process, as a page on this machine would reach it."""

from contextlib import closing, contextmanager

from starlette.testclient import TestClient

from pegwise.app.core import App
from pegwise.app.store import Store
from pegwise.server.access import Home, Public
from pegwise.server.app import create_app
from pegwise.server.database import DatabaseFile


def app_of(store, seed=None, lan=None, public=None, **options):
    """No job runs by itself: see `tests.app.owner.work`."""
    core = App(store.database, seed=seed, secret=b"for tests", **options)
    return create_app(Public(core, public) if public else Home(core, lan))


def client_of(store, seed=None):
    return TestClient(app_of(store, seed), base_url="http://127.0.0.1", client=("127.0.0.1", 5000))


@contextmanager
def another_machine(folder, seed=None):
    with closing(DatabaseFile(folder)) as database, client_of(Store(database), seed) as client:
        yield client
