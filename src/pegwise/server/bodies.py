"""Reading the body of a request, which may be too large, stall or be dropped."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from pegwise.server.guard import refusal

JSON_LIMIT = 4096  # bytes
JSON_SECONDS, FILE_SECONDS = 30, 600
MOST_FILES = 8  # on their way at once, each into memory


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
        self._arriving: dict[asyncio.Timeout, bool] = {}  # and whether each is a file

    async def read(self, request: Request, *, file: bool) -> bytes:
        if file and sum(self._arriving.values()) >= MOST_FILES:
            raise HTTPException(429, "Several files are being sent here. Try again in a minute")
        deadline = asyncio.timeout(FILE_SECONDS if file else JSON_SECONDS)
        self._arriving[deadline] = file
        try:
            async with deadline:
                return await request.body()
        except TimeoutError:
            raise HTTPException(
                408, "The request did not arrive whole", {"Connection": "close"}
            ) from None
        finally:
            del self._arriving[deadline]

    def give_up(self) -> None:
        """Wait for none of them any longer, so that the server can stop."""
        for deadline in self._arriving:
            if not deadline.expired():
                deadline.reschedule(0)
