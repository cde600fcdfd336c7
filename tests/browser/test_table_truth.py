"""The table says only what is true, shows the real state, and warns before replacing a game."""

import re
import time
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from pegwise.notation.cards import parse_card
from pegwise.rules.actions import Claim, Lay
from pegwise.rules.game import Game
from pegwise.rules.variants import FIVE_CARD, SIX_CARD, Counting, Match
from tests.browser.layout import layout_faults
from tests.browser.sitting import Mouse, asked, card, dealt, open_record, pegs, press, sit, usable
from tests.rules.games import play_out

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
MUGGINS = replace(SIX_CARD, counting=Counting.MUGGINS)
YOURS, OTTOS = "7C 7D 8H 8S 2S 3S", "AH 2H 3H 4H KD QD"
LEAD = dealt(YOURS, OTTOS, "KH", dealer=1)


def claiming(yours, ottos, play, scores=(0, 0)):
    """Muggins, in which Otto leads and nothing is claimed; the last card awaits its claim."""
    game = dealt(yours, ottos, "9D", dealer=0, scores=scores, rules=MUGGINS)
    for code in play.split():
        game = game.after(Claim(game.state.turn, 0))
        game = game.after(Lay(game.state.turn, parse_card(code)))
    return game


def checked(page):
    page.get_by_role("dialog", name="New game").wait_for()
    return [each.inner_text() for each in page.locator("dialog label:has(:checked):visible").all()]


def test_points_that_were_missed_are_not_shown_as_yours_and_it_says_who_took_them(visit, app):
    sit(app, claiming("7C KS QS JS 2S 3S", "7D 7H KD QD 2H 3H", "7D 7C"))
    page = visit()
    Mouse(page).step(points=0)
    assert asked(page) == "lay"
    expect(page.locator(".marks [data-colour='0']")).to_have_count(0)
    expect(page.locator(".caption")).to_contain_text("2 missed. Muggins! Otto pegs 2.")
    expect(page.locator(".caption")).to_contain_text("Otto pegs 6 for")


def test_a_low_claim_is_marked_at_what_was_claimed(visit, app):
    sit(app, claiming("5C 6S QS JS 2S 3S", "5D 5H KD QD 2H 3H", "5D 5C"))
    page = visit()
    Mouse(page).step(points=1)
    asked(page)
    expect(page.locator(".gain[data-colour='0']")).to_have_text("+1")


@pytest.mark.parametrize(
    ("game", "said"),
    [
        (
            play_out(dealt(OTTOS, YOURS, "KH", dealer=0, scores=(0, 112))),
            r"Otto scores 12, and needs only \d\.",
        ),
        (
            dealt(YOURS, OTTOS, "JS", dealer=1, scores=(0, 120)),
            "Otto scores 2 for his heels, and needs only 1.",
        ),
        (
            dealt(YOURS, "8C 2H 3H 4H KD QD", "KH", dealer=1, scores=(0, 120), play="7C"),
            "Otto scores 2 for fifteen, and needs only 1.",
        ),
    ],
    ids=["show", "heels", "play"],
)
def test_nobody_pegs_more_than_they_move(visit, app, game, said):
    sit(app, game)
    page = visit()
    Mouse(page).finish()
    expect(page.locator(".caption")).to_contain_text(re.compile(said))


def test_a_deal_is_called_a_deal(visit, app):
    sit(app, dealt(YOURS, OTTOS, dealer=1))
    expect(visit().locator(".caption")).to_contain_text("Deal 1: Otto deals.")


def test_new_game_starts_from_the_game_on_the_table(visit, app):
    sit(app, Game.new(replace(FIVE_CARD, counting=Counting.MUGGINS, match=Match(7, True))))
    page = visit()
    for way_in in (["Change the game"], ["Menu", "New game"]):
        press(page, *way_in)
        assert checked(page) == ["Five-card", "Otto", "Muggins", "A match", "American scoring"]
        expect(page.get_by_label("Match points to win")).to_have_value("7")
        expect(page.get_by_role("dialog")).to_contain_text("2 match points, and a skunk 3")
        page.get_by_role("radio", name="Three-handed").check()
        assert "skunk" not in page.get_by_role("dialog").inner_text()
        press(page, "Close")


