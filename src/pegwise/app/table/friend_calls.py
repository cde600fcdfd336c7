"""Playing with people: invitations, a person's several games, and passing one device."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta

from pegwise.app.errors import DamagedGameError, NotFoundError
from pegwise.app.people.names import checked_name
from pegwise.app.protocol import Body, Payload, endpoint
from pegwise.app.store.results import Friend
from pegwise.app.store.saved import Saved, Status
from pegwise.app.table import invitations, leaving, moves, turns
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.calls import Which
from pegwise.app.table.person_calls import rename
from pegwise.app.table.turns import Ask
from pegwise.app.table.view import Table, opponent_of, table_for
from pegwise.rules.events import Pegged
from pegwise.rules.variants import Rules


class Vacancy(Payload, frozen=True):
    seat: int
    former: str | None  # who lost it
    partner: str | None  # who sits opposite


class Invitation(Payload, frozen=True):
    host: str
    rules: Rules
    coaching: bool
    open: bool
    seated: bool
    game: int | None  # for someone who is seated
    vacant: list[Vacancy]
    soon: bool  # a lost seat will be vacant when this deal ends
    over: bool
    has_games: bool  # the asker does, so a newcomer on their device must not join as them


class Joining(Body, frozen=True):
    """A name that is not the asker's own seats another player of the device."""

    name: str | None = None
    newcomer: bool = False  # likewise where the asker has no name yet
    seat: int | None = None


_NAMELESS = Joining()


class SeatAt(Which, frozen=True):
    seat: int


class Address(Body, frozen=True):
    link: Annotated[str, Meta(pattern=r"^[ -~]+$", max_length=500)]


class Picture(Payload, frozen=True):
    image: str  # a data: URI


Stage = Literal[
    "inviting",  # a seat is empty
    "asked",  # this person has been asked to play
    "lost",  # their seat is on offer to whoever opens the invitation
    "replaced",  # someone has taken their seat, and they may play on from where it was taken
    "playing",
    "overdue",  # they may claim the game
    "abandoning",  # another has asked to stop with no result
    "ended",  # since this person last looked
    "between-games",
    "finished",
]

_WAITS_FOR_YOU = ("asked", "lost", "replaced", "abandoning", "ended")


class OpenTable(Payload, frozen=True):
    game: int
    players: tuple[str, ...]
    seat: int
    opponent: str
    rules: Rules
    scores: tuple[int, ...]
    ask: Ask
    stage: Stage
    yours: bool  # it waits for this person
    current: bool
    moved: str


class OpenTables(Payload, frozen=True):
    tables: list[OpenTable]


class Friends(Payload, frozen=True):
    friends: list[Friend]


@endpoint("GET invites/{token}", anyone=True)
def invitation(me: TableCaller, token: str) -> Invitation:
    saved = invitations.game_of(me, token)
    seated = any(seat.person == me.person and seat.held for seat in saved.seats)
    hosts = [at for at, seat in enumerate(saved.seats) if seat.person and not seat.invited]
    return Invitation(
        host=saved.players[hosts[0] if hosts else 0],
        rules=saved.game.rules,
        coaching=saved.coaching,
        open=bool(saved.vacant),
        seated=seated,
        game=saved.id if seated else None,
        vacant=[_vacancy(saved, seat) for seat in saved.vacant],
        soon=not saved.vacant and invitations.link(me, saved) is not None,
        over=saved.over,
        has_games=me.store.has_played(me.person),
    )


def _vacancy(saved: Saved, seat: int) -> Vacancy:
    def name(number: int) -> str | None:
        return None if saved.seats[number].open else saved.players[number]

    partners = [name(other) for other in saved.game.rules.side_of(seat) if other != seat]
    return Vacancy(seat, name(seat), partners[0] if partners else None)


@endpoint("POST invites/{token}", anyone=True)
def accept(me: TableCaller, token: str, body: Joining = _NAMELESS) -> Table:
    with me.store.database.writing():
        invitations.game_of(me, token)
        if body.name is not None:
            me = _called(me, body.name, newcomer=body.newcomer)
        me.people.switch(me.device, me.person)  # the page goes on as the device's player
        return table_for(me, invitations.join(me, invitations.game_of(me, token), body.seat))


def _called(me: TableCaller, typed: str, *, newcomer: bool) -> TableCaller:
    """The device's player of this name, who is added if there is none. Nobody is renamed."""
    name = checked_name(typed)
    for member in me.people.household(me.device):
        if (member.name or "").casefold() == name.casefold():
            return replace(me, person=member.person)
    if me.people.name(me.person) is None and not newcomer:
        rename(me, name)
        return me
    person = me.people.add(name, me.host.limits.people)
    me.people.join(me.device, person)
    return replace(me, person=person)


@endpoint("POST table/reseat")
def reseat(me: TableCaller, body: SeatAt) -> Table:
    with me.store.database.writing():
        saved = moves.in_play(me, body.game)
        return table_for(me, invitations.offer_seat(me, saved, body.seat))


@endpoint("POST qr", slow=True)
def qr_code(me: TableCaller, body: Address) -> Picture:
    me.host.require_online()
    import segno

    return Picture(segno.make(body.link, micro=False).svg_data_uri(scale=6, light="#fff"))


@endpoint("GET tables", slow=True)
def open_tables(me: TableCaller) -> OpenTables:
    """The games with people, and the latest with the computer. Those that wait come first."""
    current, found = me.people.current(me.person), []
    for game in me.store.open_tables(me.person):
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
            for each in saved.game.rules.side_of(event.seat):
                scores[each] = event.after
    stage = _stage(saved, seat, place.ask)
    return OpenTable(
        game=saved.id,
        players=saved.players,
        seat=seat,
        opponent=opponent_of(saved),
        rules=saved.game.rules,
        scores=tuple(scores),
        ask=place.ask,
        stage=stage,
        yours=place.ask not in (Ask.WAIT, Ask.OVER) or stage in _WAITS_FOR_YOU,
        current=saved.id == current,
        moved=saved.moved,
    )


def _stage(saved: Saved, seat: int, ask: Ask) -> Stage:
    status = saved.seats[seat].status
    if ask is Ask.OVER:
        if saved.shared and status is not Status.DONE:
            return "ended"
        return "between-games" if saved.between_games else "finished"
    if status is Status.ASKED:
        return "replaced" if saved.seats_that_are(Status.AWAY) else "asked"
    if status is Status.LOST:
        return "lost"
    if leaving.overdue(saved, seat):
        return "overdue"
    if saved.seats_that_are(Status.ABANDONING) and status is not Status.ABANDONING:
        return "abandoning"
    return "inviting" if saved.missing and ask is Ask.WAIT else "playing"


@endpoint("GET tables/{game}")
def one_table(me: TableCaller, game: int) -> Table:
    """Any of a person's games, without putting it on their table."""
    return table_for(me, me.game(game))


@endpoint("POST table/pass")
def pass_device(me: TableCaller, body: Which) -> Table:
    """The player who is needed has taken the device."""
    with me.store.database.writing():
        saved = moves.in_play(me, body.game)
        seat = turns.holder(saved, saved.seat_of(me.person))
        person = me.person if seat is None else saved.seats[seat].person or me.person
        me.people.switch(me.device, person)
        taker = replace(me, person=person)
        return table_for(taker, moves.put_on_table(taker, saved))


@endpoint("GET friends", slow=True)
def friends(me: TableCaller) -> Friends:
    """The running score against each, the most played first."""
    return Friends(me.store.results.friends(me.person))
