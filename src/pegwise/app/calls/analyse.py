"""The analyser: every throw from six cards, or the count of five. It reads no stored game.

Too few cards are no error, since the page asks after each one: the answer says how they were read.
"""

from typing import Literal

from pegwise.app.asker import Asker
from pegwise.app.calls.advice import ThrowFigures, throw_figures
from pegwise.app.protocol import Shape, call
from pegwise.app.story import Call, Codes, coded, spoken
from pegwise.coach.reasons import why_throw
from pegwise.coach.review import Judgement, Verdict
from pegwise.engine.analysis import spread
from pegwise.engine.options import ThrowOption
from pegwise.engine.players import master
from pegwise.rules.cards import RANKS, Cards
from pegwise.rules.counts import score
from pegwise.rules.errors import NotationError
from pegwise.rules.notation import parse_hand
from pegwise.rules.position import throw_view
from pegwise.rules.variants import SIX_CARD


class ThrowRow(ThrowFigures, frozen=True):
    verdict: Verdict
    loss: float
    marked: bool
    spread: list[tuple[int, int] | None]  # the least and the most, by the starter's rank
    why: str


class Throws(Shape, frozen=True):
    throws: list[ThrowRow]
    notes: list[str]


class ThrowsAnalysis(Shape, frozen=True):
    cards: Codes
    marked: Codes
    result: Throws | None


class Counted(Shape, frozen=True):
    total: int
    calls: tuple[Call, ...]
    notes: tuple[str, ...]


class CountAnalysis(Shape, frozen=True):
    cards: Codes
    marked: Codes
    result: Counted | None


@call("GET analyse/throws", slow=True)
def throws(
    me: Asker, cards: str, role: Literal["dealer", "pone"], mine: int = 0, theirs: int = 0
) -> ThrowsAnalysis:
    read = parse_hand(cards)
    if read.starter:
        raise NotationError(
            f"The {read.starter.name} is marked as the starter, which is turned after the throw."
        )
    hand = read.cards + read.throw
    if len(hand) < SIX_CARD.dealt:
        return ThrowsAnalysis(coded(hand), coded(read.throw), None)
    view = throw_view(hand, dealer=role == "dealer", scores=(mine, theirs))
    options = master().throw_options(view)
    rows = [
        _row(
            option,
            Judgement(view, options, option),
            read.throw,
            why_throw(view, options[0], option),
        )
        for option in options
    ]
    suitless = not all(card.suit for card in hand)
    notes = ["Without every suit, flush and nob are not counted."] if suitless else []
    return ThrowsAnalysis(coded(hand), coded(read.throw), Throws(rows, notes))


def _row(option: ThrowOption, judgement: Judgement, marked: Cards, why: str) -> ThrowRow:
    starters = spread(option.keep, option.throw)
    by_rank = (starters.of_rank(rank) for rank in range(1, len(RANKS) + 1))
    return ThrowRow(
        *throw_figures(option),
        verdict=judgement.verdict,
        loss=judgement.loss,
        marked=sorted(option.throw) == sorted(marked),
        spread=[(min(scores), max(scores)) if scores else None for scores in by_rank],
        why=why,
    )


@call("GET analyse/count")
def count(me: Asker, cards: str, crib: bool = False) -> CountAnalysis:
    read = parse_hand(cards)
    given = (*read.cards, read.starter) if read.starter else read.cards
    if len(given) > SIX_CARD.kept + 1:
        raise NotationError(f"A count needs five cards, four and the starter, not {len(given)}.")
    if len(given) <= SIX_CARD.kept:
        return CountAnalysis(coded(given), (), None)
    counted = score(given, crib=crib)
    return CountAnalysis(
        coded(given), (), Counted(counted.total, spoken(counted.scores), counted.notes)
    )
