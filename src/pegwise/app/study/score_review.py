"""The review of a game in which Master has no move to judge: it rests on the scores."""

from pegwise.app.protocol import Payload
from pegwise.app.store.saved import Saved
from pegwise.app.table.view import Ended, ended
from pegwise.coach.scoreboard import Standing, standings
from pegwise.rules.variants import Rules


class ScoreReview(Payload, frozen=True):
    seat: int  # the reader's
    players: tuple[str, ...]
    rules: Rules
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    ended: Ended | None
    dealt: bool  # or it is a bare result
    standings: list[Standing]
    notes: list[str]


def score_review(saved: Saved, seat: int) -> ScoreReview:
    game, state = saved.game, saved.game.state
    if state.deal:
        note = "No hand and throw were noted in this game, so there is no move to judge."
    else:
        note = "Only the result of this game is known, so its graph has no middle."
    return ScoreReview(
        seat=seat,
        players=saved.players,
        rules=game.rules,
        scores=state.scores,
        winner=saved.winner,
        skunk=state.skunk,
        ended=ended(saved),
        dealt=state.deal > 0,
        standings=standings(game),
        notes=[note],
    )
