"""The imports that are running. They take turns, a game at a step, so none waits for another."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from pegwise.app.history.progress import Progress
from pegwise.app.store import imports
from pegwise.app.store.backlog import Backlog
from pegwise.app.store.database import Database
from pegwise.app.store.people import Identity
from pegwise.app.table.caller import TableCaller

if TYPE_CHECKING:
    from pegwise.app.history.importer import Importer


class Imports:
    def __init__(
        self, database: Database, backlog: Backlog, caller: Callable[[Identity], TableCaller]
    ) -> None:
        self._database = database
        self._backlog = backlog
        self._caller = caller
        self._importers: dict[int, Importer] = {}  # by person; they only save reading a part again
        self._attended: set[int] = set()
        self._last = 0  # whose turn it was

    def take_turn(self) -> bool:
        """A step of the next person's import. False if none is running."""
        running = imports.importers(self._database)
        for person in set(self._importers) - set(running):
            self._importers.pop(person, None)
        if not (waiting := set(running) - self._attended):
            return False
        self._last = min(waiting, key=lambda person: (person <= self._last, person))
        self.step(self._last)
        return True

    @contextmanager
    def attending(self, person: int) -> Iterator[None]:
        """Inside this, the request that brought the file takes its steps."""
        self._attended.add(person)
        try:
            yield
        finally:
            self._attended.discard(person)

    def step(self, person: int) -> bool:
        """Whether their import is still running."""
        from pegwise.app.history.importer import Importer  # it loads the records

        progress = Progress.load(self._database, person)
        if not (progress and progress.report.running):
            return False
        importer = self._importers.pop(person, None)
        if importer is None or importer.file != progress.file:
            importer = Importer(
                self._caller(Identity(person, progress.device)), self._backlog, progress
            )
        importer.step(progress)
        if progress.report.running:
            self._importers[person] = importer
        return progress.report.running
