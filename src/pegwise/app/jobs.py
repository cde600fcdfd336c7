"""Work behind the page. A job is a generator, and the host decides when it takes a step."""

import time
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from pegwise.app.errors import ConflictError, LimitError
from pegwise.app.history.index import Index
from pegwise.app.people.people import People
from pegwise.app.people.sweep import sweep

if TYPE_CHECKING:
    from pegwise.app.history.importer import Import

_SWEEP_EVERY = 3600  # seconds
# A small file is imported by the call that brings it, whose answer is then the final report.
_QUICK_STEPS, _QUICK_SECONDS = 100, 1.5


class Jobs:
    def __init__(self, index: Index, people: People) -> None:
        self._index = index
        self._people = people
        self.imports: dict[int, Import] = {}  # each person's latest
        self._importing: dict[int, Import] = {}
        self._turns: deque[Iterator[None]] = deque()  # jobs that take a step in turn
        self._review: Iterator[None] = iter(())
        self._next_sweep = 0.0

    def step(self, *, reviews: bool) -> bool:
        """Imports and the index go side by side. A review, which nobody waits for, goes last."""
        if time.time() >= self._next_sweep:
            self._next_sweep = time.time() + _SWEEP_EVERY
            self._turns.append(sweep(self._index.store, self._people))
        busy = bool(self._turns)
        if busy and _advanced(job := self._turns.popleft()):
            self._turns.append(job)
        busy |= self._index.enter_next()
        if busy or not reviews:
            return busy
        if _advanced(self._review):
            return True
        from pegwise.app.history.reviewer import review_next  # it loads the coach

        self._review = review_next(self._index)
        return _advanced(self._review)

    def require_no_import(self, person: int) -> None:
        if person in self._importing:
            raise _busy()

    def start_import(self, person: int, job: "Import", most: int) -> None:
        self.require_no_import(person)
        if len(self._importing) >= most:
            raise LimitError("Several files are being imported here. Try again in a few minutes.")
        if self._importing.setdefault(person, job) is not job:
            raise _busy()
        self.imports[person] = job
        steps, deadline = self._imported(person, job), time.monotonic() + _QUICK_SECONDS
        for taken, _ in enumerate(steps):
            if taken >= _QUICK_STEPS or time.monotonic() > deadline:
                self._turns.append(steps)
                break

    def _imported(self, person: int, job: "Import") -> Iterator[None]:
        try:
            yield from job.steps()
        finally:
            del self._importing[person]
            job.running = False


def _advanced(job: Iterator[None]) -> bool:
    return next(job, False) is None


def _busy() -> ConflictError:
    return ConflictError("A file is being imported. Try again when it is done.")
