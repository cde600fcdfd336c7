"""The calls of `app/` as HTTP routes."""

import asyncio
from functools import partial
from urllib.parse import quote
from weakref import WeakValueDictionary

from anyio import CapacityLimiter, to_thread
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.websockets import WebSocket

from pegwise.app.core import Identity, all_endpoints
from pegwise.app.core import Response as AppResponse
from pegwise.app.protocol import Endpoint
from pegwise.rules.errors import PegwiseError
from pegwise.server import warm
from pegwise.server.access import DEVICE, Access, Public, Visit
from pegwise.server.bodies import JSON_LIMIT, Bodies, BodyLimit
from pegwise.server.push import Push
from pegwise.server.rates import Rates
from pegwise.server.second import Answering, takes

PUBLIC_FILE_LIMIT = 50_000_000  # bytes: about 18,000 games
# Slow calls have threads of their own, so that no move waits behind a review or an export.
_QUICK_THREADS, _SLOW_THREADS = 4, 3
_SLOW_EACH = 2  # at once for one device, which leaves a thread for everyone else


class Api:
    def __init__(self, access: Access, second: Answering | None) -> None:
        self._access = access
        self._second = second
        self._core = access.core
        self.bodies = Bodies()
        self._push = Push(access.core)
        self._rates = Rates()
        self._quick = CapacityLimiter(_QUICK_THREADS)
        self._slow = CapacityLimiter(_SLOW_THREADS)
        self._shares: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    def routes(self) -> list[BaseRoute]:
        return [WebSocketRoute("/events", self._listen), *map(self._route, all_endpoints())]

    def _route(self, call: Endpoint) -> Route:
        limit = call.file_limit or JSON_LIMIT
        if isinstance(self._access, Public):
            limit = min(limit, PUBLIC_FILE_LIMIT)
        return Route(
            f"/{call.path}",
            partial(self._respond, call),
            methods=[call.method],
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

    async def _respond(self, call: Endpoint, request: Request) -> Response:
        visit = self._access.visit(request, call)
        self._rates.count(request, visit, call)
        body = await self.bodies.read(request, file=bool(call.file_limit))
        work = partial(self._response, call, request, visit, body)
        if not takes(call):
            # Handing a move to a thread costs half as much again as making it.
            if self._second and warm.compiled.is_set():
                return work()
            return await to_thread.run_sync(work, limiter=self._quick)
        device = visit.who.device if visit.who else 0
        async with self._shares.setdefault(device, asyncio.Semaphore(_SLOW_EACH)):
            return await to_thread.run_sync(work, limiter=self._slow)

    def _response(self, call: Endpoint, request: Request, visit: Visit, body: bytes) -> Response:
        agent = request.headers.get("user-agent", "")
        token = self._core.welcome(None, agent) if visit.newcomer else None
        who = self._core.identify(token) if token else visit.who
        answer = self._answer(who, call, request, body)
        saving = {"Content-Disposition": f'attachment; filename="{answer.filename}"'}
        headers = saving if answer.filename else None
        response = Response(answer.body, answer.status, headers, answer.media_type)
        if not token or not who:
            self._access.remember(request, response, call)
        elif answer.status < 400 or isinstance(self._access, Public):
            self._access.set_cookie(response, DEVICE, token)
        else:  # at home, only a link that works makes a guest
            self._core.people.erase(who.person)
        return response

    def _answer(
        self, who: Identity | None, call: Endpoint, request: Request, body: bytes
    ) -> AppResponse:
        query = request.scope["query_string"].decode(errors="replace")
        parts = {name: quote(part, safe="") for name, part in request.path_params.items()}
        target = f"{call.path.format_map(parts)}?{query}"
        answering = self._second if self._second and takes(call) else self._core.handle
        answer = answering(who, call.method, target, body)
        listening = "pegwise-listening" in request.headers
        self._push.tell(answer.changed, answered=answer.stream if listening else None)
        return answer
