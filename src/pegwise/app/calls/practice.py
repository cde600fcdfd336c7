"""Drills, and the person's own mistakes. No question comes with its answer."""

from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, structs

from pegwise.app import mistakes
from pegwise.app.asker import Asker
from pegwise.app.calls.play import Chosen
from pegwise.app.protocol import Body, Shape, call
from pegwise.app.saved import FIRST
from pegwise.app.story import Call, Codes, Story, coded, named, story
from pegwise.coach import practice
from pegwise.coach.review import Judgement, Verdict, cards_of, judge
from pegwise.rules.cards import Cards, check_one_pack, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.notation import parse_card
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import BEST_HAND, Kind, total
from pegwise.rules.speech import calls

_OPTIONS_SHOWN = 3  # and the player's own, wherever it comes


class Combination(Body, frozen=True):
    kind: Literal["fifteen", "pair", "run", "flush", "nob"]
    cards: Chosen


class CountAnswer(Body, frozen=True):
    hand: Chosen
    starter: str
    crib: bool
    points: Annotated[int, Meta(ge=0, le=BEST_HAND)] | None = None
    named: tuple[Combination, ...] = ()


class ThrowAnswer(Body, frozen=True):
    hand: Chosen
    dealer: bool
    scores: list[int]
    cards: Chosen


class Retry(Body, frozen=True):
    game: int
    at: int
    cards: Chosen


class CountDrill(Shape, frozen=True):
    hand: Codes
    starter: str
    crib: bool


class MarkedCall(Call, frozen=True):
    missed: bool


class FalseCall(Shape, frozen=True):
    kind: Kind
    cards: Codes


class MarkedCount(Shape, frozen=True):
    right: bool
    total: int
    calls: list[MarkedCall]
    false: list[FalseCall]
    note: str | None


class ThrowDrill(Shape, frozen=True):
    hand: Codes
    dealer: bool
    scores: tuple[int, ...]


class Placed(Shape, frozen=True):
    place: int
    cards: Codes
    win: float | None
    value: float
    chosen: bool


class Marked(Shape, frozen=True):
    right: bool
    verdict: Verdict
    chosen: Codes
    best: Codes
    loss: float
    why: str
    options: list[Placed]


class MarkedRetry(Marked, frozen=True):
    left: int
    mended: int
    unreviewed: int
    played: Codes


class Mistake(Shape, frozen=True):
    game: int
    at: int
    started: str
    misses: int
    story: Story
    kind: str  # "throw" or "play"
    playable: Codes
    thrown: Codes


class Mistakes(Shape, frozen=True):
    left: int
    mended: int
    unreviewed: int
    mistake: Mistake | None


@call("GET practice/count")
def count_drill(me: Asker, tricky: bool = False) -> CountDrill:
    drill = practice.count_drill(me.app.drills, tricky=tricky)
    return CountDrill(coded(drill.hand), str(drill.starter), drill.crib)


@call("POST practice/count")
def mark_count(me: Asker, body: CountAnswer) -> MarkedCount:
    drill = practice.CountDrill(_cards(body.hand), parse_card(body.starter), body.crib)
    scores = drill.scores
    said = [practice.Named(Kind(each.kind), _cards(each.cards)) for each in body.named]
    for combination in said:
        without((*drill.hand, drill.starter), combination.cards)  # refuses any other card
    if said:
        marked = practice.mark_named(scores, said)
    elif body.points is not None:
        marked = practice.mark_total(scores, body.points)
    else:
        raise IllegalError("Give a total, or name the combinations.")
    return MarkedCount(
        right=marked.right,
        total=total(scores),
        calls=[MarkedCall(c.words, named(c.score), marked.lacks(c.score)) for c in calls(scores)],
        false=[FalseCall(each.kind, coded(each.cards)) for each in marked.false],
        note=drill.note,
    )


@call("GET practice/throw", slow=True)
def throw_drill(me: Asker, finish: bool = False) -> ThrowDrill:
    view = practice.throw_drill(me.app.drills, finish=finish)
    return ThrowDrill(coded(view.hand), view.is_dealer, view.scores)


@call("POST practice/throw", slow=True)
def mark_throw(me: Asker, body: ThrowAnswer) -> Marked:
    view = throw_view(_cards(body.hand), dealer=body.dealer, scores=body.scores)
    return _marked(judge(view, _cards(body.cards)))


@call("GET practice/mistake", slow=True)
def past_mistake(me: Asker) -> Mistakes:
    me.app.index.catch_up(me.person)
    found = mistakes.next_mistake(me)
    return Mistakes(*_progress(me), _mistake(found) if found else None)


@call("POST practice/mistake", slow=True)
def retry_mistake(me: Asker, body: Retry) -> MarkedRetry:
    mistake, judgement = mistakes.retry(me, body.game, body.at, _cards(body.cards))
    left, mended, unreviewed = _progress(me)
    marked, played = structs.asdict(_marked(judgement)), coded(mistake.move.cards)
    return MarkedRetry(**marked, left=left, mended=mended, unreviewed=unreviewed, played=played)


def _cards(given: Iterable[str]) -> Cards:
    cards = tuple(map(parse_card, given))
    check_one_pack(cards)
    return cards


def _progress(me: Asker) -> tuple[int, int, int]:
    """Mistakes left and mended, and games still to be reviewed."""
    index = me.app.index
    waiting = index.waiting("unlisted", me.person) + index.waiting("unreviewed", me.person)
    return *mistakes.progress(me), waiting


def _mistake(mistake: mistakes.Mistake) -> Mistake:
    """The game as it stood. What came next would give the old move, and hidden cards, away."""
    saved, move = mistake.saved, mistake.move
    return Mistake(
        game=saved.id,
        at=move.at,
        started=saved.started,
        misses=mistake.misses,
        story=story(saved.game, saved.players, FIRST, until=move.at),
        kind=move.view.phase,
        playable=coded(move.view.playable),
        thrown=coded(move.view.thrown),
    )


def _marked(judgement: Judgement) -> Marked:
    return Marked(
        right=not judgement.is_error,
        verdict=judgement.verdict,
        chosen=coded(judgement.chosen),
        best=coded(judgement.best),
        loss=judgement.loss,
        why=judgement.why,
        options=[
            Placed(
                place, coded(cards_of(option)), option.win, option.value, option is judgement.option
            )
            for place, option in enumerate(judgement.options, 1)
            if place <= _OPTIONS_SHOWN or option is judgement.option
        ],
    )
