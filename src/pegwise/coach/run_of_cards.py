"""How good the cards were that a seat was dealt, whatever it did with them."""

import math
from collections.abc import Iterator
from statistics import NormalDist

from pegwise.engine.players import player
from pegwise.rules.actions import Deal, Turn
from pegwise.rules.cards import Card, Cards, without
from pegwise.rules.game import Game
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import score_hand, total

# What `hand_dealt` comes to with a fair pack.
AVERAGE, DEVIATION = 8.29, 3.72
_ORDINARY = 0.95  # the share of players whose cards are called so
_RAREST = 0.001  # beyond this share the normal curve is a poor guide


def hand_dealt(dealt: Cards, starter: Card) -> int:
    """What the four cards with the best average make with this starter."""
    thrown = player("toby").throw(throw_view(dealt, dealer=True))
    return total(score_hand(without(dealt, thrown), starter))


def hands_dealt(game: Game) -> Iterator[tuple[int, ...]]:
    """By seat, for each deal of a six-card game whose cards are all known and have suits."""
    hands: tuple[Cards, ...] = ()
    for action in () if game.real_cards else game.actions:
        if isinstance(action, Deal):
            hands = action.hands if all(map(action.tells_cards_of, (0, 1))) else ()
        elif isinstance(action, Turn) and hands and action.starter.known:
            yield tuple(hand_dealt(hand, action.starter) for hand in hands)


def ordinary_range(hands: int) -> tuple[float, float]:
    """Of the average of this many hands."""
    reach = NormalDist().inv_cdf((1 + _ORDINARY) / 2) * DEVIATION / math.sqrt(hands)
    return AVERAGE - reach, AVERAGE + reach


def in_words(yours: float, theirs: float, deals: int) -> str:
    """Whether these averages are ordinary."""
    low, high = ordinary_range(deals)
    unusual = [
        f"{whose} cards have been {'better' if average > high else 'worse'} than usual, "
        f"as a fair pack deals them to {_how_few(average, deals)}."
        for whose, average in (("Your", yours), ("Your opponents’", theirs))
        if not low <= average <= high
    ]
    return " ".join(unusual) or "Your cards have been ordinary, and so have your opponents’."


def _how_few(average: float, deals: int) -> str:
    share = NormalDist().cdf(-abs(average - AVERAGE) * math.sqrt(deals) / DEVIATION)
    return (
        f"about 1 player in {round(1 / share, -1):.0f}" if share > _RAREST else "very few players"
    )
