"""The application in this process, as a page on this machine would reach it."""

from contextlib import closing, contextmanager

from starlette.testclient import TestClient

from pegwise.app.core import App
from pegwise.app.store.games import Store
from pegwise.server.access import Home, Public
from pegwise.server.app import create_app
from pegwise.server.database import DatabaseFile
from pegwise.server.lan import Lan


def app_of(store, seed=None, lan=None, public=None, **options):
    """No job runs by itself: see `tests.app.owner.work`."""
    core = App(store.database, seed=seed, secret=b"for tests", **options)
    return create_app(Public(core, public) if public else Home(core, lan))


def client_of(store, seed=None):
    return browser(app_of(store, seed))


@contextmanager
def another_machine(folder, seed=None):
    with closing(DatabaseFile(folder)) as database, client_of(Store(database), seed) as client:
        yield client


HOME = "192.168.1.20"
LAN = Lan(8121, lambda: [HOME])
PUBLIC = "https://cards.example/"


def browser(app, address="http://127.0.0.1/", client="127.0.0.1"):
    """One more browser, with cookies of its own. Its requests stay in this process."""
    return TestClient(app, base_url=address, client=(client, 5000))


def phone(app):
    return browser(app, f"http://{HOME}:8121/", "192.168.1.99")


def invitation(host, **terms):
    """The token of a new table's invitation."""
    table = host.post("/api/table/new", json={"opponent": "friend", "name": "Ann", **terms}).json()
    return table["invite"].rpartition("/")[2]


def join(guest, token, name="Bob"):
    answer = guest.post(f"/api/invites/{token}", json={"name": name})
    assert answer.status_code == 200, answer.text
    return answer.json()
