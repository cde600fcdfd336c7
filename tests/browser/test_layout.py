"""Every phase on every screen: nothing scrolls or overlaps, and everyone can use it."""

from dataclasses import replace
from itertools import cycle, islice

import pytest
from playwright.sync_api import expect

from pegwise.notation.cards import parse_card
from pegwise.rules.actions import Claim, Lay
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action
from pegwise.rules.scoring import total
from pegwise.rules.state import Phase
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, SIX_CARD, THREE_HANDED, Counting, Match
from tests.app.owner import change_settings
from tests.app.past_games import keep
from tests.browser.layout import NOTCHED, large_print_faults, layout_faults, resize
from tests.browser.moments import hardest, sample, show
from tests.browser.screens import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SMALL_PHONE,
    TOUCH,
    axe_violations,
    scrolls_sideways,
)
from tests.browser.sitting import Mouse, asked, card, dealt, forward, press, sit
from tests.cases import cases_of
from tests.coach.reviewed import one_deal
from tests.rules.games import EVERY_VARIANT, way

TIGHTEST = [(320, 568), (375, 553), (568, 320)]
USUAL = [*TIGHTEST, PHONE, DESKTOP]
OTHERS = [SMALL_PHONE, (390, 664), (320, 760), (430, 932), (667, 331), LANDSCAPE, (700, 540)]
OTHERS += [(768, 1024), (900, 560), (1366, 650), (1920, 1080)]
TABLET = (768, 1024)
SLOW = pytest.mark.slow
CROWDED = replace(THREE_HANDED, counting=Counting.MUGGINS, match=Match(3))
PARTNERS = replace(FOUR_HANDED, counting=Counting.MUGGINS, match=Match(3))
LONG_NAMES = ("Wilhelmina Featherstone", "Maximilian Wolfeschlegel", "Bartholomew Cubbins")

_UNREACHABLE = """() => {
  const within = document.querySelector("dialog[open]") ?? document;
  return [...within.querySelectorAll("button:enabled")].filter((button) => {
    if (!button.checkVisibility({ visibilityProperty: true })) return false;
    button.scrollIntoView({ block: "center" });
    const [box] = button.getClientRects();
    const there = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return !button.contains(there);
  }).map((button) => button.ariaLabel ?? button.textContent);
}"""


def first_hand(page):
    """Plays one deal, and pauses whenever the table looks new. A hint makes the longest caption."""
    seen, hint = set(), page.get_by_role("button", name="Hint")
    while not (asked(page) == "throw" and "lay" in seen):
        ask = asked(page)
        if ask not in seen and hint.is_enabled():
            hint.click()
            expect(page.locator(".marked").first).to_be_visible()
        showing = page.locator(".show").is_visible()
        if ask not in seen or showing or page.locator(".hand button").count() < 2:
            yield ask
        seen.add(ask)
        forward(page).evaluate("(button) => button.scrollIntoView({ block: 'end' })")
        Mouse(page).step()


def faults_at(page, sizes, within="body", *, fits_window=True):
    faults = []
    for width, height in sizes:
        resize(page, (width, height))
        found = layout_faults(page, within, fits_window=fits_window)
        faults += [(width, height, fault) for fault in found]
    return faults


@pytest.fixture
def phone(visit):
    page = visit(size=PHONE, reduced_motion="reduce", **TOUCH)
    asked(page)
    return page


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        (SIX_CARD, ()),
        (replace(FIVE_CARD, counting=Counting.SELF), ()),
        pytest.param(CROWDED, LONG_NAMES, marks=SLOW),
        pytest.param(PARTNERS, LONG_NAMES, marks=SLOW),
    ],
    ids=["usual", "five-card", "crowded", "partners"],
)
def test_the_most_crowded_moments_fit(phone, app, rules, names):
    for game in hardest(rules, range(4)):
        if show(phone, app, game, names) in ("throw", "lay"):
            phone.get_by_role("button", name="Hint").click()  # the longest caption
            expect(phone.locator(".marked").first).to_be_visible()
        assert faults_at(phone, USUAL) == [], game.state


