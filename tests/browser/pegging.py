"""Keeping a score on the board for real cards, by touch, and counting the taps."""

import math

from playwright.sync_api import expect

from pegwise.rules.events import Dealt, Pegged, Source
from pegwise.rules.scoring import total
from tests.browser.screens import button, unfold

NAMES = ("Ann", "Bob", "Cy", "Di")


class Board:
    def __init__(self, page):
        self.page, self.dialog = page, page.get_by_role("dialog")
        self.taps, self._last = 0, (0, 0)

    def side(self, number):
        return self.page.locator(f'.panel[data-colour="{number}"]')

    def tap(self, within, *names):
        for name in names:
            self.press(button(within, str(name)))

    def press(self, key):
        """Away from the last tap, since a quick one in the same place is taken for a slip."""
        box = key.bounding_box()
        spots = [(box["width"] * part, box["height"] / 2) for part in (0.15, 0.85)]
        x, y = max(
            spots, key=lambda at: math.dist((box["x"] + at[0], box["y"] + at[1]), self._last)
        )
        key.tap(position={"x": x, "y": y})
        self.taps, self._last = self.taps + 1, (box["x"] + x, box["y"] + y)

    def start(self, seats=2, *choices):
        if choices:
            unfold(self.page, "To 61")
        for choice in choices:
            self.page.get_by_label(choice, exact=True).check()
        for seat, name in enumerate(NAMES[:seats], 1):
            self.page.get_by_label(f"Player {seat}’s name").fill(name)
        self.tap(self.page, "Start")
        expect(self.side(0)).to_be_visible()

    def peg(self, side, points, *, crib=False):
        if points in (1, 2) and not crib:
            self.tap(self.side(side), points)
        elif points or crib:
            self.press(self.side(side).locator(".crib" if crib else ".more"))
            self.tap(self.dialog, points)

    def follow(self, game, events):
        """Peg what happened in a game, and require that the board knows whose crib it is."""
        for event in events:
            if isinstance(event, Dealt):
                if event.number == 1:
                    self.tap(self.page, f"{NAMES[event.dealer]} deals first")
                expect(self.page.locator(".crib.brass")).to_have_text(
                    f"{NAMES[event.dealer]}’s crib"
                )
            elif isinstance(event, Pegged):
                side = game.rules.side_of(event.seat)[0]
                self.peg(side, total(event.scores), crib=event.source is Source.CRIB)

    def shows(self, *scores):
        expect(self.page.locator(".panel .score")).to_have_text(list(map(str, scores)))
        pegs = self.page.locator('.peg[data-peg="front"]')
        assert pegs.evaluate_all("pegs => pegs.map((peg) => +peg.dataset.hole)") == list(scores)
