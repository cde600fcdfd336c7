"""Friends at one table, each in a browser of their own, on a real server that hosts strangers."""

import socket
from contextlib import ExitStack
from itertools import cycle

import pytest
from playwright.sync_api import expect

from tests.app.moves import next_move
from tests.browser.layout import layout_faults, resize
from tests.browser.screens import PHONE, TOUCH, axe_violations
from tests.browser.sitting import (
    Mouse,
    Touch,
    asked,
    choose,
    forward,
    hand,
    pegs,
    press,
    usable,
)
from tests.server.running import running

BOB = "<b>Bob</b>"


class Host:
    """A server that can be killed, and started again at the same address."""

    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.folder, self.url = folder, f"http://127.0.0.1:{self.port}/"
        self.life = ExitStack()

    def start(self):
        flags = ("--public", self.url, "--seed", "1")
        self.life.enter_context(running(self.folder, *flags, port=self.port))

    def kill(self):
        self.life.close()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    host = Host(tmp_path_factory.mktemp("host"))
    host.start()
    yield host
    host.kill()


@pytest.fixture
def url(host):
    return host.url


@pytest.fixture
def person(visit):
    def person(**options):
        page = visit("icon.svg", **options)
        page.request.patch("api/settings", data={"pace": "instant"})
        return page

    return person


def invite(page, *choices, name="Ann", hints=False):
    page.goto("./")
    asked(page)
    press(page, "Menu", "New game")
    page.get_by_text("Counting and matches").click()
    choose(page, "A friend", *choices)
    if name:
        page.get_by_label("Your name").fill(name)
    if "Three-handed" in choices:
        page.get_by_role("combobox", name="Third player").select_option("friend")
    page.get_by_label("Allow hints").set_checked(hints)
    press(page, "Start")
    return page.get_by_label("Link", exact=True).input_value()


def join(page, link, name=BOB):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    press(page, "Join")
    expect(page.locator(".bar .name")).to_have_text(name)


def seated(person, *choices, **terms):
    ann, bob = person(), person(size=PHONE, **TOUCH)
    join(bob, invite(ann, *choices, **terms))
    expect(ann.get_by_role("dialog")).to_have_count(0)
    return ann, bob


def play(people, done):
    """Each in turn makes whatever move is theirs."""
    while not done():
        for each in people:
            each.step()


def play_to(ask, *pages):
    while any(asked(page) != ask for page in pages):
        for page in pages:
            if asked(page) != ask:
                Mouse(page).step()


def skip_the_middle(*pages):
    """Deals like the first need no drawing, so they are played with the pages away."""
    for page in pages:
        page.goto("icon.svg")
    for page in cycle(pages):
        table = page.request.get("api/table").json()
        if table["ask"] == "over" or any(max(deal["scores"]) >= 100 for deal in table["sheet"]):
            break
        if table["ask"] != "wait":
            assert page.request.post("api/table/move", data=next_move(table)).ok
    for page in pages:
        page.goto("./")


def held(page):
    return {each.get_attribute("value") for each in hand(page).get_by_role("button").all()}


def test_a_friend_joins_by_name_and_neither_waits_for_the_other_nor_misses_a_count(person):
    ann, bob = person(), person(size=PHONE, **TOUCH)
    link = invite(ann)
    bob.goto(link)
    expect(bob.get_by_role("heading", name="Ann invites you")).to_be_visible()
    assert axe_violations(bob) == []
    join(bob, link)
    expect(ann.locator(".rival .name")).to_have_text(BOB)
    expect(ann.get_by_role("img", name="Connected", exact=True)).to_be_visible()
    play_to("throw", ann, bob)
    assert not held(ann) & held(bob)
    expect(ann.get_by_role("button", name="Hint")).to_have_count(0)

    looks = []
    ann.on("request", lambda request: request.method == "GET" and looks.append(request.url))
    usable(ann).first.click()
    Touch(bob).throw()
    expect(bob.locator(".prompt")).to_have_text("Waiting for Ann to throw.")
    expect(ann.locator(".crib .card")).to_have_count(2)
    expect(hand(ann).get_by_role("button", pressed=True)).to_have_count(1)
    usable(ann).last.click()
    forward(ann).click()
    play_to("continue", ann, bob)
    assert [each for each in looks if "/api/" in each] == []

    Mouse(ann).reach("throw")
    bob.reload()
    counts = []
    while Touch(bob).step() == "continue" and asked(bob) == "continue":
        counts.append(bob.locator(".show h2 > :first-child").inner_text())
    assert sorted(counts[:2]) == ["Ann's hand", "Your hand"]
    assert [count.split()[-1] for count in counts[2:]] == ["crib"]
    assert layout_faults(bob) == []


