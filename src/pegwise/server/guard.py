"""What every request passes: a check that it comes from Pegwise's own page, and the headers."""

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from pegwise.server.access import Access

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'; object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    # Private, for a proxy; and checked each time, so that an upgrade mixes no old modules with new.
    "Cache-Control": "private, no-cache",
}


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


class Guard:
    def __init__(self, app: ASGIApp, access: Access) -> None:
        self.app = app
        self.access = access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        app = self.app
        if scope["type"] != "lifespan" and (fault := self._fault(HTTPConnection(scope))):
            app = refusal(403, fault) if scope["type"] == "http" else WebSocketClose()
        await app(scope, receive, send_with_headers)

    def _fault(self, request: HTTPConnection) -> str | None:
        """Another site's page can reach loopback by a rebound name or a cross-site request."""
        host = request.headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if not self.access.answers_to(name):
            return "Pegwise answers only at the address that it printed (wrong Host)."
        own = self.access.origin(host)
        if request.headers.get("origin", own).lower() != own:
            return "Pegwise answers only its own page (wrong Origin)."
        # Such a request comes without its cookie, and its answer would set a new one over it.
        if request.headers.get("sec-fetch-site") == "cross-site" and "/api/" in request.url.path:
            return "Pegwise answers only its own page (wrong Sec-Fetch-Site)."
        return None
