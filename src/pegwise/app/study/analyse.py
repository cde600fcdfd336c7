"""The analyser: every throw from six cards, or the count of five. It reads no stored game.

Too few cards are no error, since the page asks after each one: the answer says how they were read.
"""

from typing import Literal

from pegwise.app.protocol import Payload, endpoint
from pegwise.app.study import advice
from pegwise.app.study.advice import Advice, ThrowFigures
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.events import Call, Codes, coded, spoken
from pegwise.coach.judgement import Judgement, Verdict, judge_all
from pegwise.engine.analysis import spread
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_hand
from pegwise.notation.counts import parse_count, score
from pegwise.rules.cards import RANKS, Cards, without
from pegwise.rules.errors import NotationError
from pegwise.rules.position import throw_view
from pegwise.rules.variants import SIX_CARD


class ThrowRow(ThrowFigures, frozen=True):
    verdict: Verdict
    loss: float
    loss_words: str
    marked: bool
    spread: list[tuple[int, int] | None]  # the least and the most, by the starter's rank
    why: str


class Throws(Advice, frozen=True):
    throws: list[ThrowRow]
    notes: list[str]


class ThrowsAnalysis(Payload, frozen=True):
    cards: Codes
    marked: Codes
    result: Throws | None


class Counted(Payload, frozen=True):
    total: int
    calls: tuple[Call, ...]
    notes: tuple[str, ...]


class CountAnalysis(Payload, frozen=True):
    cards: Codes
    marked: Codes
    result: Counted | None


@endpoint("GET analyse/throws", slow=True)
def throws(
    me: StudyCaller,
    cards: str,
    role: Literal["dealer", "pone"],
    mine: int = 0,
    theirs: int = 0,
    scoring: Scoring = Scoring.WIN,
    needs: str = "",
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
    moves = judge_all(advice.in_match(view, scoring, needs), scoring)
    suitless = not all(card.suit for card in hand)
    result = Throws(
        **advice.advice(moves[0]),
        throws=[_row(move, read.throw) for move in moves],
        notes=["Without every suit, flush and nob are not counted."] if suitless else [],
    )
    return ThrowsAnalysis(coded(hand), coded(read.throw), result)


def _row(move: Judgement, marked: Cards) -> ThrowRow:
    starters = spread(without(move.view.hand, move.chosen), move.chosen)
    by_rank = (starters.of_rank(rank) for rank in range(1, len(RANKS) + 1))
    return ThrowRow(
        **advice.move_figures(move.option),
        **advice.verdict(move),
        marked=sorted(move.chosen) == sorted(marked),
        spread=[(min(scores), max(scores)) if scores else None for scores in by_rank],
        why=move.why_not,
    )


@endpoint("GET analyse/count")
def count(me: StudyCaller, cards: str, crib: bool = False) -> CountAnalysis:
    read = parse_count(cards)
    given = (*read.cards, read.starter) if read.starter else read.cards
    if len(given) <= SIX_CARD.kept:
        return CountAnalysis(coded(given), coded(read.throw), None)
    counted = score(cards, crib=crib)
    result = Counted(counted.total, spoken(counted.scores), counted.notes)
    return CountAnalysis(coded(given), coded(read.throw), result)
