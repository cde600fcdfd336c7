import re

import pytest
from playwright.sync_api import expect

from pegwise.app.store.saved import Origin
from pegwise.coach.review import decisions
from pegwise.records import read_record
from pegwise.rules.variants import FOUR_HANDED
from tests.app.owner import current
from tests.app.past_games import keep
from tests.browser.screens import (
    DESKTOP,
    SMALL_PHONE,
    axe_violations,
    button,
    scrolls_sideways,
    unfold,
)
from tests.coach.reviewed import ONE_DEAL, one_deal, short_game, without_suits


@pytest.fixture
def review(visit, store):
    def open_review(game, size=DESKTOP, opponent="Otto", **options):
        saved = keep(store, game, players=("You", opponent))
        return visit(f"/review.html?game={saved.id}", size, **options)

    return open_review


def test_the_graph_is_stepped_by_keys_and_clicks_and_the_address_keeps_the_place(review):
    page = review(one_deal())
    graph, coach = page.get_by_role("slider"), page.locator(".coach")
    expect(coach).to_contain_text("Move 1 of 4")
    page.keyboard.press("ArrowRight")
    expect(graph).to_have_attribute("aria-valuetext", re.compile("You led seven of diamonds"))
    graph.press("End")
    expect(coach).to_contain_text("Move 4 of 4")
    dot = page.locator(".graph-dot").nth(2).bounding_box()
    page.mouse.click(dot["x"], dot["y"])
    page.reload()
    expect(coach).to_contain_text("Move 3 of 4")
    expect(page.locator(".count strong")).to_have_text("11")
    expect(page.get_by_role("group", name="Your hand").get_by_role("button")).to_have_count(3)
    expect(page.locator(".rival [data-card]")).to_have_count(0)
    button(page, "Show better move").click()
    expect(coach).to_contain_text("which leaves 21: a 10, jack or queen makes 31")
    expect(page.locator(".hand .marked")).to_have_count(1)
    assert axe_violations(page) == []

    page.get_by_label("Otto's moves").check()
    expect(coach).to_contain_text("Otto threw")
    expect(page.get_by_role("group", name="Otto's hand").get_by_role("button")).to_have_count(6)
    expect(page.locator(".crib-place")).to_have_text("Otto's crib")


def test_trying_again_by_thumb_keeps_the_answer_back_until_it_is_found(review):
    game = one_deal()
    page = review(game, SMALL_PHONE, has_touch=True)
    coach = page.locator(".coach")
    expect(coach).to_contain_text("Blunder")

    def throw(*names):
        expect(coach).not_to_contain_text("was better")
        expect(page.locator(".hand .marked, .coach table")).to_have_count(0)
        button(page, "Try again").tap()
        for name in names:
            button(page, name).tap()
        button(page, "Send to the crib").tap()
        expect(coach).to_contain_text("You tried")

    throw("five of diamonds", "king of hearts")
    throw(*(card.name for card in decisions(game, 0)[0].best))
    expect(coach.locator(".verdict")).to_have_text("Best")

    page.locator(".graph-dot").nth(2).tap(force=True)
    button(page, "Try again").tap()
    better = button(page, decisions(game, 0)[2].best[0].name)
    better.tap()
    better.tap()
    expect(coach.locator(".verdict")).to_have_text("Best")
    assert not scrolls_sideways(page)


def test_a_pair_without_suits_can_be_thrown_again(review):
    page = review(read_record(without_suits(ONE_DEAL)).game)
    button(page, "Try again").click()
    button(page, "5 5").click()
    expect(page.locator(".coach")).to_contain_text("Blunder You tried 5 5.")


def test_luck_miscounts_and_the_swapped_game(review, app):
    game, name = short_game("muggins"), "<img src=x>" + "O" * 60
    page = review(game, SMALL_PHONE, opponent=name)
    expect(page.locator(".miscounts")).to_contain_text("You lost 2 points to miscounts.")
    shown = page.locator(".parts td:last-child").all_text_contents()
    *parts, end = (round(10 * float(part.replace("−", "-").rstrip("%"))) for part in shown)
    assert sum(parts) == end == 1000 * (game.state.winner == 0)
    unfold(page, "Luck and skill")
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []
    with page.expect_navigation():
        button(page, f"Play these deals from {name}'s seat").click()
    swapped = current(app)
    assert swapped.origin is Origin.SWAPPED
    assert swapped.game.state.dealt == game.actions[0].hands[::-1]


