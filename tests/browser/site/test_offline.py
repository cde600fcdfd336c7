"""The whole product on a phone, with the file server stopped."""

import gzip
import json
import struct

import pytest
from playwright.sync_api import expect

from pegwise import FIVE_CARD, SIX_CARD, read_records
from tests.browser.pegging import Board
from tests.browser.screens import axe_violations, button
from tests.browser.site.calling import call, imported, move, opened, records, until, wait_until_kept
from tests.browser.sitting import Touch, asked, choose, pegs, press


@pytest.mark.slow
def test_a_game_against_master_and_all_that_follows_it(phone, hosting, client):
    page = opened(phone)
    wait_until_kept(page)
    assert hosting.missed == []
    hosting.stop()

    call(page, "POST", "table/new", {"opponent": "master"})
    page.reload()
    Touch(page).reach("lay")
    hint = "table/hint?game={game}&revision={revision}".format(**call(page, "GET", "table"))
    assert "error" not in call(page, "GET", hint)
    Touch(page).finish()
    table = call(page, "GET", "table")
    assert (table["opponent"], table["ask"]) == ("master", "over")

    page.get_by_role("link", name="Review").click()
    expect(page.locator(".coach")).to_contain_text("Move ")
    for screen, sign in [
        ("Analyser", page.get_by_role("heading", level=1, name="Analyser")),
        ("Practice", page.get_by_role("heading", level=1, name="Practice")),
        ("History", page.locator(".games li")),
    ]:
        button(page, "Menu").click()
        page.get_by_role("dialog").get_by_role("link", name=screen).click()
        expect(sign).to_be_attached()
    expect(page.get_by_text("may erase your games")).to_be_visible()
    for path in [
        "analyse/throws?cards=5H-5D-JS-QC-2C-9D&role=pone",
        "analyse/rollout?cards=5H-5D-JS-QC-2C-9D&role=pone&trials=30",
        "practice/count",
        "practice/throw",
        "practice/mistake",
        "history/statistics",
        f"games/{table['game']}/review",
    ]:
        assert "error" not in call(page, "GET", path), path

    call(page, "POST", "table/new", {})
    expect(page.get_by_role("alert").filter(has_text="home screen")).to_be_visible()

    # An export from either host imports in the other.
    button(page, "Menu").click()
    button(page, "On this device").click()
    expect(page.get_by_role("dialog")).to_contain_text("works with no connection")
    assert axe_violations(page) == []
    with page.expect_download() as saving:
        button(page, "Export all games").click()
    export = saving.value.path().read_bytes()
    assert [record.game.state.winner is not None for record in read_records(export)] == [True]
    for file in export, records(2, SIX_CARD):
        client.post("/api/history/import", content=file).raise_for_status()
    report = imported(page, client.get("/api/history/export").content)
    assert (report["added"], report["present"], report["refused"]) == (2, 1, 0)

    # This needs the two packages that are loaded only for a typed file.
    typed = records(3, FIVE_CARD).decode().replace("Otto", "Zoë")
    typed = typed.replace("\nplayer", "\ndate: 3 March 2024\nplayer", 1)
    assert imported(page, typed.encode("cp1252"))["added"] == 3


@pytest.mark.slow
def test_partners_with_three_ottos(phone, hosting):
    page = opened(phone)
    wait_until_kept(page)
    hosting.stop()
    page.reload()
    press(page, "Change the game")
    choose(page, "Four-handed")
    press(page, "Start")
    expect(page.locator(".rival")).to_have_count(3)
    Touch(page).reach("lay")
    press(page, "Hint")
    expect(page.locator(".hand .marked")).to_have_count(1)
    table = call(page, "GET", "table")
    while table["ask"] != "over" and max(scores(table)) < 100:  # these deals need no drawing
        table = move(page, table)
    page.reload()
    Touch(page).finish()
    final = scores(call(page, "GET", "table"))
    assert max(final) == 121
    assert [pegs(page, seat)[0] for seat in (0, 1)] == final[:2] == final[2:]
    winners = "You and Olive win" if final[0] == 121 else "Otto and Oscar win"
    expect(page.locator(".result")).to_contain_text(winners)


def scores(table):
    return table["sheet"][-1]["scores"] if table["sheet"] else [0]


@pytest.mark.slow
def test_a_first_install_that_fails_is_tried_again(phone, hosting, built):
    name = hosting.named("licences.txt")
    del hosting.files[name]
    page = opened(phone)
    until(lambda: hosting.missed.count(name) >= 2)  # once more past the browser's cache
    hosting.files[name] = built[name]
    wait_until_kept(page)
    hosting.stop()
    page.reload()
    assert asked(page) == "cut"


@pytest.mark.parametrize(
    ("touch_points", "words"), [(0, "File menu, choose Add to Dock"), (5, "Tap Share")]
)
def test_each_of_apples_devices_is_told_its_own_way_to_install(phone, hosting, touch_points, words):
    hosting.files[hosting.named("/worker.js")] = b""  # the menu needs no Python
    phone.add_init_script(f"""navigator.standalone = false;
      Object.defineProperty(navigator, "maxTouchPoints", {{ value: {touch_points} }});""")
    page = phone.new_page()
    page.goto("help.html")
    button(page, "Menu").click()
    button(page, "On this device").click()
    expect(page.get_by_role("dialog")).to_contain_text(words)


def test_the_manifest_names_icons_of_the_sizes_that_it_says(built):
    manifest = json.loads(built["manifest.json"])
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "./")
    for icon in manifest["icons"]:
        assert icon["sizes"] == "{}x{}".format(*struct.unpack(">II", built[icon["src"]][16:24]))
    assert {icon["sizes"] for icon in manifest["icons"]} >= {"192x192", "512x512"}


def test_the_download_is_within_its_limit(built):
    assert sum(len(gzip.compress(data, 1)) for data in built.values()) < 15_000_000


def test_every_licence_goes_with_it(built):
    (text,) = (data.decode() for name, data in built.items() if name.endswith("licences.txt"))
    for words in "Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NumPy Developers":
        assert words in text
    for package in "msgspec-", "chardet-", "python_dateutil-":
        assert f"\n{package}" in text


@pytest.mark.slow
def test_the_board_for_real_cards(phone, hosting):
    page = opened(phone)
    wait_until_kept(page)
    hosting.stop()

    page.goto("board.html")
    board = Board(page)
    board.start(2, "61")
    board.tap(page, "Bob deals first")
    board.tap(board.side(0), "Count it")
    board.tap(board.dialog, "seven", "seven", "eight", "eight", "nine", "Peg 24")
    page.reload()  # these do not wait for the host to start
    board.peg(0, 29)
    board.peg(0, 8)
    board.shows(61, 0)
    board.tap(board.side(0), "Review")
    expect(page).to_have_title("Game review · Pegwise")
    (game,) = call(page, "GET", "history/games")["games"]
    assert (game["scores"], game["real_cards"]) == ([61, 0], True)
