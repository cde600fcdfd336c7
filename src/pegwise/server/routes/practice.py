"""Drills, and the person's own mistakes. No question comes with its answer."""

import random
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from pydantic import Field

from pegwise.coach import practice
from pegwise.coach.review import Judgement, cards_of, judge
from pegwise.rules.cards import Cards, check_one_pack, codes, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.notation import parse_card
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import BEST_HAND, Kind, total
from pegwise.rules.speech import calls
from pegwise.server import mistakes
from pegwise.server.history import History
from pegwise.server.routes.common import Body
from pegwise.server.routes.history import TheHistory
from pegwise.server.wire import Json, plain, story_json

router = APIRouter(prefix="/api/practice")

_OPTIONS_SHOWN = 3  # and the player's own, wherever it comes

Codes = Annotated[list[str], Field(max_length=6)]


class Combination(Body):
    kind: Literal["fifteen", "pair", "run", "flush", "nob"]
    cards: Codes


class CountAnswer(Body):
    hand: Codes
    starter: str
    crib: bool
    points: int | None = Field(default=None, ge=0, le=BEST_HAND)
    named: list[Combination] = Field(default=[])


class ThrowAnswer(Body):
    hand: Codes
    dealer: bool
    scores: list[int]
    cards: Codes


class Retry(Body):
    game: int
    at: int
    cards: Codes


async def _chance(request: Request) -> random.Random:
    chance: random.Random = request.app.state.drills
    return chance


Chance = Annotated[random.Random, Depends(_chance)]


@router.get("/count")
def count_drill(chance: Chance, tricky: bool = False) -> Json:
    drill: Json = plain(practice.count_drill(chance, tricky=tricky))
    return drill


@router.post("/count")
def mark_count(body: CountAnswer) -> Json:
    drill = practice.CountDrill(_cards(body.hand), parse_card(body.starter), body.crib)
    scores = drill.scores
    named = [practice.Named(Kind(each.kind), _cards(each.cards)) for each in body.named]
    for combination in named:
        without((*drill.hand, drill.starter), combination.cards)  # refuses any other card
    if named:
        marked = practice.mark_named(scores, named)
    elif body.points is not None:
        marked = practice.mark_total(scores, body.points)
    else:
        raise IllegalError("Give a total, or name the combinations.")
    return {
        "right": marked.right,
        "total": total(scores),
        "calls": [plain(call) | {"missed": marked.lacks(call.score)} for call in calls(scores)],
        "false": plain(marked.false),
        "note": drill.note,
    }


@router.get("/throw")
def throw_drill(chance: Chance, finish: bool = False) -> Json:
    view = practice.throw_drill(chance, finish=finish)
    return {"hand": codes(view.hand), "dealer": view.is_dealer, "scores": view.scores}


@router.post("/throw")
def mark_throw(body: ThrowAnswer) -> Json:
    view = throw_view(_cards(body.hand), dealer=body.dealer, scores=body.scores)
    return _verdict(judge(view, _cards(body.cards)))


@router.get("/mistake")
def past_mistake(history: TheHistory) -> Json:
    history.ledger.catch_up()
    found = mistakes.next_mistake(history.ledger.store)
    return _progress(history) | {"mistake": found and _mistake_json(found)}


@router.post("/mistake")
def retry_mistake(history: TheHistory, body: Retry) -> Json:
    mistake, judgement = mistakes.retry(
        history.ledger.store, body.game, body.at, _cards(body.cards)
    )
    return _verdict(judgement) | _progress(history) | {"played": codes(mistake.move.cards)}


def _cards(given: list[str]) -> Cards:
    cards = tuple(map(parse_card, given))
    check_one_pack(cards)
    return cards


def _progress(history: History) -> Json:
    waiting = sum(map(history.ledger.waiting, ("unlisted", "unreviewed")))
    return mistakes.progress(history.ledger.store) | {"unreviewed": waiting}


def _mistake_json(mistake: mistakes.Mistake) -> Json:
    """The game as it stood. What came next would give the old move, and hidden cards, away."""
    saved, move = mistake.saved, mistake.move
    story = story_json(saved.game, saved.players)
    del story["events"][move.at :]
    return {
        "game": saved.id,
        "at": move.at,
        "started": saved.started,
        "misses": mistake.misses,
        "story": story,
        "kind": move.view.phase,
        "playable": codes(move.view.playable),
        "thrown": codes(move.view.thrown),
    }


def _verdict(judgement: Judgement) -> Json:
    return {
        "right": not judgement.is_error,
        "verdict": judgement.verdict,
        "chosen": codes(judgement.chosen),
        "best": codes(judgement.best),
        "loss": judgement.loss,
        "why": judgement.why,
        "options": [
            {
                "place": place,
                "cards": codes(cards_of(option)),
                "win": option.win,
                "value": option.value,
                "chosen": option is judgement.option,
            }
            for place, option in enumerate(judgement.options, 1)
            if place <= _OPTIONS_SHOWN or option is judgement.option
        ],
    }
