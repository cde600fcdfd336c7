"""Importing one file. It is stored first, and then each game is taken in with its progress."""

import logging
import secrets
from collections.abc import Iterator
from itertools import islice

from pegwise.app.errors import ConflictError, DatabaseError, LimitError
from pegwise.app.history import claiming
from pegwise.app.history.contents import Entry, contents_of, entries
from pegwise.app.history.merge import Merge, Outcome
from pegwise.app.history.progress import ImportReport, Progress
from pegwise.app.protocol import Steps
from pegwise.app.store import imports
from pegwise.app.store.backlog import Backlog
from pegwise.app.table.caller import TableCaller
from pegwise.records import Record
from pegwise.rules.errors import PegwiseError

MOST_FAULTS = 20  # that are spelled out; the rest are only counted
_UNCERTAIN = (
    "Line {}: The score is uncertain from here, since without suits a nob or a flush may have "
    'gone uncounted. To correct it, delete the game and import it with each deal\'s "score".'
)
_CUT_OFF = "This backup is cut off, and lacks its end. Export it again, and import that."
_WHICH = "This file may be someone else's. Import it again, and say which player you are."


def receive(me: TableCaller, file: bytes, player: str | None) -> Steps[None]:
    """Store a file, and begin its import; or store the report of why it cannot begin."""
    database = me.store.database
    _require_none_running(me)
    try:
        contents = contents_of(file)
        offered = [] if player else claiming.choices(me, contents, careful=False)
        stopped = _WHICH if offered else None
    except DatabaseError:
        raise
    except PegwiseError as error:
        offered, stopped = [], str(error)
    if stopped:
        with database.writing():
            _require_none_running(me)
            Progress(ImportReport(False, stopped=stopped, players=offered)).save(
                database, me.person
            )
        return
    upload = secrets.token_hex(8)
    imports.drop_parts(database, me.person)  # of an upload that was cut off
    for line, part in contents.parts():
        imports.add_part(database, me.person, upload, line, part)
        yield
    with database.writing():
        _require_none_running(me)
        if contents.end and not imports.part_from(database, me.person, upload, 1):
            raise _busy()  # another upload began meanwhile, and took this one's place
        claim, faults = claiming.claim(me, contents, player)
        restored = list(filter(None, map(me.people.name, claim.owners.values())))
        report = ImportReport(True, expected=contents.games, faults=faults, restored=restored)
        Progress(report, upload, me.device, claim, contents.cut_off).save(database, me.person)


def _require_none_running(me: TableCaller) -> None:
    if (progress := Progress.load(me.store.database, me.person)) and progress.report.running:
        raise _busy()


def _busy() -> ConflictError:
    return ConflictError("A file is being imported. Try again when it is done.")


class Importer:
    def __init__(self, me: TableCaller, backlog: Backlog, progress: Progress) -> None:
        self.file = progress.file
        self._me = me
        self._database = me.store.database
        self._merge = Merge(me, backlog, progress.claim)
        self._entries: Iterator[Entry] = iter(())
        self._line = self._taken = 0  # where `_entries` stands

    def step(self, progress: Progress) -> None:
        """A failure stops the import with its reason. If that cannot be stored, it goes on."""
        before = progress.place
        try:
            self._step(progress)
            return
        except PegwiseError as error:
            reason = str(error)
        except Exception:
            logging.getLogger(__name__).exception("An import failed.")
            reason = "Pegwise failed part of the way through. Its log says why."
        progress.report.running = False
        with self._database.writing():
            if (stored := self._stored()) and stored.place == before:
                stored.report.running, stored.report.stopped = False, reason
                stored.save(self._database, self._me.person)

    def _step(self, progress: Progress) -> None:
        me, report, before = self._me, progress.report, progress.place
        if any(map(self._merge.prepare, {me.person, *progress.claim.members.values()})):
            return
        entry = self._next(progress)
        with self._database.writing():
            stored = self._stored()
            if not stored or stored.place != before:  # it was stopped, or another tab was quicker
                return
            if entry:
                self._take(entry, progress)
            else:
                report.running = False
                if progress.cut_off:
                    report.stopped = _CUT_OFF
            progress.save(self._database, me.person)
        self._merge.carry_on()

    def _stored(self) -> Progress | None:
        return Progress.load(self._database, self._me.person)

    def _next(self, progress: Progress) -> Entry | None:
        """The entry after the place of this progress, which is moved past it."""
        line, taken = progress.line, progress.taken
        while True:
            if line != self._line or taken < self._taken:
                if not (
                    part := imports.part_from(self._database, self._me.person, self.file, line)
                ):
                    return None
                line = self._line = part[0]
                self._entries, self._taken = entries(*part), 0
            if entry := next(islice(self._entries, taken - self._taken, None), None):
                progress.line = line
                progress.taken = self._taken = taken + 1
                return entry
            line, taken = line + 1, 0

    def _take(self, entry: Entry, progress: Progress) -> None:
        report = progress.report
        report.read += 1
        if not isinstance(record := entry.record, Record):
            _refuse(report, str(record))
            return
        # A game that was copied out of a backup, without its person, is a plain record.
        note = entry.note if progress.claim.owners or progress.claim.friend else None
        try:
            whose = claiming.claimed(self._me, progress.claim, record, note)
            outcome = whose and self._merge.take(record, note, *whose)
        except (DatabaseError, LimitError):
            raise
        except PegwiseError as error:
            _refuse(report, f"Line {entry.line}: {error}")
            return
        if outcome is Outcome.ADDED and record.uncertain_from and len(report.faults) < MOST_FAULTS:
            report.faults.append(_UNCERTAIN.format(record.uncertain_from))
        match outcome:
            case Outcome.ADDED:
                report.added += 1
            case Outcome.ADVANCED:
                report.advanced += 1
            case Outcome.PRESENT:
                report.present += 1
            case None:
                report.others += 1


def _refuse(report: ImportReport, fault: str) -> None:
    report.refused += 1
    if len(report.faults) < MOST_FAULTS:
        report.faults.append(fault)
