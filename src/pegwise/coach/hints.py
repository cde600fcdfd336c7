"""Advice at the table. It is made from one seat's view, like a player's own move."""

from collections.abc import Sequence
from dataclasses import dataclass

from pegwise.coach.board import FIRST_STREET
from pegwise.coach.judgement import Judgement, cards_of, judge, option_for, options_from
from pegwise.coach.reasons import why
from pegwise.coach.reasons.figures import Chances, Option, noise
from pegwise.coach.reasons.finish import need, their_need
from pegwise.coach.reasons.statements import Says, Statement
from pegwise.engine.options import Adviser, ThrowOption
from pegwise.rules.cards import Card, Cards, labels
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

# A throw is costly when it gives up this much, by whichever measure the adviser goes by.
COSTLY_POINTS = 1.5
COSTLY_WORTH = 0.02
_SKUNK_RISKED = 0.02


@dataclass(frozen=True, slots=True)
class Hint:
    cards: Cards
    advice: str  # "Lay 5♥."
    why: str
    options: tuple[Option, ...]  # best first
    master: str | None  # what he would do instead, where the adviser's move is a mistake


def hint(view: View, adviser: Adviser) -> Hint:
    if not (_must_throw(view) or view.playable):
        raise IllegalError("There is a hint only when you have cards to throw or to lay.")
    options = options_from(adviser, view)
    best, words = options[0], str(why(view, options, options[0]))
    # The advice has just named the move, and a phone's caption has no room to do so again.
    if isinstance(best, ThrowOption):
        named, short = labels(sorted(best.keep)), "The hand kept"
    else:
        named, short = best.card.label, "It"
    if words.startswith(f"{named} "):
        words = short + words.removeprefix(named)
    return _hint(view, options, words)


def warning(view: View, throw: Sequence[Card], adviser: Adviser) -> Hint | None:
    """The better throw, if this one is costly. The options are that throw and this one."""
    from pegwise.coach.reasons.throws import counted_gain  # it loads NumPy

    if not _must_throw(view):
        raise IllegalError("It is not time to throw.")
    options = adviser.throw_options(view)
    best, chosen = options[0], option_for(view, options, throw)
    if best.worth is not None and chosen.worth is not None:
        costly = best.worth - chosen.worth - noise(best, chosen) >= COSTLY_WORTH
    else:
        costly = min(best.value - chosen.value, counted_gain(view, best, chosen)) >= COSTLY_POINTS
        costly = costly and not _suits_the_score(view, chosen, best)
    return _hint(view, (best, chosen), str(why(view, options, best, chosen))) if costly else None


def masters_move(view: View, advised: Option) -> Statement | None:
    """What Master would do, where a move that ignores the score is a mistake or risks a skunk."""
    if not (move := _judged_at_this_score(view, advised)):
        return None
    best, taken, stakes = Chances.of(move.best_option), Chances.of(move.option), move.stakes
    risk = taken.skunked - best.skunked
    risks_skunk = stakes.skunks_count and risk - move.noise / stakes.skunked >= _SKUNK_RISKED
    if not (move.is_mistake or (risks_skunk and move.is_error)):
        return None
    _, result, chances = max(
        (best.win - taken.win, "winning", (best.win, taken.win)),
        (stakes.skunk * (best.skunk - taken.skunk), "giving a skunk", (best.skunk, taken.skunk)),
        (
            stakes.skunked * (taken.skunked - best.skunked),
            "being skunked",
            (best.skunked, taken.skunked),
        ),
    )
    moves = {"verb": move.verb, "move": move.best, "other": move.chosen}
    return Says.MASTER_WOULD(**moves, result=result, chances=chances)


def _suits_the_score(view: View, chosen: Option, advised: Option) -> bool:
    """Whether a throw that gives up points is as good here as the one that Otto would make."""
    mine, ottos = (_judged_at_this_score(view, option) for option in (chosen, advised))
    return bool(mine and ottos and (not mine.is_error or mine.loss < ottos.loss))


def _judged_at_this_score(view: View, option: Option) -> Judgement | None:
    """Master's opinion of one of Otto's options. He is not asked while all are far from home."""
    far_from_home = min(need(view), their_need(view)) >= SIX_CARD.target - FIRST_STREET
    if option.win is not None or len(view.playable) == 1 or far_from_home:
        return None
    return judge(view, cards_of(option))


def _must_throw(view: View) -> bool:
    return view.phase is Phase.THROW and not view.thrown


def _hint(view: View, options: tuple[Option, ...], words: str) -> Hint:
    cards, instead = cards_of(options[0]), masters_move(view, options[0])
    verb = "Throw" if view.phase is Phase.THROW else "Lay"
    advice = f"{verb} {labels(sorted(cards))}."
    return Hint(cards, advice, words, options, str(instead) if instead else None)
