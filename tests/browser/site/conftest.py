"""The built site, in a browser that has never seen it."""

import os

import pytest
from filelock import FileLock

from scripts.site.build import WEB, publish, site
from scripts.site.files import files_in
from tests.browser.conftest import PATIENCE
from tests.browser.screens import PHONE
from tests.browser.site.hosting import Hosting


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The files, built once for all of pytest's processes."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "site"
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            publish(site(files_in(WEB)), folder)
    return files_in(folder)


@pytest.fixture
def hosting(built):
    hosting = Hosting(built)
    yield hosting
    hosting.stop()


@pytest.fixture
def phone(browser, hosting):
    """A script error, or a request to any other address, fails the test."""
    viewport = {"width": PHONE[0], "height": PHONE[1]}
    context = browser.new_context(base_url=hosting.url, viewport=viewport, has_touch=True)
    context.set_default_timeout(PATIENCE)
    faults, own = [], (hosting.url, "blob:", "data:")
    context.on("weberror", lambda error: faults.append(error.error.stack))
    context.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
    yield context
    context.close()
    assert faults == []
