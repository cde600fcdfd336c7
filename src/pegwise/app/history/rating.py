"""A person's rating, habits and run of cards: sums of what the reviews of their games found."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import msgspec

from pegwise.app.history.caller import HistoryCaller
from pegwise.app.protocol import Payload
from pegwise.app.store.assessments import latest_assessments
from pegwise.coach import rating, run_of_cards
from pegwise.coach.assessment import Assessment, costliest_habits
from pegwise.coach.habits import Habit
from pegwise.coach.rating import Estimate, Form, form_of

RECENT = 30  # games in which habits are looked for, and that are compared with those before
SETTLED = 10  # games, before which a rating is only a first guess
_LOOKED_AT = 300  # games
_LINE_FROM = 5  # games; before that a rating swings too widely to draw
_LINE_POINTS = 60
_EXAMPLES = 2  # of each habit


class Rated(NamedTuple):
    game: int
    started: str
    assessment: Assessment


class RatingPoint(Payload, frozen=True):
    """The rating as it stood after a game."""

    game: int
    started: str
    ago: int  # games since
    estimate: Estimate


class HabitExample(Payload, frozen=True):
    game: int
    at: int
    started: str
    words: str


class CostlyHabit(Payload, frozen=True):
    habit: Habit
    kind: str  # "throw" or "play"
    label: str
    advice: str
    points: float  # a game
    examples: list[HabitExample]


class RunOfCards(Payload, frozen=True):
    """Averages of the hands dealt."""

    words: str
    deals: int
    yours: float
    theirs: float
    chance: float
    ordinary: tuple[float, float]


class Suggestion(Payload, frozen=True):
    opponent: str
    words: str


class CurrentRating(Payload, frozen=True):
    estimate: Estimate
    throws: Estimate | None
    plays: Estimate | None
    settled: bool
    against_otto: str  # "about 4 games in 10"
    trend: str | None
    line: list[RatingPoint]
    suggestion: Suggestion | None


class Rating(Payload, frozen=True):
    games: int  # that were looked at
    recent: int  # of those, the ones in which the habits were found
    unreviewed: int
    computers: dict[str, int]
    current: CurrentRating | None
    habits: list[CostlyHabit]
    cards: RunOfCards | None


def rating_of(me: HistoryCaller) -> Rating:
    with me.store.database.reading():
        games, unreviewed = rated_games(me), me.backlog.waiting(me.person)
    return Rating(
        games=len(games),
        recent=len(games[-RECENT:]),
        unreviewed=unreviewed,
        computers=rating.COMPUTERS,
        current=_current(games, me.settings().opponent),
        habits=list(_habits(games[-RECENT:])),
        cards=_run_of_cards([each.assessment for each in games]),
    )


def rated_games(me: HistoryCaller) -> list[Rated]:
    """The latest, oldest first."""
    games = []
    for game, started, text in latest_assessments(me.store.database, me.person, _LOOKED_AT):
        with suppress(msgspec.DecodeError):  # one that is damaged need not hide the rest
            games.append(Rated(game, started, msgspec.json.decode(text, type=Assessment)))
    return games


def present_form(games: Sequence[Rated]) -> Form:
    return [Form(), *rating.forms_after(each.assessment.form for each in games)][-1]


def suggestion(games: Sequence[Rated], opponent: str) -> Suggestion | None:
    estimate = present_form(games).whole if len(games) >= SETTLED else None
    if not estimate or not (better := rating.better_opponent(estimate, opponent)):
        return None
    if rating.COMPUTERS[better] > rating.COMPUTERS[opponent]:
        return Suggestion(better, f"You have outgrown {opponent.title()}. Try {better.title()}.")
    words = f"{better.title()} would give you a closer game than {opponent.title()} does."
    return Suggestion(better, words)


def _current(games: Sequence[Rated], opponent: str) -> CurrentRating | None:
    form = present_form(games)
    if not (estimate := form.whole):
        return None
    return CurrentRating(
        estimate=estimate,
        throws=form.of_throws,
        plays=form.of_plays,
        settled=len(games) >= SETTLED,
        against_otto=rating.against_otto(estimate.rating),
        trend=_trend([each.assessment.form for each in games]),
        line=_line(games),
        suggestion=suggestion(games, opponent),
    )


def _line(games: Sequence[Rated]) -> list[RatingPoint]:
    forms = rating.forms_after(each.assessment.form for each in games)
    points = [
        RatingPoint(each.game, each.started, len(games) - number, estimate)
        for number, (each, form) in enumerate(zip(games, forms, strict=True), 1)
        if number >= _LINE_FROM and (estimate := form.whole)
    ]
    step = max(-(-len(points) // _LINE_POINTS), 1)
    return points[::-step][::-1]


def _trend(forms: Sequence[Form]) -> str | None:
    """The latest games beside as many before them."""
    span = min(len(forms) // 2, RECENT)
    late, early = form_of(forms[-span:]).whole, form_of(forms[-2 * span : -span]).whole
    if span < _LINE_FROM or not late or not early:
        return None
    change, latest = late.rating - early.rating, f"Your last {span} games were"
    if not late.differs_from(early):
        return f"{latest} not clearly better or worse than the {span} before."
    if change > 0:
        return f"You are improving. {latest} rated {change} higher than the {span} before."
    return f"{latest} rated {-change} lower than the {span} before."


def _habits(games: Sequence[Rated]) -> Iterator[CostlyHabit]:
    for habit, points in costliest_habits([each.assessment for each in games]):
        found = [
            (worst.points, HabitExample(game, worst.at, started, worst.words))
            for game, started, assessment in games
            if habit in assessment.habits and (worst := assessment.habits[habit].worst)
        ]
        found.sort(key=lambda pair: -pair[0])
        examples = [example for _, example in found[:_EXAMPLES]]
        yield CostlyHabit(habit, habit.kind, habit.label, habit.advice, points, examples)


def _run_of_cards(games: Sequence[Assessment]) -> RunOfCards | None:
    if not (deals := sum(each.hands.deals for each in games)):
        return None
    yours = sum(each.hands.own for each in games) / deals
    theirs = sum(each.hands.opponents for each in games) / deals
    return RunOfCards(
        words=run_of_cards.in_words(yours, theirs, deals),
        deals=deals,
        yours=yours,
        theirs=theirs,
        chance=run_of_cards.AVERAGE,
        ordinary=run_of_cards.ordinary_range(deals),
    )
