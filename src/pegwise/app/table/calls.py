"""Playing at the table."""

from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta

from pegwise.app.errors import AppError
from pegwise.app.protocol import Body, Nothing, endpoint
from pegwise.app.store.saved import Ending
from pegwise.app.store.settings import Computer
from pegwise.app.table import company, seating, turns
from pegwise.app.table import moves as table
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.turns import Ask
from pegwise.app.table.view import Table, table_for
from pegwise.notation.cards import parse_card
from pegwise.rules.game import Game
from pegwise.rules.variants import GAMES, Counting, Match

GameName = Literal["six-card", "five-card", "three-handed"]
Chosen = Annotated[tuple[str, ...], Meta(max_length=6)]  # cards


class Which(Body, frozen=True):
    game: int


class Position(Which, frozen=True):
    """Where the page thinks the game stands."""

    revision: int


class Move(Position, frozen=True):
    move: Literal["cut", "throw", "lay", "claim", "continue"]
    cards: Chosen = ()
    points: int | None = None


class MatchTerms(Body, frozen=True):
    target: int
    american: bool = False


class NewGame(Body, frozen=True):
    rules: GameName = "six-card"
    counting: Counting = Counting.AUTO
    match: MatchTerms | None = None
    opponent: Computer | Literal["friend", "household"] | None = None
    # The rest are for a game between people.
    name: str | None = None
    coaching: bool = False
    third: Literal["friend", "simple", "otto"] = "otto"
    players: tuple[int, ...] = ()  # of the household


@endpoint("GET table")
def look(me: TableCaller, game: int = 0, revision: int = 0) -> Table | Nothing:
    """The table as the person sees it, or nothing if it still stands where the page says."""
    saved = table.current(me)
    if (saved.id, turns.place_of(saved, saved.seat_of(me.person)).revision) == (game, revision):
        return Nothing()
    return table_for(me, saved)


@endpoint("POST table/move")
def move(me: TableCaller, body: Move) -> Table:
    cards = tuple(map(parse_card, body.cards))
    return table_for(
        me, table.move(me, body.game, body.revision, Ask(body.move), cards, body.points)
    )


@endpoint("POST table/new")
def new_game(me: TableCaller, body: NewGame) -> Table:
    match = Match(body.match.target, body.match.american) if body.match else None
    game = Game.new(replace(GAMES[body.rules], counting=body.counting, match=match))
    if body.players and body.opponent != "household":
        raise AppError('Players are listed only for the opponent "household".')
    if body.opponent not in ("friend", "household"):
        opponent = body.opponent or seating.player_for(me.settings().opponent, game.rules)
        return table_for(me, table.put_on_table(me, seating.fresh(game, opponent, me.person)))
    with me.store.database.writing():
        if body.name is not None:
            company.rename(me, body.name)
        saved = company.gathered(me, game, body.opponent, body.players, body.third)
        return table_for(me, table.put_on_table(me, replace(saved, coaching=body.coaching)))


@endpoint("POST table/rematch")
def rematch(me: TableCaller, body: Position) -> Table:
    if table.in_play(me, body.game).shared:
        return table_for(me, company.rematch(me, body.game))
    return table_for(me, table.rematch(me, body.game, body.revision))


@endpoint("POST table/resign")
def resign(me: TableCaller, body: Which) -> Table:
    with me.store.database.writing():
        saved = table.in_play(me, body.game)
        return table_for(me, table.stop(me, saved, Ending("resigned", saved.seat_of(me.person))))


@endpoint("POST table/abandon")
def abandon(me: TableCaller, body: Which) -> Table:
    """A game that nobody joined and that was never dealt leaves nothing behind."""
    with me.store.database.writing():
        saved = table.in_play(me, body.game)
        if saved.people == (me.person,) and not saved.game.state.deal:
            me.store.remove(saved.id)
            saved = table.current(me)
            me.changed.add(saved.id)
            return table_for(me, saved)
        return table_for(me, table.stop(me, saved, Ending("abandoned", saved.seat_of(me.person))))


@endpoint("POST games/{game}/resume")
def resume(me: TableCaller, game: int) -> Table:
    return table_for(me, table.resume(me, game))
