"""Faults that other cribbage programs shipped in their tables, each tried on the page."""

from itertools import islice

import pytest
from playwright.sync_api import expect

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Deal, Show, Throw, Turn
from pegwise.rules.cards import PACK, without
from pegwise.rules.game import Game
from pegwise.rules.variants import SIX_CARD
from tests.app.owner import current
from tests.browser.screens import PHONE, TOUCH
from tests.browser.sitting import Mouse, asked, card, dealt, forward, middle, pegs, sit
from tests.cases import CASES, cases_of
from tests.rules import games


def at_the_show(hand, starter, *, crib=False, score=0):
    """The person's hand or crib is the next to be counted, from this score."""
    held, turned = parse_cards(hand), parse_card(starter)
    spare = iter(without(PACK[::-1], (*held, turned)))
    yours, ottos, others = (tuple(islice(spare, 4)) for _ in range(3))
    yours, thrown = (yours, held) if crib else (held, others)
    moves = [Deal((yours + thrown[:2], ottos + thrown[2:]))]
    moves += [Throw(0, thrown[:2]), Throw(1, thrown[2:]), Turn(turned)]

    def played(start):
        game = games.play_out(Game.new(SIX_CARD, dealer=int(not crib), scores=start).after(*moves))
        return game.after(Show(), Show()) if crib else game

    return played((score - played((0, 0)).state.scores[0], 0)) if score else played((0, 0))


@cases_of("show")
def test_the_show_gives_the_points_and_sets_the_starter_apart(visit, app, given, expected):
    sit(app, at_the_show(" ".join(given["hand"]), given["starter"], crib=given["crib"]))
    page = visit()
    Mouse(page).step()
    title = f"Your {'crib' if given['crib'] else 'hand'} {expected['points']} points"
    expect(page.locator(".show h2")).to_have_text(title)
    assert page.get_attribute(".show .starter .card", "data-card") == given["starter"]
    across = [middle(place)[0] for place in page.locator(".show .place").all()]
    assert across[4] - across[3] > 1.2 * (across[3] - across[2])
    if given["crib"] and not expected["points"]:
        expect(page.locator(".caption")).to_contain_text("no flush in the crib")


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["given"]["type"] == "board" and case["given"]["points"]]
)
def test_the_back_peg_leapfrogs_to_the_next_hole(visit, app, case):
    before, expected = case["given"]["score_before"], case["expected"]
    sit(app, at_the_show("JH 2D 4S 8C", "QH", score=before))  # his nob, and nothing else
    page = visit()
    assert asked(page) == "continue"
    leaper = page.locator('.peg[data-colour="0"][data-peg="back"]').element_handle()
    Mouse(page).step()
    assert asked(page) == "continue"
    assert pegs(page, 0) == (expected["front"], expected["back"])
    assert leaper.get_attribute("data-peg") == "front"
    (x1, y1), (x2, y2) = map(middle, page.locator('.peg[data-colour="0"]').all())
    assert 0 < abs(x1 - x2) + abs(y1 - y2) < page.locator(".board").bounding_box()["width"] / 50


def test_two_pegs_each_stand_apart_before_any_points(visit):
    page = visit(size=PHONE)
    asked(page)
    shown = [peg for peg in page.locator(".peg").all() if peg.is_visible()]
    assert len({middle(peg) for peg in shown}) == 4


@cases_of("touch")
def test_only_a_second_tap_on_the_same_card_lays_it(visit, app, given, expected):
    sit(app, dealt(" ".join(given["hand"]) + " 2S 3S", "AH 2H 3H 4H 7H 8H", "QC", dealer=1))
    page = visit(size=PHONE, **TOUCH)
    for code in given["taps"][:-1]:
        card(page, code).tap()
        expect(card(page, code)).to_have_attribute("aria-pressed", "true")
    card(page, given["taps"][-1]).tap()
    expect(page.locator(".laid .card")).to_have_count(2)
    laid = current(app).game.state.laid
    assert [str(each.card) for each in laid if each.seat == 0] == expected["laid"]


def test_a_reload_in_the_show_pegs_nothing_twice(visit, app):
    sit(app, at_the_show("7C 7D 8H 8S", "KH", score=40))
    page = visit()
    Mouse(page).step()
    expect(page.locator(".show h2")).to_have_text("Your hand 12 points")
    page.reload()
    assert asked(page) == "continue"
    assert pegs(page, 0) == (52, 40)
    forward(page).click()
    expect(page.locator(".show h2")).to_contain_text("Otto's hand")
    assert pegs(page, 0) == (52, 40)


def test_a_reload_keeps_the_back_peg(visit, app):
    sit(app, at_the_show("5C TD JH QS", "TH", score=40).after(Show()))
    state = current(app).game.state
    page = visit()
    asked(page)
    assert pegs(page, 0) == (state.scores[0], 40)
    page.reload()
    asked(page)
    assert pegs(page, 0) == (state.scores[0], 40)


@cases_of("leak")
def test_no_hidden_card_is_named_anywhere(visit, app, given, expected):
    hidden = given["otto_unplayed"] + given["otto_crib_cards"]
    sit(app, dealt("5H 6H 7S QD AC 3C", " ".join(["8C", *hidden]), "JC", dealer=0, play="8C"))
    page = visit()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".marked")).to_have_count(1)
    told = page.content() + page.locator("body").aria_snapshot()
    told += page.request.get("/api/table").text()
    assert "eight of clubs" in told
    names = [(f'"{each}"', each.name, each.label) for each in map(parse_card, hidden)]
    named = sum(name in told for forms in names for name in forms)
    assert named == expected["hidden_cards_named_in_dom_or_accessible_names"]


def test_the_table_says_go_for_you_and_why_otto_lays_twice(visit, app):
    sit(app, dealt("QD 7S 9C 8D AC 3C", "KC 5H 2D AS 6C 6D", "4S", dealer=0, play="KC QD 5H"))
    page = visit()
    assert asked(page) == "lay"
    spoken = current(app).game.state
    assert [laid.seat for laid in spoken.laid][:5] == [1, 0, 1, 1, 1]
    expect(page.locator(".laid .card.dim")).to_have_count(5)
    expect(page.locator(".count strong")).to_have_text("0")
    expect(page.locator(".caption")).to_contain_text("1 for the go")


def test_the_winning_points_are_shown_before_the_result(visit, app):
    start = {"dealer": 0, "scores": (119, 120), "play": "7C"}
    sit(app, dealt("8D 2S 3S 4S KH KD", "7C 9H TH JH AC AD", "QS", **start))
    page = visit()
    card(page, "8D").click()
    expect(page.locator(".reasons")).to_have_text("Fifteen +2")
    expect(page.locator(".prompt")).to_have_text("You win!")
    expect(page.get_by_role("dialog")).to_have_count(0)
    forward(page).click()
    expect(page.locator(".result")).to_have_text("You win!")
    expect(page.locator(".finisher strong")).to_have_text(["121", "120"])
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".graph").first).to_be_visible()