@pytest.mark.slow
def test_several_games_wait_and_one_is_resigned_and_played_again(person):
    ann, bob = seated(person, hints=True)
    play_to("throw", ann, bob)
    press(bob, "Hint")
    expect(bob.locator(".marked")).to_have_count(2)
    press(ann, "Menu", "New game")
    choose(ann, "Otto")
    press(ann, "Start")
    ann.get_by_role("link", name="History").click()
    expect(ann.get_by_role("heading", name="History", level=1)).to_be_attached()
    expect(ann.get_by_role("button", name="A game waits for you")).to_be_visible()
    expect(ann.get_by_role("heading", name="Still going")).to_be_visible()
    assert axe_violations(ann) == []
    ann.get_by_role("button", name=BOB).filter(has_text="Your turn").click()
    expect(ann.locator(".rival .name")).to_have_text(BOB)
    press(ann, "Menu", "Resign or abandon", "Resign")
    expect(bob.locator(".prompt")).to_have_text("Ann resigned the game. You win!")
    for page in (ann, bob):
        press(page, "Continue")
        expect(page.get_by_role("dialog")).to_contain_text(f"Games won: Ann 0 · {BOB} 1")
    press(bob, "Rematch")
    expect(bob.locator(".prompt")).to_have_text("Waiting for Ann to accept.")
    press(ann, "Join the rematch")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    press(bob, "Menu", "Resign or abandon", "Abandon")
    press(ann, "Answer", "Abandon")
    expect(ann.locator(".prompt")).to_have_text(f"{BOB} abandoned the game.")
    press(ann, "Menu", "Players")
    ann.get_by_text("Your score against friends").click()
    expect(ann.locator("dialog tbody :is(th, td)")).to_have_text([BOB, "0", "1", "Play"])
    press(ann, f"Play {BOB}")
    press(bob, "A friend asks you to play")
    bob.get_by_role("button", name="Ann").filter(has_text="Join").click()
    play_to("cut", ann, bob)


def test_a_link_that_is_withdrawn_your_own_or_full_until_you_are_seated_again(person):
    ann, bob, cy = person(), person(), person()
    withdrawn = invite(ann)
    press(ann, "Close", "Withdraw the invitation")
    expect(ann.locator(".rival .name")).to_have_text("Otto")
    link = invite(ann, name=None)
    join(bob, link)
    cy.goto(withdrawn)
    expect(cy.locator("form", has_text="This link did not open")).to_contain_text("invitation")
    press(cy, "Go to the table")
    assert asked(cy) == "cut"
    bob.request.post("api/table/new", data={})
    bob.goto(link)
    expect(bob.locator(".rival .name")).to_have_text("Ann")
    bob.goto("about:blank")
    cy.goto(link)
    expect(cy.locator("form")).to_contain_text("ask Ann to choose Re-seat a friend")
    press(ann, "Menu", "Re-seat a friend", f"Offer {BOB}'s seat")
    expect(ann.get_by_role("dialog", name="Invite")).to_be_visible()
    press(cy, "Try again", "Join")
    play_to("cut", cy)
    expect(ann.get_by_role("img", name="Connected", exact=True)).to_be_visible()


