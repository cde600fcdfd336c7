"""Reading the body of a request, which may be too large, stall or be dropped."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.server.guard import refusal

JSON_LIMIT = 4096  # bytes
JSON_SECONDS, FILE_SECONDS = 30, 600
SILENCE_SECONDS = 30  # between two parts of a file
MOST_HELD = 500_000_000  # bytes of everyone's files; one that stalls holds only what it has sent


class BodyLimit:
    """Starlette's limit, with its bare 413 replaced by a refusal that gives the figure."""

    def __init__(self, app: ASGIApp, limit: int) -> None:
        self._app = RequestBodyLimitMiddleware(app, limit)
        self._refusal = f"That is too large: the limit is {limit:,} bytes."

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = False

        async def send_unless_too_large(message: Message) -> None:
            nonlocal too_large
            too_large |= message.get("status") == 413
            if not too_large:
                await send(message)

        await self._app(scope, receive, send_unless_too_large)
        if too_large:
            await refusal(413, self._refusal)(scope, receive, send)


class Bodies:
    def __init__(self) -> None:
        self._arriving: set[asyncio.Timeout] = set()
        self._held = 0

    @asynccontextmanager
    async def read(self, request: Request, *, file: bool) -> AsyncIterator[bytes]:
        """A file counts as held until the block ends."""
        size = 0
        clock = asyncio.get_running_loop().time
        end = clock() + (FILE_SECONDS if file else JSON_SECONDS)
        try:
            with io.BytesIO() as arrived:
                async with self._deadline(min(end, clock() + SILENCE_SECONDS)) as deadline:
                    async for part in request.stream():
                        arrived.write(part)
                        if file:
                            size += len(part)
                            self._hold(len(part))
                            if not deadline.expired():
                                deadline.reschedule(min(end, clock() + SILENCE_SECONDS))
                body = arrived.getvalue()
            yield body
        finally:
            self._held -= size

    def _hold(self, size: int) -> None:
        self._held += size
        if self._held > MOST_HELD:
            raise HTTPException(429, "Several files are being sent here. Try again in a minute")

    @asynccontextmanager
    async def _deadline(self, when: float) -> AsyncIterator[asyncio.Timeout]:
        deadline = asyncio.timeout_at(when)
        self._arriving.add(deadline)
        try:
            async with deadline:
                yield deadline
        except TimeoutError:
            raise HTTPException(
                408, "The request did not arrive whole", {"Connection": "close"}
            ) from None
        finally:
            self._arriving.remove(deadline)

    def give_up(self) -> None:
        """Wait for none of them any longer, so that the server can stop."""
        for deadline in self._arriving:
            if not deadline.expired():
                deadline.reschedule(0)
