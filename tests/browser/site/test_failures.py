"""Each way in which the site can fail to start has its plain message."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import button
from tests.browser.sitting import asked


def told(phone, words):
    page = phone.new_page()
    page.goto("./")
    expect(page.locator(".bar").get_by_role("alert")).to_contain_text(words)
    expect(page.locator(".tabletop")).to_be_attached()  # the screen has made its calls
    assert page.get_by_text(words).count() == 1
    return page


@pytest.mark.parametrize("file", ["/worker.js", "pyodide.asm.js", "pegwise.bin"])
def test_a_missing_file(phone, hosting, file):
    del hosting.files[hosting.named(file)]
    told(phone, "did not finish downloading")


@pytest.mark.slow
def test_a_download_cut_short_is_not_kept(phone, hosting, built):
    name = hosting.named("packages.bin")
    hosting.files[name] = built[name][:-1000]
    page = told(phone, "did not finish downloading")
    hosting.files[name] = built[name]
    button(page, "Try again").click()
    assert asked(page) == "cut"


def test_a_browser_without_webassembly(phone):
    phone.add_init_script("delete window.WebAssembly")
    told(phone, "cannot run Pegwise")


def test_a_browser_that_cannot_compile_python(phone, hosting):
    refusing = b"WebAssembly.compileStreaming = () => Promise.reject(new Error('No.'));"
    hosting.files[hosting.named("/worker.js")] += refusing
    told(phone, "cannot run Pegwise")


@pytest.mark.slow
def test_forbidden_storage(phone, hosting):
    refusing = b"indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    hosting.files[hosting.named("/worker.js")] += refusing
    told(phone, "will not let Pegwise store")