def test_a_private_link_carries_a_person_to_a_second_device_until_it_is_revoked(person):
    first, second = person(), person(size=PHONE, **TOUCH)
    first.goto("./")
    Mouse(first).reach("throw")
    offer = first.get_by_role("button", name="Keep your games safe")
    expect(offer).to_be_hidden()  # one deal is not yet worth keeping
    game = first.request.get("api/table").json()["game"]
    first.request.post("api/table/new", data={"opponent": "friend", "name": "Ann"})
    expect(offer).to_be_visible()
    first.request.post(f"api/games/{game}/resume", data={})
    first.reload()
    expect(offer).to_be_visible()
    resize(first, (320, 568))  # the table needs the whole of this phone
    expect(offer).to_be_hidden()
    press(first, "Menu", "Keep your games safe", "Make a private link")
    second.goto(first.get_by_label("Link", exact=True).input_value())
    press(second, "Use this device")
    assert asked(second) == "throw"
    assert held(second) == held(first)
    press(first, "Revoke")
    first.get_by_role("dialog", name="Revoke this link?").get_by_text("Revoke", exact=True).click()
    expect(first.get_by_role("button", name="Revoke")).to_have_count(0)
    second.reload()
    expect(second.get_by_role("dialog", name="Signed out")).to_be_visible()
    press(second, "Close")
    assert asked(second) == "cut"


@pytest.mark.slow
def test_a_whole_game_outlives_a_lost_network_and_a_restart(person, host):
    ann, bob = seated(person)
    people = [Mouse(ann), Touch(bob)]
    play_to("throw", ann, bob)

    before = held(bob)
    usable(bob).first.tap()
    bob.context.set_offline(True)
    expect(bob.get_by_role("alert")).to_contain_text("cannot be reached")
    Mouse(ann).step()
    bob.context.set_offline(False)
    expect(bob.locator(".crib .card")).to_have_count(2)
    expect(usable(bob)).to_have_count(6)
    assert held(bob) == before
    expect(hand(bob).get_by_role("button", pressed=True)).to_have_count(1)
    usable(bob).last.tap()
    forward(bob).tap()

    play(people, lambda: pegs(ann, 0)[0] > 10)
    skip_the_middle(ann, bob)
    address = bob.url
    bob.goto("about:blank")
    expect(ann.get_by_role("img", name="Not connected")).to_be_visible()
    bob.goto(address)
    asked(bob)
    expect(ann.get_by_role("img", name="Connected", exact=True)).to_be_visible()

    host.kill()
    for page in (ann, bob):
        expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    host.start()
    for page in (ann, bob):
        expect(page.get_by_role("alert", include_hidden=True)).to_be_empty()

    play(people, lambda: asked(ann) == asked(bob) == "sheet")
    totals = [page.locator(".sheet tfoot .running").all_inner_texts() for page in (ann, bob)]
    assert totals[0] == totals[1]
    assert "121" in totals[0]
    assert sum("You win" in page.locator(".result").inner_text() for page in (ann, bob)) == 1
    bob.get_by_role("link", name="Review").click()
    expect(bob.locator(".graph").first).to_be_visible()


@pytest.mark.slow
def test_three_friends_play_a_deal_of_muggins(person):
    pages = ann, bob, cy = person(), person(size=PHONE, **TOUCH), person()
    link = invite(ann, "Three-handed", "Muggins")
    join(bob, link)
    expect(bob.locator(".prompt")).to_have_text("Waiting for a friend to join.")
    join(cy, link, "Cy")
    expect(ann.get_by_role("dialog")).to_have_count(0)
    play_to("throw", *pages)
    for page in pages:
        Mouse(page).step()
    play_to("throw", *pages)
    assert len({tuple(pegs(page, seat) for seat in range(3)) for page in pages}) == 1
    expect(cy.locator(".caption")).to_contain_text("Deal 2")
