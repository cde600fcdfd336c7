import re

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, axe_violations, button, scrolls_sideways, unfold

HAND = (
    "five of hearts", "five of clubs", "jack of diamonds",
    "king of spades", "two of clubs", "nine of diamonds",
)  # fmt: skip


def as_read(page):
    cards = page.get_by_role("group", name="The cards as read").locator("[data-card]")
    return [card.get_attribute("data-card") for card in cards.all()]


def test_picked_cards_give_fifteen_throws_and_an_address_that_holds_them(visit):
    page = visit("/analyse.html", SMALL_PHONE, has_touch=True)
    for name in HAND:
        button(page, name.split()[-1].title()).tap()  # a phone shows one suit at a time
        button(page, name).tap()
    page.get_by_label("Theirs (pone)").tap()
    unfold(page, "The score")
    page.get_by_label("Your score").fill("97")
    page.get_by_label("Their score").fill("104")
    expect(page).to_have_url(re.compile(r"\?cards=5H-5C-JD-KS-2C-9D&role=pone&score=97-104$"))
    rows = page.locator("tr.throw")
    before = rows.all_text_contents()
    page.reload()
    expect(rows).to_have_count(15)
    assert rows.all_text_contents() == before
    expect(rows.first).to_be_hidden()
    unfold(page, "All 15 throws")
    rows.first.get_by_role("button", name="two of clubs nine of diamonds").tap()
    expect(page.get_by_role("img", name="Starter 5: 20 to 21 points")).to_be_visible()
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []

    unfold(page, "The score")
    page.get_by_label("Game").select_option("three-handed")
    page.get_by_role("radio", name="On your left").check()
    page.get_by_role("textbox", name="On your right").fill("88")
    address = r"\?rules=three-handed&cards=5H-5C-JD-KS-2C&role=left&score=97-104-88$"
    expect(page).to_have_url(re.compile(address))
    page.reload()
    expect(rows).to_have_count(5)
    expect(
        page.get_by_role("button", name=re.compile("Test this|Step through|Odds"))
    ).to_have_count(0)
    button(page, "Play from here").tap()
    expect(page.locator(".rival .name")).to_have_count(2)


def test_typed_cards_are_shown_as_they_were_read_and_faults_are_named(visit):
    page = visit("/analyse.html")
    typed, fault = page.get_by_label("Or type the cards"), page.locator("form .error")
    typed.fill("five of hearts, ♣5 jd 10♠️ (2c 9d)")
    expect(page.locator(".yours")).to_contain_text("You threw 2")
    assert as_read(page) == ["5H", "5C", "JD", "TS", "2C", "9D"]
    unfold(page, "The score")
    page.get_by_label("Your score").fill("121")
    expect(fault).to_contain_text("from 0 to 120")
    page.get_by_label("Your score").fill("")
    typed.fill("5h 5h")
    expect(fault).to_have_text("The five of hearts appears more than once.")
    expect(page.locator("tr.throw")).to_have_count(0)
    typed.fill("2-3-3-5-9-Q")
    expect(page.locator(".note")).to_contain_text("flush and nob are not counted")
    expect(fault).to_be_empty()


def test_an_address_that_cannot_be_followed_says_what_is_shown_instead(visit):
    page = visit("/analyse.html?rules=seven-card&cards=5H-5C-JD-KS-2C-9D&role=Pone&scoring=skunk")
    fault = page.locator("form .error")
    expect(fault).to_have_text(
        "The address has “rules=seven-card”, which does not fit here, so this is “six-card”. "
        "The address has “scoring=skunk”, which does not fit here, so this is “win”."
    )
    page.get_by_label("Yours (dealer)").check()
    expect(fault).to_be_empty()


