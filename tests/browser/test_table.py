"""What the table offers besides the moves: advice, the last hand, counting, settings, records."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pegwise.rules.actions import Show
from pegwise.rules.variants import SIX_CARD, Counting, Match
from tests.app.owner import change_settings, current
from tests.browser.layout import layout_faults
from tests.browser.screens import PHONE, TOUCH
from tests.browser.sitting import (
    Keyboard,
    Mouse,
    asked,
    card,
    dealt,
    go_to,
    hand,
    middle,
    open_record,
    pegs,
    press,
    sit,
)
from tests.rules.games import play_out

YOURS, OTTOS = "7C 7D 8H 8S 2S 3S", "AH 2H 3H 4H KD QD"
LEAD = dealt(YOURS, OTTOS, "KH", dealer=1)
_COUNT_ANIMATIONS = """() => {
  const animate = Element.prototype.animate;
  window.animated = 0;
  Element.prototype.animate = function (...how) { animated += 1; return animate.apply(this, how); };
}"""


def lit(page):
    return {each.get_attribute("data-card") for each in page.locator(".show .lit").all()}


def test_the_throw_needs_two_cards_and_names_the_crib(visit, app):
    sit(app, dealt(YOURS, OTTOS, dealer=1))
    page = visit()
    send = page.get_by_role("button", name="Send to Otto's crib")
    card(page, "7C").click()
    expect(send).to_be_disabled()
    card(page, "2S").click()
    card(page, "3S").click()
    expect(hand(page).get_by_role("button", pressed=True)).to_have_count(2)
    send.click()
    assert asked(page) == "lay"
    assert sorted(map(str, current(app).game.state.thrown[0])) == ["2S", "3S"]


def test_a_hint_marks_cards_and_gives_its_figures(visit, app):
    sit(app, dealt(YOURS, OTTOS, dealer=0))
    page = visit()
    asked(page)
    page.keyboard.press("h")
    expect(page.locator(".marked")).to_have_count(2)
    marked = {each.get_attribute("value") for each in page.locator(".marked").all()}
    assert marked == {"2S", "3S"}
    expect(page.get_by_role("log")).to_contain_text("Throw two of spades three of spades.")
    press(page, "All figures")
    expect(page.locator("dialog tbody tr")).to_have_count(15)


def test_a_hint_in_a_match_gives_the_skunk_chances(visit, app, store):
    change_settings(store, hints="master")
    rules = replace(SIX_CARD, match=Match(7))
    saved = sit(app, dealt(YOURS, OTTOS, dealer=1, scores=(76, 108), rules=rules))
    page = visit(size=(320, 568), reduced_motion="reduce", **TOUCH)
    # Asked for here first, because the page would give up while Master is being compiled.
    position = {"game": saved.id, "revision": saved.revision}
    hint = page.request.get("api/table/hint", params=position, timeout=0).json()
    press(page, "Hint")
    expect(page.locator(".advice")).to_contain_text(hint["advice"].split()[0])
    assert layout_faults(page) == []
    press(page, "All figures")
    expect(page.locator("dialog .best")).to_contain_text(f"{hint['options'][0]['skunked']:.1%}")
    assert layout_faults(page, within="dialog[open]") == []


def test_ottos_hint_says_what_master_would_do_where_it_is_a_mistake(visit, app):
    hands = "7H 2C 4D KS 2D QS", "7C 7S 9H 6D 9C KD"
    sit(app, dealt(*hands, "2H", dealer=0, scores=(112, 115), play="7C"))
    page = visit(size=(320, 568), **TOUCH)
    press(page, "Hint")
    expect(page.locator(".caption")).to_contain_text(re.compile("Lay 7.*Master would lay K"))
    assert layout_faults(page) == []
    press(page, "All figures")
    expect(page.get_by_role("dialog")).to_contain_text("the chance of winning is")


def test_a_costly_throw_can_be_chosen_again_or_sent(visit, app, store):
    change_settings(store, warn=True)
    sit(app, dealt(YOURS, OTTOS, dealer=1))
    page = visit()
    for answer, then in (("Choose again", "throw"), ("Send anyway", "lay")):
        press(page, "seven of clubs", "eight of hearts", "Send to Otto's crib", answer)
        expect(hand(page).get_by_role("button", pressed=True)).to_have_count(0)
        assert asked(page) == then


def test_the_guided_hand_leads_to_a_fifteen_a_go_and_a_pair(visit):
    page = visit()
    page.get_by_role("button", name="Play a guided hand").click()
    expect(page.locator(".marked")).to_have_count(2)
    told = []
    while page.locator(".advice").count():
        told.append(page.locator(".caption").inner_text())
        marked = page.locator(".marked").all()
        if asked(page) == "throw":
            press(page, "seven of clubs", "eight of diamonds", "Send to your crib")
        elif marked:
            marked[0].click()
        else:
            Mouse(page).step()
        asked(page)
    for taught in ("race to 121", "makes 15", "may not pass 31", "is a pair", "His nob", "bonus"):
        assert any(taught in words for words in told), taught


def test_a_drag_that_ends_in_the_hand_lays_nothing(visit, app):
    sit(app, LEAD)
    page = visit()
    asked(page)
    page.mouse.move(*middle(card(page, "7C")))
    page.mouse.down()
    page.mouse.move(*middle(page.locator(".laid")), steps=2)
    page.mouse.move(*middle(card(page, "8S")), steps=2)
    page.mouse.up()
    card(page, "8H").click()
    expect(page.locator(".laid .card").first).to_have_attribute("data-card", "8H")


def test_a_finger_can_drag_a_card(visit, app):
    sit(app, LEAD)
    page = visit(size=PHONE, **TOUCH)
    asked(page)
    screen = page.context.new_cdp_session(page)
    (x, low), (_, high) = middle(card(page, "8H")), middle(page.locator(".laid"))
    for kind, heights in (("Start", [low]), ("Move", [low - 40]), ("Move", [high]), ("End", [])):
        points = [{"x": x, "y": y} for y in heights]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator(".laid .card").first).to_have_attribute("data-card", "8H")


def test_a_count_is_said_lit_and_announced(visit, app):
    sit(app, play_out(LEAD))
    page = visit()
    Mouse(page).step()
    said = "Fifteen two, fifteen four, fifteen six, fifteen eight, a pair is ten, and a pair is"
    expect(page.get_by_role("log")).to_contain_text(said)
    page.locator(".call").last.hover()
    assert lit(page) == {"8H", "8S"}


def test_the_last_hand_shows_all_six_of_ottos_cards(visit, app):
    sit(app, play_out(LEAD).after(Show(), Show(), Show()))
    page = visit()
    Mouse(page).reach("throw")
    press(page, "Last hand")
    ottos = page.locator(".held").filter(has_text="Otto kept").locator(".card")
    assert {each.get_attribute("data-card") for each in ottos.all()} == set(OTTOS.split())
    expect(page.get_by_role("heading", name="Your hand: 12 points")).to_be_visible()


def at_your_count(visit, app, counting):
    rules = replace(SIX_CARD, counting=counting)
    sit(app, dealt(YOURS, OTTOS, "KH", dealer=1, rules=rules))
    page = visit()
    while asked(page) != "claim" or not page.locator(".show").is_visible():
        Mouse(page).step(points=0)
    return page, pegs(page, 0)[0], pegs(page, 1)[0]


def test_picking_out_combinations_shows_the_ones_missed(visit, app):
    page, yours, ottos = at_your_count(visit, app, Counting.MUGGINS)
    assert "12" not in page.locator(".show").inner_text()
    press(page, "seven of clubs", "eight of hearts", "Fifteen")
    press(page, "eight of hearts", "eight of spades", "Pair", "Claim 4")
    expect(page.locator(".caption")).to_contain_text("You claim 4, but it is worth 12: 8 missed.")
    expect(page.locator(".call.missed")).to_have_count(4)
    assert asked(page) == "continue"
    assert (pegs(page, 0)[0], pegs(page, 1)[0]) == (yours + 4, ottos + 8)


def test_too_high_a_claim_gives_otto_the_excess(visit, app):
    page, yours, ottos = at_your_count(visit, app, Counting.SELF)
    page.keyboard.type("14\n")
    expect(page.locator(".caption")).to_contain_text("2 too many")
    assert asked(page) == "continue"
    assert (pegs(page, 0)[0], pegs(page, 1)[0]) == (yours + 12, ottos + 2)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_move_unless_less_motion_is_asked_for(visit, app, store, motion):
    change_settings(store, pace="fast", sound=True)
    sit(app, LEAD)
    page = visit(reduced_motion=motion)
    page.evaluate(_COUNT_ANIMATIONS)
    Mouse(page).reach("continue")
    assert (page.evaluate("animated") == 0) == (motion == "reduce")


def test_a_card_keeps_its_size_while_it_turns(visit, app, store):
    change_settings(store, pace="slow")
    sit(app, dealt(YOURS, OTTOS, dealer=0))
    page = visit()
    Mouse(page).step()
    turning = """() => {
      const card = document.querySelector(".card:has(svg + svg)");
      return card && card.offsetHeight / card.offsetWidth;
    }"""
    assert page.wait_for_function(turning).json_value() == pytest.approx(1.4, abs=0.05)


@pytest.mark.slow
def test_impatience_skips_neither_the_total_nor_the_score_sheet(visit, app, store):
    change_settings(store, pace="slow")
    ended = sit(app, play_out(dealt(YOURS, OTTOS, "KH", dealer=1, scores=(105, 100))))
    page = visit()
    Keyboard(page).step()
    expect(page.locator(".saying")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator(".show h2")).to_have_text("Your hand 12 points")
    expect(page.get_by_role("dialog")).to_have_count(0)
    Keyboard(page).finish()
    Keyboard(page).keys("Enter", "Enter")
    expect(page.get_by_role("heading", name="Score sheet")).to_be_visible()
    assert current(app).id == ended.id


def test_enter_lays_the_card_that_was_hinted(visit, app):
    sit(app, dealt("2C 4H 7H TS KD KC", "8H 9D 3C QS AD AC", "6S", dealer=0, play="8H"))
    page = visit()
    asked(page)
    page.keyboard.press("h")
    expect(card(page, "7H")).to_be_focused()


def test_settings_take_effect_and_last(visit, app):
    sit(app, LEAD)
    page = visit()
    diamond = card(page, "7D").locator("svg").first
    red = diamond.evaluate("(face) => getComputedStyle(face).color")
    press(page, "Settings")
    expect(page.get_by_label("Sound")).not_to_be_checked()
    page.get_by_label("Four-colour deck").check()
    expect(diamond).not_to_have_css("color", red)
    page.reload()
    expect(diamond).not_to_have_css("color", red)


def test_a_record_is_saved_and_opened_and_its_names_stay_text(visit, app, tmp_path):
    sit(app, play_out(LEAD).after(Show(), Show(), Show()))
    page = visit()
    go_to(page, "History")
    page.get_by_role("button", name="More").click()
    with page.expect_download() as download:
        press(page, "Save as a record")
    name = "<img src=x>&amp;"
    record = download.value.path().read_text(encoding="utf-8")
    (tmp_path / "game.txt").write_text(re.sub("You(?=,)", name, record), encoding="utf-16")
    open_record(page, tmp_path / "game.txt")
    expect(page.locator(".bar .name")).to_have_text(name)
    Mouse(page).reach("lay")
    assert page.locator("img[src=x]").count() == 0
