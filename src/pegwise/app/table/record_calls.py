"""Saving one game as a record, and opening a record at the table."""

from pegwise.app.protocol import Download, endpoint
from pegwise.app.store.saved import Origin
from pegwise.app.table import moves as table
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.records import from_its_writer, record_text, saved_from
from pegwise.app.table.seating import playable
from pegwise.app.table.view import Table, table_for
from pegwise.records import MAX_GAME_SIZE, read_record


@endpoint("GET games/{game}/record", slow=True)
def save(me: TableCaller, game: int) -> Download:
    return Download(f"pegwise-game-{game}.txt", [record_text(me.own(game)).encode()])


@endpoint("POST table/open", slow=True, file_limit=MAX_GAME_SIZE)
def open_record(me: TableCaller, file: bytes) -> Table:
    saved = playable(saved_from(from_its_writer(read_record(file)), Origin.RECORD, me.person))
    return table_for(me, table.put_on_table(me, saved))
