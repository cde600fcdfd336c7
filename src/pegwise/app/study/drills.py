"""Drills of the throw and the play, and the hand of the day. No question comes with its answer."""

import datetime as dt
from typing import Any

from pegwise.app.protocol import Body, Payload, endpoint
from pegwise.app.store import practice
from pegwise.app.study import advice
from pegwise.app.study.advice import Figures, Judged, LaidCard, cards_from
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.calls import Chosen
from pegwise.app.table.events import Codes, coded
from pegwise.coach import daily, drills
from pegwise.coach.drills import Stage
from pegwise.coach.judgement import Judgement, cards_of, judge
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import play_view, throw_view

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
    hand: Codes
    dealer: bool
    scores: tuple[int, ...]


class PlayDrill(Payload, frozen=True):
    kept: Codes
    thrown: Codes
    starter: str
    played: Codes
    dealer: bool
    scores: tuple[int, ...]
    hand: Codes
    playable: Codes
    count: int
    laid: list[LaidCard]


class Placed(Figures, frozen=True):
    place: int
    cards: Codes
    chosen: bool


class Marked(Judged, frozen=True):
    right: bool
    options: list[Placed]


class Daily(ThrowDrill, frozen=True):
    date: str
    streak: int
    longest: int
    answer: Marked | None
    obvious: Codes | None  # the keep, once the day is answered


@endpoint("GET practice/throw", slow=True)
def throw_drill(
    me: StudyCaller, stage: Stage = Stage.START, scoring: Scoring = Scoring.WIN
) -> ThrowDrill:
    view = drills.throw_drill(me.drills, stage, scoring)
    return ThrowDrill(coded(view.hand), view.is_dealer, view.scores)


@endpoint("POST practice/throw", slow=True)
def mark_throw(me: StudyCaller, body: ThrowAnswer) -> Marked:
    view = throw_view(cards_from(body.hand), dealer=body.dealer, scores=body.scores)
    return Marked(**marked(judge(view, cards_from(body.cards), body.scoring)))


@endpoint("GET practice/play", slow=True)
def play_drill(
    me: StudyCaller, stage: Stage = Stage.START, scoring: Scoring = Scoring.WIN
) -> PlayDrill:
    view = drills.play_drill(me.drills, stage, scoring)
    return PlayDrill(
        kept=coded(view.kept),
        thrown=coded(view.thrown),
        starter=str(view.starter),
        played=coded(laid.card for laid in view.laid),
        dealer=view.is_dealer,
        scores=view.scores,
        hand=coded(sorted(view.hand)),
        playable=coded(sorted(view.playable)),
        count=view.count,
        laid=advice.laid_cards(view),
    )


@endpoint("POST practice/play", slow=True)
def mark_play(me: StudyCaller, body: PlayAnswer) -> Marked:
    own = cards_from(body.kept), cards_from(body.thrown), parse_card(body.starter)
    view = play_view(*own, cards_from(body.played), dealer=body.dealer, scores=body.scores)
    return Marked(**marked(judge(view, cards_from(body.cards), body.scoring)))


@endpoint("GET practice/daily", slow=True)
def hand_of_the_day(me: StudyCaller, date: dt.date) -> Daily:
    """`date` is the device's own."""
    puzzle = daily.hand_of_the_day(_today_somewhere(date))
    days = practice.days_answered(me.store.database, me.person)
    answers = {day.date: day.right for day in days}
    throw = next((parse_cards(day.throw) for day in days if day.date == date), None)
    return Daily(
        hand=coded(puzzle.view.hand),
        dealer=puzzle.view.is_dealer,
        scores=puzzle.view.scores,
        date=str(date),
        streak=daily.streak(answers, date),
        longest=daily.longest_streak(answers),
        answer=Marked(**marked(judge(puzzle.view, throw))) if throw else None,
        obvious=coded(puzzle.obvious) if throw else None,
    )


@endpoint("POST practice/daily", slow=True)
def answer_the_day(me: StudyCaller, body: DailyAnswer) -> Daily:
    """Only the first answer of a day counts."""
    puzzle = daily.hand_of_the_day(_today_somewhere(body.date))
    move = judge(puzzle.view, cards_from(body.cards))
    day = practice.DayAnswered(body.date, " ".join(coded(move.chosen)), not move.is_error)
    practice.add_days(me.store.database, me.person, [day])
    return hand_of_the_day(me, body.date)


def _today_somewhere(date: dt.date) -> dt.date:
    if abs((date - dt.datetime.now(dt.UTC).date()).days) > 1:
        raise IllegalError(
            f"The hand of {date} is not today's. Reload, or check the device's date."
        )
    return date


def marked(move: Judgement) -> dict[str, Any]:
    """The fields of Marked."""
    options = [
        Placed(
            **advice.figures(option),
            place=place,
            cards=coded(cards_of(option)),
            chosen=option is move.option,
        )
        for place, option in enumerate(move.options, 1)
        if place <= _OPTIONS_SHOWN or option is move.option
    ]
    return advice.judged(move) | {"right": not move.is_error, "options": options}
