"""A person's rating, and what a game that has just ended did to it."""

from pegwise.app.history import recorder, reviewer
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.rating import (
    SETTLED,
    Rated,
    Rating,
    Suggestion,
    present_form,
    rated_games,
    rating_of,
    suggestion,
)
from pegwise.app.protocol import Payload, Steps, endpoint
from pegwise.coach.assessment import Example
from pegwise.coach.rating import against_otto, is_rated


class WorthALook(Payload, frozen=True):
    at: int  # how many of the game's events came before it
    words: str


class RatingChange(Payload, frozen=True):
    before: int | None
    after: int
    words: str


class GameSummary(Payload, frozen=True):
    move: WorthALook | None = None  # none if there was no error
    rating: RatingChange | None = None
    suggestion: Suggestion | None = None


@endpoint("GET history/rating", slow=True)
def rating(me: HistoryCaller) -> Rating:
    return rating_of(me)


@endpoint("GET games/{game}/summary", slow=True)
def summary(me: HistoryCaller, game: int) -> Steps[GameSummary]:
    """It reviews the game now, if the backlog has not."""
    saved = me.game(game)
    if saved.winner is None:
        return GameSummary()
    if not is_rated(saved.game.rules):
        return GameSummary(_move((yield from reviewer.worth_a_look(me.store, me.person, saved))))
    games = rated_games(me)
    assessment = next((each.assessment for each in games if each.game == game), None)
    if not assessment:
        recorder.record(me.backlog, me.person, saved)
        assessment = yield from reviewer.review(me.store, me.backlog, me.person, saved)
        games = rated_games(me)
    move = _move(assessment.worst)
    others = [each for each in games if each.game != game]
    if len(others) == len(games):
        return GameSummary(move)
    # It is offered when it first applies, and not again after every game.
    opponent = saved.computer
    is_news = opponent and not suggestion(others, opponent)
    better = suggestion(games, opponent) if opponent and is_news else None
    return GameSummary(move, _change(others, games), better)


def _move(worst: Example | None) -> WorthALook | None:
    return WorthALook(worst.at, worst.words) if worst else None


def _change(others: list[Rated], games: list[Rated]) -> RatingChange | None:
    before, after = present_form(others).whole, present_form(games).whole
    if not after:
        return None
    rating = "Your rating" if len(games) >= SETTLED else "The first guess at your rating"
    if not before:
        moved = "is"
    elif change := after.rating - before.rating:
        moved = f"is {'up' if change > 0 else 'down'} {abs(change)}, to"
    else:
        moved = "stays at"
    words = f"{rating} {moved} {after.rating}: you would beat Otto {against_otto(after.rating)}."
    return RatingChange(before.rating if before else None, after.rating, words)
