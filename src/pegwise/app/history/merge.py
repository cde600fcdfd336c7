"""Taking in the games of one file, so that none is stored twice."""

import json
import sqlite3
from dataclasses import replace
from enum import StrEnum

from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.entry import Entry
from pegwise.app.history.fingerprint import earlier_fingerprints, fingerprint, goes_further
from pegwise.app.store.saved import COUNTED, Origin, Saved
from pegwise.app.table import moves as table
from pegwise.app.table.records import from_its_writer, saved_from
from pegwise.records import Record
from pegwise.rules.actions import Cut
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game


class Outcome(StrEnum):
    ADDED = "added"
    ADVANCED = "advanced"  # a stored game, which the file has further along
    PRESENT = "present"


class Merge:
    def __init__(self, me: HistoryCaller) -> None:
        self._me = me
        self._store = me.store
        self._room = me.host.limits.games - me.store.count(me.person)
        # `--seed` can make two games alike in all but the date, so a stored game
        # stands for only one of the file's dates.
        self._dates: dict[int, str] = {}
        self._matches: dict[object, int] = {}  # the latest game, by where its match stands

    def take(self, record: Record) -> Outcome:
        record = from_its_writer(record)
        # The record's own fingerprint: the stored game's may go on into cards that were filled in.
        if not (written := fingerprint(record)):
            raise IllegalError("No cards have been dealt to the first player of this game.")
        if "you" in map(str.casefold, record.players[1:]):
            raise IllegalError('The first player is taken to be you, but "You" has another seat.')
        me = self._me
        saved = saved_from(record, Origin(record.origin or Origin.IMPORT), me.person)
        entry, dated = Entry.of(saved), record.date is not None
        start, end = saved.game.start, saved.game.state
        with self._store.database.writing() as sql:
            twin = self._twin(sql, saved, written, dated)
            if twin is None:
                self._room -= 1
                if self._room < 0:
                    table.require_room(me, me.person, shared=False)
                follows = self._matches.pop(
                    (start.rules, saved.players, start.opening_standing), None
                )
                stored = self._store.add(replace(saved, follows=follows))
                me.index.enter(me.person, stored, entry)
                game, outcome = stored.id, Outcome.ADDED
            else:
                game, outcome = twin["game"], self._merge(twin, saved, written)
        if outcome is Outcome.ADVANCED and game == me.people.current(me.person):
            table.put_on_table(me, self._store.load(game))  # the computer may be next to move
        if dated:
            self._dates[game] = saved.started
        if end.rules.match and end.winner is not None and not end.match_over:
            self._matches[end.rules, saved.players, end.standing] = game
        return outcome

    def _twin(
        self, sql: sqlite3.Connection, saved: Saved, written: str, dated: bool
    ) -> sqlite3.Row | None:
        """The stored game that is this one, or an earlier or later copy of it."""
        related = sql.execute(
            "SELECT game, fingerprint, listings.started, origin, ended,"
            " (SELECT max(shared) FROM seats WHERE seats.game = id) AS company"
            " FROM listings JOIN games ON id = game WHERE listings.rowid IN ("
            " SELECT rowid FROM listings WHERE person = :me AND fingerprint BETWEEN :own AND :later"
            " UNION SELECT rowid FROM listings WHERE person = :me"
            " AND fingerprint IN (SELECT value FROM json_each(:earlier)))",
            {
                "me": self._me.person,
                "own": written,
                "later": written + "~",
                "earlier": json.dumps(earlier_fingerprints(written)),
            },
        )

        def alike(row: sqlite3.Row) -> bool:
            return (row["origin"] in COUNTED) == (saved.origin in COUNTED)

        def could_be(row: sqlite3.Row) -> bool:
            free = not dated or self._dates.get(row["game"], saved.started) == saved.started
            opened = (
                Origin.RECORD in (row["origin"], saved.origin) and row["fingerprint"] == written
            )
            return free and (alike(row) or opened)

        return max(
            filter(could_be, related),
            key=lambda row: (
                row["fingerprint"] == written,
                alike(row),
                row["started"] == saved.started,
            ),
            default=None,
        )

    def _merge(self, twin: sqlite3.Row, saved: Saved, written: str) -> Outcome:
        # No file may move for another person, or undo a resignation.
        if not (twin["company"] or twin["ended"]) and self._has_gone_on(twin, saved, written):
            stored = self._store.load(twin["game"])
            game = _carried_on(stored.game, saved.game)
            self._store.change(stored, replace(stored, game=game, ended=saved.ended))
            outcome = Outcome.ADVANCED
        elif twin["origin"] == Origin.RECORD and saved.origin in COUNTED:
            # It had only been opened at the table; now it is to count.
            stored = self._store.load(twin["game"])
            self._store.change(stored, replace(stored, origin=saved.origin))
            outcome = Outcome.ADDED
        else:
            return Outcome.PRESENT
        self._me.index.catch_up(self._me.person)
        return outcome

    def _has_gone_on(self, twin: sqlite3.Row, saved: Saved, written: str) -> bool:
        if written != twin["fingerprint"] or saved.game.state.winner is not None:
            return len(written) > len(twin["fingerprint"])
        stored = self._store.load(twin["game"]).game
        if saved.ended:
            return not goes_further(stored, saved.game)
        return goes_further(saved.game, stored)


def _carried_on(earlier: Game, later: Game) -> Game:
    """The later game from the earlier one's start, since a record leaves out the cut."""
    cuts = (action for action in earlier.actions if isinstance(action, Cut))
    return Game(earlier.start, earlier.start).after(*cuts, *later.actions)
