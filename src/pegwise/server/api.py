"""The endpoints of `app/` as HTTP routes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from functools import partial
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from pegwise.app.core import Identity, all_endpoints
from pegwise.app.core import Response as AppResponse
from pegwise.app.protocol import Endpoint
from pegwise.rules.errors import PegwiseError
from pegwise.server.access import Access, Public
from pegwise.server.bodies import JSON_LIMIT, Bodies, BodyLimit
from pegwise.server.disk import Disk
from pegwise.server.push import Push
from pegwise.server.quick import QuickCalls
from pegwise.server.rates import Rates, address_of
from pegwise.server.shares import Holder, Shares
from pegwise.server.slow import SlowCalls, Stepper

UPLOADS_EACH, DOWNLOADS_EACH = 2, 4
BROKEN_OFF = b"\n\nThis file is incomplete: Pegwise failed while it was being sent.\n"
# A request with this header has a whole download end in a byte that UTF-8 never uses.
END_HEADER, END_MARK = "Pegwise-End-Mark", b"\xff"


@dataclass(frozen=True)
class _Handler:
    """Starlette would take a function for one that returns a response. This sends its own."""

    respond: Callable[[Request, Send], Awaitable[None]]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self.respond(Request(scope, receive), send)


class Api:
    def __init__(self, access: Access, disk: Disk, stepper: Stepper | None) -> None:
        """`stepper` is given where slow calls have a process of their own."""
        self._access = access
        self._core = core = access.core
        self.bodies = Bodies()
        self._push = Push(core, disk)
        self._rates = Rates()
        self._quick = QuickCalls(core.store.database, inline=stepper is not None)
        self._slow = SlowCalls(stepper or Stepper(core))
        self._uploads = Shares(UPLOADS_EACH, "uploads")
        self._downloads = Shares(DOWNLOADS_EACH, "downloads")

    def routes(self) -> list[BaseRoute]:
        return [WebSocketRoute("/events", self._listen), *map(self._route, all_endpoints())]

    def _route(self, endpoint: Endpoint) -> Route:
        limit = endpoint.file_limit or JSON_LIMIT
        return Route(
            f"/{endpoint.path}",
            _Handler(partial(self._respond, endpoint)),
            methods=[endpoint.method],
            middleware=[Middleware(BodyLimit, limit=limit)],
        )

    async def _listen(self, socket: WebSocket) -> None:
        try:
            visit = self._access.visit(socket, None)
            self._rates.count(socket, visit, None)
            assert visit.who is not None
            stream = self._core.stream(visit.who, socket.query_params.get("as"))
        except (PegwiseError, HTTPException):
            await socket.close()
        else:
            await self._push.serve(socket, stream)

    async def _respond(self, endpoint: Endpoint, request: Request, send: Send) -> None:
        visit = self._access.visit(request, endpoint)
        self._rates.count(request, visit, endpoint)
        holder = self._holder(visit.who, request)
        async with AsyncExitStack() as held:
            if endpoint.file_limit:
                held.enter_context(self._uploads.one(holder))
            body = await held.enter_async_context(
                self.bodies.read(request, file=bool(endpoint.file_limit))
            )
            welcome = partial(self._core.welcome, None, request.headers.get("user-agent", ""))
            token = await self._quick.run(welcome) if visit.newcomer else None
            who = self._core.identify(token) if token else visit.who
            asked = who, endpoint.method, _target(endpoint, request), body
            if not endpoint.slow:
                answer = await self._quick.run(partial(self._core.handle, *asked))
            else:
                slow = self._slow.run(holder, *asked, request.is_disconnected)
                answer, next_chunk = await held.enter_async_context(slow)
            response = await self._response(endpoint, request, answer, who, token)
            if endpoint.slow and answer.filename:
                held.enter_context(self._downloads.one(holder))
                await _send_download(
                    response, next_chunk, send, marked=END_HEADER in request.headers
                )
                return
        listening = "pegwise-listening" in request.headers
        told = self._push.tell(answer.changed, answered=answer.stream if listening else None)
        await asyncio.wrap_future(told)  # a read waits too, since it may show another's move
        await response(request.scope, request.receive, send)

    def _holder(self, who: Identity | None, request: Request) -> Holder:
        if not who:
            return address_of(request)
        return self._core.member_named(who.device, request.query_params.get("as")) or who.person

    async def _response(
        self,
        endpoint: Endpoint,
        request: Request,
        answer: AppResponse,
        who: Identity | None,
        token: str | None,
    ) -> Response:
        """`token` is that of a device which was made for this request."""
        saving = {"Content-Disposition": f'attachment; filename="{answer.filename}"'}
        headers = saving if answer.filename else None
        response = Response(answer.body, answer.status, headers, answer.media_type)
        if not token or not who:
            self._access.remember(request, response, endpoint)
        elif answer.status < 400 or isinstance(self._access, Public):
            self._access.cookies.set_device(request, response, token)
        else:  # at home, only a link that works makes a guest
            await self._quick.run(partial(self._core.people.erase, who.person))
        return response


def _target(endpoint: Endpoint, request: Request) -> str:
    query = request.scope["query_string"].decode(errors="replace")
    parts = {name: quote(part, safe="") for name, part in request.path_params.items()}
    return f"{endpoint.path.format_map(parts)}?{query}"


async def _send_download(
    response: Response,
    next_chunk: Callable[[], Awaitable[bytes | None]],
    send: Send,
    *,
    marked: bool,
) -> None:
    """Each chunk is made once the last has been taken. Only the first can still be refused."""
    chunk = await next_chunk()
    del response.headers["content-length"]
    if marked:
        response.headers[END_HEADER] = "1"
    await send({"type": "http.response.start", "status": 200, "headers": response.raw_headers})
    try:
        while chunk is not None:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})
            chunk = await next_chunk()
    except ClientDisconnect:
        return
    except Exception:
        # This breaks the connection, but some proxies then end the answer as if it were whole.
        await send({"type": "http.response.body", "body": BROKEN_OFF, "more_body": True})
        raise
    await send({"type": "http.response.body", "body": END_MARK if marked else b""})
