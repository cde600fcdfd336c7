"""Browsers that are too old, and a proxy whose server has stopped."""

import re

from playwright.sync_api import expect

from scripts.site.build import WEB
from tests.browser.screens import PHONE, button
from tests.browser.sitting import asked, forward


def test_every_address_checks_the_browser_before_any_other_script():
    first = {re.findall("<script.*?>", page.read_text("utf-8"))[0] for page in WEB.glob("*.html")}
    assert first == {'<script src="shared/supported.js">'}


def test_an_old_browser_is_told_the_minimum_and_runs_nothing_else(visit):
    page, asked_for = visit("about:blank", PHONE), []
    page.add_init_script("CSS.supports = () => false; delete AbortSignal.timeout")
    page.on("request", lambda request: asked_for.append(request.url))
    page.goto("./?invite=kept")
    expect(page.get_by_role("main")).to_contain_text("Safari 16.4, Chrome 111 or Firefox 121")
    assert page.locator("body > :visible").count() == page.locator("script").count() == 1
    assert page.url.endswith("?invite=kept")
    assert [url for url in asked_for if "/api/" in url] == []


def stop_behind_proxy(page):
    page.route("**/api/**", lambda route: route.fulfill(status=502))


def test_a_stopped_server_behind_a_proxy_holds_the_table_until_it_is_back(visit):
    page = visit()
    assert asked(page) == "cut"
    stop_behind_proxy(page)
    forward(page).click()
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    expect(forward(page)).to_be_disabled()
    page.unroute_all()
    expect(forward(page)).to_be_enabled()


def test_an_invitation_outlasts_a_stopped_server_behind_a_proxy(visit):
    page = visit("about:blank")
    stop_behind_proxy(page)
    page.goto("./?invite=kept")
    expect(page.get_by_role("main")).to_contain_text("cannot be reached")
    page.unroute_all()
    with page.expect_request("**/api/invites/kept*"):
        button(page, "Try again").click()
