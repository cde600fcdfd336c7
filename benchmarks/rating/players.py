"""Simulated players, each with faults of its own kind."""

import random
from collections.abc import Callable
from dataclasses import dataclass, field

from pegwise.engine import thinking
from pegwise.engine.counting import play_points
from pegwise.engine.packed import PackedView, cards_moved, packed_view, playable
from pegwise.engine.players import master
from pegwise.engine.tables import tables_for
from pegwise.rules.cards import Card, Cards
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

Way = Callable[[PackedView, random.Random], int]  # of choosing a move


def builtin(number: int) -> Way:
    tables = tables_for(SIX_CARD)
    return lambda packed, chance: thinking.choose(number, packed, tables, chance.getrandbits(60))


otto, toby = builtin(thinking.OTTO), builtin(thinking.TOBY)
simple, anyhow = builtin(thinking.SIMPLE), builtin(thinking.RANDOM)


def blind(packed: PackedView, _: random.Random) -> int:
    """Master, who takes every deal for the first."""
    level = packed.copy()
    level["my_score"] = level["their_score"] = 0
    return master().packed_move(level)


def wrong_crib(packed: PackedView, chance: random.Random) -> int:
    """Throws as if the crib were always its own."""
    dealing = packed.copy()
    dealing["dealer"] = 1
    return otto(dealing, chance)


def second_best(packed: PackedView, _: random.Random) -> int:
    """The throw that Otto puts second."""
    tables = tables_for(SIX_CARD)
    ranked = sorted(range(15), key=lambda split: thinking.otto_throw(packed, tables, split)[0])
    return int(tables["split"][ranked[-2], 6])


def highest(packed: PackedView, _: random.Random) -> int:
    return 1 << max(playable(packed), key=lambda place: packed["hand"][place])


def five_or_21(packed: PackedView, chance: random.Random) -> int:
    """Otto, except that it makes the count 5 or 21 whenever it can."""
    for place in playable(packed):
        if packed["count"] + min(packed["hand"][place] >> 2, 10) in (5, 21):
            return 1 << place
    return otto(packed, chance)


def never_scores(packed: PackedView, chance: random.Random) -> int:
    """Otto, except that it overlooks the cards that score at once."""
    sequence, count, usual = int(packed["sequence"]), int(packed["count"]), otto(packed, chance)
    quiet = [
        1 << place
        for place in playable(packed)
        if not play_points(sequence, count, int(packed["hand"][place]) >> 2)
    ]
    return usual if usual in quiet or not quiet else quiet[0]


def sometimes(share: float, lapse: Way, usual: Way = otto) -> Way:
    return lambda packed, chance: (lapse if chance.random() < share else usual)(packed, chance)


@dataclass
class Simulated:
    throws: Way = otto
    plays: Way = otto
    slow: bool = False  # it thinks as long as Master does
    chance: random.Random = field(default_factory=lambda: random.Random(0))

    def packed_move(self, packed: PackedView, rules: Rules = SIX_CARD) -> int:
        return (self.throws if packed["throwing"] else self.plays)(packed, self.chance)

    def throw(self, view: View) -> Cards:
        return cards_moved(view.hand, self.packed_move(packed_view(view, view.phase)))

    def play(self, view: View) -> Card:
        return self.throw(view)[0]


FITTED = {
    "Otto": Simulated(),
    "Toby": Simulated(toby, toby),
    "Simple": Simulated(simple, simple),
    "Simple's throws": Simulated(throws=simple),
    "Simple's cards": Simulated(plays=simple),
    "30% of throws at random": Simulated(throws=sometimes(0.3, anyhow)),
    "All cards at random": Simulated(plays=anyhow),
}

HELD_OUT = {
    "Throws Otto's second choice": Simulated(throws=second_best),
    "Throws as if every crib were its own": Simulated(throws=wrong_crib),
    "15% of throws at random": Simulated(throws=sometimes(0.15, anyhow)),
    "Lays its highest card": Simulated(plays=highest),
    "Leaves 5 or 21": Simulated(plays=five_or_21),
    "Master, blind to the score": Simulated(blind, blind, slow=True),
    "Toby's throws, and overlooks half its points": Simulated(toby, sometimes(0.5, never_scores)),
    "Half Simple's throws, 40% of cards at random": Simulated(
        sometimes(0.5, simple), sometimes(0.4, anyhow)
    ),
}
