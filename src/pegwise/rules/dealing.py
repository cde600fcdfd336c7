"""Chance: shuffling, and the cut, deal and starter that come off a pack."""

import random
from collections.abc import Mapping, Sequence
from itertools import filterfalse

from pegwise.rules.actions import Action, Cut, Deal, Throw, Turn
from pegwise.rules.cards import ANY_CARD, PACK, Card, Cards
from pegwise.rules.state import State
from pegwise.rules.variants import Rules


def shuffled(seed: int | str | None = None, top: int = len(PACK)) -> Cards:
    """The top of a pack, in an order fixed by the seed or drawn from the system's randomness."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return tuple(source.sample(PACK, top))


def cut_from(pack: Sequence[Card], rules: Rules) -> Cut:
    return Cut(tuple(pack[: rules.seats]))


def deal_from(pack: Sequence[Card], rules: Rules) -> Deal:
    """Each seat takes its cards from the top in seat order; then the crib takes any it needs."""
    pack, dealt = tuple(pack), rules.seats * rules.dealt
    hands = tuple([pack[top : top + rules.dealt] for top in range(0, dealt, rules.dealt)])
    return Deal(hands, pack[dealt : dealt + rules.crib_from_pack])


def noted_deal(
    rules: Rules, hands: Mapping[int, tuple[Cards, Cards]], from_pack: Cards = ()
) -> tuple[Action, ...]:
    """A deal of real cards, of which some seats may have noted their cards dealt and thrown."""
    unseen = (ANY_CARD,) * rules.dealt, ()
    dealt, thrown = zip(*(hands.get(seat, unseen) for seat in range(rules.seats)), strict=True)
    throws = (Throw(seat, cards) for seat, cards in enumerate(thrown) if cards)
    return Deal(dealt, from_pack or (ANY_CARD,) * rules.crib_from_pack), *throws


def starter_from(pack: Sequence[Card], state: State) -> Turn:
    """The top card that was not dealt."""
    dealt = set(state.in_use)
    return Turn(next(filterfalse(dealt.__contains__, pack)))
