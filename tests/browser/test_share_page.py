from playwright.sync_api import expect

from tests.app.owner import current
from tests.app.past_games import ending, keep
from tests.browser.screens import SMALL_PHONE, axe_violations, button, scrolls_sideways


def test_a_game_is_shared_opened_and_played_from(visit, app, store):
    name = '<img src=x onerror="alert(1)">'
    keep(store, ending(1, 0), players=("You", name))
    page = visit("history.html", SMALL_PHONE)
    for label in "More", "Share":
        page.get_by_role("button", name=label).click()
    link = page.get_by_label("Link", exact=True).input_value()
    assert axe_violations(page) == []

    friend, asked = visit("about:blank", SMALL_PHONE), []
    friend.on("request", lambda request: asked.append(request.url))
    friend.goto(link[:-20])
    expect(friend.get_by_role("main")).to_contain_text("damaged or cut short")
    friend.goto(link)  # only what follows the "#" changes
    expect(friend.get_by_role("main")).to_contain_text(f"{name}'s moves")
    expect(friend.locator(".review-head")).to_contain_text("Friend won")
    assert friend.locator("main img[src=x]").count() == 0
    assert not scrolls_sideways(friend)
    assert not any(link[-60:-30] in address.partition("#")[0] for address in asked)

    friend.get_by_label("Show answers at once").check()
    button(friend, "Play from here").click()
    friend.wait_for_url("**/")
    assert current(app).game.state.scores == (120, 100)
