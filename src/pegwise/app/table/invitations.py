"""An invitation's token is its game's id and a signature, so the database holds none."""

import hmac
import re
from base64 import urlsafe_b64encode
from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import AppError, ConflictError, NotFoundError
from pegwise.app.store.saved import Saved, Seat, Status
from pegwise.app.table import moves, seating, turns
from pegwise.app.table.caller import TableCaller

_SIGNATURE = 18  # bytes


def link(me: TableCaller, saved: Saved) -> str | None:
    """While it has a seat to give, now or at the end of this deal."""
    if saved.over or not (saved.vacant or saved.seats_that_are(Status.LOST)):
        return None
    return f"{me.host.address}join/{_token(me, saved)}"


def game_of(me: TableCaller, token: str) -> Saved:
    found = re.fullmatch(r"([0-9]{1,18})-[\w-]+", token, re.ASCII)
    if found and me.host.secret is not None:
        with suppress(NotFoundError):
            saved = me.store.load(int(found[1]))
            if saved.by_link and hmac.compare_digest(token, _token(me, saved)):
                return saved
    raise NotFoundError("This invitation is not known. It may have been withdrawn.")


def join(me: TableCaller, saved: Saved, seat: int | None) -> Saved:
    """Take this vacant seat, or the first. Someone who is at the table returns to it."""
    if me.person not in saved.people:
        if not saved.vacant:
            raise ConflictError("This invitation is closed: there is no seat left at the table.")
        seat = saved.vacant[0] if seat is None else seat
        if seat not in saved.vacant:
            raise ConflictError("That seat is not free. Open the link again to choose another.")
        moves.require_room(me, me.person, shared=True)
        if former := saved.seats[seat].person:
            me.store.take_off_table(saved.id, former)
            if saved.seats[seat].held and (saved.dealt or saved.follows):
                me.changed.add(me.store.add(_copy_for(saved, seat)).id)
        later = seating.named(me, saved.with_seat(seat, Seat(me.person, invited=True)))
        moves.change(me, saved, replace(later, seatings=saved.seatings + 1))
    return moves.resume(me, saved.id)


def _copy_for(saved: Saved, seat: int) -> Saved:
    """The game as it stands, for the player who is replaced. Only they have it, until they play on.

    Nothing can tell a friend's other browser from the host's, so this is what stops a host who is
    losing from taking the seat and throwing the game.
    """
    seats = [
        each._replace(held=False, status=Status.AWAY) if each.person and each.held else each
        for each in saved.seats
    ]
    seats[seat] = saved.seats[seat]._replace(status=Status.ASKED)
    return replace(saved, seats=tuple(seats), follows=None)


def offer_seat(me: TableCaller, saved: Saved, seat: int) -> Saved:
    """Let the invitation fill a friend's seat again. It is theirs until someone else takes it."""
    me.host.require_online()
    if seat not in offerable(saved, saved.seat_of(me.person)):
        raise AppError("Only a table's host can offer a seat again, and only a guest's.")
    if seat in me.present_at(saved):
        raise AppError(f"{saved.players[seat]} has this table open, so the seat is not lost.")
    awaited = turns.awaited(saved.game.state)
    if seat not in awaited and set(awaited) & set(saved.sharing(saved.seat_of(me.person))):
        # Or each offer would begin the week that the host may keep the game waiting afresh.
        raise AppError("It is your move. Make it, and then offer the seat.")
    later = saved.with_seat(seat, saved.seats[seat]._replace(invited=True, status=Status.LOST))
    game = moves.carried_on(me, later, saved.game)
    return moves.change(me, saved, replace(later, game=game, seatings=saved.seatings + 1))


def offerable(saved: Saved, by: int) -> list[int]:
    """The seats that the player in this one may offer again."""
    if saved.over or saved.seats[by].invited:
        return []
    return [
        number
        for number, seat in enumerate(saved.seats)
        if seat.person and (seat.invited or not seat.held) and seat.status is not Status.LOST
    ]


def _token(me: TableCaller, saved: Saved) -> str:
    signed = f"{saved.id} {saved.started}".encode()
    signature = hmac.digest(me.host.secret or b"", signed, "sha256")
    return f"{saved.id}-{urlsafe_b64encode(signature[:_SIGNATURE]).decode()}"
