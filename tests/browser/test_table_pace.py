"""Fewer taps: quick play, dragging to the crib, and fast clicks."""

import re
import time
from dataclasses import replace
from itertools import count

import pytest
from playwright.sync_api import expect

from pegwise import play_game, player
from pegwise.notation.cards import parse_cards
from pegwise.rules.actions import Claim, Lay
from pegwise.rules.variants import SIX_CARD, Counting
from tests.app.owner import current
from tests.browser.screens import PHONE, TOUCH
from tests.browser.sitting import (
    Drag,
    Keyboard,
    Mouse,
    Touch,
    asked,
    card,
    dealt,
    forward,
    middle,
    press,
    sit,
    usable,
)
from tests.rules.games import play_out

YOURS, OTTOS = "7C 7D 8H 8S 2S 3S", "AH 2H 3H 4H KD QD"
MUGGINS = replace(SIX_CARD, counting=Counting.MUGGINS)
SHOW = play_out(dealt(YOURS, OTTOS, "KH", dealer=1))


def change(page, **settings):
    page.request.patch("api/settings", data=settings)
    page.reload()


class Quick(Touch):
    """Taps only where there is a choice, and otherwise lets time pass."""

    taps = 0

    def press(self, locator):
        self.taps += 1
        super().press(locator)

    def lay(self, locator):
        if len({each.get_attribute("value")[0] for each in usable(self.page).all()}) > 1:
            self.press(locator)
        else:
            self.page.clock.fast_forward(6000)

    def onward(self):
        if forward(self.page).inner_text() == "Continue":
            self.page.clock.fast_forward(6000)
        else:
            super().onward()


def test_a_deal_of_quick_play_takes_at_most_six_taps(visit):
    page = visit(size=PHONE, **TOUCH)
    press(page, "Quick play")
    expect(page.get_by_role("button", name="Quick play", pressed=True)).to_be_visible()
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    person, taps = Quick(page), []
    person.reach("throw")
    while len(taps) < 3:
        person.taps = 0
        person.step()
        person.reach("throw")
        taps.append(person.taps)
    assert max(taps) == 6
    assert page.request.get("api/settings").json()["quick"]


def test_the_show_runs_on_by_itself_and_can_be_paused(visit, app):
    sit(app, SHOW)
    page = visit()
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    change(page, quick=True)
    asked(page)
    page.clock.fast_forward(6000)
    title = page.locator(".show h2")
    expect(title).to_have_text("Your hand 12 points")
    asked(page)
    page.clock.fast_forward(1000)  # too soon to have read it
    press(page, "Pause")
    page.reload()
    asked(page)
    page.clock.fast_forward(60_000)
    assert asked(page) == "continue"
    expect(title).to_have_text("Your hand 12 points")
    press(page, "Resume")
    page.clock.fast_forward(6000)
    expect(title).to_contain_text("Otto's hand")


def test_in_quick_muggins_a_card_with_nothing_said_claims_nothing(visit, app):
    sit(app, dealt(YOURS, OTTOS, "KH", dealer=1, rules=MUGGINS))
    page = visit(size=PHONE, **TOUCH)
    page.clock.install()
    page.clock.pause_at(time.time() + 1)
    change(page, quick=True)
    asked(page)
    spot = middle(card(page, "7C"))
    page.touchscreen.tap(*spot)
    expect(page.locator(".laid .card")).to_have_count(1)
    page.touchscreen.tap(*spot)  # from habit
    page.clock.fast_forward(1000)
    assert asked(page) == "claim"
    expect(forward(page)).to_have_text("No points")
    page.clock.fast_forward(6000)
    assert asked(page) == "lay"
    assert current(app).game.state.scores == (0, 0)

    Touch(page).press(card(page, "8H"))
    expect(page.locator(".laid .card")).to_have_count(3)
    page.clock.fast_forward(1000)
    press(page, "2")  # a claim once begun has all the time that it needs
    page.clock.fast_forward(60_000)
    expect(forward(page)).to_have_text("Claim 2")


def test_without_quick_play_a_claim_waits_for_a_slow_counter(visit, app):
    sit(app, dealt(YOURS, OTTOS, "KH", dealer=1, rules=MUGGINS))
    page = visit(size=PHONE, **TOUCH)
    page.clock.install()
    Touch(page).step()
    assert asked(page) == "claim"
    page.clock.fast_forward(60_000)
    expect(page.get_by_role("button", name="Pause")).to_be_hidden()
    assert current(app).game.state.due is not None


