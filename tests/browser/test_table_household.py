"""Several people on one device: passing it round, and each one's own games."""

import re

import pytest
from playwright.sync_api import expect

from pegwise.app.store.saved import Saved
from pegwise.rules.game import Game
from tests.app.owner import current, put_on_table
from tests.browser.layout import layout_faults
from tests.browser.screens import PHONE, TOUCH, axe_violations
from tests.browser.sitting import Mouse, asked, choose, pegs, press

MARKUP = "<img src=x>"
READING_TIME = 6000  # ms; the longest that a move is left on show before the device is passed


def sit_down(page, *choices, friends=(MARKUP,)):
    press(page, "Change the game")
    page.get_by_text("Counting and matches").click()
    choose(page, "A friend", "On this device", *choices)
    page.get_by_label("Your name").fill("Ann")
    if len(friends) == 2:
        page.get_by_role("combobox", name="Third player").select_option("new")
    for field, name in zip(page.get_by_label(re.compile("'s name$")).all(), friends, strict=True):
        field.fill(name)
    press(page, "Start")
    expect(page.get_by_role("dialog")).to_have_count(0)


def face_up(page):
    cards = "[...document.querySelectorAll('[data-card]')].map((card) => card.dataset.card)"
    return set(page.evaluate(cards))


def pass_round(page, app, until):
    """Play on, checking that cards in hand are shown only to whoever said that they were alone."""
    looking, covers = None, 0
    while (ask := asked(page)) != until:
        saved = current(app)
        if ask == "wait":
            page.clock.fast_forward(READING_TIME)
            expect(page.get_by_role("button", name="Pass to")).to_have_count(0)
        elif ask == "cover":
            assert face_up(page) == set()
            expect(page.get_by_role("log")).to_be_empty()
            looking = page.locator(".cover h2").inner_text().removeprefix("Pass to ")
            covers += 1
            with page.expect_response("**/api/settings*"):
                press(page, f"Show {looking}'s cards")
            expect(page.locator(".cover")).to_have_count(0)
        else:
            if ask in ("throw", "lay"):
                hands = dict(zip(saved.players, saved.game.state.hands, strict=True))
                held = {name: set(map(str, hand)) & face_up(page) for name, hand in hands.items()}
                assert {name for name, seen in held.items() if seen} == {looking}
            else:
                looking = looking if ask == "claim" else None
            Mouse(page).step()
    return covers


def at_once(page):
    """Every player's pace, including those who have still to be made."""
    page.route("**/api/settings*", lambda route: route.fulfill(json={"pace": "instant"}))
    page.clock.install()


def test_two_pass_one_phone_and_neither_sees_the_others_cards(visit, app):
    page = visit(size=PHONE, **TOUCH)
    at_once(page)
    sit_down(page)
    Mouse(page).reach("cover")
    assert axe_violations(page) == []
    pass_round(page, app, until="throw")
    Mouse(page).step()
    Mouse(page).reach("cover")
    press(page, "Menu")
    expect(page.get_by_role("button", name="Resign")).to_have_count(0)
    press(page, "Close")
    expect(page.locator(".cover h2")).to_have_text(f"Pass to {MARKUP}")
    assert page.request.get("api/me").json()["name"] == MARKUP
    pass_round(page, app, until="lay")
    page.reload()
    assert asked(page) == "cover"
    assert pass_round(page, app, until="continue") >= 4
    pass_round(page, app, until="throw")
    assert current(app).game.state.deal == 2
    assert page.locator("img[src=x]").count() == 0


@pytest.mark.slow
def test_three_pass_one_phone_and_each_counts_for_themselves(visit, app):
    page = visit(size=PHONE, **TOUCH)
    at_once(page)
    sit_down(page, "Three-handed", "Muggins", friends=("Bob", "Cy"))
    pass_round(page, app, until="lay")
    page.reload()
    pass_round(page, app, until="throw")
    claims = [event for event in current(app).game.events if type(event).__name__ == "Claimed"]
    assert {claim.seat for claim in claims if claim.source == "hand"} == {0, 1, 2}


