"""Work behind the page. A job is a generator, and the host decides when it takes a step."""

import time
from collections.abc import Callable, Iterator

Job = Iterator[None]
Step = Callable[[], bool]  # does a little, and says whether there was anything to do


class Repeated:
    """One job after another, each begun at least so many seconds after the last was."""

    def __init__(self, make: Callable[[], Job], seconds: float = 0) -> None:
        self._make = make
        self._seconds = seconds
        self._due = 0.0
        self._job: Job = iter(())

    def step(self) -> bool:
        if _advanced(self._job):
            return True
        if time.monotonic() < self._due:
            return False
        self._due = time.monotonic() + self._seconds
        self._job = self._make()
        return _advanced(self._job)


def _advanced(job: Job) -> bool:
    return next(job, False) is None
