"""Whole deals that a view could belong to, each drawn as often as it is likely."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

from pegwise.engine.players import master
from pegwise.rules.actions import Action, Deal, Lay, Throw, Turn
from pegwise.rules.cards import PACK, Card, Cards, without
from pegwise.rules.game import Game
from pegwise.rules.state import Phase, State
from pegwise.rules.variants import Counting
from pegwise.rules.view import View

_NO_CARDS: dict[tuple[int, ...], float] = {(): 1.0}


class Layout(NamedTuple):
    """One way for the cards to lie."""

    state: State  # with the viewer to move
    starter: Card  # whether or not it has been turned


class HiddenCards:
    """Unless all the viewer's own cards have suits none has, so no flush or nob is counted."""

    def __init__(self, view: View) -> None:
        self._view = view
        own = (*view.kept, *view.thrown, *filter(None, [view.starter]))
        self._suited = all(card.suit for card in own)
        shown = [laid.card for laid in view.laid if laid.seat != view.seat and laid.card.suit]
        self._unseen = without(self.as_dealt(PACK), self.as_dealt((*own, *shown)))
        rules = replace(view.rules, counting=Counting.AUTO)
        self._start = Game.new(rules, dealer=view.dealer, standing=view.standing)
        if view.phase is Phase.PLAY:
            beliefs = master().beliefs(view)
            my_throw = _NO_CARDS if view.thrown else beliefs.my_throw
            self._parts = [_Ranks(part) for part in (beliefs.held, beliefs.thrown, my_throw)]

    def as_dealt(self, cards: Cards) -> Cards:
        return cards if self._suited else tuple(Card(card.rank) for card in cards)

    def draw(self, random: Random) -> Layout:
        view = self._view
        if view.phase is Phase.THROW:
            starter, *theirs = random.sample(self._unseen, 1 + view.rules.dealt)
            return Layout(self._after(self._deal(view.hand, tuple(theirs))), starter)

        me, them = view.seat, 1 - view.seat
        pack = random.sample(self._unseen, len(self._unseen))
        lays = [
            Lay(laid.seat, *self.as_dealt((laid.card,)))
            if laid.seat == me or laid.card.suit
            else Lay(them, pack.pop(_places(pack, laid.card.rank)[0]))
            for laid in view.laid
        ]
        held, thrown, mine = self._unshown(pack, random)
        starter = view.starter or random.choice(without(tuple(pack), held + thrown + mine))
        (starter,), mine = self.as_dealt((starter,)), mine or self.as_dealt(view.thrown)
        theirs_laid = tuple(lay.card for lay in lays if lay.seat == them)
        deal = self._deal(view.kept + mine, theirs_laid + held + thrown)
        state = self._after(deal, Throw(me, mine), Throw(them, thrown), Turn(starter), *lays)
        return Layout(state, starter)

    def _unshown(self, pack: list[Card], random: Random) -> list[Cards]:
        """What they hold, their throw and mine. Each is drawn alone, until no card is in two."""
        while True:
            parts = [part.draw(pack, random) for part in self._parts]
            places = [place for part in parts for place in part]
            if len(places) == len(set(places)):
                return [tuple(pack[place] for place in part) for part in parts]

    def _deal(self, mine: Cards, theirs: Cards) -> Deal:
        mine = self.as_dealt(mine)
        return Deal((mine, theirs) if self._view.seat == 0 else (theirs, mine))

    def _after(self, *actions: Action) -> State:
        """A view's scores already hold whatever its cards have pegged."""
        return replace(self._start.after(*actions).state, scores=self._view.scores)


class _Ranks:
    """The ranks that some hidden cards may have, each set with its weight."""

    def __init__(self, weights: Mapping[tuple[int, ...], float]) -> None:
        self._sets, self._totals = list(weights), list(accumulate(weights.values()))

    def draw(self, pack: list[Card], random: Random) -> list[int]:
        """Places in the pack."""
        (ranks,) = random.choices(self._sets, cum_weights=self._totals)
        return [
            place
            for rank in dict.fromkeys(ranks)
            for place in random.sample(_places(pack, rank), ranks.count(rank))
        ]


def _places(pack: list[Card], rank: int) -> list[int]:
    return [place for place, card in enumerate(pack) if card.rank == rank]
