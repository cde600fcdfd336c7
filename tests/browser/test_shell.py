"""The one document: its addresses, its way to the host, and the settings."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.layout import resize
from tests.browser.screens import DESKTOP, LANDSCAPE, SMALL_PHONE, button
from tests.browser.sitting import dealt, sit

SCREENS = {
    "Practice": ".offered",
    "Analyser": ".picker",
    "History": ".paper.empty",
    "Table": ".tabletop",
}


def open_screen(page, name):
    page.get_by_role("navigation", name="Pages").get_by_role("link", name=name).click()
    expect(page.locator(SCREENS[name])).to_be_visible()


def test_screens_open_in_one_document_under_any_sub_path(visit, url):
    page, base, asked = visit("about:blank"), url + "deep/er/", []
    page.on("request", lambda request: asked.append((request.resource_type, request.url)))
    page.route(base + "**", lambda route: route.continue_(url=route.request.url.replace(base, url)))
    page.goto(base + "analyse.html?cards=5H-5C-JD-4S-9C-KD")
    expect(page.locator("tr.throw")).to_have_count(15)
    assert not [each for _, each in asked if "/play/" in each or "/history/" in each]
    for name in SCREENS:
        open_screen(page, name)
    page.go_back()
    expect(page).to_have_title("History · Pegwise")
    page.go_forward()
    expect(page.locator(".tabletop")).to_be_visible()
    page.evaluate("history.go(-4)")
    expect(page.locator("tr.throw")).to_have_count(15)
    assert [kind for kind, _ in asked].count("document") == 1
    assert [each for _, each in asked if not each.startswith(base)] == []


def test_a_screen_that_is_left_hears_no_keys_and_asks_nothing(visit):
    page = visit("about:blank")
    page.clock.install()
    page.goto("./")
    for name in ("Practice", "Table", "Practice"):
        open_screen(page, name)
    page.keyboard.press("6")
    open_screen(page, "Analyser")
    expect(button(page, "Show an example")).to_be_visible()
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.keyboard.press("Enter")
    page.clock.fast_forward(60_000)
    button(page, "Show an example").click()
    expect(page.locator("tr.throw")).to_have_count(15)
    # The bar asks for the open tables, to say when one waits.
    assert [each for each in asked if re.search("/api/(?!analyse/|tables)", each)] == []


def test_help_is_a_screen_and_a_dialog(visit):
    page = visit("help.html")
    expect(page.get_by_role("main")).to_contain_text("a race to 121")
    open_screen(page, "Table")
    button(page, "Help").click()
    expect(page.get_by_role("dialog")).to_contain_text("a race to 121")


def test_a_screen_whose_code_cannot_be_fetched_can_be_tried_again(visit):
    page = visit("help.html")
    page.route("**/history/main.js", lambda route: route.abort(), times=1)
    page.get_by_role("link", name="History").click()
    button(page, "Try again").click()
    expect(page.locator(".paper.empty")).to_be_visible()


ASK = """async ([call, ...given]) => {
  const api = await import("./shared/api.js");
  return api[call](...given).catch((error) => [error.constructor.name, error.status]);
}"""


def test_a_refusal_a_lost_connection_and_a_timeout_are_told_apart(visit):
    page = visit("help.html")
    page.route("**/api/lost*", lambda route: route.abort())
    page.route("**/api/stalled*", lambda route: None)
    assert page.evaluate(ASK, ["download", "GET games/9/record"]) == ["Refusal", 404]
    assert page.evaluate(ASK, ["request", "GET lost"]) == ["Unreachable", 0]
    assert page.evaluate(ASK, ["request", "GET stalled", {}, {"timeout": 50}]) == ["TimedOut", 0]


STARTING = """export const transport = {
  features: [],
  start(onProgress) {
    onProgress({ text: "Fetching the rules", fraction: 0.25 });
    return new Promise((_, reject) => { window.fail = reject; });
  },
}"""


def test_a_slow_host_shows_its_progress_and_then_why_it_failed(visit):
    page = visit("about:blank")
    script = {"body": STARTING, "content_type": "text/javascript"}
    page.route("**/shared/transport.js", lambda route: route.fulfill(**script))
    page.goto("analyse.html")
    expect(page.get_by_role("progressbar", name="Loading")).to_have_attribute("value", "0.25")
    expect(page.locator(".picker")).to_be_visible()
    page.evaluate("fail(new Error('This browser is too old.'))")
    expect(page.locator(".bar").get_by_role("alert")).to_contain_text("This browser is too old.")


@pytest.mark.parametrize("label", ["Quick play", "Slow"])
def test_a_setting_that_was_not_saved_goes_back(visit, label):
    page = visit("help.html")
    button(page, "Settings").click()
    expect(page.get_by_label("Instant")).to_be_checked()
    page.route("**/api/settings*", lambda route: route.abort(), times=1)
    field = page.get_by_label(label, exact=True)
    field.click()
    expect(page.get_by_role("alert")).to_have_text(re.compile("^Not saved"))
    expect(field).not_to_be_checked()
    with page.expect_response("**/api/settings*"):
        field.click()
    page.reload()
    button(page, "Settings").click()
    expect(field).to_be_checked()


NOTIFY = """async (words) => (await import("./shared/dialog.js")).notify(words, { stay: true })"""
COVERED = """async () => {
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const a = document.querySelector(".notice").getBoundingClientRect();
  const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return [...document.querySelectorAll(".bar, .board, .nameplate, .count, .hand, .tools, .forward")]
    .filter((part) => meets(part.getBoundingClientRect()))
    .map((part) => part.className);
}"""


def test_a_notice_hides_no_score_card_or_control_and_can_be_closed(visit, app):
    sit(app, dealt("8D 2S 3S 4S KH KD", "7C 9H TH JH AC AD", "QS", dealer=0, play="7C"))
    page = visit(size=SMALL_PHONE)
    expect(page.locator(".hand button:enabled").first).to_be_visible()
    page.evaluate(NOTIFY, "Pegwise cannot be reached. Your game is safe, and will carry on.")
    for size in (SMALL_PHONE, LANDSCAPE, DESKTOP):
        resize(page, size)
        assert page.evaluate(COVERED) == []
    button(page, "Dismiss").click()
    expect(page.locator(".notice")).to_be_empty()
