"""Links that a server made, on the static site."""

import pytest
from playwright.sync_api import expect

from pegwise import THREE_HANDED
from tests.app.past_games import keep, played
from tests.browser.screens import button
from tests.browser.site.calling import call


@pytest.mark.slow
def test_a_servers_links_open_on_the_site(phone, client, store):
    saved = keep(store, played(1, THREE_HANDED, (110,) * 3))
    page = phone.new_page()
    page.goto(client.get(f"/api/games/{saved.id}/link").json()["path"])
    expect(page.get_by_role("group", name="Whose moves").get_by_role("radio")).to_have_count(3)
    assert call(page, "GET", "history/games")["total"] == 0

    position = {"query": "mode=play&cards=4-5-6-T&role=pone&score=60-64&played=4-K"}
    link = client.post("/api/share/link", json=position).json()["path"]
    page.goto(link)
    button(page, "Share").click()
    assert page.get_by_label("Link", exact=True).input_value().startswith(page.url.split("?")[0])
    page.keyboard.press("Escape")
    button(page, "Play from here").click()
    expect(page.get_by_text("From a position")).to_be_visible()
    assert call(page, "GET", "table")["ask"] == "lay"
