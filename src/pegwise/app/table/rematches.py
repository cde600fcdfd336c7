"""The game after this one: a rematch, or the next of a match."""

from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import AppError, NotFoundError
from pegwise.app.store.saved import Origin, Saved, Seat, Status
from pegwise.app.table import moves, seating
from pegwise.app.table.caller import TableCaller
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action


def rematch(me: TableCaller, game_id: int, revision: int) -> Saved:
    """Whoever asks first begins it, and the others join that game."""
    if not moves.in_play(me, game_id).shared:  # the computer thinks outside any transaction
        ended = moves.at(me, game_id, revision)
        return _begun(me, ended) or moves.put_on_table(me, _next(me, ended), leaving=ended)
    with me.store.database.writing():
        ended = me.game(game_id)
        if not (following := _begun(me, ended)):
            following = moves.put_on_table(me, _next(me, ended))
        moves.change(me, ended, moves.end_seen(replace(ended, rematch=following.id), me.person))
        return following


def deal_next(me: TableCaller, ended: Saved) -> Saved:
    """The next game of a match that must be resigned, which no limit on games may prevent."""
    saved = me.store.add(_next(me, ended))
    moves.change(me, ended, replace(ended, rematch=saved.id))
    deal = automatic_action(saved.game.state, me.packs.next_for(saved, saved.game))
    return me.store.update(saved, saved.game.after(deal))


def _begun(me: TableCaller, ended: Saved) -> Saved | None:
    """Take up the next game if there is one. A match never forks, so it goes on where it stands."""
    latest = ended.id
    while following := me.store.following(latest):
        latest = following
    if latest == ended.id and ended.rematch and me.store.is_going(ended.rematch):
        latest = ended.rematch
    with suppress(NotFoundError):  # the person has deleted it
        return moves.resume(me, latest) if latest != ended.id else None
    return None


def _next(me: TableCaller, ended: Saved) -> Saved:
    rules = ended.game.rules
    if ended.ended:  # whoever resigned or forfeited has lost, and deals
        game = Game.new(rules, dealer=None if ended.winner is None else ended.ended.seat)
    elif ended.between_games:
        game = ended.game.rematch()
    else:
        game = Game.new(rules, dealer=ended.game.rematch().start.dealer)
    restored = ended.between_games and ended.origin is Origin.IMPORT and me.host.secret
    if not restored and any(seat.open or not seat.held for seat in ended.seats):
        raise AppError("Not everyone is still at this table. Start a new game to invite them.")
    seats = [_seat_again(me, ended, number) for number in range(rules.seats)]
    follows = ended.id if ended.between_games else None
    saved = replace(seating.seated(game, seats), coaching=ended.coaching, follows=follows)
    return seating.named(me, saved)


def _seat_again(me: TableCaller, ended: Saved, number: int) -> Seat:
    """A match binds its players. For any other game, people on other devices are asked first."""
    seat = ended.seats[number]
    if seat.computer:
        if ended.shared or ended.between_games or len(ended.computers) > 1:
            return seat
        return Seat(computer=me.settings().opponent)
    if not seat.held:  # a friend in a restored match, who comes back by a link
        return Seat(invited=True)
    if seat.status is Status.LOST:
        return seat._replace(behind=0)
    agreed = ended.between_games or number in ended.sharing(ended.seat_of(me.person))
    return seat._replace(behind=0, status=Status.SEATED if agreed else Status.ASKED)
