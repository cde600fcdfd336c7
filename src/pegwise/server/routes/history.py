"""Past games and statistics, and their export and import."""

from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from pegwise.records import MAX_FILE_SIZE
from pegwise.rules.variants import Counting
from pegwise.server.history import History, reports
from pegwise.server.routes.common import File

router = APIRouter(prefix="/api/history")

FILE_LIMITS = {"/api/history/import": MAX_FILE_SIZE}
_QUICK_IMPORT = 1.5  # seconds within which an import's answer is its final report


async def _history(request: Request) -> History:
    history: History = request.app.state.history
    return history


TheHistory = Annotated[History, Depends(_history)]


@router.get("/games")
def games(history: TheHistory, page: Annotated[int, Query(ge=1)] = 1) -> Response:
    return JSONResponse(reports.past_games(history.ledger, page))


@router.delete("/games/{game}", status_code=204)
def delete(history: TheHistory, game: int) -> None:
    history.importer.require_idle()
    with history.ledger.transaction():
        history.ledger.strike(history.ledger.store.load(game))


@router.get("/statistics")
def statistics(
    history: TheHistory,
    rules: Literal["six-card", "five-card", "three-handed"] | None = None,
    counting: Counting = Counting.AUTO,
) -> Response:
    return JSONResponse(reports.statistics(history.ledger, rules, counting))


@router.get("/export")
def export(history: TheHistory) -> Response:
    return StreamingResponse(
        reports.export(history.ledger),
        media_type="text/plain",
        headers={"Content-Disposition": f'attachment; filename="pegwise-{date.today()}.txt"'},
    )


@router.post("/import")
def start_import(history: TheHistory, file: File) -> Response:
    history.importer.start(file)
    with history.lull.set_aside():
        history.importer.join(_QUICK_IMPORT)
    return import_report(history)


@router.get("/import")
def import_report(history: TheHistory) -> Response:
    return JSONResponse(history.importer.report())
