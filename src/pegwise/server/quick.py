"""Running quick calls so that none holds the event loop, or a thread, while it waits to write."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from anyio import CapacityLimiter, to_thread

from pegwise.app.errors import DatabaseError
from pegwise.app.store.database import PATIENCE, Database, WouldWaitError
from pegwise.app.thinking import LongThoughtError, no_long_thought
from pegwise.server import warm

Value = TypeVar("Value")

_THREADS = 4
_FIRST_PAUSE, _LONGEST_PAUSE = 0.001, 0.1  # seconds


class QuickCalls:
    def __init__(self, database: Database, *, inline: bool) -> None:
        """`inline` saves a busy server a thread's cost, which is half that of the move itself."""
        self._database = database
        self._inline = inline
        self._threads = CapacityLimiter(_THREADS)

    async def run(self, work: Callable[[], Value]) -> Value:
        """`work` begins again if it meets the write lock, having written nothing."""
        deadline, pause = time.monotonic() + PATIENCE, _FIRST_PAUSE
        while True:
            with suppress(WouldWaitError):
                if pause > _FIRST_PAUSE:  # so that the work is not done again in vain
                    await self._attempt(self._try_lock)
                return await self._attempt(work)
            if time.monotonic() > deadline:
                raise DatabaseError("The saved games are in use by something else. Try again.")
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_PAUSE)

    async def _attempt(self, work: Callable[[], Value]) -> Value:
        if self._inline and warm.compiled.is_set():
            with suppress(LongThoughtError), no_long_thought():
                return self._without_waiting(work)
        return await to_thread.run_sync(self._without_waiting, work, limiter=self._threads)

    def _without_waiting(self, work: Callable[[], Value]) -> Value:
        with self._database.never_waiting():
            return work()

    def _try_lock(self) -> None:
        with self._database.writing():
            pass
