"""Reviewing finished games behind the page, for the error chart and the mistakes to practise."""

import logging
import threading
from contextlib import suppress

from pegwise.coach.practice import worth_practising
from pegwise.coach.review import moves_known_to
from pegwise.server.errors import DatabaseError
from pegwise.server.history.importer import Importer
from pegwise.server.history.ledger import Ledger
from pegwise.server.history.lull import Closed, Lull
from pegwise.server.seating import YOU
from pegwise.server.store import Saved

_REST = 1.0  # seconds between looks at the queues
_PATIENCE = 2.0  # seconds; a worker that is compiling Master holds no lock, and can be left


class Reviewer:
    """The queues are in the database, so a run that is cut off loses one game's work at most."""

    def __init__(self, ledger: Ledger, lull: Lull, importer: Importer) -> None:
        self._importer = importer
        self._ledger = ledger
        self._lull = lull
        self._thread = threading.Thread(target=self._work, name="reviewer", daemon=True)

    def start(self) -> None:
        self._thread.start()

    @property
    def working(self) -> bool:
        return self._thread.is_alive()

    def join(self) -> None:
        if self.working:
            self._thread.join(_PATIENCE)

    def catch_up(self) -> None:
        """List every game, then review every finished one, newest first."""
        self._list()
        for saved in self._ledger.queued("unreviewed"):
            try:
                self._review(saved)
            except (Closed, DatabaseError):
                raise
            except Exception:
                logging.getLogger(__name__).exception("Game %d could not be reviewed.", saved.id)
                self._ledger.skipped["unreviewed"].add(saved.id)
            self._list()  # a game that has just ended goes before a long backlog

    def _work(self) -> None:
        with suppress(Closed):
            while True:
                self._lull.rest(_REST)
                with suppress(DatabaseError):  # the pages report it, and a full disk may pass
                    self.catch_up()

    def _list(self) -> None:
        self._importer.join()  # someone is waiting for an import, and nobody for a review
        self._lull.wait()
        self._ledger.catch_up(None, self._lull.wait)

    def _review(self, saved: Saved) -> None:
        error, mistakes = 0.0, []
        for move in moves_known_to(saved.game, YOU):
            self._lull.wait()
            if move.view.seat != YOU:
                continue
            decision = move.judged()
            error += decision.loss
            if worth_practising(decision):
                mistakes.append((saved.id, decision.at, decision.loss))
        self._lull.wait()
        with self._ledger.transaction() as sql:
            sql.execute("UPDATE tallies SET error = ? WHERE game = ?", (error, saved.id))
            sql.executemany("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?)", mistakes)
            sql.execute("DELETE FROM unreviewed WHERE game = ?", (saved.id,))
