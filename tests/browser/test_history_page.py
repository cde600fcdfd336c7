import re
from dataclasses import replace

from playwright.sync_api import expect

from pegwise.app.history.listing import PAGE
from pegwise.app.store.saved import Origin
from pegwise.records import Record, write_record
from pegwise.rules.variants import FIVE_CARD, SIX_CARD, Match
from tests.app.moves import events, position
from tests.app.owner import current
from tests.app.past_games import ending, keep, part_of, played, rate
from tests.browser.screens import SMALL_PHONE, axe_violations, button, scrolls_sideways, unfold
from tests.browser.sitting import go_to


def upload(page, text):
    button(page, "Import").click()
    with page.expect_file_chooser() as choosing:
        button(page, "Choose a file").click()
    assert choosing.value.element.evaluate("input => input.isConnected")  # iOS Safari needs it
    choosing.value.set_files({"name": "g.txt", "mimeType": "text/plain", "buffer": text.encode()})
    page.get_by_role("button", name=re.compile(r"Import \w")).click()


def test_past_games_and_statistics_on_a_phone(visit, app, store):
    won = [keep(store, ending(day, 0, 40 if day == 1 else 100), day) for day in range(1, PAGE)]
    lost = keep(store, ending(1, 1, rules=replace(SIX_CARD, match=Match(3))), 20)
    keep(store, ending(1, 0), 21, origin=Origin.SWAPPED)
    keep(store, played(1, FIVE_CARD), 22)
    page = visit("history.html", SMALL_PHONE)
    expect(page.get_by_text(re.compile(r"Master has \d+ games still to review"))).to_be_visible()
    rate(app.state.core, [*won, lost], [1360] * PAGE)
    expect(page.locator(".rating")).to_contain_text("beat Otto about 3 games in 10")  # no reload
    expect(page.locator(".run")).to_contain_text("Your cards have been ordinary")

    unfold(page, "Wins, streaks and averages")
    expect(page.locator(".opponents")).to_contain_text(f"{PAGE - 1} won, 1 lost")
    expect(page.locator(".opponents")).to_contain_text("1 for, 0 against")
    five_card, swapped, match = page.locator(".games li").all()[:3]
    expect(five_card).to_contain_text("Five-card")
    expect(swapped).to_contain_text("not in the statistics")
    expect(match).to_contain_text("Match to 3: stands 0–1")
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)

    page.get_by_role("slider", name="Your rating after each game").press("Home")
    first = page.get_by_role("link", name="Review this game")
    expect(first).to_have_attribute("href", "review.html?game=5")

    page.get_by_role("button", name="Older").click()
    expect(page.locator(".games li")).to_have_count(2)
    page.get_by_label("Statistics for").select_option(label="Five-card")
    expect(page.locator(".opponents")).not_to_contain_text(f"{PAGE - 1} won")
    page.reload()
    expect(page.locator(".games li").last).to_contain_text("Double skunk")
    expect(page.get_by_label("Statistics for")).to_have_value("five-card auto")

    page.get_by_role("link", name="Practise this: Feeding the other crib").click()
    asked = "Feeding the other crib Which two go to your opponent’s crib?"
    expect(page.get_by_role("heading", name=asked)).to_be_visible()
    page.goto("practice.html")  # it opens on the costliest habit
    expect(page.get_by_role("heading", name=asked)).to_be_visible()
    button(page, "Practise anything").click()
    expect(page.get_by_text("Stage and stakes")).to_be_visible()

    page.goto("history.html")
    button(page, "Play Simple").click()
    page.wait_for_url("**/")
    assert current(app).computer == "simple"


def test_import_reports_faults_keeps_names_as_text_and_exports_again(visit):
    name = '<img src=x onerror="alert(1)">' + "W" * 60
    good = write_record(Record(("Ann", name), played(1)))
    page = visit("history.html?page=first", SMALL_PHONE)
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    page.get_by_role("link", name="Import games from a file").click()
    upload(page, good + "format: pegwise 1\n<b>dealer</b>: 1\n")
    expect(page.get_by_role("heading", name="Imported 1 game")).to_be_visible()
    expect(page.locator(".import li")).to_contain_text(f'Line {good.count(chr(10)) + 2}: "<b>')
    page.get_by_role("link", name="See your games").click()
    unfold(page, "Wins, streaks and averages")
    expect(page.get_by_role("heading", name=name)).to_be_visible()
    expect(page.locator(".games li")).to_contain_text(f"Ann against {name}")
    assert page.locator("main img").count() == 0
    assert not scrolls_sideways(page)

    go_to(page, "Files")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export").click()
    upload(page, saving.value.path().read_text())
    expect(page.locator(".import")).to_contain_text("1 game was already here")

    page.request.patch("api/me", data={"name": "Bob"})
    button(page, "Import").click()
    page.get_by_label("Paste notes").fill("players: Ann, Robert\nscore: 100-121")
    button(page, "Check").click()
    expect(page.locator(".understood")).to_contain_text("Robert beat Ann 121–100")
    assert axe_violations(page) == []
    page.get_by_label("Which player are you?").select_option(label="Robert")
    button(page, "Import 1 game").click()
    page.get_by_role("link", name="See your games").click()
    expect(page.get_by_role("heading", name="Bob’s history")).to_be_visible()
    expect(page.locator(".games li").first).to_contain_text("Won 121–100 against Ann")


