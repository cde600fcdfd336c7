"""The web application: the calls under /api, the links that people are sent, and the page."""

import mimetypes
from functools import partial
from pathlib import Path
from urllib.parse import quote

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from pegwise.app import core
from pegwise.rules.errors import PegwiseError
from pegwise.server.access import Access
from pegwise.server.api import Api
from pegwise.server.database import DatabaseFile
from pegwise.server.disk import Disk
from pegwise.server.guard import Guard, refusal
from pegwise.server.slow import Stepper

WEB = Path(__file__).parent.parent / "web"
# The Windows registry can give any of these another type, and browsers then refuse the file.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


class _Page(StaticFiles):
    def __init__(self, access: Access, disk: Disk) -> None:
        super().__init__(directory=WEB, html=True)
        self._access = access
        self._disk = disk

    async def get_response(self, path: str, scope: Scope) -> Response:
        if greeting := await run_in_threadpool(self._access.greet, Request(scope)):
            await self._disk.synced()
            return greeting
        return await super().get_response(path, scope)


def create_app(access: Access, stepper: Stepper | None = None) -> Starlette:
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    database = access.core.store.database
    assert isinstance(database, DatabaseFile)
    disk = Disk(database.sync)
    api = Api(access, disk, stepper)
    app = Starlette(
        routes=[
            Mount("/api", Router(api.routes(), redirect_slashes=False)),
            Route("/join/{token}", partial(_follow, access, "invite")),
            Route("/link/{token}", partial(_follow, access, "link")),
            Mount("/", _Page(access, disk)),
        ],
        middleware=[Middleware(Guard, access=access)],
        exception_handlers=dict.fromkeys((HTTPException, PegwiseError, ClientDisconnect), _refuse),
    )
    app.state.core = access.core
    app.state.disk = disk
    app.state.bodies = api.bodies
    return app


def _follow(access: Access, kind: str, request: Request) -> Response:
    """On to the page. Nothing is stored, since messaging apps fetch a link to preview it."""
    token = quote(request.path_params["token"], safe="")
    response = RedirectResponse(f"../?{kind}={token}", 303)
    access.invite(request, response, f"{kind}s/{token}")
    return response


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, PegwiseError):
        refused = core.refusal(error)
        return Response(refused.body, refused.status, media_type=refused.media_type)
    if not isinstance(error, HTTPException):
        return refusal(400, "The request was cut off.")
    response = refusal(error.status_code, f"{error.detail}.")
    response.headers.update(error.headers or {})
    return response
