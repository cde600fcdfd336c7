"""Work behind the page. A job is a generator, and the host decides when it takes a step."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

Job = Iterator[None]


@dataclass(slots=True)
class _Periodic:
    seconds: float
    make: Callable[[], Job]
    due: float = 0.0


@dataclass(slots=True)
class _Spare:
    make: Callable[[], Job]
    job: Job = field(default_factory=lambda: iter(()))

    def step(self) -> bool:
        if _advanced(self.job):
            return True
        self.job = self.make()
        return _advanced(self.job)


class Jobs:
    """It knows no feature: each hands it what there is to do."""

    def __init__(self) -> None:
        self._turns: deque[Job] = deque()
        self._periodic: list[_Periodic] = []
        self._queues: list[Callable[[], bool]] = []
        self._spare: list[_Spare] = []

    def add(self, job: Job) -> None:
        """It takes a step in turn with the others, until it ends. From any thread."""
        self._turns.append(job)

    def every(self, seconds: float, make: Callable[[], Job]) -> None:
        """Add a job at the first step, and again after each such time."""
        self._periodic.append(_Periodic(seconds, make))

    def drain(self, take_one: Callable[[], bool]) -> None:
        """At each step, deal with one item of a stored queue. False means that it was empty."""
        self._queues.append(take_one)

    def in_spare_time(self, make: Callable[[], Job]) -> None:
        """One such job after another, when nothing else waits. An empty one means no work."""
        self._spare.append(_Spare(make))

    def step(self, *, spare: bool) -> bool:
        """Whether there was anything to do."""
        for periodic in self._periodic:
            if time.time() >= periodic.due:
                periodic.due = time.time() + periodic.seconds
                self.add(periodic.make())
        busy = bool(self._turns)
        if busy and _advanced(job := self._turns.popleft()):
            self._turns.append(job)
        for take_one in self._queues:
            busy |= take_one()
        return busy or (spare and any(each.step() for each in self._spare))


def _advanced(job: Job) -> bool:
    return next(job, False) is None
