"""Playing at the table as a person does, by the names that a screen reader gives."""

from pegwise.app.core import OWNER
from pegwise.app.table.seating import fresh
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Deal, Lay, Throw, Turn
from pegwise.rules.game import Game
from pegwise.rules.variants import SIX_CARD
from tests.app.owner import put_on_table

# What the person can do next, once the table has come to rest.
NEXT = """() => {
  if (document.querySelector("dialog[open] .sheet")) return "sheet";
  if (document.querySelector(".cover")) return "cover";
  const forward = document.querySelector(".forward");
  if (document.querySelector(".tabletop[aria-busy=true]")) return null;
  if (!document.querySelector(".prompt:not(:empty), .advice")) return null;
  if (document.querySelector(".hand button:enabled")) return forward.textContent ? "throw" : "lay";
  if (document.querySelector(".tally[aria-disabled=false]")) return "claim";
  if (/^Waiting|'s turn/.test(document.querySelector(".prompt").textContent)) return "wait";
  if (forward.disabled) return null;
  return { Cut: "cut", Start: "start" }[forward.textContent.split(" ")[0]] ?? "continue";
}"""


def asked(page):
    return page.wait_for_function(f"({NEXT})").json_value()


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).click()


def go_to(page, place):
    press(page, "Menu")
    page.get_by_role("dialog").get_by_role("link", name=place).click()


def open_record(page, file):
    if "files.html" not in page.url:
        go_to(page, "Files")
    with page.expect_file_chooser() as chooser:
        press(page, "Open a record")
    chooser.value.set_files(file)


def choose(page, *names):
    for name in names:
        page.get_by_role("radio", name=name, exact=True).first.check()


def hand(page):
    return page.get_by_role("group", name="Your hand")


def card(page, code):
    return hand(page).get_by_role("button", name=parse_card(code).name)


def usable(page):
    return hand(page).locator("button:enabled")


def forward(page):
    return page.locator(".forward")


def pegs(page, seat):
    """The holes of the front peg and the back one."""
    holes = (f'.peg[data-colour="{seat}"][data-peg="{peg}"]' for peg in ("front", "back"))
    return tuple(int(page.get_attribute(peg, "data-hole")) for peg in holes)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, locator):
        self.page.mouse.click(*middle(locator))

    def lay(self, locator):
        self.press(locator)

    def throw(self):
        for index in range(2):
            if forward(self.page).is_disabled():
                self.press(usable(self.page).nth(index))
        self.onward()

    def claim(self, points):
        for digit in str(points):
            self.press(self.page.get_by_role("button", name=digit, exact=True))
        self.onward()

    def onward(self):
        self.press(forward(self.page))

    def step(self, points=2):
        """Make whatever move is due, and say what it was."""
        match ask := asked(self.page):
            case "throw":
                self.throw()
            case "lay":
                self.lay(usable(self.page).first)
            case "claim":
                self.claim(points)
            case "cut" | "continue" | "start":
                self.onward()
            case "wait":
                self.page.wait_for_timeout(100)
        return ask

    def reach(self, ask):
        while asked(self.page) != ask:
            self.step()

    def finish(self):
        while self.step() != "sheet":
            pass


class Drag(Mouse):
    def lay(self, locator):
        self.page.mouse.move(*middle(locator))
        self.page.mouse.down()
        self.page.mouse.move(*middle(self.page.locator(".felt")), steps=2)
        self.page.mouse.up()


class Touch(Mouse):
    def press(self, locator):
        self.page.touchscreen.tap(*middle(locator))

    def lay(self, locator):
        self.press(locator)
        self.press(locator)


class Keyboard(Mouse):
    """Never points at anything: the focus must always be where the next move is made."""

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def throw(self):
        self.keys("Space", "ArrowRight", "Space", "Enter")

    def lay(self, _):
        self.keys("Enter")

    def claim(self, points):
        self.keys(*str(points), "Enter")

    def onward(self):
        self.keys("Enter")


def dealt(yours, ottos, starter=None, *, dealer, scores=(0, 0), play="", rules=SIX_CARD):
    """A game in which each hand's last two cards are thrown, and then these cards are laid."""
    hands = (parse_cards(yours), parse_cards(ottos))
    game = Game.new(rules, dealer=dealer, scores=scores).after(Deal(hands))
    if starter is None:
        return game
    throws = (Throw(seat, cards[-2:]) for seat, cards in enumerate(hands))
    game = game.after(*throws, Turn(parse_card(starter)))
    for laid in parse_cards(play) if play else ():
        game = game.after(Lay(game.state.turn, laid))
    return game


def sit(app, game, opponent="otto"):
    return put_on_table(app, fresh(game, opponent, OWNER))
