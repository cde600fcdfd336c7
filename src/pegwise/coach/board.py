"""Whether the score calls for playing on or playing safe.

To play on is to invite points for both players, and to play safe is to shun them.
"""

from typing import Literal

from pegwise.coach.judgement import Judgement, cards_of
from pegwise.coach.reasons.figures import Chances, Option, noise, sure_gain
from pegwise.coach.reasons.finish import own_score_first
from pegwise.coach.reasons.replies import look_ahead
from pegwise.coach.reasons.statements import Says, Statement
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.players import master
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

Stance = Literal["on", "safe"]

FIRST_STREET = 30  # holes; until someone has passed it, the score hardly changes a move
_TRADE = 2  # points: a pair for a pair
_LEAST_CHANCE = 0.01
_LEAST_POINTS = 0.1


def stance(move: Judgement) -> Statement | None:
    """What to do with these cards, where playing for average points would be an error."""
    view, best = move.view, move.best_option
    usual = max(move.options, key=lambda option: option.value)
    gain = usual.value - best.value
    if sure_gain(usual, best) < _LEAST_POINTS or not move.instead(usual).is_error:
        return None
    if not (leaning := _leaning(view, best, usual)):
        return None
    moves = {"verb": move.verb, "move": cards_of(best), "other": cards_of(usual)}
    return Says.STANCE(stance=leaning, scores=own_score_first(view), gain=gain, **moves)


def stance_before_deal(scores: tuple[int, ...], *, dealer: bool) -> Statement | None:
    """By what an even trade of points would do, from one's own score and the opponent's."""
    if not FIRST_STREET < max(scores) < SIX_CARD.target - _TRADE:
        return None
    before, after = (
        master().win_chance([score + more for score in scores], dealer=dealer)
        for more in (0, _TRADE)
    )
    if abs(after - before) < _LEAST_CHANCE:
        return None
    if after > before:
        return Says.PLAY_ON(stance="on", points=_TRADE, chances=(before, after))
    return Says.PLAY_SAFE(stance="safe", points=_TRADE, chances=(before, after))


def _leaning(view: View, best: Option, usual: Option) -> Stance | None:
    """Whether the best move gives the opponents less than the usual one, or more."""
    given = 0.0
    if isinstance(best, PlayOption) and isinstance(usual, PlayOption):
        given = look_ahead(view, best.card).danger - look_ahead(view, usual.card).danger
    elif isinstance(best, ThrowOption) and isinstance(usual, ThrowOption) and not view.owns_crib:
        given = best.crib - usual.crib
    let_out = Chances.of(best).pegged_out - Chances.of(usual).pegged_out
    if let_out + noise(best, usual) <= -_LEAST_CHANCE or (given <= -_LEAST_POINTS and let_out <= 0):
        return "safe"
    return "on" if given >= _LEAST_POINTS else None