def test_an_unfinished_game_is_saved_and_resumed(visit, app, store):
    saved = keep(store, part_of(played(1), 3))
    page = visit("history.html")
    page.get_by_role("button", name="More").click()
    with page.expect_download() as saving:
        page.get_by_role("button", name="Save as a record").click()
    assert "hand 1:" in saving.value.path().read_text(encoding="utf-8")
    cut_off = {"body": "dealer: 1", "headers": {"Pegwise-End-Mark": "1"}}  # as a proxy may end it
    page.route("**/record*", lambda route: route.fulfill(**cut_off))
    for name in "More", "Save as a record":
        page.get_by_role("button", name=name).click()
    expect(page.get_by_role("dialog")).to_contain_text("cannot be reached")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Resume").click()
    page.wait_for_url("**/")
    assert current(app).id == saved.id


def test_a_game_is_deleted_only_when_that_is_confirmed(visit, store):
    keep(store, ending(1, 0))
    page = visit("history.html", SMALL_PHONE)
    for answer, left in (("Keep it", 1), ("Delete", 0)):
        for name in ("More", "Delete", answer):
            page.get_by_role("button", name=name).click()
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".games li")).to_have_count(left)
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()


def test_a_failed_export_and_a_lost_connection_are_shown_only_while_they_are_true(visit, store):
    keep(store, ending(1, 0))
    page = visit("about:blank")
    page.clock.install()
    page.route("**/api/history/games*", lambda route: route.abort(), times=1)
    page.goto("history.html")
    expect(page.get_by_role("main")).to_contain_text("cannot be reached")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("main")).not_to_contain_text("cannot be reached")
    go_to(page, "Files")
    page.route(
        "**/api/history/export*",
        lambda route: route.fulfill(status=507, json={"error": "The disk is full."}),
        times=1,
    )
    page.get_by_role("button", name="Export").click()
    expect(page.locator(".import")).to_contain_text("Nothing was exportedThe disk is full.")
    with page.expect_download() as saving:
        page.get_by_role("button", name="Export").click()
    assert saving.value.suggested_filename.startswith("pegwise-")
    expect(page.get_by_role("main")).not_to_contain_text("full")


def test_damaged_games_can_be_deleted(visit, store):
    keep(store, ending(1, 0))
    damaged = keep(store, part_of(played(1), 9))
    with store.database.writing() as sql:
        sql.execute("UPDATE games SET actions = 'no' WHERE id = ?", (damaged.id,))
    page = visit("history.html")
    for name in ("Delete the damaged", "Delete"):
        button(page, name).click()
    expect(page.get_by_text("Damaged, and left out")).to_be_hidden()
    expect(page.locator(".games li")).to_have_count(1)


def test_the_second_seat_lists_and_reviews_a_friends_game_as_their_own(visit):
    page = visit("about:blank")

    def post(path, **body):
        answer = page.request.post(f"api/{path}", data=body)
        assert answer.ok, answer.text()
        return answer.json()

    page.request.patch("api/me", data={"name": "Ann"})
    (bob,) = (
        each["person"]
        for each in post("household", name="Bob")["household"]
        if each["name"] == "Bob"
    )
    table = post("table/new", opponent="household", players=[bob])
    while not events(table, "Turned"):
        table = post("table/pass", game=table["game"])
        move = position(table) | {"move": table["ask"]}
        if table["ask"] == "throw":
            move["cards"] = events(table, "Dealt")[-1]["hands"][table["seat"]][:2]
        table = post("table/move", **move)
    post(f"household/{bob}/switch")
    held = events(post("table/resign", game=table["game"]), "Dealt")[-1]["hands"][1]

    page.goto("history.html")
    expect(page.locator(".games li")).to_contain_text(
        re.compile(r"^Lost \S+ against Ann.*You resigned")
    )
    page.locator(".games").get_by_role("link", name="Review").click()
    expect(page.locator(".review-head")).to_contain_text("You resigned")
    cards = page.get_by_role("group", name="Your hand").locator("[data-card]")
    assert sorted(cards.evaluate_all("all => all.map((card) => card.dataset.card)")) == sorted(held)
