"""Every screen but the table, at each of its moments, in windows of every shape."""

import pytest
from playwright.sync_api import expect

from pegwise.coach import practice
from pegwise.notation.cards import parse_card, parse_cards
from tests.app.owner import work
from tests.app.past_games import ending, keep, rate
from tests.browser.layout import NOTCHED, large_print_faults, layout_faults, resize
from tests.browser.screens import DESKTOP, button, unfold
from tests.browser.sitting import press
from tests.coach.reviewed import one_deal, short_game

SIZES = [
    (320, 568),
    (375, 553),
    (568, 320),
    *NOTCHED,
    (768, 1024),
    (1000, 700),
    DESKTOP,
]
LARGE_PRINT_SIZES = [(320, 568), (768, 1024), DESKTOP]


def shown(page, selector):
    expect(page.locator(selector).first).to_be_visible()


def analyser(page):
    page.goto("analyse.html?cards=5H-TC")
    shown(page, ".held .card")
    yield "picking"
    page.get_by_label("Or type the cards").fill("5h 5c jd 10s (10c 10d)")
    shown(page, ".yours")
    unfold(page, "All 15 throws")
    yield "throws"
    page.get_by_role("button", name="Count").click()
    shown(page, ".calls")
    yield "count"


def analyser_play(page):
    page.goto("analyse.html?cards=AS-2D-3C-3D-8D-TS&role=pone&score=60-80&scoring=american")
    unfold(page, "The score")
    unfold(page, "All 15 throws")
    page.locator("tr.throw").nth(1).click()
    yield "stakes"
    page.goto(
        "analyse.html?mode=play&cards=4H-5C-6D-TS&score=70-88&played=3C-TS-TD-6D-2C&starter=KS&scoring=match"
    )
    unfold(page, "Each card")
    unfold(page, "probably holds")
    yield "my card"
    button(page, "Lay the four of hearts").click()
    shown(page, ".theirs")
    yield "their card"
    page.get_by_role("button", name="Odds").click()
    shown(page, ".map")
    yield "board"


def drills(page):
    page.goto("practice.html#counting")
    button(page, "seven of clubs").click()
    yield "counting"
    page.keyboard.type("9\n")
    shown(page, ".combinations")
    yield "counted"
    page.get_by_role("link", name="Throw").click()
    expect(page.locator(".offered button")).to_have_count(6)
    yield "throwing"
    page.keyboard.type("12\n")
    shown(page, ".answer summary")
    yield "thrown"


def staged_drills(page):
    page.goto("practice.html?stage=middle&scoring=american#playing")
    page.locator(".offered button:enabled").first.click()
    yield "playing"
    button(page, "Lay this card").click()
    page.get_by_text("The figures").click()
    yield "laid"
    page.goto("practice.html#daily")
    shown(page, ".topic")
    yield "daily"


def mistakes(page):
    page.goto("practice.html#mistakes")
    shown(page, ".hand button")
    yield "mistake"


def review(page):
    page.goto("review.html?game=1")
    button(page, "Try again").click()
    yield "trying"
    button(page, "Next move").click()
    button(page, "Next move").click()
    button(page, "Show better move").click()
    unfold(page, "The figures")
    yield "play"
    page.goto("review.html?game=2")
    unfold(page, "Luck and skill")
    unfold(page, "How the moves")
    yield "whole game"


def history(page):
    page.goto("history.html")
    shown(page, ".plot .trend")
    yield "games"
    for summary in page.locator("main summary").all():
        summary.click()
    yield "figures"
    page.goto("files.html")
    shown(page, ".way")
    yield "files"


def help_and_settings(page):
    page.goto("help.html")
    shown(page, ".paper > .help")
    page.locator("details").evaluate_all("all => all.forEach((topic) => (topic.open = true))")
    yield "help"
    button(page, "Settings").click()
    yield "settings"
    press(page, "Close", "Menu")
    yield "menu"
    press(page, "Players")
    shown(page, ".players")
    yield "players"


@pytest.fixture
def _things_to_show(monkeypatch, app, store):
    count = practice.CountDrill(parse_cards("7C 7D 8S 8H"), parse_card("9C"), crib=False)
    monkeypatch.setattr(practice, "count_drill", lambda *_, **__: count)
    keep(store, one_deal())
    keep(store, short_game("muggins"), 2)
    keep(store, short_game(), 3)
    work(app)
    rate(app.state.core, [keep(store, ending(1, 0), 4) for _ in range(10)], range(1200, 1400, 20))


def look(page, moment):
    within = "dialog" if page.locator("dialog[open]").count() else "body"
    for width, height in SIZES:
        resize(page, (width, height))
        yield from ((moment, width, height, fault) for fault in layout_faults(page, within))
    yield from ((moment, *fault) for fault in large_print_faults(page, LARGE_PRINT_SIZES, within))


@pytest.mark.slow
@pytest.mark.usefixtures("_things_to_show")
@pytest.mark.parametrize(
    "screen",
    [analyser, analyser_play, drills, staged_drills, mistakes, review, history, help_and_settings],
)
def test_nothing_overlaps_or_leaves_the_window_or_is_too_small(visit, screen):
    page = visit("about:blank", reduced_motion="reduce")
    assert [fault for moment in screen(page) for fault in look(page, moment)] == []


def test_a_drill_fills_a_desktop(visit):
    page = visit("practice.html#throwing")
    shown(page, ".offered")
    mat, card = (page.locator(part).first.bounding_box() for part in (".mat", ".offered .card"))
    assert mat["height"] > 0.75 * DESKTOP[1]
    assert card["width"] > 110


def test_the_pack_stays_in_its_panel_and_fits_a_thumb(visit):
    page = visit("analyse.html")
    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        panel = page.locator("form").bounding_box()
        boxes = page.locator(".picker button:visible").evaluate_all(
            "all => all.map((card) => card.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) in (4 + 13, 52)
        assert min(box["width"] for box in boxes) >= 44
        assert min(box["left"] for box in boxes) >= panel["x"] + 12
        assert max(box["right"] for box in boxes) <= panel["x"] + panel["width"] - 12
