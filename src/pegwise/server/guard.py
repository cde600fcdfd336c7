"""The door: who may ask, how much they may send, and the headers on every answer."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import ip_address

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

BODY_LIMIT = 4096  # bytes, for every route that does not take a file
COOKIE = "pegwise-key"
_COOKIE_SECONDS = 365 * 24 * 3600
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'; object-src 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",  # an upgrade must not mix old modules with new ones
}


@dataclass(frozen=True, slots=True)
class Lan:
    """This machine's addresses on the network, and the secret that other machines must bring."""

    addresses: tuple[str, ...]
    key: str


def refusal(status: int, message: str) -> Response:
    return JSONResponse({"error": message}, status)


class Guard:
    def __init__(self, app: ASGIApp, lan: Lan | None, file_limits: Mapping[str, int]) -> None:
        self.app = app
        self.lan = lan
        self.file_limits = file_limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(HEADERS)
            await send(message)

        request = Request(scope)
        answer = self._check_site(request) or self._check_key(request) or self._check_size(request)
        await (answer or self.app)(scope, receive, send_with_headers)

    def _check_site(self, request: Request) -> Response | None:
        """Another site's page can reach loopback by a rebound name or a cross-site request."""
        host = request.headers.get("host", "").lower()
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        if name not in (*_LOOPBACK_NAMES, *(self.lan.addresses if self.lan else ())):
            return refusal(403, "Pegwise answers only at the address that it printed (wrong Host).")
        if request.headers.get("origin", f"http://{host}").lower() != f"http://{host}":
            return refusal(403, "Pegwise answers only its own page (wrong Origin).")
        return None

    def _check_key(self, request: Request) -> Response | None:
        if self.lan and self._is_key(request.query_params.get("key", "")):
            # Trade the link for a cookie, so that the secret leaves the address bar.
            welcome = RedirectResponse("/", 303)
            welcome.set_cookie(COOKIE, self.lan.key, max_age=_COOKIE_SECONDS, httponly=True)
            return welcome
        if _is_loopback(request) or self._is_key(request.cookies.get(COOKIE, "")):
            return None
        return refusal(403, "To play from this device, scan the code that `pegwise --lan` prints.")

    def _is_key(self, offered: str) -> bool:
        return self.lan is not None and secrets.compare_digest(
            offered.encode(), self.lan.key.encode()
        )

    def _check_size(self, request: Request) -> Response | None:
        if "transfer-encoding" in request.headers:
            return refusal(411, "A request must state its length.")
        limit = self.file_limits.get(request.scope["path"], BODY_LIMIT)
        if int(request.headers.get("content-length", 0)) > limit:
            return refusal(413, f"That is too large: the limit is {limit:,} bytes.")
        return None


def _is_loopback(request: Request) -> bool:
    try:
        return request.client is not None and ip_address(request.client.host).is_loopback
    except ValueError:
        return False
