"""Stopping a game short. Once it is dealt, nobody can make it no result on their own."""

from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import DamagedGameError
from pegwise.app.store.saved import Ending, Origin, Saved, Seat, Status, now
from pegwise.app.table import moves, rematches, turns
from pegwise.app.table.caller import TableCaller
from pegwise.rules.errors import IllegalError

ABSENCE = 7  # days without a move, after which the others need not wait for someone


def resign(me: TableCaller, saved: Saved) -> Saved:
    """For the person's whole side."""
    _require_going(saved)
    if not saved.dealt:
        raise IllegalError("No cards have been dealt, so there is nothing to resign. Abandon it.")
    return _end(me, saved, Ending("resigned", saved.seat_of(me.person)))


def abandon(me: TableCaller, saved: Saved) -> Saved | None:
    """End it with no result, or ask the others to. Gives None if it is no longer the person's."""
    _require_going(saved)
    seat = saved.seat_of(me.person)
    if not saved.dealt:
        return _leave_undealt(me, saved, seat)
    if must_agree(saved, seat):
        return moves.change(me, saved, saved.with_status(saved.sharing(seat), Status.ABANDONING))
    first_to_ask = next(iter(saved.seats_that_are(Status.ABANDONING)), seat)
    return _end(me, saved, Ending("abandoned", first_to_ask))


def call_forfeit(me: TableCaller, saved: Saved) -> Saved:
    """The opponent who has kept the game waiting loses it."""
    _require_going(saved)
    if not (late := overdue(saved, saved.seat_of(me.person))):
        raise IllegalError(
            "A game can be claimed only when an opponent, and not your own side, has kept it "
            "waiting for a week."
        )
    return _end(me, saved, Ending("forfeited", late[0]))


def overdue(saved: Saved, seat: int) -> list[int]:
    """The opponents from whom this seat may claim the game."""
    absent = _absent(saved)
    return [] if set(absent) & set(_own(saved, seat)) else absent


def must_agree(saved: Saved, seat: int) -> list[int]:
    """The seats whose consent this one still needs, to abandon the game."""
    absent = set(_absent(saved))
    if not saved.dealt or absent - set(_own(saved, seat)):
        return []
    excused = {*absent, *saved.sharing(seat), *saved.seats_that_are(Status.ABANDONING)}
    return [number for number in _playing(saved) if number not in excused]


def _absent(saved: Saved) -> list[int]:
    """The people who have kept the game waiting for too long."""
    if saved.over or not saved.dealt or saved.moved >= now(days_ago=ABSENCE):
        return []
    awaited = saved.missing or turns.awaited(saved.game.state)
    return [number for number in _playing(saved) if number in awaited]


def _playing(saved: Saved) -> list[int]:
    return [number for number, seat in enumerate(saved.seats) if seat.person and seat.held]


def _own(saved: Saved, seat: int) -> tuple[int, ...]:
    """The seats of this one's side, and of its device."""
    return (*saved.game.rules.side_of(seat), *saved.sharing(seat))


def leave(me: TableCaller, game_id: int) -> None:
    """Before a person lets go of a game: nobody is left waiting, and no loss is escaped."""
    with suppress(DamagedGameError):
        saved = me.game(game_id)
        if _owes_next_game(me, saved):
            saved = rematches.deal_next(me, saved)
        if not saved.shared or saved.over:
            return
        seat = saved.seat_of(me.person)
        if must_agree(saved, seat) or (saved.dealt and len(saved.sharing(seat)) > 1):
            resign(me, saved)
        else:
            abandon(me, saved)


def _owes_next_game(me: TableCaller, saved: Saved) -> bool:
    """Whether others wait to go on with its match. Deleting is also how an import is undone."""
    return (
        saved.shared
        and saved.between_games
        and all(seat.held and not seat.open for seat in saved.seats)
        and (saved.by_link or saved.origin is not Origin.IMPORT)
        and not (saved.game.real_cards or me.store.following(saved.id))
    )


def _leave_undealt(me: TableCaller, saved: Saved, seat: int) -> Saved | None:
    """A guest gives up only their own seat. A table that nobody joined leaves nothing behind."""
    mine = saved.seats[seat]
    others = [each for each in saved.seats if each.person not in (None, me.person)]
    if all(each.status is Status.ASKED for each in others):
        me.store.remove(saved.id)
        return None
    host_waits = any(not each.invited and each.status is Status.SEATED for each in others)
    declines = mine.status is Status.ASKED and sum(each.invited for each in saved.seats) == 1
    if not mine.invited or not host_waits or declines:
        return _end(me, saved, Ending("abandoned", seat))
    labels = (*saved.players[:seat], "Friend", *saved.players[seat + 1 :])
    later = saved.with_seat(seat, Seat(invited=True))
    moves.change(me, saved, replace(later, players=labels, seatings=saved.seatings + 1))
    me.store.take_off_table(saved.id, me.person)
    return None


def _end(me: TableCaller, saved: Saved, ending: Ending) -> Saved:
    later = replace(saved, ended=ending)
    # Those who never took their seats need not be told.
    later = later.with_status(saved.seats_that_are(Status.ASKED), Status.DONE)
    return moves.change(me, saved, moves.end_seen(later, me.person))


def _require_going(saved: Saved) -> None:
    if saved.over:
        raise IllegalError("The game is over already.")
