import pytest

from pegwise.app.store.games import Store
from pegwise.server.database import DatabaseFile
from tests.server.inside import client_of


def pytest_addoption(parser):
    parser.addoption(
        "--retry-browser-tests",
        action="store_true",
        help="try a failed browser test once more, unless it is marked `race`",
    )


def pytest_collection_modifyitems(config, items):
    """A browser on a busy machine can miss a moment. Anywhere else, a retry would hide a fault."""
    if config.getoption("--retry-browser-tests"):
        for item in items:
            in_browser = {"browser", "driver"} & set(getattr(item, "fixturenames", ()))
            if in_browser and not item.get_closest_marker("race"):
                item.add_marker(pytest.mark.flaky(reruns=1))


@pytest.fixture
def store(tmp_path):
    database = DatabaseFile(tmp_path / "data")
    yield Store(database)
    database.close()


@pytest.fixture
def client(store):
    with client_of(store, seed=1) as client:
        yield client
