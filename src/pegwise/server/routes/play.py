"""Playing at the table."""

from dataclasses import replace
from typing import Literal

from fastapi import APIRouter, Response
from pydantic import Field

from pegwise.rules.game import Game
from pegwise.rules.notation import parse_card
from pegwise.rules.variants import GAMES, Counting, Match
from pegwise.server import seating
from pegwise.server.routes.common import Body, Position, TheTable, table_response
from pegwise.server.settings import Opponent, Settings, change_settings, load_settings
from pegwise.server.store import Origin
from pegwise.server.table import Ask

router = APIRouter(prefix="/api")


class Move(Position):
    move: Literal["cut", "throw", "lay", "claim", "continue"]
    cards: list[str] = Field(default=[], max_length=6)
    points: int | None = None


class MatchTerms(Body):
    target: int
    american: bool = False


class NewGame(Body):
    rules: Literal["six-card", "five-card", "three-handed"] = "six-card"
    counting: Literal["auto", "self", "muggins"] = "auto"
    match: MatchTerms | None = None
    opponent: Opponent | None = None


@router.get("/table")
def look(table: TheTable, game: int = 0, revision: int = 0) -> Response:
    """The table as the person sees it, or 204 if it still stands where the page says."""
    saved = table.current()
    if (saved.id, saved.revision) == (game, revision):
        return Response(status_code=204)
    return table_response(table, saved)


@router.post("/table/move")
def move(table: TheTable, body: Move) -> Response:
    cards = tuple(map(parse_card, body.cards))
    saved = table.move(table.at(body.game, body.revision), Ask(body.move), cards, body.points)
    return table_response(table, saved)


@router.post("/table/new")
def new_game(table: TheTable, body: NewGame) -> Response:
    match = Match(body.match.target, body.match.american) if body.match else None
    rules = replace(GAMES[body.rules], counting=Counting(body.counting), match=match)
    opponent = body.opponent or seating.able(load_settings(table.store).opponent, rules)
    return table_response(table, table.sit(seating.fresh(Game.new(rules), opponent)))


@router.post("/table/rematch")
def rematch(table: TheTable, body: Position) -> Response:
    return table_response(table, table.rematch(table.at(body.game, body.revision)))


@router.post("/games/{game}/resume")
def resume(table: TheTable, game: int) -> Response:
    return table_response(table, table.resume(game))


@router.get("/settings")
def settings(table: TheTable) -> Settings:
    return load_settings(table.store)


@router.patch("/settings")
def change(table: TheTable, body: Settings) -> Settings:
    changed = change_settings(table.store, body)
    saved = table.current()
    opponent = seating.able(changed.opponent, saved.game.rules)
    # Until the cards are dealt, a new opponent can simply take the seat.
    undealt = saved.origin is Origin.TABLE and not saved.game.state.deal
    if "opponent" in body.model_fields_set and undealt and opponent != saved.opponent:
        table.sit(seating.fresh(saved.game, opponent), leaving=saved)
    return changed
