"""The web application: routes, the page's files, and one shape for every refusal."""

import mimetypes
import random
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles

from pegwise.rules.errors import PegwiseError
from pegwise.server.errors import STATUS
from pegwise.server.guard import Guard, Lan, refusal
from pegwise.server.history import History
from pegwise.server.history.lull import RequestsFirst
from pegwise.server.routes import advice, analyse, history, play, practice, records, review
from pegwise.server.store import Store
from pegwise.server.table import Table

WEB = Path(__file__).parent.parent / "web"

ROUTERS = (
    play.router,
    advice.router,
    records.router,
    history.router,
    practice.router,
    review.router,
    analyse.router,
)
# In bytes, by the path of each route that takes a file.
FILE_LIMITS = records.FILE_LIMITS | history.FILE_LIMITS


def create_app(store: Store, *, seed: int | None = None, lan: Lan | None = None) -> FastAPI:
    # The Windows registry can call .js plain text, and browsers then refuse it as a module.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(title="Pegwise", openapi_url=None)
    app.state.table = Table(store, seed)
    app.state.drills = random.Random(seed)
    app.state.history = History(store)
    app.add_middleware(RequestsFirst, lull=app.state.history.lull)
    app.add_middleware(Guard, lan=lan, file_limits=FILE_LIMITS)
    for kind in (PegwiseError, RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/", StaticFiles(directory=WEB, html=True))
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            return refusal(error.status_code, f"{error.detail}.")
        case RequestValidationError():
            fault = error.errors()[0]
            where = ".".join(map(ascii, fault["loc"])).replace("'", "")
            return refusal(400, f"The request is malformed at {where}: {fault['msg']}.")
        case _:
            return refusal(STATUS.get(type(error), 422), str(error))
