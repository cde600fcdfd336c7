"""Every phase on every screen: nothing scrolls or overlaps, and everyone can use it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pegwise.rules.game import Game
from pegwise.rules.variants import GAMES, SIX_CARD, Counting, Match
from tests.browser.screens import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    SMALL_PHONE,
    axe_violations,
    scrolls_sideways,
)
from tests.browser.sitting import Mouse, asked, dealt, forward, sit
from tests.cases import cases_of

SIZES = [SMALL_PHONE, PHONE, (640, 360), LANDSCAPE, (768, 1024), DESKTOP, (1920, 1080)]
CROWDED = replace(GAMES["three-handed"], counting=Counting.MUGGINS, match=Match(3))

_FAULTS = """async () => {
  // The board is carved again, and the pegs placed, in the frame after a change of size.
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const parts = [...document.querySelectorAll(`.bar :is(a, button, .nameplate), #standing, .board,
    .rival > *, .pack-place, .crib-place, .count, .laid-cards .card, .show > *, .cuts, .caption p,
    .hand button, .tools button, .forward, .tally button, .welcome > *`)]
    .filter((e) => e.checkVisibility({ visibilityProperty: true }) && e.offsetHeight);
  const name = (e) => `${e.className || e.tagName} "${e.textContent.slice(0, 12)}"`;
  const faults = [];
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight || page.scrollWidth > innerWidth) faults.push("scrolls");
  parts.forEach((one, index) => {
    const a = one.getBoundingClientRect();
    if (Math.min(a.left, a.top, innerWidth - a.right, innerHeight - a.bottom) < -1)
      faults.push(`${name(one)} is off the screen`);
    for (const other of parts.slice(index + 1)) {
      if (one.matches(".card") && other.matches(".card")) continue;  // cards laid are fanned
      const b = other.getBoundingClientRect();
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`${name(one)} meets ${name(other)}`);
    }
  });
  return faults;
}"""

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


@pytest.mark.parametrize("rules", [SIX_CARD, CROWDED], ids=["usual", "crowded"])
def test_nothing_scrolls_or_overlaps(visit, app, rules):
    sit(app, Game.new(rules))
    page, faults = visit(reduced_motion="reduce"), set()
    for ask in first_hand(page):
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults |= {(ask, width, height, fault) for fault in page.evaluate(_FAULTS)}
    assert sorted(faults) == []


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
def test_axe_finds_nothing_in_a_dialog(visit, app, buttons):
    start = {"dealer": 0, "scores": (119, 60), "play": "7C"}
    sit(app, dealt("8D 2S 3S 4S KH KD", "7C 9H TH JH AC AD", "QS", **start))
    page = visit(size=SMALL_PHONE, reduced_motion="reduce")
    for name in buttons.replace("8D", "eight of diamonds").split(", "):
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert axe_violations(page) == []
    body = page.locator("dialog[open] .dialog-body")
    assert body.evaluate("(body) => body.scrollWidth <= body.clientWidth")
