"""The review of a game in which Master has no move to judge: it rests on the scores."""

from pegwise.app.protocol import Payload
from pegwise.app.store.saved import Saved
from pegwise.app.table.view import Ended, ended
from pegwise.coach.review import not_covered
from pegwise.coach.scoreboard import CheckedThrow, Standing, checked_throws, standings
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
    throws: list[CheckedThrow]  # the reader's
    notes: list[str]


def score_review(saved: Saved, seat: int) -> ScoreReview:
    game, state = saved.game, saved.game.state
    throws, notes = checked_throws(game, seat), []
    if not state.deal and state.winner is not None:
        notes.append("Only the result of this game is known, so its graph has no middle.")
    elif not throws:
        notes.append("No hand and throw were noted in this game, so there is no move to judge.")
    if not_covered(game.rules):
        notes.append(
            "Master does not play this game. The chances are estimates, from the points that "
            "Otto makes in each seat."
        )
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
        throws=throws,
        notes=notes,
    )
