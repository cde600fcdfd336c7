"""Whether the score calls for playing on or playing safe.

To play on is to invite points for both players, and to play safe is to shun them. So the test is
what an even trade of points would do.
"""

from dataclasses import replace

from pegwise.coach.judgement import Judgement, options_from
from pegwise.coach.reasons.figures import Chances, Option
from pegwise.coach.reasons.statements import Says, Statement
from pegwise.engine.players import master, supports
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_TRADE = 2  # points: a pair for a pair
_TELLING = 0.01  # in games
_FIRST_STREET = 30  # holes; until someone has passed it, no trade is telling


def stance(view: View, scoring: str, best: Option | None = None) -> Statement | None:
    """For a seat with a choice to make. `best` is Master's move, if that is known already."""
    if not supports("master", view.rules) or not _can_tell(view.scores) or len(view.playable) == 1:
        return None
    traded = replace(view, scores=tuple(score + _TRADE for score in view.scores))
    searched_from = SIX_CARD.target - master().reach
    if view.phase is Phase.THROW and max(view.scores) < searched_from <= max(traded.scores):
        return _by_the_chart(view)  # his change of method there would pass for a gain
    if best is None or best.win is None:
        best = options_from(master(scoring), view)[0]
    before, after = Chances.of(best), Chances.of(options_from(master(scoring), traded)[0])
    gain, wins = after.worth - before.worth, after.win - before.win
    if abs(gain) < _TELLING:
        return None
    if wins / gain >= 0.5:
        return _trade(gain, "winning", (before.win, after.win))
    if (after.skunk - before.skunk) / gain > (before.skunked - after.skunked) / gain:
        return _trade(gain, "giving a skunk", (before.skunk, after.skunk))
    return _trade(gain, "being skunked", (before.skunked, after.skunked))


def stance_before_deal(scores: tuple[int, ...], *, dealer: bool) -> Statement | None:
    """By the chart alone, from one's own score and the opponent's."""
    if not _can_tell(scores):
        return None
    before, after = (
        master().win_chance([score + more for score in scores], dealer=dealer)
        for more in (0, _TRADE)
    )
    if abs(after - before) < _TELLING:
        return None
    advice = _advice(after - before)
    return Says.TRADE_BEFORE_DEAL(stance=advice, points=_TRADE, chances=(before, after))


def stance_in_review(move: Judgement) -> Statement | None:
    """A throw goes by the chart, and a second search is spent only on a card that was an error."""
    if move.kind == "throw":
        return _by_the_chart(move.view)
    return stance(move.view, move.stakes.scoring, move.best_option) if move.is_error else None


def _by_the_chart(view: View) -> Statement | None:
    scores = view.scores[view.seat], view.scores[1 - view.seat]
    return stance_before_deal(scores, dealer=view.is_dealer)


def _can_tell(scores: tuple[int, ...]) -> bool:
    return _FIRST_STREET < max(scores) < SIX_CARD.target - _TRADE


def _trade(gain: float, result: str, chances: tuple[float, float]) -> Statement:
    return Says.TRADE(stance=_advice(gain), points=_TRADE, result=result, chances=chances)


def _advice(gain: float) -> str:
    return "on" if gain > 0 else "safe"
