"""What `web/offline/host.js` calls. It holds the lock, and stores whatever the file gains."""

import gc
import sqlite3
import time
from collections.abc import Iterator
from typing import Any

from pegwise.app.core import App, all_endpoints, refusal
from pegwise.app.errors import DatabaseError
from pegwise.app.store import memory
from pegwise.app.store.database import Database
from pegwise.app.store.schema import MIGRATIONS
from pegwise.engine.players import ADVISERS, adviser
from pegwise.rules.cards import PACK
from pegwise.rules.errors import PegwiseError
from pegwise.rules.position import throw_view

_SPELL = 0.015  # seconds of background work, after which a waiting move has its turn


class Host:
    def __init__(self, path: str) -> None:
        self._path = path
        self._connection: sqlite3.Connection | None = None
        self._app: App | None = None
        self._warming = _warm_up()
        self._reviewing = False

    def handle(self, method: str, target: str, body: Any) -> tuple[int, bytes, str, str | None]:
        """`body` is a JavaScript buffer."""
        try:
            app = self._opened()
            response = app.handle(app.local(), method, target, body.to_bytes())
        except PegwiseError as error:
            response = refusal(error)
        # A step of a review would hold up a move, so reviews wait until no game is in hand.
        if target.startswith("table/"):
            self._reviewing = response.game_over
        elif target.startswith(("history/", "practice/")):
            self._reviewing = True
        return response.status, response.body, response.media_type, response.filename

    def work(self) -> bool:
        """Whether there may be more."""
        if next(self._warming, False):
            return True
        try:
            app = self._opened()
        except DatabaseError:  # the calls report it
            return False
        until = time.monotonic() + _SPELL
        while app.work(reviews=self._reviewing):
            if time.monotonic() > until:
                return True
        return False

    def close(self) -> None:
        """The file has changed under SQLite."""
        if self._connection:
            self._connection.close()
        self._connection = None

    def forget(self) -> None:
        """What was last written is lost, so no job may go on as if it were not."""
        self._app = None

    def _opened(self) -> App:
        version = memory.version_of(self._connect())
        if version > len(MIGRATIONS):
            raise DatabaseError("A newer Pegwise has opened your games. Reload the page.")
        if self._app is None or version < len(MIGRATIONS):  # perhaps the browser erased them
            self._app = App(Database(self._connect, name="this browser"))
        return self._app

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self._connection = memory.connect(self._path)
        return self._connection


def _warm_up() -> Iterator[bool]:
    """Load the players and the other screens' calls while the person looks at the table."""
    for name in ADVISERS:
        adviser(name).throw(throw_view(PACK[:6], dealer=True))
        yield True
    list(all_endpoints())
    gc.freeze()  # so that no later collection pauses to look through the modules
    gc.enable()
