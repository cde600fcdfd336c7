"""Rollouts for the page, which asks for a few more trials each time and stops by not asking."""

from functools import lru_cache

from pegwise.app.protocol import Steps
from pegwise.coach.judgement import options_from
from pegwise.coach.rollout import Experiment, Rollout
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import Cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.view import View

MOST_TRIALS = 3200
_KEPT = 16  # rollouts; one that is forgotten is played again, to the same result


def played_out(view: View, chosen: Cards, scoring: Scoring, trials: int) -> Steps[Rollout]:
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