def test_four_pass_one_phone_to_the_end_and_partners_share_a_track(visit, app):
    page = visit(size=PHONE, reduced_motion="reduce", **TOUCH)
    at_once(page)
    sit_down(page, "Four-handed", friends=("Bob", "Cy", "Di"))
    saved = current(app)
    late = Game.new(saved.game.rules, dealer=3, scores=(118, 117, 118, 117))
    put_on_table(app, Saved(late, saved.players, saved.seats))
    page.reload()
    pass_round(page, app, until="lay")
    expect(page.locator(".rival .titles")).to_have_text(["Bob", "Cy Partner", "Di Dealer"])
    expect(page.locator(".crib-place")).to_have_text("Di's crib")
    page.reload()
    pass_round(page, app, until="sheet")
    state = current(app).game.state
    expect(page.locator(".peg")).to_have_count(4)
    assert [pegs(page, seat)[0] for seat in (0, 1)] == list(state.scores[:2])
    expect(page.locator(".result")).to_contain_text(
        ("Ann and Cy win", "Bob and Di win")[state.winner]
    )
    expect(page.locator(".sheet th[data-colour]")).to_have_text(["Ann & Cy", "Bob & Di"])


def test_each_player_has_their_own_table_and_settings_and_can_be_deleted(visit):
    page = visit(size=(320, 568), **TOUCH)
    press(page, "Quick play", "Menu", "Players")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Save")
    page.get_by_text("Others on this device").click()
    page.get_by_label("Another player's name").fill("Bob")
    press(page, "Add")
    expect(page.get_by_role("button", name="Switch")).to_be_visible()
    assert axe_violations(page) == []
    assert layout_faults(page, within="dialog[open]") == []
    tab = page.context.new_page()
    tab.goto("history.html")
    expect(tab.get_by_role("button", name="Ann")).to_be_visible()
    press(page, "Switch")
    expect(page.locator(".bar .name")).to_have_text("Bob")
    expect(page.get_by_role("button", name="Quick play", pressed=False)).to_be_visible()
    press(tab, "Settings")  # it is still Ann's, as it says
    tab.get_by_label("Sound").check()
    expect(tab.get_by_label("Quick play")).to_be_checked()
    press(tab, "Close", "Ann", "Switch")
    expect(tab.get_by_role("button", name="Bob")).to_be_visible()
    assert not page.request.get("api/settings").json()["sound"]
    press(page, "Menu", "Players")
    page.get_by_text("Delete your data").click()
    press(page, "Delete everything", "Delete")
    expect(page.get_by_role("button", name="Quick play", pressed=True)).to_be_visible()
    press(tab, "Bob")
    expect(tab.get_by_role("dialog")).to_contain_text("Bob is no longer signed in")
    assert [each["name"] for each in page.request.get("api/me").json()["household"]] == ["Ann"]


def test_a_link_that_no_other_device_can_open_says_how_to_start_pegwise(visit, app):
    page = visit()
    press(page, "Change the game")
    choose(page, "A friend")
    page.get_by_label("Your name").fill("Ann")
    press(page, "Start")
    expect(page.get_by_role("dialog", name="Invite")).to_contain_text("pegwise --lan")
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    app.state.core.host.reachable = True
    page.reload()
    press(page, "Invite a friend")
    page.wait_for_function("() => document.querySelector('img.qr')?.naturalWidth > 100")
    assert "--lan" not in page.get_by_role("dialog").inner_text()


def test_with_no_server_links_are_not_offered_and_it_says_why(visit, app):
    app.state.core.host.secret = None
    page = visit()
    press(page, "Change the game")
    choose(page, "A friend")
    expect(page.get_by_role("dialog")).to_contain_text("needs a server")
    expect(page.get_by_role("radio", name="By a link")).to_have_count(0)
    expect(page.get_by_label("Friend's name")).to_be_visible()
    press(page, "Close", "Menu", "Players")
    page.get_by_text("Your devices and private link").click()
    expect(page.get_by_role("dialog")).to_contain_text("needs a server")
    expect(page.get_by_role("button", name="Make a private link")).to_have_count(0)
