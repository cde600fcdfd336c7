"""The analyser: every throw from a hand of any game, or the count of five. It reads no stored game.

Too few cards are no error, since the page asks after each one: the answer says how they were read.
"""

from pegwise.app.protocol import Merged, Payload, endpoint
from pegwise.app.study.addresses import RoleOrPlace, dealer_of, in_match, rules_of, scores_of
from pegwise.app.study.advice import Advice, Grade, advice, grade
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.events import Phrase, spoken
from pegwise.coach.judgement import Judgement, judge_all
from pegwise.engine.analysis import crib_to_me, dealt_view, read_dealt, spread
from pegwise.engine.options import ThrowOption
from pegwise.engine.stakes import Scoring
from pegwise.notation.counts import parse_count, score
from pegwise.rules.cards import RANKS, Cards
from pegwise.rules.variants import SIX_CARD, GameName


class ThrowDetail(Payload, frozen=True):
    marked: bool
    within_noise: bool  # sampling cannot tell it from the first
    crib_to_me: float  # the crib's part in `value`
    spread: list[tuple[int, int] | None]  # the least and the most, by the starter's rank


class ThrowRow(Merged[ThrowOption, Grade, ThrowDetail]):
    """Its `why` is what the best throw has over it."""


class ThrowRows(Payload, frozen=True):
    throws: list[ThrowRow]
    notes: list[str]


class Throws(Merged[Advice, ThrowRows]):
    """Every throw, best first."""


class ThrowsAnalysis(Payload, frozen=True):
    cards: Cards
    marked: Cards
    result: Throws | None


class Counted(Payload, frozen=True):
    total: int
    calls: tuple[Phrase, ...]
    notes: tuple[str, ...]


class CountAnalysis(Payload, frozen=True):
    cards: Cards
    marked: Cards
    result: Counted | None


@endpoint("GET analyse/throws", slow=True)
def throws(
    me: StudyCaller,
    cards: str,
    role: RoleOrPlace,
    mine: int = 0,
    theirs: int = 0,
    third: int = 0,
    scoring: Scoring = Scoring.WIN,
    needs: str = "",
    rules: GameName = "six-card",
    target: int | None = None,
) -> ThrowsAnalysis:
    game = rules_of(rules, target)
    hand, marked = read_dealt(cards, game)
    if len(hand) < game.dealt:
        return ThrowsAnalysis(hand, marked, None)
    view = dealt_view(hand, dealer_of(role, game), scores_of(mine, theirs, third, game), game)
    moves = judge_all(in_match(view, scoring, needs), scoring)
    suitless = not all(card.suit for card in hand)
    notes = ["Without every suit, flush and nob are not counted."] if suitless else []
    rows = ThrowRows([_row(move, marked) for move in moves], notes)
    return ThrowsAnalysis(hand, marked, Throws(advice(moves[0]), rows))


def _row(move: Judgement, marked: Cards) -> ThrowRow:
    option = move.option
    assert isinstance(option, ThrowOption)
    starters = spread(option.keep, option.throw)
    by_rank = (starters.of_rank(rank) for rank in range(1, len(RANKS) + 1))
    ends = [(min(scores), max(scores)) if scores else None for scores in by_rank]
    detail = ThrowDetail(
        sorted(option.throw) == sorted(marked), move.within_noise, crib_to_me(option), ends
    )
    return ThrowRow(option, grade(move, move.why_not), detail)


@endpoint("GET analyse/count")
def count(me: StudyCaller, cards: str, crib: bool = False) -> CountAnalysis:
    read = parse_count(cards)
    given = (*read.cards, read.starter) if read.starter else read.cards
    if len(given) <= SIX_CARD.kept:
        return CountAnalysis(given, read.throw, None)
    counted = score(cards, crib=crib)
    result = Counted(counted.total, spoken(counted.scores), counted.notes)
    return CountAnalysis(given, read.throw, result)
