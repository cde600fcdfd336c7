"""Slow calls, taken a slice at a time: people take turns, and one who has left gets no more."""

import asyncio
import itertools
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import anyio
from starlette.requests import ClientDisconnect

from pegwise.app.core import App, Identity, Response
from pegwise.app.errors import DatabaseError
from pegwise.app.protocol import Steps
from pegwise.server.shares import Holder

Value = TypeVar("Value")

SLICE = 0.05  # seconds of steps in one turn
_THREADS = 4
_THREADS_EACH = 2  # so that a step which is compiling does not hold up its person's other calls


class Stepper:
    """The calls under way, by number. Only plain values pass, so it can be in another process."""

    def __init__(self, core: App) -> None:
        self._core = core
        self._calls: dict[int, Steps[Response]] = {}
        self._downloads: dict[int, Iterator[bytes]] = {}

    def begin(
        self, number: int, who: Identity | None, method: str, target: str, body: bytes
    ) -> Response | None:
        self._calls[number] = self._core.begin(who, method, target, body)
        return self.advance(number)

    def advance(self, number: int) -> Response | None:
        """None until the call is done. A download's chunks are then to be had from `chunk`."""
        until = time.monotonic() + SLICE
        try:
            while True:
                next(self._calls[number])
                if time.monotonic() >= until:
                    return None
        except StopIteration as end:
            response: Response = end.value
        del self._calls[number]
        if response.chunks is not None:
            self._downloads[number] = response.chunks
        return replace(response, chunks=None)

    def chunk(self, number: int) -> bytes | None:
        return next(self._downloads[number], None)

    def drop(self, number: int) -> None:
        self._downloads.pop(number, None)
        if steps := self._calls.pop(number, None):
            steps.close()


class Outcome(NamedTuple):
    response: Response
    next_chunk: Callable[[], Awaitable[bytes | None]]  # if it is a download


class SlowCalls:
    def __init__(self, stepper: Stepper) -> None:
        self._stepper = stepper
        self._numbers = itertools.count()
        self._threads = anyio.CapacityLimiter(_THREADS)
        self._shares: WeakValueDictionary[Holder, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def run(
        self,
        holder: Holder,
        who: Identity | None,
        method: str,
        target: str,
        body: bytes,
        has_left: Callable[[], Awaitable[bool]],
    ) -> AsyncIterator[Outcome]:
        """Raises ClientDisconnect once the asker has left, unless they asked to delete."""
        number, stepper = next(self._numbers), self._stepper
        share = self._shares.setdefault(holder, asyncio.Semaphore(_THREADS_EACH))

        async def turn(work: Callable[..., Value], *arguments: object) -> Value:
            # Both queues are first come, first served, and one person has few places in the second.
            async with share:
                if method != "DELETE" and await has_left():
                    raise ClientDisconnect
                return await self._on_thread(work, number, *arguments)

        response = None
        try:
            response = await turn(stepper.begin, who, method, target, body)
            while response is None:
                response = await turn(stepper.advance)
            yield Outcome(response, lambda: turn(stepper.chunk))
        finally:
            if response is None or response.filename:
                with anyio.CancelScope(shield=True):
                    await self._on_thread(stepper.drop, number)

    async def _on_thread(self, work: Callable[..., Value], *arguments: object) -> Value:
        try:
            return await anyio.to_thread.run_sync(work, *arguments, limiter=self._threads)
        except (EOFError, ConnectionError) as error:  # the stepper's process has gone
            raise DatabaseError("The server is stopping. Try again in a moment.") from error
