"""Help at the table: hints, the warning before a costly throw, and the guided first hand."""

from dataclasses import replace

from fastapi import APIRouter, Response
from pydantic import Field

from pegwise.coach import hints
from pegwise.coach.lesson import FIRST_HAND
from pegwise.rules.game import Game
from pegwise.rules.notation import parse_card
from pegwise.server import seating
from pegwise.server.routes.common import Position, TheTable, table_response
from pegwise.server.settings import load_settings
from pegwise.server.store import Origin, Saved, Store
from pegwise.server.wire import Json, plain

router = APIRouter(prefix="/api/table")


class Throw(Position):
    cards: list[str] = Field(max_length=6)


@router.get("/hint")
def hint(table: TheTable, game: int, revision: int) -> Json:
    saved = table.at(game, revision)
    name = _adviser_name(saved, table.store)
    found = hints.hint(saved.game.view(seating.YOU), seating.adviser(name))
    return {"from": name, **plain(found)}


@router.post("/warning")
def warning(table: TheTable, body: Throw) -> Json | None:
    """A better throw if this one is costly, and otherwise null. Nothing is thrown."""
    saved = table.at(body.game, body.revision)
    name = _adviser_name(saved, table.store)
    cards = tuple(map(parse_card, body.cards))
    found = hints.warning(saved.game.view(seating.YOU), cards, seating.adviser(name))
    return {"from": name, **plain(found)} if found else None


@router.post("/lesson")
def lesson(table: TheTable) -> Response:
    game = seating.fresh(Game.new(dealer=seating.YOU), "otto")
    guided = replace(game, origin=Origin.LESSON, stacked=(FIRST_HAND,))
    return table_response(table, table.sit(guided))


def _adviser_name(saved: Saved, store: Store) -> str:
    return seating.able(load_settings(store).hints, saved.game.rules)
