"""Whole games at the table, by every kind of input and under every set of rules."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from pegwise.rules.game import Game
from pegwise.rules.variants import SIX_CARD, Match
from tests.app.moves import next_move
from tests.app.owner import current
from tests.browser.layout import large_print_faults, layout_faults
from tests.browser.screens import DESKTOP, PHONE, SMALL_PHONE, TOUCH
from tests.browser.sitting import Drag, Keyboard, Mouse, Touch, asked, pegs, sit
from tests.coach.reviewed import short_game


def check_the_end(page, app):
    state = current(app).game.state
    assert state.scores[state.winner] == state.rules.target
    expect(page.get_by_role("heading", name="Score sheet")).to_be_visible()
    expect(page.locator(".sheet tfoot .running")).to_have_text([str(n) for n in state.scores])
    seats = range(state.rules.seats)
    assert [pegs(page, seat) for seat in seats] == list(
        zip(state.scores, state.back_pegs, strict=True)
    )
    return state


def skip_the_middle(page, app):
    """Deals like the first need no drawing, so they are played with the page away."""
    page.goto("icon.svg")
    table = page.request.get("api/table").json()
    while max((state := current(app).game.state).scores) < state.rules.target - 20:
        table = page.request.post("api/table/move", data=next_move(table)).json()
    page.goto("./")


@pytest.mark.parametrize(("person", "start"), [(Touch, 0), (Mouse, 95), (Drag, 95), (Keyboard, 95)])
def test_a_game_from_the_cut_to_the_rematch(visit, app, person, start):
    sit(app, Game.new(scores=(start, start)))
    page = visit(size=PHONE, **TOUCH) if person is Touch else visit()
    assert asked(page) == "cut"
    person(page).finish()
    state = check_the_end(page, app)
    assert ("skunk" in page.locator(".result").inner_text()) == bool(state.skunk)
    page.get_by_role("button", name="Rematch").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert asked(page) == "throw"
    assert current(app).game.state.dealer == 1 - state.winner
    page.request.post("api/table/new", data={})
    page.reload()
    assert asked(page) == "cut"
    expect(page.get_by_text("New to cribbage?")).to_have_count(0)


def test_the_result_waits_for_nothing_and_a_move_to_look_at_follows(visit, app):
    sit(app, short_game())
    page, held = visit("icon.svg", size=SMALL_PHONE), []
    page.route("**/api/games/*/summary*", lambda route: held.append(route))
    page.goto("./")
    with page.expect_request("**/api/games/*/summary*"):
        Mouse(page).finish()
    expect(page.locator(".result")).to_be_in_viewport()
    expect(page.locator(".finisher").filter(has_text="Otto").locator("svg.face")).to_be_visible()
    expect(page.get_by_role("button", name="Rematch")).to_be_enabled()
    held[0].continue_()
    expect(page.get_by_role("heading", name="Worth a look")).to_be_in_viewport()
    assert layout_faults(page, "dialog") + large_print_faults(page, [SMALL_PHONE], "dialog") == []
    page.get_by_role("link", name="See the move").click()
    expect(page.locator(".coach")).to_be_visible()


@pytest.mark.parametrize(
    ("choices", "person", "size", "way"),
    [
        (["Five-card", "Master"], Mouse, DESKTOP, "five-card auto master"),
        (["Three-handed"], Touch, SMALL_PHONE, "three-handed auto otto"),
        (["Myself", "Simple"], Keyboard, DESKTOP, "six-card self simple"),
        (["Muggins", "Master"], Touch, SMALL_PHONE, "six-card muggins master"),
    ],
)
@pytest.mark.slow
def test_each_way_to_play_is_chosen_and_played_to_its_end(visit, app, choices, person, size, way):
    page = visit(size=size, **(TOUCH if person is Touch else {}))
    page.get_by_role("button", name="Change the game").click()
    page.get_by_text("Counting and matches").click()
    for choice in choices:
        page.get_by_role("radio", name=choice).check()
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    person(page).reach("lay")
    person(page).reach("throw")
    skip_the_middle(page, app)
    person(page).finish()
    rules = check_the_end(page, app).rules
    assert f"{rules.name} {rules.counting} {current(app).computer}" == way
    holes = page.locator(".holes circle").count()
    assert holes == rules.seats * (rules.target + 2)  # two more for the pegs at the start
    assert page.get_by_role("link", name="Review").count() == 1


@pytest.mark.slow
def test_a_match_keeps_its_standing_and_ends_with_its_own_sheet(visit, app):
    rules = replace(SIX_CARD, match=Match(3))
    sit(app, Game.new(rules, dealer=0, scores=(100, 120), standing=(2, 1)))
    page = visit()
    expect(page.locator("#standing")).to_have_text("Match to 3: You 2 · Otto 1")
    Mouse(page).finish()
    page.get_by_role("button", name="Next game").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.reload()
    expect(page.locator("#standing")).to_have_text("Match to 3: You 2 · Otto 2")
    Mouse(page).finish()
    expect(page.get_by_role("heading", name=re.compile("^Match sheet"))).to_be_visible()
    expect(page.locator(".match-sheet tbody tr")).to_have_count(2)
    expect(page.get_by_role("button", name="New match")).to_be_visible()
