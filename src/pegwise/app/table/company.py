"""Games between people: seating them, their names, and what happens when one of them leaves."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import AppError, ConflictError, DamagedGameError, NotFoundError
from pegwise.app.people.names import checked_name, unused_name
from pegwise.app.store.saved import Ending, Saved, Seat
from pegwise.app.table import invitations, seating
from pegwise.app.table import moves as table
from pegwise.app.table.caller import TableCaller
from pegwise.rules.game import Game


def rename(me: TableCaller, typed: str) -> None:
    """Games that are going on take the new name. Finished ones stay as they were."""
    name = checked_name(typed)
    with me.store.database.writing():
        if name == me.people.name(me.person):
            return
        me.people.rename(me.person, unused_name(me, name, but=me.person))
        for game in me.store.unfinished_with_people(me.person):
            with suppress(DamagedGameError):
                saved = me.store.load(game)
                table.change(me, saved, replace(saved, players=_names(me, saved.seats)))


def gathered(
    me: TableCaller, game: Game, opponent: str, players: Sequence[int], third: str
) -> Saved:
    """A new game for invited friends, or for these players of the device's household."""
    if opponent == "friend":
        me.host.require_online()
        others = [
            Seat(invited=True),
            Seat(invited=True) if third == "friend" else Seat(computer=third),
        ]
    else:
        members = {member.person for member in me.people.household(me.device)}
        if not members.issuperset(players):
            raise NotFoundError("That player is not on this device.")
        if not 0 < len(players) == len({*players} - {me.person}) < game.rules.seats:
            wanted = "one or two other players" if game.rules.seats > 2 else "one other player"
            raise AppError(f"Choose {wanted} of this household.")
        if third == "friend" and len(players) + 1 < game.rules.seats:
            raise AppError("A game on one device cannot take a friend on another.")
        others = [*map(Seat, players), Seat(computer=third)]
    seats = (Seat(me.person), *others)[: game.rules.seats]
    return Saved(game, _names(me, seats), seats)


def join(me: TableCaller, token: str, name: str | None) -> Saved:
    with me.store.database.writing():
        if not invitations.game_of(me, token).inviting:
            raise ConflictError("This invitation is closed: there is no seat left at the table.")
        if name is not None:
            rename(me, name)
        saved = invitations.game_of(me, token)
        if me.person not in saved.people:
            table.require_room(me, me.person, shared=True)
            later = saved.with_seat(
                [seat.open for seat in saved.seats].index(True), Seat(me.person, invited=True)
            )
            table.change(me, saved, replace(later, players=_names(me, later.seats)))
        return table.resume(me, saved.id)


def rematch(me: TableCaller, game_id: int) -> Saved:
    """Whoever asks first begins it, and the others join that game."""
    with me.store.database.writing():
        ended = me.game(game_id)
        if ended.rematch:
            with suppress(NotFoundError):  # it may have been deleted since
                return table.resume(me, ended.rematch)
        following = seating.rematch(ended, me.settings().opponent)
        following = table.put_on_table(me, replace(following, players=_names(me, following.seats)))
        table.change(me, ended, replace(ended, rematch=following.id))
        return following


def walk_out(me: TableCaller, game_id: int) -> None:
    """Before a person lets go of a game: nobody is to be left waiting for them."""
    with suppress(DamagedGameError):
        saved = me.game(game_id)
        if saved.shared and not saved.over:
            table.stop(me, saved, Ending("abandoned", saved.seat_of(me.person)))


def _names(me: TableCaller, seats: Sequence[Seat]) -> tuple[str, ...]:
    def name(number: int, seat: Seat) -> str:
        if seat.person:
            return me.people.name(seat.person) or f"Player {number + 1}"
        return seating.NAMES[seat.computer][0] if seat.computer else "Friend"

    return tuple(name(*each) for each in enumerate(seats))
