"""Importing a file of records behind the page. Each game is stored as it is read."""

import threading
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

from pegwise.records import Record, sift_records
from pegwise.rules.errors import PegwiseError
from pegwise.server.errors import BusyError, DatabaseError
from pegwise.server.history.intake import Intake, Outcome
from pegwise.server.history.ledger import Ledger
from pegwise.server.history.lull import Closed, Lull
from pegwise.server.wire import Json

MOST_FAULTS = 20  # that are spelled out; the rest are only counted


@dataclass(slots=True)
class _Progress:
    expected: int  # a guess at the number of games, for the progress bar
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    refused: int = 0
    faults: list[str] = field(default_factory=list)
    stopped: str | None = None  # why the rest of the file was not read
    done: threading.Event = field(default_factory=threading.Event)

    def refuse(self, fault: str) -> None:
        self.refused += 1
        if len(self.faults) < MOST_FAULTS:
            self.faults.append(fault)


class Importer:
    def __init__(self, ledger: Ledger, lull: Lull) -> None:
        self._ledger = ledger
        self._lull = lull
        self._starting = threading.Lock()
        self._progress: _Progress | None = None

    def start(self, data: bytes) -> None:
        with self._starting:
            self.require_idle()
            self._progress = progress = _Progress(data.count(b"format:"))
        threading.Thread(target=self._work, args=(data, progress), daemon=True).start()

    def require_idle(self) -> None:
        if self._progress and not self._progress.done.is_set():
            raise BusyError("A file is being imported. Try again when it is done.")

    def join(self, seconds: float | None = None) -> None:
        if self._progress:
            self._progress.done.wait(seconds)

    def report(self) -> Json | None:
        """How far the latest import has come."""
        if not (progress := self._progress):
            return None
        running = not progress.done.is_set()  # read first, so that a final report is complete
        outcomes = {outcome.value: progress.outcomes[outcome] for outcome in Outcome}
        return outcomes | {
            "running": running,
            "read": sum(outcomes.values()) + progress.refused,
            "expected": progress.expected,
            "refused": progress.refused,
            "faults": list(progress.faults),
            "stopped": progress.stopped,
        }

    def _work(self, data: bytes, progress: _Progress) -> None:
        try:
            with suppress(Closed):
                self._read(data, progress)
        except PegwiseError as error:
            progress.stopped = str(error)
        except Exception:
            progress.stopped = "Pegwise failed part of the way through. Its terminal says why."
            raise
        finally:
            progress.done.set()

    def _read(self, data: bytes, progress: _Progress) -> None:
        intake = Intake(self._ledger, self._lull.wait)
        self._ledger.catch_up(None, self._lull.wait)  # a game must be listed to be recognised
        for line, found in sift_records(data):
            self._lull.wait()
            if not isinstance(found, Record):
                progress.refuse(str(found))
                continue
            try:
                progress.outcomes[intake.take(found)] += 1
            except DatabaseError:
                raise
            except PegwiseError as error:
                progress.refuse(f"Line {line}: {error}")
            self._lull.wait()
