"""Rollouts for the page, which asks for a few more trials each time and stops by not asking."""

from functools import lru_cache
from typing import Literal

from pegwise.app.protocol import Steps, endpoint
from pegwise.app.study.addresses import Role, in_match
from pegwise.app.study.caller import StudyCaller
from pegwise.coach.judgement import options_from
from pegwise.coach.questions import is_over, view_at
from pegwise.coach.rollout import Experiment, Rollout
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import Cards
from pegwise.rules.errors import IllegalError, PegwiseError
from pegwise.rules.view import View

MOST_TRIALS = 3200
_KEPT = 16  # rollouts; one that is forgotten is played again, to the same result


@endpoint("GET analyse/rollout", slow=True)
def rollout(
    me: StudyCaller,
    trials: int,
    cards: str,
    role: Role,
    mode: Literal["throws", "play"] = "throws",
    chosen: str = "",
    mine: int = 0,
    theirs: int = 0,
    played: str = "",
    starter: str = "",
    thrown: str = "",
    then: str = "",
    scoring: Scoring = Scoring.WIN,
    needs: str = "",
) -> Steps[Rollout]:
    """The position is given as it is to the analyser. A throw in brackets is also `chosen`."""
    given = cards, thrown, starter, played, then
    view, marked = view_at(mode, *given, dealer=role == "dealer", scores=(mine, theirs))
    if mode == "play" and (is_over(view) or not view.playable):
        raise IllegalError("There is no card to lay in this position, so nothing to play out.")
    own = parse_cards(chosen) or marked
    return (yield from _played_out(in_match(view, scoring, needs), own, scoring, trials))


def _played_out(view: View, chosen: Cards, scoring: Scoring, trials: int) -> Steps[Rollout]:
    if not 1 <= trials <= MOST_TRIALS:
        raise PegwiseError(f"A rollout here takes 1 to {MOST_TRIALS:,} trials, not {trials:,}.")
    experiment = _experiment(view, chosen, scoring)
    for number in experiment.unplayed(trials):
        yield
        experiment.play(number)
    return experiment.after(trials)


@lru_cache(_KEPT)
def _experiment(view: View, chosen: Cards, scoring: Scoring) -> Experiment:
    return Experiment(view, options_from(master(scoring), view), chosen, scoring, seed=0)
