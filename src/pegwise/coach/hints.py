"""Advice at the table. It is made from one seat's view, like a player's own move."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.coach.judgement import cards_of, option_for, options_from
from pegwise.coach.reasons import why
from pegwise.coach.reasons.figures import Option
from pegwise.engine.options import Adviser
from pegwise.rules.cards import Card, Cards, labels
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.view import View

# A throw is costly when it gives up this much, by whichever measure the adviser goes by.
COSTLY_POINTS = 1.5
COSTLY_WORTH = 0.02


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    advice: str  # "Lay 5♥."
    why: str
    options: tuple[Option, ...]  # best first


def hint(view: View, adviser: Adviser) -> Hint:
    if not (_must_throw(view) or view.playable):
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    options = options_from(adviser, view)
    return _hint(view, options, str(why(view, options, options[0])))


def warning(view: View, throw: Sequence[Card], adviser: Adviser) -> Hint | None:
    """The better throw, if this one is costly. The options are that throw and this one."""
    from pegwise.coach.reasons.throws import counted_gain  # it loads NumPy

    if not _must_throw(view):
        raise IllegalError("It is not time to throw.")
    options = adviser.throw_options(view)
    best, chosen = options[0], option_for(view, options, throw)
    if best.worth is None or chosen.worth is None:
        costly = min(best.value - chosen.value, counted_gain(view, best, chosen)) >= COSTLY_POINTS
    else:
        costly = best.worth - chosen.worth >= COSTLY_WORTH
    return _hint(view, (best, chosen), str(why(view, options, best, chosen))) if costly else None


def _must_throw(view: View) -> bool:
    return view.phase is Phase.THROW and not view.thrown


def _hint(view: View, options: tuple[Option, ...], words: str) -> Hint:
    cards = cards_of(options[0])
    named = labels(sorted(cards))
    if view.phase is Phase.THROW:
        return Hint(cards, f"Throw {named}.", words, options)
    if words.startswith(f"{named} "):  # the advice has just named it
        words = f"It{words.removeprefix(named)}"
    return Hint(cards, f"Lay {named}.", words, options)
