"""Saving one game as a record, and opening a record at the table."""

from pegwise.app.protocol import Download, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.table import moves
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.records import record_text, saved_from
from pegwise.app.table.seating import playable
from pegwise.app.table.view import Table, table_for
from pegwise.records import MAX_GAME_SIZE, read_record, writer_of


@endpoint("GET games/{game}/record", slow=True)
def save(me: TableCaller, game: int) -> Download:
    saved = me.game(game)
    text = record_text(saved, saved.seat_of(me.person))
    return Download(f"pegwise-game-{game}.txt", [text.encode()])


@endpoint("POST table/open", slow=True, file_limit=MAX_GAME_SIZE)
def open_record(me: TableCaller, file: bytes) -> Table:
    record = read_record(file)
    saved = playable(saved_from(record, Origin.RECORD, me.person, writer_of(record)))
    return table_for(me, moves.put_on_table(me, saved))