@pytest.mark.slow
@pytest.mark.parametrize(
    "rules",
    [each for each in EVERY_VARIANT if each.counting != "self"],  # muggins shows the same, and more
    ids=way,
)
def test_any_moment_fits_any_screen(phone, app, rules):
    """Each moment is seen on the tightest screens, and on two of the others in turn."""
    screens = cycle(OTHERS)
    for number, game in enumerate(sample(replace(rules, match=Match(3)), range(3), 10)):
        show(phone, app, game, LONG_NAMES if number % 2 else ())
        assert faults_at(phone, [*TIGHTEST, *islice(screens, 2)]) == [], game.state


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        (SIX_CARD, ()),
        pytest.param(CROWDED, (), marks=SLOW),
        pytest.param(PARTNERS, LONG_NAMES, marks=SLOW),
    ],
    ids=["usual", "crowded", "partners"],
)
def test_the_most_crowded_moments_fit_in_large_print(phone, app, rules, names):
    press(phone, "Settings")
    phone.get_by_label("Large print").check()
    expect(phone.locator("html")).to_have_css("font-size", "18px")
    press(phone, "Close")
    for game in hardest(rules, range(4)):
        show(phone, app, game, names)
        assert faults_at(phone, [PHONE, TABLET]) == [], game.state
        expect(phone.locator(".deck-full:visible")).to_have_count(0)
        assert faults_at(phone, [LANDSCAPE, (320, 568)], fits_window=False) == [], game.state
        assert phone.evaluate(_UNREACHABLE) == []


def test_three_reasons_for_one_card_leave_the_starter_in_sight(phone, app):
    play = "KD KH 7C 3D AH 4C 5D"
    game = dealt("KH 3D 4C 6S 2S 2H", "KD 7C AH 5D JS JH", "8C", dealer=0, play=play)
    show(phone, app, game.after(Lay(0, parse_card("6S"))))
    expect(phone.locator(".reasons").last).to_have_text(
        "Fifteen +2 · Run of three +3 · Last card +1"
    )
    assert faults_at(phone, USUAL + OTHERS) == []


def test_ten_named_combinations_fit(phone, app):
    rules = replace(SIX_CARD, counting=Counting.MUGGINS, match=Match(3))
    game = dealt("7C 7H 8D 8S KH KD", "2C 4C QH QD AC AD", "9S", dealer=1, rules=rules)
    while not ((state := game.state).due and state.due.source == "hand"):
        if state.due:
            game = game.after(Claim(state.turn, total(state.due.scores)))
        elif state.phase is Phase.PLAY:
            game = game.after(Lay(state.turn, state.playable(state.turn)[0]))
        else:
            game = game.after(automatic_action(state, ()))
    show(phone, app, game)
    for score in state.due.scores:
        for each in score.cards:
            phone.locator(".show").get_by_role("button", name=each.name).click()
        phone.get_by_role("button", name=score.kind.title(), exact=True).click()
    expect(phone.locator(".named")).to_have_count(10)
    expect(phone.locator(".kind")).to_have_text(["Fifteens 8", "Pairs 4", "Runs 12"])
    assert faults_at(phone, USUAL + OTHERS) == []
    forward(phone).click()
    expect(phone.locator(".show h2")).to_have_text("Your hand 24 points")
    assert faults_at(phone, USUAL) == []


def test_a_tall_phone_gives_its_room_to_the_board_and_the_cards(phone, app):
    show(phone, app, dealt("5H 6H 9C KD 2S 3S", "AH 2H 3H 4H 7H 8H", "QC", dealer=0, play="AH"))
    assert phone.locator(".board").bounding_box()["height"] >= 135
    assert phone.locator(".hand .card").first.bounding_box()["width"] >= 84
    assert phone.locator(".laid .card").bounding_box()["width"] >= 64


