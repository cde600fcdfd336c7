import re

from playwright.sync_api import expect

from tests.browser.screens import SMALL_PHONE, axe_violations, button, scrolls_sideways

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
    page.get_by_label("Your score").fill("97")
    page.get_by_label("Their score").fill("104")
    expect(page).to_have_url(re.compile(r"\?cards=5H-5C-JD-KS-2C-9D&role=pone&score=97-104$"))
    rows = page.locator("tr.throw")
    before = rows.all_text_contents()
    page.reload()
    expect(rows).to_have_count(15)
    assert rows.all_text_contents() == before
    rows.first.get_by_role("button", name="two of clubs nine of diamonds").tap()
    expect(page.get_by_role("img", name="Starter 5: 20 to 21 points")).to_be_visible()
    assert not scrolls_sideways(page)
    assert axe_violations(page) == []


def test_typed_cards_are_shown_as_they_were_read_and_faults_are_named(visit):
    page = visit("/analyse.html")
    typed, fault = page.get_by_label("Or type the cards"), page.locator("form .error")
    typed.fill("five of hearts, ♣5 jd 10♠️ (2c 9d)")
    expect(page.locator("tr.opened:visible")).to_have_count(1)
    assert as_read(page) == ["5H", "5C", "JD", "TS", "2C", "9D"]
    page.get_by_label("Your score").fill("121")
    expect(fault).to_contain_text("from 0 to 120")
    page.get_by_label("Your score").fill("")
    typed.fill("5h 5h")
    expect(fault).to_have_text("The five of hearts appears more than once.")
    expect(page.locator("tr.throw")).to_have_count(0)
    typed.fill("2-3-3-5-9-Q")
    expect(page.locator(".note")).to_contain_text("flush and nob are not counted")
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
