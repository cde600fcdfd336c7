"""A public server's second process, which takes the slow calls and the jobs.

Python runs one thread at a time, so in the same process a review or an import would slow every
move. The two share nothing but the database.
"""

import logging
import os
import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from multiprocessing.connection import wait
from multiprocessing.managers import BaseManager

from pegwise.app.core import App
from pegwise.server.slow import Stepper
from pegwise.server.worker import Worker

_NICENESS = 10
_JOBS_SHARE = 0.25  # two "cores" are often one, and then even a nice process slows the first


class _Manager(BaseManager):
    start_app: Callable[[Callable[[], App]], Stepper]


def _start_app(open_app: Callable[[], App]) -> Stepper:
    app = open_app()
    Worker(app, _JOBS_SHARE)
    return Stepper(app)


_Manager.register("start_app", _start_app)


def _begin() -> None:
    """Give way to the first process, and end with it and no sooner, even after a `kill -9`."""
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a service manager sends it to both
    first = parent_process()
    assert first is not None
    _when_ended(first.sentinel, lambda: os._exit(0))


def _when_ended(sentinel: int, act: Callable[[], object]) -> None:
    threading.Thread(target=lambda: wait([sentinel]) and act(), daemon=True).start()


@contextmanager
def slow_process(open_app: Callable[[], App]) -> Iterator[Stepper]:
    """Gives its stepper, which any thread may call. If it dies, this process exits with 1."""
    manager = _Manager(ctx=get_context("spawn"))
    manager.start(_begin)
    (process,) = active_children()
    leaving, died = threading.Event(), threading.Event()

    def stop_too() -> None:
        """Half a server is worse than one that stops, and that its service manager starts again."""
        if not leaving.is_set():
            died.set()
            process.join()
            logging.getLogger(__name__).error(
                "The process for reviews and the history ended with status %s, so Pegwise is "
                "stopping. Status -9 often means that the machine ran out of memory.",
                process.exitcode,
            )
            os.kill(os.getpid(), signal.SIGTERM)

    _when_ended(process.sentinel, stop_too)
    with manager:
        try:
            yield manager.start_app(open_app)
        finally:
            leaving.set()
    if died.is_set():
        raise SystemExit(1)
