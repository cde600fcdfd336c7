"""The thread that steps the application's jobs."""

import logging
import threading
import time

from pegwise.app.core import App

_REST = 0.25  # seconds between looks for work
_YIELD = 0.001  # between steps, which lets a request have the interpreter and the write lock
_PATIENCE = 2.0  # a step that is compiling Master holds no lock, and can be left


class Worker:
    def __init__(self, app: App, share: float = 1) -> None:
        """`share` is the most of the time that it may work."""
        self._idle = 1 / share - 1
        self._app = app
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._work, name="jobs", daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._stopping.set()
        self._thread.join(_PATIENCE)

    def _work(self) -> None:
        pause = _REST
        while not self._stopping.wait(pause):
            try:
                began = time.monotonic()
                worked = self._app.work()
                pause = _YIELD + self._idle * (time.monotonic() - began) if worked else _REST
            except Exception:
                logging.getLogger(__name__).exception("A job failed.")
                pause = _PATIENCE
