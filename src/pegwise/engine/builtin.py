"""Otto, Toby, Simple and Random as players that take a View."""

import random
from itertools import combinations
from typing import ClassVar

from pegwise.engine import thinking
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.packed import cards_moved, check_turn, code_of, packed_view
from pegwise.engine.tables import tables_for
from pegwise.rules.cards import Card, Cards
from pegwise.rules.state import Phase
from pegwise.rules.view import View


class Builtin:
    """A player whose thinking is `thinking.choose`."""

    number: ClassVar[int]

    def throw(self, view: View) -> Cards:
        return self._choose(view, Phase.THROW)

    def play(self, view: View) -> Card:
        return self._choose(view, Phase.PLAY)[0]

    def _choose(self, view: View, phase: Phase) -> Cards:
        move = thinking.choose(self.number, packed_view(view, phase), tables_for(view.rules), 0)
        return cards_moved(view.hand, move)


class Random(Builtin):
    """Throws and lays at random."""

    number = thinking.RANDOM

    def __init__(self, seed: int | None = None) -> None:
        self._source = random.Random(seed)

    def _choose(self, view: View, phase: Phase) -> Cards:
        """As the kernel chooses, but packing a view would take longer than the rules do."""
        check_turn(view, phase)
        size = view.rules.thrown if phase is Phase.THROW else 1
        moves = list(combinations(view.hand if phase is Phase.THROW else view.playable, size))
        return moves[self._source.getrandbits(63) % len(moves)]


class Simple(Builtin):
    """Keeps what scores most as it stands, and lays what scores most; on a tie, its lowest."""

    number = thinking.SIMPLE


class Toby(Builtin):
    """Errs as people do: he keeps his best hand whatever the crib, and lays by rules of thumb."""

    number = thinking.TOBY


class Otto(Builtin):
    """Throws for the best average of hand and crib, and lays with an eye on the reply."""

    number = thinking.OTTO

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        tables, packed = tables_for(view.rules), packed_view(view, Phase.THROW)
        options = []
        for split in range(tables["splits"]):
            merit, points, hundredths = thinking.otto_throw(packed, tables, split)
            move = int(tables["split"][split, 6])
            keep, throw = cards_moved(view.hand, ~move), cards_moved(view.hand, move)
            hand, crib = points / int(tables["starters"]), hundredths / 100
            value = hand + crib if view.owns_crib else hand - crib
            options.append((merit, ThrowOption(keep, throw, hand, crib, value)))
        return tuple(option for _, option in sorted(options, key=lambda pair: -pair[0]))

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        packed = packed_view(view, Phase.PLAY)
        options = []
        for card in view.playable:
            merit, points, reply = thinking.otto_play(packed, code_of(card))
            options.append((merit, PlayOption(card, points, points - reply)))
        return tuple(option for _, option in sorted(options, key=lambda pair: -pair[0]))