def test_five_cards_are_counted_by_keyboard(visit):
    page = visit("/analyse.html?mode=count&cards=2H4H6H8H")
    result = page.get_by_role("region", name="Result")
    expect(result).to_contain_text("1 more card to go")
    page.get_by_role("button", name="ace of spades", exact=True).focus()
    for key in ("ArrowUp", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(result).to_contain_text("a flush of four is four")
    assert as_read(page)[-1] == "KC"
    page.get_by_label("A crib").check()
    expect(result).to_contain_text("Four hearts are no flush in the crib")
    expect(page).to_have_url(re.compile(r"\?mode=count&cards=2H-4H-6H-8H-KC&crib=1$"))
    assert axe_violations(page) == []


def asked_of_host(page, call):
    return page.request.get(f"api/analyse/{call}").json()


def test_the_play_is_stepped_through_and_the_address_holds_each_step(visit):
    page = visit("analyse.html?mode=play&cards=4H5C6DTS&role=pone", SMALL_PHONE, has_touch=True)
    result = page.get_by_role("region", name="Result")
    best = asked_of_host(page, "play?cards=4H5C6DTS&role=pone")["result"]["options"][0]
    first = page.locator(".lays li").first
    expect(first.locator("[data-card]")).to_have_attribute("data-card", best["card"])
    expect(first).to_contain_text(re.compile(f"{best['win']:.1%}.*Likely replies"))
    unfold(page, "probably holds")
    expect(result.get_by_role("img", name=re.compile(r"^\w+: \d+%$"))).to_have_count(13)
    expect(result).to_be_in_viewport()
    assert axe_violations(page) == []

    for name in ("Lay the ten of spades", "five"):
        button(page, name).tap()
    expect(page).to_have_url(re.compile("&then=TS-5$"))
    page.reload()
    expect(page.get_by_role("group", name="Opponent laid")).to_contain_text("Opponent 2")
    expect(page.locator(".laid-count")).to_have_text("Count 15")
    expect(page.locator(".lays li")).to_have_count(3)
    for name in ("Lay the five of clubs", "six", "Lay the four of hearts", "Go"):
        button(page, name).tap()
    # A pair, then a run and the go.
    expect(page.get_by_role("group", name="You laid")).to_contain_text("You 6")
    button(page, "Step back").tap()
    expect(button(page, "Go")).to_be_visible()
    unfold(page, "The score")
    page.get_by_label("Your score").fill("7")
    expect(page).to_have_url(re.compile("score=7-0$"))


def test_cards_laid_are_typed_and_a_position_that_cannot_be_is_named(visit):
    page = visit("analyse.html?mode=play&cards=4H-5C-6D-TS&score=118*-119")
    page.get_by_text("Cards laid, starter and throw").click()
    page.get_by_label("Laid so far").fill("3c")
    page.get_by_label("Starter", exact=True).fill("king of spades")
    expect(page.get_by_role("img", name="starter: king of spades")).to_be_visible()
    expect(page.locator(".laid-count")).to_have_text("Count 3")
    page.get_by_label("Your throw").fill("5c qh")
    expect(page.locator("form .error")).to_contain_text("five of clubs")
    expect(page.locator(".lays li")).to_have_count(0)


def test_the_stakes_change_the_best_throw_and_show_the_skunk(visit):
    page = visit("analyse.html?cards=AS-2D-3C-3D-8D-TS&role=pone&score=83-116")
    unfold(page, "All 15 throws")
    unfold(page, "The score")
    page.get_by_label("Stakes").select_option("american")
    expect(page).to_have_url(re.compile("&scoring=american$"))
    best = asked_of_host(
        page, "throws?cards=AS2D3C3D8DTS&role=pone&mine=83&theirs=116&scoring=american"
    )["result"]["throws"][0]
    expect(page.get_by_role("columnheader", name="Skunked")).to_be_visible()
    expect(page.locator("tr.throw").first).to_contain_text(f"{best['skunked']:.1%}")
    assert best["throw"] == ["8D", "TS"]
    page.locator("tr.throw").first.click()
    button(page, "Step through its play").click()
    expect(page.locator(".lays li").first).to_contain_text("Skunked")
    assert as_read(page) == ["AS", "2D", "3C", "3D"]
    button(page, "Best throw").click()
    expect(page.locator("tr.opened:visible")).to_have_count(1)
    assert as_read(page) == ["AS", "2D", "3C", "3D", "8D", "TS"]
    page.get_by_label("Or type the cards").fill("4H 5C 6D TS")
    button(page, "The play").click()
    expect(page.locator(".lays li")).to_have_count(4)
    expect(page.get_by_label("Your throw")).to_have_value("")


def test_a_verdict_is_tested_until_it_is_stopped(visit):
    page = visit("analyse.html?cards=4H5H6H8D(JS-KH)&role=pone&score=97-104", SMALL_PHONE)
    button(page, "Test this verdict").click()
    expect(page.locator(".rollout tbody tr").first).to_contain_text("±")
    button(page, "Stop").click()
    ending = re.compile("^(Confirmed|Overturned|Too close to call): ")
    expect(page.locator(".rollout").get_by_role("status")).to_have_text(ending)
    expect(button(page, "Play more")).to_be_visible()
    assert not scrolls_sideways(page)


def test_a_score_is_picked_on_the_chart_of_the_board(visit):
    page = visit("analyse.html?mode=board&role=pone")
    chart, title = page.get_by_role("application"), page.locator(".board-title")
    side = chart.bounding_box()["width"]
    chart.click(position={"x": side * 100.5 / 121, "y": side * (1 - 90.5 / 121)})
    expect(title).to_contain_text("As pone at 100–90")
    page.keyboard.press("ArrowUp")
    board = asked_of_host(page, "board")
    expect(title).to_contain_text(f"100–91, you win {(1000 - board['dealer'][91][100]) / 10}%")
    expect(page).to_have_url(re.compile("mode=board&role=pone&score=100-91$"))
    unfold(page, "par holes")
    expect(page.get_by_role("row", name="Dealer")).to_contain_text(str(board["par"]["dealer"][-1]))
    for cell, winning in (([0, 0], False), ([120, 120], True)):  # top left, bottom right
        red, _, blue, _ = page.locator("canvas").evaluate(
            "(canvas, cell) => [...canvas.getContext('2d').getImageData(...cell, 1, 1).data]", cell
        )
        assert (blue > red) == winning
    assert axe_violations(page) == []
