"""Saving one game as a record, and opening a record at the table."""

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse

from pegwise.records import MAX_GAME_SIZE, read_record
from pegwise.server.records import record_text, saved_from
from pegwise.server.routes.common import File, TheTable, table_response
from pegwise.server.seating import playable
from pegwise.server.store import Origin

router = APIRouter(prefix="/api")
FILE_LIMITS = {"/api/table/open": MAX_GAME_SIZE}


@router.get("/games/{game}/record")
def save(table: TheTable, game: int) -> Response:
    download = {"Content-Disposition": f'attachment; filename="pegwise-game-{game}.txt"'}
    return PlainTextResponse(record_text(table.store.load(game)), headers=download)


@router.post("/table/open")
def open_record(table: TheTable, file: File) -> Response:
    saved = playable(saved_from(read_record(file), Origin.RECORD))
    return table_response(table, table.sit(saved))
