"""The list of a person's past games, and their export."""

import io
import zlib
from contextlib import suppress

import msgspec

from pegwise.app.errors import DamagedGameError
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.figures import PastGame, summary
from pegwise.app.protocol import Payload
from pegwise.app.table.records import record_text

PAGE = 15


class Listing(Payload, frozen=True):
    games: list[PastGame]
    page: int
    pages: int
    total: int
    current: int | None
    unreadable: int
    damaged: list[int]  # those games, which can only be deleted


def past_games(me: HistoryCaller, page: int) -> Listing:
    """One page of the list, newest first. A page past the end is the last page."""
    me.index.catch_up(me.person)
    with me.store.database.reading() as sql:
        mine = "FROM listings WHERE person = ?"
        (total,) = sql.execute(f"SELECT count(*) {mine}", (me.person,)).fetchone()
        pages = max(-(-total // PAGE), 1)
        page = min(page, pages)
        rows = sql.execute(
            "SELECT game, summary, error FROM listings LEFT JOIN results USING (game, person)"
            " WHERE listings.rowid IN"
            f" (SELECT rowid {mine} ORDER BY started DESC, game DESC LIMIT ? OFFSET ?)"
            " ORDER BY listings.started DESC, game DESC",
            (me.person, PAGE, (page - 1) * PAGE),
        ).fetchall()
        games = [_line(me, *row) for row in rows]
        current, damaged = me.people.current(me.person), me.index.damaged(me.person)
    return Listing(games, page, pages, total, current, len(damaged), damaged)


def _line(me: HistoryCaller, game_id: int, stored: str, error: float | None) -> PastGame:
    try:
        game = msgspec.json.decode(stored, type=PastGame)
    except msgspec.DecodeError:
        game = summary(me.own(game_id))
    unfinished = game.winner is None and not game.ended
    match_waits = bool(game.match and not game.match.over and not me.store.following(game.game))
    return msgspec.structs.replace(game, error=error, resumable=unfinished or match_waits)


def export(me: HistoryCaller) -> bytes:
    """Every game as a record, oldest first. It writes nothing, so it works on a full disk."""
    file, left_out = io.BytesIO(), 0
    with me.store.database.reading() as sql:
        games = sql.execute(
            "SELECT started, id FROM seats JOIN games ON id = game WHERE person = ? AND held",
            (me.person,),
        )
        for _, game in sorted(map(tuple, games)):  # SQLite might want a temporary file to sort
            try:
                file.write(_record(me, game))
            except DamagedGameError:
                left_out += 1
    warning = f"# Damaged saved games that are left out: {left_out}\n\n" * bool(left_out)
    return warning.encode() + file.getvalue()


def _record(me: HistoryCaller, game: int) -> bytes:
    """The index's copy or the game's own, whichever is sound; nothing until a card is dealt."""
    with me.store.database.reading() as sql:
        row = sql.execute(
            "SELECT record, unlisted.game AS stale FROM listings"
            " LEFT JOIN unlisted USING (game, person) WHERE person = ? AND game = ?",
            (me.person, game),
        ).fetchone()
    copy = b""
    with suppress(zlib.error, TypeError):
        copy = zlib.decompress(row["record"]) + b"\n\n" if row else b""
    if copy and not row["stale"]:
        return copy
    try:
        saved = me.own(game)
    except DamagedGameError:
        if copy:
            return copy
        raise
    return record_text(saved).encode() + b"\n\n" if saved.game.state.deal else b""
