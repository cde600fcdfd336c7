"""Advice at the table. It is made from one seat's view, like a player's own move."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.coach.reasons import why_play, why_throw
from pegwise.engine.options import Adviser, PlayOption, ThrowOption
from pegwise.rules.cards import Card, Cards, labels
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.view import View

# A throw is costly when it gives up this much, by whichever measure the adviser goes by.
COSTLY_POINTS = 1.5
COSTLY_CHANCE = 0.02


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    advice: str  # "Lay 5♥."
    why: str
    options: tuple[ThrowOption, ...] | tuple[PlayOption, ...]  # best first


def hint(view: View, adviser: Adviser) -> Hint:
    if view.phase is Phase.THROW and not view.thrown:
        throws = adviser.throw_options(view)
        return _throw_hint(throws, why_throw(view, throws[0]))
    if not view.playable:
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    plays = adviser.play_options(view)
    best = plays[0]
    why, named = why_play(view, best), f"{best.card.label} "
    if why.startswith(named):  # the advice has just named it
        why = f"It {why.removeprefix(named)}"
    return Hint((best.card,), f"Lay {best.card.label}.", why, plays)


def warning(view: View, throw: Sequence[Card], adviser: Adviser) -> Hint | None:
    """The better throw, if this one is costly. The options are that throw and this one."""
    if view.phase is not Phase.THROW or view.thrown:
        raise IllegalError("It is not time to throw.")
    options = adviser.throw_options(view)
    best = options[0]
    chosen = next((option for option in options if sorted(option.throw) == sorted(throw)), None)
    if chosen is None:
        raise IllegalError(f"Throw {view.rules.thrown} of the cards in your hand.")
    if best.win is None or chosen.win is None:
        costly = best.value - chosen.value >= COSTLY_POINTS
    else:
        costly = best.win - chosen.win >= COSTLY_CHANCE
    return _throw_hint((best, chosen), why_throw(view, best, chosen)) if costly else None


def _throw_hint(options: tuple[ThrowOption, ...], why: str) -> Hint:
    cards = options[0].throw
    return Hint(cards, f"Throw {labels(sorted(cards))}.", why, options)