def test_a_partner_is_chosen_apart_from_the_opponents(visit):
    page = visit()
    press(page, "Change the game")
    for choice in ("Four-handed", "Toby"):
        page.get_by_role("radio", name=choice).check()
    page.get_by_label("Your partner").select_option("master")
    press(page, "Start")
    expect(page.locator(".rival .name")).to_contain_text(["Toby", "Master", "Tilly"])
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "Change the game")
    expect(page.get_by_label("Your partner")).to_have_value("master")


def test_a_record_that_opens_well_takes_the_last_error_down_and_does_not_count(visit, tmp_path):
    page = visit()
    asked(page)
    page.clock.install()
    page.clock.pause_at(time.time() + 1)  # or the error would time out by itself
    (tmp_path / "bad.txt").write_text("dealer: 9\n", encoding="utf-8")
    open_record(page, tmp_path / "bad.txt")
    expect(page.get_by_role("alert")).to_contain_text("Line 1")
    open_record(page, RECORDS / "unknown.txt")
    expect(page.locator("#standing")).to_have_text("From a record: not in your statistics")
    expect(page.locator(".notice:not(:empty)")).to_have_count(0)
    press(page, "Last hand")
    thrown = page.locator(".held", has_text="Otto kept").locator(".card")
    assert [each.get_attribute("data-card") for each in thrown.all()][-3:] == ["JD", None, None]


def test_a_claim_may_include_the_go(visit, app):
    sit(app, claiming("KC 4S 2C 8C 2S 3S", "KD 7H AH 4D 2H 3H", "KD KC 7H 4S AH 2C 4D 8C"))
    page = visit()
    before = asked(page), pegs(page, 0)[0], pegs(page, 1)[0]
    Mouse(page).step(points=3)
    assert asked(page) == "continue"
    assert ("claim", pegs(page, 0)[0] - 3, pegs(page, 1)[0]) == before
    expect(page.locator(".caption")).to_contain_text("2 for fifteen")


def test_the_match_sheet_numbers_a_game_by_its_place_in_the_match(visit, app):
    rules = replace(SIX_CARD, match=Match(5))
    game = Game.new(rules, dealer=1, scores=(100, 120), standing=(1, 1))
    sit(app, game.after(*dealt(YOURS, OTTOS, "JS", dealer=1).actions))
    page = visit()
    Mouse(page).finish()
    expect(page.locator(".match-sheet tbody th")).to_have_text(["3"])
    assert layout_faults(page, within="dialog[open]") == []
    page.request.post("api/table/new", data={})  # as another tab would
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_guided_hand_asks_first_and_leads_to_a_game_that_counts(visit, app):
    sit(app, LEAD)
    page = visit()
    asked(page)
    press(page, "Menu", "Guided hand", "Keep playing")
    expect(card(page, "8H")).to_be_enabled()
    press(page, "Menu", "Guided hand", "Play the guided hand")
    expect(page.locator("#standing")).to_have_text("Guided hand: not in your statistics")
    while asked(page) != "start":
        Mouse(page).step()
    press(page, "Start a real game")
    expect(page.locator("#standing")).to_be_hidden()
    assert asked(page) == "cut"
    assert pegs(page, 0) == (0, 0)


def test_a_slow_move_says_so_then_gives_up_and_can_be_tried_again(visit, app):
    sit(app, LEAD)
    page = visit()
    asked(page)
    page.clock.install()
    page.route("**/table/move*", lambda route: None, times=1)
    card(page, "8H").click()
    expect(page.get_by_role("alert")).to_contain_text("Still waiting")
    expect(usable(page)).to_have_count(0)
    page.clock.fast_forward(30_000)
    expect(page.get_by_role("alert")).to_contain_text("has not answered")
    expect(usable(page)).to_have_count(4)
    press(page, "Try again")
    expect(page.locator(".laid .card").first).to_have_attribute("data-card", "8H")
    expect(page.locator(".notice:not(:empty)")).to_have_count(0)


def test_a_move_whose_answer_is_lost_is_shown_without_trying_again(visit, app):
    sit(app, LEAD)
    page = visit()
    asked(page)
    page.clock.install()
    page.route("**/table/move*", lambda route: route.fetch(), times=1)
    card(page, "8H").click()
    expect(page.get_by_role("alert")).to_contain_text("Still waiting")
    page.clock.fast_forward(30_000)
    expect(page.locator(".laid .card").first).to_have_attribute("data-card", "8H")
    expect(page.locator(".notice:not(:empty)")).to_have_count(0)