def test_the_table_keeps_clear_of_a_notch_and_a_home_bar(phone, app):
    for game in hardest(CROWDED, range(4)):
        show(phone, app, game, LONG_NAMES)
        assert faults_at(phone, NOTCHED) == []


def test_the_review_draws_the_table_as_well(visit, store):
    saved = keep(store, one_deal(), players=("You", LONG_NAMES[0]))
    page = visit(f"review.html?game={saved.id}", PHONE, reduced_motion="reduce")
    for move in range(1, 5):
        expect(page.locator(".coach")).to_contain_text(f"Move {move} of 4")
        assert faults_at(page, USUAL, ".stage", fits_window=False) == []
        page.keyboard.press("ArrowRight")


def test_a_thrown_card_never_stretches_the_page(visit, app, store):
    change_settings(store, pace="fast", warn=False)
    sit(app, dealt("5H 6H 9C KD 2S 3S", "AH 2H 3H 4H 7H 8H", dealer=1))
    page = visit(size=DESKTOP)
    asked(page)
    page.evaluate("""() => {
      window.heights = new Set();
      const measure = () => heights.add(document.documentElement.scrollHeight);
      new MutationObserver(measure).observe(document.body, { childList: true, subtree: true });
    }""")
    for code in ("2S", "3S"):
        card(page, code).click()
    forward(page).click()
    expect(page.locator(".pack [data-card]")).to_be_visible()
    assert page.evaluate("[...heights]") == [DESKTOP[1]]


@cases_of("layout")
@pytest.mark.parametrize("upright", [False, True])
def test_large_text_leaves_every_button_in_reach(visit, app, given, expected, upright):
    sit(app, Game.new(replace(SIX_CARD, counting=Counting.SELF)))
    page = visit(size=SMALL_PHONE if upright else given["viewport"], reduced_motion="reduce")
    fonts = {"fontSizes": {"standard": given["root_font_px"]}}
    page.context.new_cdp_session(page).send("Page.setFontSizes", fonts)
    expect(page.locator("html")).to_have_css("font-size", f"{given['root_font_px']}px")
    unreachable = [name for _ in first_hand(page) for name in page.evaluate(_UNREACHABLE)]
    for name in ("Last hand", "Help", "Settings", "Menu"):
        page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog")).to_be_visible()
        unreachable += page.evaluate(_UNREACHABLE)
        page.keyboard.press("Escape")
    assert unreachable == []
    assert not scrolls_sideways(page)


@pytest.mark.slow
def test_axe_finds_nothing_in_any_phase(visit, app):
    sit(app, Game.new(replace(SIX_CARD, counting=Counting.SELF)))
    page, seen = visit(size=PHONE, reduced_motion="reduce"), set()
    for ask in first_hand(page):
        if (look := (ask, page.locator(".show").is_visible())) not in seen:
            assert axe_violations(page) == [], look
        seen.add(look)
    assert {ask for ask, _ in seen} == {"cut", "throw", "lay", "claim", "continue"}
    page.get_by_role("button", name="Last hand").click()
    assert axe_violations(page) == []


@pytest.mark.parametrize(
    "buttons", ["Help", "Settings", "Menu", "Menu, New game", "Hint, All figures", "8D, Continue"]
)
def test_a_dialog_passes_axe_and_keeps_clear_of_a_notch(visit, app, buttons):
    start = {"dealer": 0, "scores": (119, 60), "play": "7C"}
    sit(app, dealt("8D 2S 3S 4S KH KD", "7C 9H TH JH AC AD", "QS", **start))
    page = visit(size=SMALL_PHONE, reduced_motion="reduce")
    asked(page)
    for name in buttons.replace("8D", "eight of diamonds").split(", "):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert axe_violations(page) == []
    body = page.locator("dialog[open] .dialog-body")
    assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
    assert faults_at(page, NOTCHED, "dialog[open]", fits_window=False) == []
    assert large_print_faults(page, [SMALL_PHONE], "dialog[open]") == []
