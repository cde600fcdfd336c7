"""A public server's second process, which takes the slow calls and the jobs.

Python runs one thread at a time, so in the same process a review or an import would slow every
move. The two share nothing but the database.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.managers import BaseManager
from typing import Any

from pegwise.app.core import App, Identity, Response
from pegwise.app.protocol import Endpoint
from pegwise.server.worker import Worker

Answering = Callable[[Identity | None, str, str, bytes], Response]
_NICENESS = 10
_JOBS_SHARE = 0.25  # two "cores" are often one, and then even a nice process slows the first


def takes(call: Endpoint) -> bool:
    """An import's progress is known only where it runs."""
    return call.slow or call.path == "history/import"


class _Manager(BaseManager):
    start_app: Callable[[Callable[[], App]], Any]


def _start_app(open_app: Callable[[], App]) -> App:
    app = open_app()
    Worker(app, _JOBS_SHARE)
    return app


_Manager.register("start_app", _start_app, exposed=["handle"])


def _begin() -> None:
    """Give way to the first process, and end with it, even after a `kill -9`."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    first = parent_process()
    assert first is not None
    _when_ended(first.sentinel, lambda: os._exit(0))


def _when_ended(sentinel: int, act: Callable[[], object]) -> None:
    threading.Thread(target=lambda: wait([sentinel]) and act(), daemon=True).start()


@contextmanager
def second_process(open_app: Callable[[], App]) -> Iterator[Answering]:
    """Gives its `App.handle`, which any thread may call."""
    manager = _Manager(ctx=get_context("spawn"))
    manager.start(_begin)
    (second,) = active_children()
    leaving = threading.Event()

    def stop_too() -> None:
        """Half a server is worse than one that stops, and that its service manager starts again."""
        if not leaving.is_set():
            os.kill(os.getpid(), signal.SIGTERM)

    _when_ended(second.sentinel, stop_too)
    with manager:
        try:
            yield manager.start_app(open_app).handle
        finally:
            leaving.set()
