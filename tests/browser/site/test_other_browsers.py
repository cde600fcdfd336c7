"""A deal, with a reload, in WebKit and Firefox."""

import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from scripts.site.browsers import installed
from tests.browser.site.calling import API, until
from tests.browser.sitting import NEXT

pytestmark = pytest.mark.slow


@contextmanager
def webkit():
    """It has no headless mode, so it gets a screen of its own."""
    command = [installed("Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk*/MiniBrowser")))
            options.add_argument("--automation")
            service = WebKitService(installed("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


@pytest.fixture(params=[webkit, firefox])
def driver(request, monkeypatch):
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param() as driver:
        driver.set_script_timeout(120)
        yield driver


def call(driver, method, path, body=None):
    script = f"const given = arguments; return (async () => {API}.request(...given))()"
    return driver.execute_script(script, f"{method} {path}", {"body": body} if body else {})


def asked(driver):
    return until(lambda: driver.execute_script(f"return ({NEXT})()"))


def step(driver):
    ask = asked(driver)
    cards = driver.find_elements(By.CSS_SELECTOR, ".hand button:enabled")
    for card in cards[: {"throw": 2, "lay": 1}.get(ask, 0)]:
        card.click()
    if ask != "lay":
        driver.find_element(By.CLASS_NAME, "forward").click()
    return ask


def play_a_deal(driver, address, before_reload=lambda: None):
    driver.get(address)
    call(driver, "PATCH", "settings", {"pace": "instant"})
    call(driver, "POST", "table/new", {"opponent": "master"})
    driver.get(address)
    while step(driver) != "lay":
        pass
    ask, table = asked(driver), call(driver, "GET", "table")
    before_reload()
    driver.get(address)  # the driver's own refresh goes past a service worker
    assert (asked(driver), call(driver, "GET", "table")) == (ask, table)
    while asked(driver) != "throw":
        step(driver)
    events = [event["type"] for event in call(driver, "GET", "table")["events"]]
    assert (events.count("Laid"), events.count("Shown")) == (8, 3)


def test_the_served_page(driver, url):
    play_a_deal(driver, url)


def test_the_site_with_its_host_stopped_in_mid_deal(driver, hosting):
    def stop():
        until(lambda: driver.execute_script("return Boolean(navigator.serviceWorker.controller)"))
        hosting.stop()

    play_a_deal(driver, hosting.url, stop)


IN_A_WORKER = """const script = `
    import { downloadAll } from "${arguments[0]}downloads.js";
    import { startPython } from "${arguments[0]}python.js";
    const run = [];
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, given) {
        const instance = new Instance(...given);
        run.push(...Object.keys(instance.exports));
        return instance;
      },
    });
    startPython(downloadAll(() => {})).then(() => run, String).then((it) => postMessage(it));`;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(address, { type: "module" });
  return new Promise((resolve) => { worker.onmessage = ({ data }) => resolve(data); });"""


def test_only_webkit_goes_without_the_trampoline_that_crashes_ios(driver, hosting):
    """Firefox shows that Pyodide still gives it the name by which it is withheld."""
    driver.get(f"{hosting.url}icons/full-180.png")
    offline = hosting.url + hosting.named("/python.js").removesuffix("python.js")
    run = driver.execute_script(IN_A_WORKER, offline)
    assert isinstance(run, list), run
    assert ("trampoline_call" in run) == isinstance(driver, webdriver.Firefox)
