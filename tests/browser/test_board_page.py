"""The board for real cards, on a phone."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from pegwise import FOUR_HANDED, SIX_CARD, THREE_HANDED
from pegwise.app.core import OWNER
from pegwise.rules.cards import codes
from pegwise.rules.events import DealEnded, Pegged
from tests.app.past_games import played
from tests.browser.layout import large_print_faults, layout_faults, resize
from tests.browser.pegging import Board
from tests.browser.screens import TOUCH, axe_violations, button, unfold

SMALLEST, ON_ITS_SIDE, TABLET = (320, 568), (568, 320), (768, 1024)
STORED = Path(__file__).parent.parent / "fixtures/board/sheets-1.json"
SLOW = pytest.mark.slow


def opened(visit, size=SMALLEST):
    return Board(visit("board.html", size, reduced_motion="reduce", **TOUCH))


def kept(store):
    return [store.load(game).game for game in store.results.games(OWNER)]


def after_each_deal(game):
    return [event.scores for event in game.events if isinstance(event, DealEnded)]


@pytest.mark.parametrize(
    ("rules", "choice", "size"),
    [
        (SIX_CARD.played_to(61), "Two", SMALLEST),
        pytest.param(THREE_HANDED, "Three", ON_ITS_SIDE, marks=SLOW),
        pytest.param(FOUR_HANDED, "Two pairs", TABLET, marks=SLOW),
    ],
)
def test_a_whole_game_with_a_reload_and_no_connection(visit, store, rules, choice, size):
    game, board = played(1, rules), opened(visit, size)
    page, half = board.page, len(game.events) // 2
    board.start(rules.seats, choice, str(rules.target))
    board.taps = 0
    board.follow(game, game.events[:half])
    page.add_init_script("(navigator.wakeLock ?? {}).request = async () => (window.awake = {})")
    page.reload()
    page.wait_for_function("() => window.awake")
    for other in SMALLEST, ON_ITS_SIDE, TABLET, size:
        resize(page, other)
        assert layout_faults(page, fits_window=True) == []
    assert large_print_faults(page, [size]) == []
    assert axe_violations(page) == []
    page.context.set_offline(True)
    board.follow(game, game.events[half:])
    board.shows(*rules.by_side(game.state.scores))
    expect(board.side(0)).to_contain_text("Not saved yet")
    assert board.taps <= 1 + 2 * sum(isinstance(event, Pegged) for event in game.events)

    page.goto("about:blank")
    page.context.set_offline(False)
    with page.expect_response("**/api/board/sheet*"):
        page.goto("help.html")
    (stored,) = kept(store)
    assert after_each_deal(stored) == after_each_deal(game)
    assert stored.start.dealer == game.before_deals()[0].dealer


def test_counting_noting_correcting_and_taking_back_a_win(visit, store):
    board = opened(visit)
    page, dialog, ann, bob = board.page, board.dialog, board.side(0), board.side(1)
    board.start(2, "61", "A match")
    board.tap(page, "Ann deals first")
    board.peg(0, 2)
    board.tap(bob, "Count it")
    board.tap(dialog, "five", "five", "five", "jack", "five")
    expect(dialog).to_contain_text("fifteen sixteen, and four of a kind is twenty-eight")
    expect(dialog).to_have_css("rotate", "180deg")
    board.tap(dialog, "Yes Peg 29")
    board.peg(0, 4)  # Ann's crib, by the wrong key
    board.shows(6, 29)

    board.tap(ann, "My hand")
    board.tap(dialog, "A new deal: Bob’s crib")
    thrown = "five of hearts", "five of clubs"
    board.tap(dialog, *thrown, "jack of clubs", "two of clubs", "nine of spades")
    assert layout_faults(page, "dialog") + axe_violations(page) == []
    assert large_print_faults(page, [SMALLEST], "dialog") == []
    board.tap(dialog, "king of hearts", *thrown, "Thrown to Bob’s crib")
    expect(button(ann, "Noted")).to_be_visible()
    expect(page.locator(".card")).to_have_count(0)

    board.tap(ann, "Scores")
    board.tap(dialog, "Ann +2 to 2")
    dialog.get_by_label("Bob").check()
    board.tap(dialog, 3)
    board.shows(4, 32)
    board.peg(1, 29)
    expect(ann).to_contain_text("Bob wins: a skunk")
    expect(ann).to_contain_text("Match 0–2")
    ((view, _),) = kept(store)[0].known_throws()
    assert (view.scores, view.dealer) == ((4, 32), 1)

    board.tap(ann, "Next game")
    expect(page.locator(".crib.brass")).to_have_text("Ann’s crib")
    expect(bob).to_contain_text("Match 2–0")
    board.tap(ann, "Undo")
    board.shows(4, 61)
    with page.expect_response("**/api/board/sheet*"):
        board.tap(bob, "Undo")
    board.shows(4, 32)
    assert kept(store) == []


def test_partners_of_one_household_each_note_their_own_hand(visit, store):
    board = opened(visit)
    page, dialog, end = board.page, board.dialog, board.side(0)
    page.request.post("api/household", data={"name": "Cy"})
    page.reload()
    unfold(page, "To 61")
    for choice in "Two pairs", "61":
        page.get_by_label(choice, exact=True).check()
    page.get_by_label("Player 2", exact=True).select_option("New guest")
    page.get_by_label("Player 3", exact=True).select_option("Cy")
    page.get_by_label("Player 1’s name").fill("Ann")
    board.tap(page, "Start", "Ann deals first")
    for name, suit in ("Cy", "clubs"), ("Ann", "hearts"):
        hand = [f"{rank} of {suit}" for rank in ("two", "five", "nine", "jack", "king")]
        board.tap(end, "My hand")
        board.tap(dialog, name, *hand, hand[0], "Thrown to Ann’s crib")
    expect(button(end, "Noted")).to_be_visible()
    board.peg(0, 29)
    board.peg(0, 29)
    with page.expect_response("**/api/board/sheet*"):
        board.peg(0, 3)
    throws = {view.seat: codes(cards) for view, cards in kept(store)[0].known_throws()}
    assert throws == {0: ["2H"], 2: ["2C"]}


def test_a_stored_board_opens_and_a_bare_result_leaves_it_alone(visit, store):
    board = opened(visit)
    page = board.page
    page.evaluate("(text) => localStorage.setItem('pegwise / board 1', text)", STORED.read_text())
    page.reload()
    board.tap(board.side(0), "Undo")
    board.shows(4, 61)
    board.tap(page, "Menu", "New game or result")
    page.get_by_label("Enter a result").check()
    page.get_by_label("Player 1’s score").fill("47")
    page.get_by_label("Player 2’s score").fill("60")
    board.tap(page, "Save the result")
    expect(page.locator(".error")).to_contain_text("Nobody has won")
    page.get_by_label("Player 2’s score").fill("61")
    assert layout_faults(page) + axe_violations(page) == []
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text("Saved in History")
    assert [game.state.scores for game in kept(store)] == [(47, 61)]
    board.tap(page, "Back to the board")
    board.shows(4, 61)

    page.evaluate("import('./shared/api.js').then(({ request }) => request('DELETE me'))")
    expect(button(page, "Start")).to_be_visible()
    assert "Ann" not in page.evaluate("JSON.stringify(localStorage)")
