"""Reloads, second tabs, double clicks and a server that goes away."""

import pytest
from playwright.sync_api import expect

from pegwise.rules.game import Game
from tests.browser.sitting import Mouse, asked, card, dealt, hand, sit, usable
from tests.rules.games import EVERY_VARIANT, way
from tests.server.running import running

_PICTURE = """() => ({
  cards: [...document.querySelectorAll(".stage .card")].map((c) => c.dataset.card + c.className),
  pegs: [...document.querySelectorAll(".peg")].map((p) => JSON.stringify(p.dataset, [
    "colour", "peg", "hole"])).sort(),
  words: [...document.querySelectorAll(
    ".nameplate, .count, .show, .marks, .prompt, .forward, dialog")].map((e) => e.textContent),
})"""
LEAD = dealt("5H 6H 9C KD 2S 3S", "AH 2H 3H 4H 7H 8H", "QC", dealer=1)


def picture(page):
    page.mouse.move(0, 0)
    return asked(page), page.evaluate(_PICTURE)


@pytest.mark.parametrize("rules", [EVERY_VARIANT[0], EVERY_VARIANT[-1]], ids=way)
@pytest.mark.slow
def test_a_reload_in_every_phase_shows_the_same_table(visit, app, rules):
    sit(app, Game.new(rules, scores=(110,) * rules.seats))
    page, phases = visit(), set()
    while "sheet" not in phases:
        before = picture(page)
        page.reload()
        assert picture(page) == before
        phases.add(Mouse(page).step())
    assert phases >= {"cut", "throw", "lay", "continue"}
    assert ("claim" in phases) == (rules.counting != "auto")


@pytest.mark.race
@pytest.mark.parametrize("another_device", [False, True])
def test_a_second_tab_follows_the_first(visit, app, another_device):
    sit(app, LEAD)
    first = visit()
    second = visit() if another_device else first.context.new_page()
    second.goto(first.url)
    asked(second)
    card(first, "5H").click()
    expect(first.locator(".laid .card")).to_have_count(2)
    expect(second.locator(".laid .card")).to_have_count(2)
    assert picture(second) == picture(first)


def test_a_move_from_a_tab_that_is_behind_is_not_made(visit, app):
    sit(app, LEAD)
    first, second = visit(), visit("icon.svg")
    second.route_web_socket("**/api/events*", lambda _: None)  # it opens, but hears nothing
    second.goto("./")
    asked(second)
    second.wait_for_load_state("networkidle")
    card(first, "5H").click()
    expect(first.locator(".laid .card")).to_have_count(2)
    with second.expect_response("**/move*") as answer:
        card(second, "KD").click()
    assert answer.value.status == 409
    expect(second.locator(".laid .card")).to_have_count(2)
    expect(card(second, "KD")).to_be_enabled()


@pytest.mark.race
def test_a_double_click_makes_one_move(visit, app):
    sit(app, LEAD)
    page = visit()
    card(page, "6H").dblclick(delay=80)
    assert asked(page) == "lay"
    expect(hand(page).get_by_role("button")).to_have_count(3)


def test_the_page_says_that_the_server_has_gone_and_carries_on_after(visit, tmp_path):
    with running(tmp_path / "own", "--seed", "1") as server:
        server.client.patch("api/settings", json={"pace": "instant"})
        page = visit(server.url)
        Mouse(page).reach("lay")
        before = picture(page)
        server.kill()
    expect(page.get_by_role("alert")).to_contain_text("Pegwise cannot be reached")
    expect(usable(page)).to_have_count(0)
    with running(tmp_path / "own", port=server.client.base_url.port):
        expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()
        assert picture(page) == before
        Mouse(page).reach("continue")