def test_a_claim_that_includes_the_last_card_is_not_misquoted(visit, app):
    game = dealt("7C 7D 8H 9S 2S 3S", "KD KC QH QC 2D 3D", "4H", dealer=0, rules=MUGGINS)
    for laid in parse_cards("KD 7C KC 7D QH 8H QC"):
        game = game.after(Claim(game.state.turn, 0))  # first for the starter, then for each card
        game = game.after(Lay(game.state.turn, laid))
    sit(app, game.after(Claim(game.state.turn, 0)))
    page = visit()
    Keyboard(page).step()
    Keyboard(page).step(points=2)
    said = "You claim 1 too many: the card itself scores nothing."
    expect(page.locator(".caption")).to_contain_text(said)


def test_the_calls_are_read_aloud_if_that_is_asked_for(visit, app):
    sit(app, dealt(YOURS, "7H 7S 9D 9C KD QD", "KH", dealer=1))
    page = visit()
    page.add_init_script("""window.said = [];
      speechSynthesis.speak = (utterance) => utterance.text && said.push(utterance);""")
    change(page, speak=True)
    card(page, "8H").click()
    for heard in range(1, 4):
        page.wait_for_function("(heard) => said.length === heard", arg=heard)
        page.evaluate("said.at(-1).dispatchEvent(new Event('end'))")
    eight, seven, pegged = page.evaluate("said.map(({ text }) => text)")
    assert (eight, pegged) == ("8.", "Otto pegs 2 for fifteen.")
    assert re.fullmatch("seven of (hearts|spades), making 15.", seven)
    expect(page.locator(".rival .last")).to_have_text("+2")


def test_cards_are_dragged_to_the_crib_and_one_can_be_taken_back(visit, app):
    sit(app, dealt(YOURS, OTTOS, dealer=1))
    page = visit(reduced_motion="reduce")
    asked(page)
    drag, crib = Drag(page), page.locator(".crib")
    drag.lay(card(page, "7C"))
    assert middle(card(page, "7C").locator(".card")) == pytest.approx(middle(crib), abs=2)
    drag.press(crib)
    expect(card(page, "7C")).to_have_attribute("aria-pressed", "false")
    for code in ("2S", "3S"):
        drag.lay(card(page, code))
    expect(crib.locator(".card")).to_have_count(4)
    assert asked(page) == "lay"
    assert [each.get_attribute("value") for each in usable(page).all()] == YOURS.split()[:4]


def test_a_move_is_shown_while_master_thinks_and_taken_back_if_it_is_refused(visit, app):
    play_game([player("master")] * 2, seed=0)  # the page would give up while he is compiled
    sit(app, dealt(YOURS, OTTOS, dealer=1), "master")
    page = visit()
    asked(page)
    table, held = page.locator(".tabletop").element_handle(), []
    page.route("**/table/move*", lambda route: held.append(route))

    def answer_after(shown, count, answer):
        with page.expect_request("**/table/move*"):
            Mouse(page).step()
        expect(page.locator(shown)).to_have_count(count)
        with page.expect_response("**/api/table*"):  # as yet without the move
            page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        answer(held.pop())
        assert asked(page) == "lay"

    answer_after(".crib .card", 2, lambda route: route.continue_())
    answer_after(".laid .card", 1, lambda route: route.continue_())
    assert table.evaluate("(table) => table.isConnected")  # it went on, and was not drawn afresh
    answer_after(".laid .card", 3, lambda route: route.fulfill(status=503, json={"error": "Full."}))
    expect(page.locator(".laid .card")).to_have_count(2)
    expect(page.locator(".hand button")).to_have_count(3)


def click_fast(page, times, gap):
    """A run of clicks, which the browser numbers, at exact times and with no wait for the page."""
    x, y = middle(forward(page))
    mouse, clock = page.context.new_cdp_session(page), count(time.time(), gap)
    for number in range(1, times + 1):
        click = {"x": x, "y": y, "button": "left", "clickCount": number, "timestamp": next(clock)}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", {"type": kind, **click})


@pytest.mark.parametrize(
    ("times", "gap", "shown"),
    [(2, 0.08, "Your hand"), (2, 0.2, "Otto's hand"), (3, 0.1, "Otto's crib")],
    ids=["a double click", "two", "three"],
)
def test_fast_clicks_on_continue_count_even_while_the_answer_is_awaited(
    visit, app, times, gap, shown
):
    sit(app, SHOW)
    page = visit()
    asked(page)
    held = []
    page.route("**/table/move*", lambda route: held.append(route), times=1)
    with page.expect_request("**/table/move*"):
        click_fast(page, times, gap)
    title = page.locator(".show h2")
    held[0].continue_()
    expect(title).to_contain_text(shown)
    asked(page)
    expect(title).to_contain_text(shown)


def test_clicks_to_spare_do_not_spill_into_the_next_deal(visit, app):
    sit(app, SHOW)
    page = visit()
    asked(page)
    click_fast(page, 8, 0.2)
    expect(usable(page)).to_have_count(6)
    assert Mouse(page).step() == "throw"
    assert asked(page) == "lay"
