"""Reviewing a stored game, retaking its decisions, and playing its deals from the other seat."""

from dataclasses import replace

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from pegwise.coach import luck
from pegwise.coach.miscounts import Miscount
from pegwise.coach.reasons.words import made
from pegwise.coach.review import (
    Decision,
    Judgement,
    cards_of,
    judge,
    moves_known_to,
    settled_events,
)
from pegwise.coach.review_report import Review, chances, review
from pegwise.rules.cards import codes
from pegwise.rules.errors import PegwiseError
from pegwise.rules.events import Source
from pegwise.rules.notation import parse_cards
from pegwise.rules.speech import say_count
from pegwise.server import seating
from pegwise.server.errors import NotFoundError
from pegwise.server.routes.common import TheTable, table_response
from pegwise.server.seating import YOU
from pegwise.server.store import Origin, Saved
from pegwise.server.wire import Json, story_json

router = APIRouter(prefix="/api")


@router.get("/games/{game}/review")
def review_game(table: TheTable, game: int) -> Response:
    saved = table.store.load(game)
    reviewed = review(saved.game, YOU)
    return JSONResponse(
        {
            "scores": saved.game.state.scores,
            "winner": saved.game.state.winner,
            "skunk": saved.game.state.skunk,
            "swappable": _swappable(saved),
            "sides": [_side_json(saved, reviewed, seat) for seat in range(2)],
            "luck": _luck_json(saved, reviewed),
            "miscounts": [
                {
                    "deal": miscount.deal,
                    "seat": miscount.seat,
                    "source": miscount.source,
                    "claimed": miscount.claimed,
                    "worth": miscount.worth,
                    "lost": miscount.points_lost,
                    "said": _as_said(miscount),
                }
                for miscount in reviewed.miscounts
            ],
        }
    )


@router.get("/games/{game}/review/{at}")
def try_again(table: TheTable, game: int, at: int, cards: str) -> Response:
    """Judge another move in the decision that followed `at` events. Nothing is stored."""
    for move in moves_known_to(table.store.load(game).game, YOU):
        if move.at == at:
            return JSONResponse(_judgement_json(judge(move.view, parse_cards(cards))))
    raise NotFoundError("The review has no decision at that point of the game.")


@router.post("/games/{game}/swap")
def swap(table: TheTable, game: int) -> Response:
    return table_response(table, table.sit(_swapped(table.store.load(game))))


def _swapped(saved: Saved) -> Saved:
    game, stacked = luck.swapped(seating.playable(saved).game)
    return replace(seating.fresh(game, saved.opponent), origin=Origin.SWAPPED, stacked=stacked)


def _swappable(saved: Saved) -> bool:
    try:
        _swapped(saved)
    except PegwiseError:
        return False
    return True


def _side_json(saved: Saved, reviewed: Review, seat: int) -> Json:
    """The game from one seat. The opponent's story stops where the finished deals do."""
    story = story_json(saved.game, saved.players, seat)
    if seat != YOU:
        del story["events"][settled_events(saved.game) :]
    return {
        "story": story,
        "chances": chances(saved.game, reviewed, seat),
        "decisions": [_decision_json(each) for each in reviewed.decisions if each.seat == seat],
    }


def _decision_json(decision: Decision) -> Json:
    view = decision.view
    return _judgement_json(decision) | {
        "win": decision.option.win,
        "deal": decision.deal,
        "at": decision.at,
        "kind": decision.kind,
        "hand": codes(view.hand),
        "playable": codes(view.playable),
        "dealer": view.is_dealer,
        "count": view.count,
        "scores": (view.scores[view.seat], view.scores[1 - view.seat]),
        "options": [
            {"cards": codes(cards_of(option)), "win": option.win, "value": option.value}
            for option in decision.options
        ],
    }


def _judgement_json(judgement: Judgement) -> Json:
    return {
        "chosen": codes(judgement.chosen),
        "best": codes(judgement.best),
        "loss": judgement.loss,
        "points": judgement.points_lost,
        "verdict": judgement.verdict,
        "why": judgement.why,
        "like_otto": judgement.is_error and _like_otto(judgement),
    }


def _like_otto(judgement: Judgement) -> bool:
    """Hints are Otto's by default, and someone who took one will wonder why it is marked down."""
    otto, view = seating.adviser("otto"), judgement.view
    if judgement.kind == "throw":
        return sorted(otto.throw_options(view)[0].throw) == sorted(judgement.chosen)
    return otto.play_options(view)[0].card.rank == judgement.chosen[0].rank


def _as_said(miscount: Miscount) -> str:
    """What was really there."""
    if miscount.scores and miscount.source in (Source.PLAY, Source.HEELS):
        return made(miscount.scores)
    return say_count(miscount.scores)


def _luck_json(saved: Saved, reviewed: Review) -> Json | None:
    if not (deals := reviewed.deals_shown(YOU)):
        return None
    whole = luck.whole(deals)
    return {
        "words": luck.in_words(whole, saved.players),
        "whole": whole.parts(),
        "deals": [deal.parts() for deal in deals],
    }
