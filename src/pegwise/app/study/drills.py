"""Drills of the throw and the play, and the hand of the day. No question comes with its answer."""

import datetime as dt

from pegwise.app.protocol import Body, Merged, Payload, Steps, endpoint
from pegwise.app.store import practice
from pegwise.app.study import advice
from pegwise.app.study.advice import Alternative, Judged, LaidCard, cards_from
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.calls import Chosen
from pegwise.coach import daily, drills
from pegwise.coach.drills import Stage
from pegwise.coach.habits import Habit
from pegwise.coach.judgement import Judgement, cards_of, judge
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.cards import Card, Cards, codes
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.view import View

_OPTIONS_SHOWN = 3  # and the player's own, wherever it comes


class ThrowAnswer(Body, frozen=True):
    hand: Chosen
    dealer: bool
    scores: list[int]
    cards: Chosen
    scoring: Scoring = Scoring.WIN


class PlayAnswer(Body, frozen=True):
    kept: Chosen
    thrown: Chosen
    starter: str
    played: list[str]
    dealer: bool
    scores: list[int]
    cards: Chosen
    scoring: Scoring = Scoring.WIN


class DailyAnswer(Body, frozen=True):
    date: dt.date
    cards: Chosen


class ThrowDrill(Payload, frozen=True):
    hand: Cards
    dealer: bool
    scores: tuple[int, ...]


class PlayDrill(Payload, frozen=True):
    kept: Cards
    thrown: Cards
    starter: Card
    played: Cards
    dealer: bool
    scores: tuple[int, ...]
    hand: Cards
    playable: Cards
    count: int
    laid: list[LaidCard]


class HabitDrill(Payload, frozen=True):
    habit: Habit
    kind: str  # "throw" or "play"
    label: str
    advice: str


class Place(Payload, frozen=True):
    place: int
    chosen: bool


class Placed(Merged[Alternative, Place]):
    """One of the best few moves, or the player's own."""


class Mark(Payload, frozen=True):
    right: bool
    options: list[Placed]


class Marked(Merged[Judged, Mark]):
    """The answer to a drill."""


class Daily(ThrowDrill, frozen=True):
    date: dt.date
    streak: int
    longest: int
    answer: Marked | None
    obvious: Cards | None  # the keep, once the day is answered


@endpoint("GET practice/habits")
def habits(me: StudyCaller) -> list[HabitDrill]:
    return [HabitDrill(habit, habit.kind, habit.label, habit.advice) for habit in Habit]


@endpoint("GET practice/throw", slow=True)
def throw_drill(
    me: StudyCaller,
    stage: Stage = Stage.START,
    scoring: Scoring = Scoring.WIN,
    habit: Habit | None = None,
) -> Steps[ThrowDrill]:
    if habit:
        view = yield from _for_habit(me, habit, "throw")
    else:
        view = drills.throw_drill(me.drills, stage, scoring)
    return ThrowDrill(view.hand, view.is_dealer, view.scores)


@endpoint("POST practice/throw", slow=True)
def mark_throw(me: StudyCaller, body: ThrowAnswer) -> Marked:
    view = throw_view(cards_from(body.hand), dealer=body.dealer, scores=body.scores)
    return marked(judge(view, cards_from(body.cards), body.scoring))


@endpoint("GET practice/play", slow=True)
def play_drill(
    me: StudyCaller,
    stage: Stage = Stage.START,
    scoring: Scoring = Scoring.WIN,
    habit: Habit | None = None,
) -> Steps[PlayDrill]:
    if habit:
        view = yield from _for_habit(me, habit, "play")
    else:
        view = drills.play_drill(me.drills, stage, scoring)
    assert view.starter
    return PlayDrill(
        kept=view.kept,
        thrown=view.thrown,
        starter=view.starter,
        played=tuple(laid.card for laid in view.laid),
        dealer=view.is_dealer,
        scores=view.scores,
        hand=tuple(sorted(view.hand)),
        playable=tuple(sorted(view.playable)),
        count=view.count,
        laid=advice.laid_cards(view),
    )


@endpoint("POST practice/play", slow=True)
def mark_play(me: StudyCaller, body: PlayAnswer) -> Marked:
    own = cards_from(body.kept), cards_from(body.thrown), parse_card(body.starter)
    view = play_view(*own, cards_from(body.played), dealer=body.dealer, scores=body.scores)
    return marked(judge(view, cards_from(body.cards), body.scoring))


@endpoint("GET practice/daily", slow=True)
def hand_of_the_day(me: StudyCaller, date: dt.date) -> Daily:
    """`date` is the device's own."""
    puzzle = daily.hand_of_the_day(_today_somewhere(date))
    days = practice.days_answered(me.store.database, me.person)
    answers = {day.date: day.right for day in days}
    throw = next((parse_cards(day.throw) for day in days if day.date == date), None)
    return Daily(
        hand=puzzle.view.hand,
        dealer=puzzle.view.is_dealer,
        scores=puzzle.view.scores,
        date=date,
        streak=daily.streak(answers, date),
        longest=daily.longest_streak(answers),
        answer=marked(judge(puzzle.view, throw)) if throw else None,
        obvious=puzzle.obvious if throw else None,
    )


@endpoint("POST practice/daily", slow=True)
def answer_the_day(me: StudyCaller, body: DailyAnswer) -> Daily:
    """Only the first answer of a day counts."""
    puzzle = daily.hand_of_the_day(_today_somewhere(body.date))
    move = judge(puzzle.view, cards_from(body.cards))
    day = practice.DayAnswered(body.date, " ".join(codes(move.chosen)), not move.is_error)
    practice.add_days(me.store.database, me.person, [day])
    return hand_of_the_day(me, body.date)


def _for_habit(me: StudyCaller, habit: Habit, kind: str) -> Steps[View]:
    """A habit sets its own stage."""
    if habit.kind != kind:
        raise IllegalError(f"{habit.label} is practised in the drill of the {habit.kind}.")
    return drills.habit_drill(me.drills, habit)


def _today_somewhere(date: dt.date) -> dt.date:
    if abs((date - dt.datetime.now(dt.UTC).date()).days) > 1:
        raise IllegalError(
            f"The hand of {date} is not today's. Reload, or check the device's date."
        )
    return date


def marked(move: Judgement) -> Marked:
    # Without suits, two options can be the same move.
    different = {tuple(sorted(cards_of(option))): option for option in move.options}
    different[tuple(sorted(move.chosen))] = move.option
    options = [
        Placed(advice.alternative(option), Place(place, option is move.option))
        for place, option in enumerate(different.values(), 1)
        if place <= _OPTIONS_SHOWN or option is move.option
    ]
    return Marked(advice.judged(move), Mark(not move.is_error, options))
