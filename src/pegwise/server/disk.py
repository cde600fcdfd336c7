"""Holding back answers and pushes until all that they may show is on the disk."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor


class Disk:
    """Those who arrive during one sync share the next, so a slow disk limits no rate of moves."""

    def __init__(self, sync: Callable[[], None]) -> None:
        self._sync = sync
        self._thread = ThreadPoolExecutor(1, "disk")
        self._lock = threading.Lock()
        self._waiting: list[Future[None]] = []

    def after_sync(self, act: Callable[[], None] | None = None) -> Future[None]:
        """From any thread. Acts are done in order, on another; none is done if the sync fails."""
        synced: Future[None] = Future()
        synced.set_running_or_notify_cancel()  # the act stands even if its request is dropped
        if act:
            synced.add_done_callback(lambda _: synced.exception() or act())
        with self._lock:
            self._waiting.append(synced)
            if len(self._waiting) == 1:
                self._thread.submit(self._sync_for_those_waiting)
        return synced

    async def synced(self) -> None:
        await asyncio.wrap_future(self.after_sync())

    def _sync_for_those_waiting(self) -> None:
        with self._lock:
            waiting, self._waiting = self._waiting, []
        try:
            self._sync()
        except Exception as error:
            logging.getLogger(__name__).error("The disk could not be synced. %s", error)
            for each in waiting:
                each.set_exception(error)
        else:
            for each in waiting:
                each.set_result(None)
