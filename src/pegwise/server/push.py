"""Telling each open page of a change to its games, over a WebSocket.

An event stream would use up one of the six connections that a browser allows for each tab.
"""

import asyncio
import threading
from collections.abc import Iterable
from concurrent.futures import Future
from contextlib import suppress

import anyio
from starlette.concurrency import run_in_threadpool
from starlette.websockets import WebSocket, WebSocketDisconnect

from pegwise.app.core import App, Identity
from pegwise.app.errors import DatabaseError
from pegwise.server.disk import Disk

MOST_STREAMS = 30  # one device's
HEARTBEAT = 25  # seconds; an empty message shows a page that its connection is still there
_BACKLOG = 64  # messages; a page that falls further behind is dropped, and looks again


class _Stream:
    def __init__(self, socket: WebSocket, scope: anyio.CancelScope) -> None:
        self._socket = socket
        self._scope = scope
        self._loop = asyncio.get_running_loop()
        self._waiting: asyncio.Queue[bytes] = asyncio.Queue(_BACKLOG)

    def post(self, message: bytes) -> None:
        """From any thread."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._queue, message)

    def _queue(self, message: bytes) -> None:
        if self._waiting.full():
            self._scope.cancel()
        else:
            self._waiting.put_nowait(message)

    async def send_all(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it closed between two messages
            while True:
                message = b""
                with anyio.move_on_after(HEARTBEAT):
                    message = await self._waiting.get()
                await self._socket.send_text(message.decode())


class Push:
    def __init__(self, core: App, disk: Disk) -> None:
        self._core = core
        self._disk = disk
        self._streams: dict[Identity, tuple[_Stream, ...]] = {}  # replaced, never changed
        self._lock = threading.Lock()

    def tell(self, changed: Iterable[int], answered: Identity | None = None) -> Future[None]:
        """Done when all that has been stored is on the disk, which the messages wait for.

        `answered` is a stream whose page made the change, and so knows of it.
        """
        alone = answered is not None and len(self._streams.get(answered, ())) == 1
        messages = list(self._core.messages(changed, but=answered if alone else None))

        def post() -> None:
            for key, message in messages:
                for stream in self._streams.get(key, ()):
                    stream.post(message)

        return self._disk.after_sync(post)

    async def serve(self, socket: WebSocket, key: Identity) -> None:
        if len(self._streams.get(key, ())) >= MOST_STREAMS:
            await socket.close()
            return
        async with anyio.create_task_group() as tasks:
            stream = _Stream(socket, tasks.cancel_scope)
            try:
                # First, so that nothing falls between the page's look and its first message.
                await run_in_threadpool(self._count, key, stream, arriving=True)
                await socket.accept()
                tasks.start_soon(stream.send_all)
                while (await socket.receive())["type"] != "websocket.disconnect":
                    pass
            finally:
                with anyio.CancelScope(shield=True):
                    await run_in_threadpool(self._count, key, stream, arriving=False)
                tasks.cancel_scope.cancel()

    def _count(self, key: Identity, stream: _Stream, *, arriving: bool) -> None:
        """Under a lock, so that the last word on who is connected is the true one."""
        with self._lock, suppress(DatabaseError):
            others = tuple(each for each in self._streams.get(key, ()) if each is not stream)
            self._streams[key] = (*others, stream) if arriving else others
            if not self._streams[key]:
                del self._streams[key]
            changed = self._core.connect(key) if arriving else self._core.disconnect(key)
            self.tell(changed, answered=key if arriving else None)
