"""Importing a file of records, a game at a step. Each game is stored as it is read."""

import logging
from collections import Counter
from collections.abc import Iterator

from pegwise.app.errors import DatabaseError, LimitError
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.merge import Merge, Outcome
from pegwise.app.protocol import Payload
from pegwise.records import Record, sift_records
from pegwise.rules.errors import PegwiseError

MOST_FAULTS = 20  # that are spelled out; the rest are only counted


class ImportReport(Payload, frozen=True):
    running: bool
    read: int
    expected: int  # a guess at the number of games, for the progress bar
    added: int
    advanced: int
    present: int
    refused: int
    faults: list[str]
    stopped: str | None  # why the rest of the file was not read


class Import:
    def __init__(self, me: HistoryCaller, data: bytes) -> None:
        self.running = True
        self._me = me
        self._data = data
        self._expected = data.count(b"format:") or data.count("format:".encode("utf-16-le"))
        self._outcomes: Counter[Outcome] = Counter()
        self._refused = 0
        self._faults: list[str] = []
        self._stopped: str | None = None

    def report(self) -> ImportReport:
        running = self.running  # read first, so that a final report is complete
        added, advanced, present = (self._outcomes[outcome] for outcome in Outcome)
        return ImportReport(
            running=running,
            read=added + advanced + present + self._refused,
            expected=self._expected,
            added=added,
            advanced=advanced,
            present=present,
            refused=self._refused,
            faults=list(self._faults),
            stopped=self._stopped,
        )

    def steps(self) -> Iterator[None]:
        data, self._data = self._data, b""  # the report outlives the file
        try:
            yield from self._read(data)
        except PegwiseError as error:
            self._stopped = str(error)
        except Exception:
            self._stopped = "Pegwise failed part of the way through. Its log says why."
            logging.getLogger(__name__).exception("An import failed.")

    def _read(self, data: bytes) -> Iterator[None]:
        while self._me.index.enter_next(self._me.person):  # to be recognised, be listed
            yield
        merge = Merge(self._me)
        for line, found in sift_records(data):
            if not isinstance(found, Record):
                self._refuse(str(found))
            else:
                try:
                    self._outcomes[merge.take(found)] += 1
                except (DatabaseError, LimitError):
                    raise
                except PegwiseError as error:
                    self._refuse(f"Line {line}: {error}")
            yield

    def _refuse(self, fault: str) -> None:
        self._refused += 1
        if len(self._faults) < MOST_FAULTS:
            self._faults.append(fault)
