"""Screen sizes, and checks that hold for every page."""

from axe_playwright_python.sync_playwright import Axe

SMALL_PHONE = (360, 640)
PHONE = (390, 844)
LANDSCAPE = (844, 390)
TOUCH = {"has_touch": True, "is_mobile": True}
DESKTOP = (1280, 800)


def axe_violations(page):
    # Preloading copies the style sheets inline, which the content security policy refuses.
    options = {"resultTypes": ["violations"], "preload": False}
    found = Axe().run(page, options=options).response["violations"]
    return [(fault["id"], [node["html"] for node in fault["nodes"]]) for fault in found]


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def unfold(page, title):
    """Open what is kept one tap away."""
    page.locator("summary", has_text=title).click()
