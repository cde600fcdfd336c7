"""This server's cookies, among those of any other on the same host name.

Browsers share cookies between ports, and between a path and those under it. So each server writes
under names of its own. It reads every Pegwise cookie, since a token that it knows is its own
whatever the name: from an earlier release, another port, or before a restore.
"""

import hmac

from starlette.requests import HTTPConnection, cookie_parser
from starlette.responses import Response

from pegwise.app.core import App, Identity

PREFIX = "pegwise"
_FIRST_CODE = "pegwise-key"  # the permanent --lan code of earlier releases, now one device's token
_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_MOST_READ = 30


class Cookies:
    def __init__(self, core: App, path: str = "/", *, secure: bool = False) -> None:
        self._core = core
        self._path = path
        self._secure = secure

    def device(self, request: HTTPConnection) -> tuple[str, Identity] | None:
        """The token that this server knows the browser by, and whose it is."""
        for token in self._values(request):
            if who := self._core.identify(token):
                return token, who
        return None

    def set_device(self, request: HTTPConnection, response: Response, token: str) -> None:
        self._set(response, self._name(request), token)

    def has_mark(self, request: HTTPConnection, mark: str) -> bool:
        wanted = self._signed(mark).encode()
        return any(hmac.compare_digest(each.encode(), wanted) for each in self._values(request))

    def set_mark(self, request: HTTPConnection, response: Response, mark: str) -> None:
        """A word that only this server can have put on the browser."""
        self._set(response, f"{self._name(request)}-{mark}", self._signed(mark))

    def _set(self, response: Response, name: str, value: str) -> None:
        # Lax, because an invitation is opened from another site, and must find the same person.
        response.set_cookie(
            name, value, _SECONDS, path=self._path, secure=self._secure, httponly=True
        )

    def _name(self, request: HTTPConnection) -> str:
        return f"{PREFIX}-{self._signed(request.headers.get('host', '') + self._path)[:8]}"

    def _values(self, request: HTTPConnection) -> list[str]:
        """Its own first. `request.cookies` would keep only one of two that have the same name."""
        parts = ";".join(request.headers.getlist("cookie")).split(";")
        found = [pair for part in parts for pair in cookie_parser(part).items()]
        ours = [(name, value) for name, value in found if name.startswith(PREFIX)]
        if len(ours) > 1:
            # A phone that has a token of its own must not fall back on the code when signed out.
            if PREFIX in dict(ours):
                ours = [pair for pair in ours if pair[0] != _FIRST_CODE]
            own = self._name(request)
            ours.sort(key=lambda pair: (pair[0] != own, pair[0] != PREFIX))
        return [value for _, value in ours[:_MOST_READ]]

    def _signed(self, text: str) -> str:
        assert self._core.host.secret is not None
        return hmac.digest(self._core.host.secret, text.encode(), "sha256")[:16].hex()
