"""Real Chromium against a real server. With no browser these tests fail; they are never skipped."""

import threading

import pytest
import uvicorn
from playwright.sync_api import expect, sync_playwright

from pegwise.server.network import listen
from scripts.chromium import FLAGS, find_chromium
from tests.app.owner import change_settings
from tests.browser.screens import DESKTOP
from tests.server.inside import app_of

PATIENCE = 90_000  # ms; the first move on a cold cache waits for the compiler


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=FLAGS)


@pytest.fixture
def app(store):
    change_settings(store, pace="instant")
    return app_of(store, seed=1)


@pytest.fixture
def url(app):
    listener = listen("127.0.0.1", 0)
    address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="websockets-sansio"))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    yield address
    server.should_exit = True
    thread.join()


@pytest.fixture
def visit(browser, url):
    """Opens a page in a window of its own. Any script error or blocked resource fails the test."""
    contexts, faults = [], []

    def note(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def visit(path="", size=DESKTOP, **options):
        viewport = {"width": size[0], "height": size[1]}
        contexts.append(browser.new_context(base_url=url, viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note)
        page.goto(path or url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
