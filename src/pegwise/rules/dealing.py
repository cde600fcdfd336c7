"""Chance: shuffling, and the cut, deal and starter that come off a pack."""

import random
from collections.abc import Sequence
from itertools import islice

from pegwise.rules.actions import Cut, Deal, Turn
from pegwise.rules.cards import PACK, Card, Cards
from pegwise.rules.state import State
from pegwise.rules.variants import Rules


def shuffled(seed: int | str | None = None) -> Cards:
    """A pack in an order fixed by the seed, or drawn from the operating system's randomness."""
    source = random.SystemRandom() if seed is None else random.Random(seed)
    return tuple(source.sample(PACK, len(PACK)))


def cut_from(pack: Sequence[Card], rules: Rules) -> Cut:
    return Cut(tuple(pack[: rules.seats]))


def deal_from(pack: Sequence[Card], rules: Rules) -> Deal:
    """Each seat takes its cards from the top in seat order; then the crib takes any it needs."""
    cards = iter(pack)
    hands = tuple(tuple(islice(cards, rules.dealt)) for _ in range(rules.seats))
    return Deal(hands, tuple(islice(cards, rules.crib_from_pack)))


def starter_from(pack: Sequence[Card], state: State) -> Turn:
    """The top card that was not dealt."""
    dealt = state.in_use
    return Turn(next(card for card in pack if card not in dealt))
