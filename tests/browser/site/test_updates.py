"""From one build to the next, with a game in progress."""

import pytest

from scripts.site.build import WEB, site
from scripts.site.files import files_in
from tests.browser.screens import button
from tests.browser.site.calling import BUILD, call, opened, until, wait_until_kept
from tests.browser.sitting import Touch, asked

# Gives the state in which a new service worker ends.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state))
    await new Promise((changed) => worker.addEventListener("statechange", changed));
  return worker.state;
}"""
LOADED = "performance.getEntriesByType('resource').map(({ name }) => name)"


def deals(table):
    return sum(event["type"] == "Dealt" for event in table["events"])


@pytest.mark.slow
def test_an_update_arrives_whole_and_waits_for_the_next_deal(phone, hosting):
    web = files_in(WEB)
    later = site(web | {"shared/main.js": web["shared/main.js"] + b"window.later = true;"})
    page = opened(phone)
    wait_until_kept(page)
    page.reload()
    Touch(page).reach("lay")
    old, table = page.evaluate(BUILD), call(page, "GET", "table")

    hosting.files = dict(later)
    hosting.files[hosting.named("review/main.js")] += b"// damaged"
    assert page.evaluate(UPDATE) == "redundant"
    hosting.files, hosting.asked = later, []
    assert page.evaluate(UPDATE) == "activated"
    assert not [name for name in hosting.asked if name.startswith("runtime-")]
    hosting.stop()

    # In mid-deal even a new visit has the old build, which the host no longer has.
    page.close()
    page = phone.new_page()
    page.goto("./")
    assert asked(page) == "lay"
    assert (page.evaluate(BUILD), call(page, "GET", "table")) == (old, table)

    # A new game leaves the page time to save the opponent who was chosen for it.
    button(page, "Menu").click()
    button(page, "New game").click()
    page.get_by_role("radio", name="Simple").check()
    button(page, "Start").click()
    until(lambda: call(page, "GET", "settings")["opponent"] == "simple")
    call(page, "POST", f"games/{table['game']}/resume")
    page.reload()

    while True:
        Touch(page).step()
        asked(page)
        if deals(now := call(page, "GET", "table")) > deals(table):
            break
        assert page.evaluate(BUILD) == old
    assert page.evaluate("window.later")
    assert now["events"][: len(table["events"])] == table["events"]
    assert asked(page) == "throw"
    assert not [name for name in page.evaluate(LOADED) if name.startswith(old)]

    page.goto("help.html")
    until(lambda: old not in page.evaluate("caches.keys()"))
