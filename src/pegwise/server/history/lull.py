"""Work behind the page waits for the gaps between requests.

Python runs one thread at a time, so a move that shared it with a worker would take many times as
long. The workers call `wait` every few milliseconds, and stand still while anything is asked.
"""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from starlette.types import ASGIApp, Receive, Scope, Send


class Closed(Exception):
    """The server is stopping."""


class Lull:
    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._requests = 0
        self._closed = False

    def request(self) -> AbstractContextManager[None]:
        return self._counted(+1)

    def set_aside(self) -> AbstractContextManager[None]:
        """For a request that is itself waiting for a worker."""
        return self._counted(-1)

    @contextmanager
    def _counted(self, change: int) -> Iterator[None]:
        self._count(change)
        try:
            yield
        finally:
            self._count(-change)

    def _count(self, change: int) -> None:
        with self._changed:
            self._requests += change
            if self._requests <= 0:
                self._changed.notify_all()

    def wait(self) -> None:
        """Return when no request is being answered, or raise Closed."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._requests <= 0)
            if self._closed:
                raise Closed

    def rest(self, seconds: float) -> None:
        """Sleep, unless the server stops first."""
        with self._changed:
            if self._changed.wait_for(lambda: self._closed, seconds):
                raise Closed

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()


class RequestsFirst:
    """Middleware that tells a Lull of every request."""

    def __init__(self, app: ASGIApp, lull: Lull) -> None:
        self.app = app
        self.lull = lull

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        with self.lull.request():
            await self.app(scope, receive, send)