def test_a_partners_game_has_four_seats_and_one_card_to_throw_again(visit, store):
    game = short_game(rules=FOUR_HANDED)
    throw = decisions(game, 0)[0]
    page = visit(f"/review.html?game={keep(store, game).id}&at={throw.at}", SMALL_PHONE)
    expect(page.get_by_role("group", name="Whose moves").get_by_role("radio")).to_have_count(4)
    for name in ("Try again", throw.best[0].name, "Send to the crib"):
        button(page, name).click()
    expect(page.locator(".coach .verdict")).to_have_text("Best")
    expect(button(page, "Test this verdict")).to_have_count(0)
    unfold(page, "Luck and skill")
    expect(page.locator(".parts")).to_contain_text("Your side's errors")
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)


def test_a_phone_leads_with_the_verdict_and_shows_a_move_with_its_cards(review):
    game = short_game()
    errors = sorted((move for move in decisions(game, 0) if move.is_error), key=lambda it: -it.loss)
    page = review(game, SMALL_PHONE)
    verdict, choices = page.get_by_role("region", name="The verdict"), len(decisions(game, 0))
    expect(verdict).to_contain_text(f"You got {choices - len(errors)} of {choices} choices right")
    expect(verdict).to_be_in_viewport(ratio=1)
    expect(verdict.locator(".verdict")).to_have_text([move.verdict.title() for move in errors[:3]])
    expect(page.locator(".coach")).to_contain_text(f"{round(100 * errors[0].loss)} games in 100.")
    expect(page.locator("table:visible")).to_have_count(0)
    for way in (verdict.get_by_role("button").last, button(page, "Try again")):
        way.click()
        for part in (".rivals", ".felt", ".hand", ".comment .said"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.95)


def test_answers_at_once_hold_after_trying_again_and_the_move_tried_is_marked(review):
    page = review(one_deal())
    coach = page.locator(".coach")
    page.get_by_label("Show answers at once").check()
    for name in ("Try again", "Cancel"):
        button(page, name).click()
    expect(coach).to_contain_text("was better")
    for name in ("Try again", "five of diamonds", "king of hearts", "Send to the crib"):
        button(page, name).click()
    expect(coach).to_contain_text(re.compile("You tried.*was better"))
    unfold(page, "The figures")
    marked = coach.get_by_role("row").filter(has=page.locator(".aside"))
    expect(marked).to_have_text(re.compile("^5 K tried"))


def test_a_card_opens_in_the_analyser_and_back_returns_to_it(review):
    page = review(one_deal())
    for name in ("Next move", "Next move", "Show better move"):
        button(page, name).click()
    unfold(page, "The figures")
    best_win = page.locator(".coach tbody td:last-child").first.text_content()
    page.get_by_role("link", name="Open in the analyser").click()
    expect(page.locator(".laid-count")).to_have_text("Count 11")
    expect(page.locator(".lays li").first).to_contain_text(best_win)
    page.go_back()
    expect(page.locator(".coach")).to_contain_text("Move 3 of 4")


def test_the_stakes_are_chosen_and_kept_in_the_address(review):
    page = review(one_deal())
    unfold(page, "How the moves were judged")
    page.get_by_label("Stakes").select_option("american")
    expect(page.locator(".coach")).to_contain_text("counting skunks")
    page.reload()
    button(page, "Show better move").click()
    unfold(page, "The figures")
    expect(page.get_by_role("columnheader", name="Match points")).to_be_visible()


def test_one_players_notes_are_reviewed_without_judging_the_other(review):
    notes = ONE_DEAL.replace("(9C KD)", "(? ?)") + "claim crib: 6\n"
    page = review(read_record(notes).game)
    expect(page.locator(".coach")).to_contain_text("Move 1 of 4")
    expect(page.get_by_label("Otto's moves")).to_be_disabled()
    expect(page.get_by_role("main")).not_to_contain_text("Otto's errors")
    expect(page.locator(".more .note").first).to_be_visible()
