"""Where Master samples the hidden cards, no verdict rests on the luck of his samples."""

from collections import Counter
from dataclasses import fields, replace

import pytest

from pegwise.coach.judgement import Judgement, Verdict, judge_all
from pegwise.engine.players import master
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import SUITS, Card
from pegwise.rules.events import Laid
from pegwise.rules.position import throw_view
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, THREE_HANDED
from pegwise.rules.view import View
from tests.coach.test_truth import choices_in_a_deal


@pytest.mark.parametrize(
    ("best", "loss", "points", "verdict"),
    [
        (0.5, 0.009, 2.0, Verdict.TIE),
        (0.5, 0.012, 2.0, Verdict.TIE),
        (0.5, 0.025, 2.0, Verdict.SLIP),
        (0.5, 0.055, 2.0, Verdict.MISTAKE),
        (0.5, 0.065, 2.0, Verdict.BLUNDER),
        (0.9999, 0.0, 0.8, Verdict.TIE),
        (0.9999, 0.0, 1.0, Verdict.SLIP),
    ],
)
def test_a_verdict_holds_at_the_near_end_of_the_noise(best, loss, points, verdict):
    view = throw_view(parse_cards("4H 5H 6H 7H KC"), dealer=True, rules=THREE_HANDED)
    first, second, *_ = master().throw_options(view)
    worse = {"value": 1 - points, "win": best - loss, "worth": best - loss}
    options = (
        replace(first, value=1.0, win=best, worth=best),
        replace(second, **worse, noise=0.01, value_noise=0.4),
    )
    move = Judgement(view, options, options[1], master().stakes(view))
    assert move.verdict is verdict
    assert move.loss == move.chance_lost == pytest.approx(loss if loss > 0.01 else 0)
    assert move.within_noise == (loss < 0.01 and verdict is Verdict.TIE)
    assert not move.within_noise or "too close to call" in move.why_not


def in_other_suits(value):
    if isinstance(value, Card):
        return Card(value.rank, SUITS[SUITS.index(value.suit) - 1])
    if isinstance(value, tuple):
        return tuple(map(in_other_suits, value))
    if isinstance(value, View | Laid):
        parts = {field.name: in_other_suits(getattr(value, field.name)) for field in fields(value)}
        return replace(value, **parts)
    return value


def reversals(rules, seeds):
    """Other suits make the same position, for which Master draws other cards.

    Of the errors and of the ties: how many there were, and how many then came out ahead.
    """
    moves, ahead = Counter(), Counter()
    for seed in seeds:
        for game, seat in choices_in_a_deal(rules, seed):
            view = game.view(seat)
            again = {
                frozenset(each.chosen): each.option for each in judge_all(in_other_suits(view))
            }
            for move in judge_all(view):
                best, taken = (
                    again[frozenset(in_other_suits(it))] for it in (move.best, move.chosen)
                )
                if move.within_noise or move.loss - move.noise >= 0.003:
                    kind = "errors" if move.is_error else "ties"
                    moves[kind] += 1
                    ahead[kind] += taken.worth > best.worth
    return moves, ahead


@pytest.mark.parametrize("rules", [FIVE_CARD, THREE_HANDED, FOUR_HANDED], ids=lambda it: it.name)
def test_on_other_samples_an_error_is_still_worse_where_a_tie_often_is_not(rules):
    moves, ahead = reversals(rules, range(12))
    assert moves["errors"] > 50
    assert ahead["errors"] <= moves["errors"] / 100
    assert ahead["ties"] >= moves["ties"] / 20 > 0
