"""Judging a score sheet, and keeping its game in the players' histories while it is won."""

import secrets
from dataclasses import replace
from datetime import UTC, datetime

from pegwise.app.board.sheet import ScoreSheet, game_on
from pegwise.app.errors import AppError, StaleError
from pegwise.app.people.names import checked_name
from pegwise.app.protocol import Payload, endpoint
from pegwise.app.store import sheets
from pegwise.app.store.identities import absent_person
from pegwise.app.store.saved import Origin, Saved, Seat, Status, now
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.moves import require_room
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules


class Ruling(Payload, frozen=True):
    """What the rules make of a sheet. It holds no card."""

    rules: Rules
    sides: tuple[tuple[int, ...], ...]
    opening_standing: tuple[int, ...]  # match points by side, before the game
    standing: tuple[int, ...]
    match_over: bool
    winner: int | None
    skunk: int
    next_dealer: int | None
    left_out: list[int]  # the deals in which a noted hand could not be right
    game: int | None  # as it is stored, if it is won and anyone but guests played


@endpoint("POST board/sheet", slow=True)
def judge(me: TableCaller, body: ScoreSheet) -> Ruling:
    """It may be sent any number of times. Each revision takes the place of the one before."""
    game, left_out = game_on(body)
    names = tuple(checked_name(player.name) for player in body.players)
    people = [player.person for player in body.players if player.person]
    if len(set(people)) < len(people) or len(set(map(str.casefold, names))) < len(names):
        raise AppError("Two of the players are the same. Give each a name of their own.")
    database, state, rules = me.store.database, game.state, game.rules
    with database.writing():
        revision, stored = sheets.find(database, me.device, body.key)
        if body.revision < revision:
            raise StaleError
        if body.revision > revision:
            stored = _replace_game(me, stored, body, game, names)
            sheets.put(database, me.device, body.key, body.revision, stored)
    return Ruling(
        rules=rules,
        sides=rules.sides,
        opening_standing=rules.by_side(state.opening_standing),
        standing=rules.by_side(state.standing),
        match_over=state.match_over,
        winner=state.winner,
        skunk=state.skunk,
        next_dealer=None if state.winner is None else game.rematch().start.dealer,
        left_out=left_out,
        game=stored,
    )


def _replace_game(
    me: TableCaller, stored: int | None, sheet: ScoreSheet, game: Game, names: tuple[str, ...]
) -> int | None:
    """A game that is not won is stored nowhere, so no hand can be seen before its deal is over."""
    if stored:
        for seat in me.store.seats(stored):
            if seat.person and seat.held:
                me.store.release(stored, seat.person)
    household = [member.person for member in me.people.household(me.device)]
    members = [player.person for player in sheet.players if player.person in household]
    if game.state.winner is None or not members:
        return None
    for person in filter(None, members):
        require_room(me, person, shared=False)
    seats = tuple(
        Seat(player.person) if player.person in members else _guest(me, household, name)
        for player, name in zip(sheet.players, names, strict=True)
    )
    saved = Saved(game, names, seats, Origin.BOARD, started=_started(sheet))
    if sheet.follows and any(game.start.opening_standing):
        saved = replace(saved, follows=sheets.find(me.store.database, me.device, sheet.follows)[1])
    return me.store.add(saved.with_status(range(len(seats)), Status.DONE)).id


def _guest(me: TableCaller, household: list[int], name: str) -> Seat:
    """The same name is the same guest, so that the household's scores against them add up."""
    known = (
        friend.mark
        for person in household
        for friend in me.store.results.friends(person)
        if friend.person is None and friend.name.casefold() == name.casefold()
    )
    mark = next(known, None) or secrets.token_hex(8)
    return Seat(absent_person(me.store.database, mark), invited=True, held=False)


def _started(sheet: ScoreSheet) -> str:
    """The page's clock may be fast."""
    if sheet.started is None or sheet.started > datetime.now(UTC):
        return now()
    if sheet.started.year < 1900:
        raise AppError("The date of the game is before 1900. Check its year.")
    return sheet.started.astimezone(UTC).isoformat(timespec="seconds")
