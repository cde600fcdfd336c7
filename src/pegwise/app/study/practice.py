"""The counting drill, and the person's own mistakes. No question comes with its answer."""

from typing import Annotated, Literal

from msgspec import Meta

from pegwise.app.protocol import Body, Merged, Payload, endpoint
from pegwise.app.store.practice import progress
from pegwise.app.study import drills, mistakes
from pegwise.app.study.advice import cards_from
from pegwise.app.study.caller import StudyCaller
from pegwise.app.table.calls import Chosen
from pegwise.app.table.events import Phrase, SeenGame, named, seen_by
from pegwise.coach import practice
from pegwise.notation.cards import parse_card
from pegwise.rules.cards import Cards, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.scoring import BEST_HAND, Kind, total
from pegwise.rules.speech import phrases


class Combination(Body, frozen=True):
    kind: Literal["fifteen", "pair", "run", "flush", "nob"]
    cards: Chosen


class CountAnswer(Body, frozen=True):
    hand: Chosen
    starter: str
    crib: bool
    points: Annotated[int, Meta(ge=0, le=BEST_HAND)] | None = None
    named: tuple[Combination, ...] = ()


class Retry(Body, frozen=True):
    game: int
    at: int
    cards: Chosen


class MarkedPhrase(Phrase, frozen=True):
    missed: bool


class MarkedCount(Payload, frozen=True):
    right: bool
    total: int
    calls: list[MarkedPhrase]
    false: tuple[practice.Named, ...]
    note: str | None


class Progress(Payload, frozen=True):
    left: int
    mended: int
    unreviewed: int  # games


class Original(Payload, frozen=True):
    played: Cards  # in the game


class MarkedRetry(Merged[drills.Marked, Progress, Original]):
    """Another try at a mistake."""


class Mistake(Payload, frozen=True):
    game: int
    at: int
    started: str
    misses: int
    story: SeenGame
    kind: str  # "throw" or "play"
    playable: Cards
    thrown: Cards


class NextMistake(Payload, frozen=True):
    mistake: Mistake | None


class Mistakes(Merged[Progress, NextMistake]):
    """How practice stands."""


@endpoint("GET practice/count")
def count_drill(me: StudyCaller, tricky: bool = False) -> practice.CountDrill:
    return practice.count_drill(me.drills, tricky=tricky)


@endpoint("POST practice/count")
def mark_count(me: StudyCaller, body: CountAnswer) -> MarkedCount:
    drill = practice.CountDrill(cards_from(body.hand), parse_card(body.starter), body.crib)
    scores = drill.scores
    said = [practice.Named(Kind(each.kind), cards_from(each.cards)) for each in body.named]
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
        calls=[
            MarkedPhrase(c.words, named(c.score), marked.lacks(c.score)) for c in phrases(scores)
        ],
        false=marked.false,
        note=drill.note,
    )


@endpoint("GET practice/mistake", slow=True)
def past_mistake(me: StudyCaller) -> Mistakes:
    found = mistakes.next_mistake(me)
    return Mistakes(_progress(me), NextMistake(_mistake(found) if found else None))


@endpoint("POST practice/mistake", slow=True)
def retry_mistake(me: StudyCaller, body: Retry) -> MarkedRetry:
    mistake, judgement = mistakes.retry(me, body.game, body.at, cards_from(body.cards))
    return MarkedRetry(drills.marked(judgement), _progress(me), Original(mistake.move.cards))


def _progress(me: StudyCaller) -> Progress:
    return Progress(*progress(me.store.database, me.person), me.backlog.waiting(me.person))


def _mistake(mistake: mistakes.Mistake) -> Mistake:
    """The game as it stood. What came next would give the old move, and hidden cards, away."""
    saved, move = mistake.saved, mistake.move
    return Mistake(
        game=saved.id,
        at=move.at,
        started=saved.started,
        misses=mistake.misses,
        story=seen_by(saved.game, saved.players, move.view.seat, until=move.at),
        kind=move.view.phase,
        playable=move.view.playable,
        thrown=move.view.thrown,
    )
