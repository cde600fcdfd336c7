import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from pegwise.coach import drills, practice
from pegwise.coach.review import decisions
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.position import throw_view
from tests.app.owner import work
from tests.app.past_games import keep, played
from tests.browser.screens import SMALL_PHONE, axe_violations, button, scrolls_sideways, unfold
from tests.coach.reviewed import short_game


@pytest.fixture(autouse=True)
def _known_cards(monkeypatch):
    count = practice.CountDrill(parse_cards("7C 8D 8S KH"), parse_card("2C"), crib=False)
    throw = throw_view(parse_cards("2D 5C 5H 5S 9C JD"), dealer=False)
    monkeypatch.setattr(practice, "count_drill", lambda *_, **__: count)
    monkeypatch.setattr(drills, "throw_drill", lambda *_, **__: throw)


def lit(page):
    return page.locator(".card.lit").evaluate_all("cards => cards.map(c => c.dataset.card)")


def mistakes_in(game):
    return {each.at: each for each in decisions(game, 0) if each.is_mistake}


def test_counting_by_keyboard(visit):
    page = visit("practice.html")
    for typed, verdict in (("6", "Right: 6 points"), ("12", "6 fewer than you said")):
        expect(button(page, "Check")).to_be_disabled()
        page.keyboard.type(typed)
        page.keyboard.press("Enter")
        expect(page.get_by_role("status")).to_contain_text(verdict)
        page.keyboard.press("Enter")
    expect(page.get_by_text("1 of 2 right")).to_be_visible()


def test_naming_combinations_by_thumb_lights_the_one_missed(visit):
    page = visit("practice.html", SMALL_PHONE, has_touch=True)
    for name in ("seven of clubs", "eight of diamonds", "Fifteen"):
        button(page, name).tap()
    for name in ("eight of diamonds", "eight of spades", "Pair", "Check"):
        button(page, name).tap()
    expect(page.locator(".lacking")).to_contain_text("Fifteen four Missed")
    assert lit(page) == ["7C", "8S"]
    page.get_by_role("button", name="And a pair is six").tap()
    page.mouse.move(1, 1)
    assert lit(page) == ["8D", "8S"]
    assert axe_violations(page) == []
    assert not scrolls_sideways(page)


def test_a_bad_throw_is_shown_the_better_one_and_a_lost_answer_can_be_sent_again(visit):
    page = visit("practice.html#throwing", SMALL_PHONE)
    button(page, "five of clubs").click()
    page.keyboard.press("3")
    page.route("**/api/practice/throw*", lambda route: route.abort(), times=1)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("Pegwise cannot be reached")
    button(page, "Send to their crib").dblclick()
    expect(page.get_by_role("status")).to_contain_text("Better to throw")
    expect(page.get_by_role("alert")).to_be_empty()
    assert lit(page) == ["2D", "9C"]
    assert not scrolls_sideways(page)


@pytest.mark.slow
def test_past_mistakes_come_back_until_they_are_got_right(visit, app, store):
    endings = (played(seed, scores=(105, 105)) for seed in range(50))
    game = next(game for game in endings if len({d.kind for d in mistakes_in(game).values()}) == 2)
    erred = mistakes_in(game)
    keep(store, game)
    page = visit("practice.html#mistakes")
    expect(page.get_by_text("Master has 1 game still to review")).to_be_visible()
    work(app)

    def answer(right):
        decision = erred[page.request.get("api/practice/mistake").json()["mistake"]["at"]]
        for card in decision.best if right else decision.chosen:
            button(page, card.name).click()
        if decision.kind == "throw":
            page.get_by_role("button", name="Send").click()
        expect(page.get_by_role("status")).to_contain_text("Right" if right else "will come back")

    answer(right=False)
    assert axe_violations(page) == []
    page.reload()
    for mended in range(1, len(erred) + 1):
        answer(right=True)
        expect(page.get_by_text(f"{mended} put right")).to_be_visible()
        button(page, "Next").click()
        expect(page.get_by_role("status")).to_be_empty()
        if mended % 5 == 0 and mended < len(erred):
            expect(page.get_by_role("heading", name="You put 5 of 5 right")).to_be_visible()
            button(page, "A few more").click()
    expect(page.get_by_role("heading", name="Every mistake put right")).to_be_visible()


@pytest.mark.parametrize(
    ("drill", "label", "asked"),
    [("counting", "Tricky hands", "tricky=true"), ("throwing", "Near the finish", "stage=finish")],
)
def test_an_option_is_still_in_force_after_back_and_after_a_reload(visit, drill, label, asked):
    page = visit(f"practice.html#{drill}")
    if drill == "throwing":
        unfold(page, "Stage and stakes")
    page.get_by_label(label).check()
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", name="No games yet")).to_be_visible()
    for come_back in (page.go_back, page.reload):
        with page.expect_request("**/api/practice/*") as asking:
            come_back()
        assert asked in asking.value.url
        expect(page.get_by_label(label)).to_be_checked()


def test_a_mistake_whose_game_was_deleted_gives_way(visit, app, store):
    saved = keep(store, short_game())
    work(app)
    page = visit("practice.html#mistakes")
    mistake = page.request.get("api/practice/mistake").json()["mistake"]
    decision = mistakes_in(saved.game)[mistake["at"]]
    expect(button(page, decision.best[0].name)).to_be_enabled()
    assert page.request.delete(f"api/history/games/{saved.id}").ok
    for card in decision.best:
        button(page, card.name).click()
    if decision.kind == "throw":
        page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("heading", name="No mistakes yet")).to_be_visible()


def test_a_card_is_judged_by_the_stakes_and_opens_in_the_analyser(visit):
    page = visit("about:blank", SMALL_PHONE)
    with page.expect_response("**/api/practice/play?*") as asking:
        page.goto("practice.html?stage=middle&scoring=match#playing")
    question = asking.value.json()
    expect(page.locator(".laid-count")).to_have_text(f"Count {question['count']}")
    expect(page.locator(".offered button:enabled")).to_have_count(len(question["playable"]))
    button(page, parse_card(question["playable"][0]).name).click()
    button(page, "Lay this card").click()
    unfold(page, "The figures")
    expect(page.get_by_role("columnheader", name="Match points")).to_be_visible()
    assert axe_violations(page) == []
    (best,) = lit(page)
    page.get_by_role("link", name="Open in the analyser").click()
    expect(page.locator(".lays [data-card]").first).to_have_attribute("data-card", best)
    expect(page.get_by_label("Stakes")).to_have_value("match")


def test_the_hand_of_the_day_goes_by_the_devices_date_and_keeps_a_streak(visit):
    page = visit("about:blank", timezone_id="Pacific/Auckland")
    today = datetime.now(UTC).replace(hour=20)  # in Auckland it is already tomorrow
    for streak, now in enumerate((today - timedelta(days=1), today), 1):
        page.clock.set_fixed_time(now)
        page.goto("about:blank")
        with page.expect_response(f"**/daily?date={now.date() + timedelta(days=1)}*") as asking:
            page.goto("practice.html#daily")
        day = asking.value.json()
        question = {key: day[key] for key in ("hand", "dealer", "scores")}
        judged = page.request.post("api/practice/throw", data=question | {"cards": day["hand"][:2]})
        for code in judged.json()["best"]:
            button(page, parse_card(code).name).click()
        page.get_by_role("button", name="Send").click()
        expect(page.locator(".score")).to_contain_text(f"Streak: {streak} day")
    page.reload()
    expect(page.get_by_role("status")).to_contain_text(re.compile("^Right.*The obvious keep was"))
    expect(page.locator(".offered button:enabled")).to_have_count(0)
