"""The imports that are under way: one for a person, and a few for the host."""

import time
from typing import TYPE_CHECKING

from pegwise.app.errors import ConflictError, LimitError
from pegwise.app.jobs import Job, Jobs

if TYPE_CHECKING:
    from pegwise.app.history.importer import Import

# A small file is imported by the call that brings it, whose answer is then the final report.
_QUICK_STEPS, _QUICK_SECONDS = 100, 1.5


class Imports:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self.latest: dict[int, Import] = {}  # by person
        self._running: dict[int, Import] = {}

    def require_none(self, person: int) -> None:
        if person in self._running:
            raise _busy()

    def start(self, person: int, job: "Import", most: int) -> None:
        self.require_none(person)
        if len(self._running) >= most:
            raise LimitError("Several files are being imported here. Try again in a few minutes.")
        if self._running.setdefault(person, job) is not job:
            raise _busy()
        self.latest[person] = job
        steps, deadline = self._imported(person, job), time.monotonic() + _QUICK_SECONDS
        for taken, _ in enumerate(steps):
            if taken >= _QUICK_STEPS or time.monotonic() > deadline:
                self._jobs.add(steps)
                break

    def _imported(self, person: int, job: "Import") -> Job:
        try:
            yield from job.steps()
        finally:
            del self._running[person]
            job.running = False


def _busy() -> ConflictError:
    return ConflictError("A file is being imported. Try again when it is done.")
