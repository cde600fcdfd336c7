"""Playing at the table."""

from typing import Annotated, Literal

from msgspec import Meta

from pegwise.app.protocol import Body, Nothing, endpoint
from pegwise.app.table import leaving, moves, rematches, turns
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.turns import Ask
from pegwise.app.table.view import Table, table_for
from pegwise.notation.cards import parse_card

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


@endpoint("GET table")
def look(me: TableCaller, game: int = 0, revision: int = 0) -> Table | Nothing:
    """The table as the person sees it, or nothing if it still stands where the page says."""
    saved = moves.current(me)
    if (saved.id, turns.place_of(saved, saved.seat_of(me.person)).revision) == (game, revision):
        return Nothing()
    return table_for(me, saved)


@endpoint("POST table/move")
def move(me: TableCaller, body: Move) -> Table:
    cards = tuple(map(parse_card, body.cards))
    return table_for(
        me, moves.move(me, body.game, body.revision, Ask(body.move), cards, body.points)
    )


@endpoint("POST table/rematch")
def rematch(me: TableCaller, body: Position) -> Table:
    return table_for(me, rematches.rematch(me, body.game, body.revision))


@endpoint("POST table/resign")
def resign(me: TableCaller, body: Which) -> Table:
    with me.store.database.writing():
        return table_for(me, leaving.resign(me, moves.in_play(me, body.game)))


@endpoint("POST table/forfeit")
def forfeit(me: TableCaller, body: Which) -> Table:
    with me.store.database.writing():
        return table_for(me, leaving.call_forfeit(me, moves.in_play(me, body.game)))


@endpoint("POST table/abandon")
def abandon(me: TableCaller, body: Which) -> Table:
    with me.store.database.writing():
        saved = leaving.abandon(me, moves.in_play(me, body.game)) or moves.current(me)
        me.changed.add(saved.id)
        return table_for(me, saved)


@endpoint("POST table/seen")
def see_end(me: TableCaller, body: Which) -> Nothing:
    """The person has been shown how the game ended, so it no longer waits for them."""
    with me.store.database.writing():
        saved = moves.in_play(me, body.game)
        if (later := moves.end_seen(saved, me.person)).seats != saved.seats:
            moves.change(me, saved, later)
    return Nothing()


@endpoint("POST games/{game}/resume")
def resume(me: TableCaller, game: int) -> Table:
    return table_for(me, moves.resume(me, game))
