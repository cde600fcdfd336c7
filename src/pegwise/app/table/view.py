"""The table as one seat is shown it."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, NamedTuple

from pegwise.app.protocol import Payload
from pegwise.app.store.games import IN_MEMORY
from pegwise.app.store.matches import MatchGame
from pegwise.app.store.saved import Origin, Saved, Status
from pegwise.app.table import invitations, leaving, turns
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.events import SeenGame, encode, json_array
from pegwise.app.table.turns import Ask, Place
from pegwise.rules.cards import Cards
from pegwise.rules.events import DealEnded, Event
from pegwise.rules.game import HowStopped
from pegwise.rules.sheet import Row, score_sheet


class MatchSheet(Payload, frozen=True):
    number: int | None  # of this game
    opening: tuple[int, ...]
    standing: tuple[int, ...]
    over: bool
    games: list[MatchGame]  # given only between games


class SeatView(Payload, frozen=True):
    kind: Literal["person", "computer", "open"]
    player: int | str | None  # a person's number, or which computer player
    here: bool  # played on the viewer's device
    status: Status
    connected: bool
    awaited: bool


class Ended(Payload, frozen=True):
    how: HowStopped
    seat: int
    winner: int | None


class Table(SeenGame, frozen=True):
    game: int
    revision: int
    opponent: str
    origin: Origin
    ask: Ask
    playable: Cards
    sheet: tuple[Row, ...]
    match: MatchSheet | None
    seats: list[SeatView]
    counted: bool  # it will be in the statistics
    coaching: bool  # hints and the review are allowed now
    invite: str | None
    reachable: bool  # another device can open that link
    ended: Ended | None
    rematch: bool  # another player has begun the next game
    must_agree: list[int]  # the seats whose consent is still needed to abandon the game
    overdue: list[int]  # the opponents from whom the viewer may claim the game
    offerable: list[int]  # the seats that the viewer may offer again by the invitation
    holder: int | None  # who should have a device that is passed round
    score: list[int] | None  # games won between these people, by seat


class Pushed(Payload, frozen=True):
    """The message that one of a person's games has changed."""

    game: int
    current: bool  # it is the one on their table
    table: Table


def table_for(me: TableCaller, saved: Saved) -> Table:
    seat = saved.seat_of(me.person)
    game, place = saved.game, turns.place_of(saved, seat)
    encoded = _encoded(saved.id, seat, game.events[: place.events])
    all_seated = not any(each.open for each in saved.seats)
    return Table(
        rules=game.rules,
        players=saved.players,
        seat=seat,
        start=game.start.scores,
        events=json_array(encoded.json),
        game=saved.id,
        revision=place.revision,
        opponent=opponent_of(saved),
        origin=saved.origin,
        ask=place.ask,
        playable=game.view(seat).playable if place.ask is Ask.LAY else (),
        sheet=encoded.sheet,
        match=_match(me, saved, place) if game.rules.match else None,
        seats=_seats(me, saved, seat, place),
        counted=saved.counted,
        coaching=saved.coached,
        invite=invitations.link(me, saved),
        reachable=me.host.reachable,
        ended=ended(saved),
        rematch=place.ask is Ask.OVER and me.store.is_going(saved.rematch),
        must_agree=leaving.must_agree(saved, seat) if saved.shared else [],
        overdue=leaving.overdue(saved, seat),
        offerable=invitations.offerable(saved, seat) if me.host.secret else [],
        holder=turns.holder(saved, seat),
        score=_score(me, saved, seat, place) if saved.shared and all_seated else None,
    )


def opponent_of(saved: Saved) -> str:
    """The kind of table, in one word."""
    if saved.shared:
        return "friend" if saved.by_link else "household"
    return saved.computer or ""


def ended(saved: Saved) -> Ended | None:
    return Ended(*saved.ended, saved.winner) if saved.ended else None


class _Encoded(NamedTuple):
    events: tuple[Event, ...] = ()
    json: tuple[bytes, ...] = ()  # of each
    sheet: tuple[Row, ...] = ()


@dataclass(slots=True)
class _Slot:
    encoded: _Encoded


@lru_cache(2 * IN_MEMORY)
def _slot(game_id: int, seat: int) -> _Slot:
    return _Slot(_Encoded())


def _encoded(game_id: int, seat: int, events: tuple[Event, ...]) -> _Encoded:
    """Each answer holds the whole game, but only what is new since the last is worked out."""
    slot = _slot(game_id, seat)
    known = slot.encoded
    if events[: len(known.events)] != known.events:
        known = _Encoded()
    new = events[len(known.events) :]
    deal_ended = any(isinstance(event, DealEnded) for event in new)
    sheet = score_sheet(events) if deal_ended else known.sheet
    json = known.json + tuple(encode(event, seat) for event in new)
    slot.encoded = encoded = _Encoded(events, json, sheet)
    return encoded


def _match(me: TableCaller, saved: Saved, place: Place) -> MatchSheet:
    state = saved.game.state
    if place.ask is not Ask.OVER:
        return MatchSheet(saved.number, state.opening_standing, state.opening_standing, False, [])
    games = me.store.match_sheet(saved.id)
    return MatchSheet(saved.number, state.opening_standing, state.standing, saved.match_over, games)


def _seats(me: TableCaller, saved: Saved, seat: int, place: Place) -> list[SeatView]:
    if place.ask in (Ask.CUT, Ask.CONTINUE):
        awaited: tuple[int, ...] = (seat,)
    else:
        awaited = () if saved.over else saved.missing or turns.awaited(saved.game.state)
    here = saved.sharing(seat)
    present = me.present_at(saved) if saved.by_link else set()
    return [
        SeatView(
            "person" if each.person else "computer" if each.computer else "open",
            player=each.person or each.computer,
            here=number in here,
            status=each.status,
            connected=number in here or number in present or each.computer is not None,
            awaited=number in awaited,
        )
        for number, each in enumerate(saved.seats)
    ]


def _score(me: TableCaller, saved: Saved, seat: int, place: Place) -> list[int]:
    """Of the games that this seat's person has not deleted."""
    wins = me.store.results.wins(saved, seat)
    # This game's result is not given away while counts are still to see.
    winner = saved.winner if place.ask is Ask.OVER else None
    winners = () if winner is None else saved.game.rules.side_of(winner)
    return [games + 1 if at in winners else games for at, games in enumerate(wins)]
