"""What every group of routes shares."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict

from pegwise.server.store import Saved
from pegwise.server.table import Table
from pegwise.server.wire import table_json


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Position(Body):
    """Where the page thinks the game stands."""

    game: int
    revision: int


async def _table(request: Request) -> Table:
    table: Table = request.app.state.table
    return table


async def _file(request: Request) -> bytes:
    return await request.body()


TheTable = Annotated[Table, Depends(_table)]
File = Annotated[bytes, Depends(_file)]


def table_response(table: Table, saved: Saved) -> JSONResponse:
    return JSONResponse(table_json(saved, table.store))
