"""Playing with people: invitations, a person's several games, and passing one device."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from pegwise.app.errors import DamagedGameError, NotFoundError
from pegwise.app.protocol import Body, Payload, endpoint
from pegwise.app.store.saved import Origin, Saved, now
from pegwise.app.table import company, invitations, turns
from pegwise.app.table import moves as table
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.calls import Which
from pegwise.app.table.turns import Ask
from pegwise.app.table.view import Table, opponent_of, table_for
from pegwise.rules.events import Pegged
from pegwise.rules.variants import Rules

_LATELY = 1  # days for which a finished game with people stays among the tables, for a rematch
_LATEST = 20  # games with the computer, among which an unfinished one is looked for


class Invitation(Payload, frozen=True):
    host: str
    rules: Rules
    coaching: bool
    open: bool
    seated: bool
    game: int | None  # for someone who is seated


class Joining(Body, frozen=True):
    name: str | None = None


_NAMELESS = Joining()


class Address(Body, frozen=True):
    link: Annotated[str, Meta(pattern=r"^[ -~]+$", max_length=500)]


class Picture(Payload, frozen=True):
    image: str  # a data: URI


class OpenTable(Payload, frozen=True):
    game: int
    players: tuple[str, ...]
    seat: int
    opponent: str
    rules: Rules
    scores: tuple[int, ...]
    ask: Ask
    yours: bool  # it waits for this person
    current: bool
    moved: str


class OpenTables(Payload, frozen=True):
    tables: list[OpenTable]


class Friend(Payload, frozen=True):
    name: str
    games: int
    won: int
    lost: int  # to this friend; in three-handed a third player can win


class Friends(Payload, frozen=True):
    friends: list[Friend]


@endpoint("GET invites/{token}", anyone=True)
def invitation(me: TableCaller, token: str) -> Invitation:
    saved = invitations.game_of(me, token)
    seated = any(seat.person == me.person and seat.held for seat in saved.seats)
    game = saved.id if seated else None
    return Invitation(
        saved.players[0], saved.game.rules, saved.coaching, saved.inviting, seated, game
    )


@endpoint("POST invites/{token}", anyone=True)
def accept(me: TableCaller, token: str, body: Joining = _NAMELESS) -> Table:
    return table_for(me, company.join(me, token, body.name))


@endpoint("POST qr", slow=True)
def qr_code(me: TableCaller, body: Address) -> Picture:
    me.host.require_online()
    import segno

    return Picture(segno.make(body.link, micro=False).svg_data_uri(scale=6, light="#fff"))


@endpoint("GET tables", slow=True)
def open_tables(me: TableCaller) -> OpenTables:
    """The games with people, and the latest with the computer. Those that wait come first."""
    mine = "SELECT id FROM seats JOIN games ON id = game WHERE person = :me AND held"
    with me.store.database.reading() as sql:
        rows = sql.execute(
            f"{mine} AND shared = 1"
            " AND (finished IS NULL OR (behind AND ended IS NULL) OR (finished > :lately AND NOT"
            " EXISTS (SELECT 1 FROM games AS next WHERE next.id = games.rematch)))"
            " UNION SELECT * FROM (SELECT id FROM games WHERE id IN"
            f" ({mine} AND shared = 0 AND held = 1 ORDER BY game DESC LIMIT {_LATEST})"
            " AND finished IS NULL AND origin != :imported AND revision"
            " ORDER BY moved DESC, id DESC LIMIT 1)",
            {"me": me.person, "lately": now(days_ago=_LATELY), "imported": Origin.IMPORT},
        ).fetchall()
    current, found = me.people.current(me.person), []
    for (game,) in rows:
        with suppress(NotFoundError, DamagedGameError):
            found.append(_open_table(me.store.load(game), me.person, current))
    found.sort(key=lambda each: (each.yours, each.moved, each.game), reverse=True)
    return OpenTables(found)


def _open_table(saved: Saved, person: int, current: int | None) -> OpenTable:
    seat = saved.seat_of(person)
    place = turns.place_of(saved, seat)
    scores = list(saved.game.start.scores)  # as far as this seat has seen
    for event in saved.game.events[: place.events]:
        if isinstance(event, Pegged):
            scores[event.seat] = event.after
    return OpenTable(
        game=saved.id,
        players=saved.players,
        seat=seat,
        opponent=opponent_of(saved),
        rules=saved.game.rules,
        scores=tuple(scores),
        ask=place.ask,
        yours=place.ask not in (Ask.WAIT, Ask.OVER),
        current=saved.id == current,
        moved=saved.moved,
    )


@endpoint("GET tables/{game}")
def one_table(me: TableCaller, game: int) -> Table:
    """Any of a person's games, without putting it on their table."""
    return table_for(me, me.game(game))


@endpoint("POST table/pass")
def pass_device(me: TableCaller, body: Which) -> Table:
    """The player who is needed has taken the device."""
    with me.store.database.writing():
        saved = table.in_play(me, body.game)
        seat = turns.holder(saved, saved.seat_of(me.person))
        person = me.person if seat is None else saved.seats[seat].person or me.person
        me.people.switch(me.device, person)
        taker = replace(me, person=person, changed=set())
        return table_for(taker, table.put_on_table(taker, saved))


@endpoint("GET friends", slow=True)
def friends(me: TableCaller) -> Friends:
    """The running score against each, the most played first."""
    with me.store.database.reading() as sql:
        rows = sql.execute(
            "SELECT coalesce(name, against), count(*) AS played, sum(won), sum(NOT won)"
            " FROM results JOIN seats USING (game) LEFT JOIN people ON people.id = seats.person"
            " WHERE results.person = ? AND seats.person != results.person"
            " GROUP BY seats.person ORDER BY played DESC, 1",
            (me.person,),
        ).fetchall()
    return Friends([Friend(*row[:4]) for row in rows])
