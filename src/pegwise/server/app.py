"""The web application: the calls of `app/` under /api, and the page's files."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from pegwise.app.core import App
from pegwise.app.protocol import all_calls
from pegwise.server.guard import Guard, Lan, refusal

WEB = Path(__file__).parent.parent / "web"


def create_app(core: App, *, lan: Lan | None = None) -> Starlette:
    # The Windows registry can call .js plain text, and browsers then refuse it as a module.
    mimetypes.add_type("text/javascript", ".js")

    async def api(request: Request) -> Response:
        target = f"{request.path_params['path']}?{request.url.query}"
        body = await request.body()
        answer = await run_in_threadpool(
            lambda: core.answer(core.local(), request.method, target, body)
        )
        saving = {"Content-Disposition": f'attachment; filename="{answer.filename}"'}
        headers = saving if answer.filename else None
        return Response(answer.body, answer.status, headers, answer.media_type)

    calls = all_calls()
    file_limits = {f"/api/{call.path}": call.file_limit for call in calls if call.file_limit}
    app = Starlette(
        routes=[
            Route("/api/{path:path}", api, methods=list({call.method for call in calls})),
            Mount("/", StaticFiles(directory=WEB, html=True)),
        ],
        middleware=[Middleware(Guard, lan=lan, file_limits=file_limits)],
        exception_handlers={HTTPException: _refuse},
    )
    app.state.core = core
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal(error.status_code, f"{error.detail}.")
