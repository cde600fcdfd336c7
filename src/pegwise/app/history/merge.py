"""Taking in the games of one file, so that none is stored twice."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from pegwise.app.errors import DamagedGameError, LimitError, NotFoundError
from pegwise.app.history import backup, recorder
from pegwise.app.history.backup import GameNote
from pegwise.app.history.fingerprint import (
    earlier_fingerprints,
    fingerprint,
    fingerprint_of,
    goes_further,
)
from pegwise.app.history.naming import Names
from pegwise.app.history.progress import Claim
from pegwise.app.store import identities, practice
from pegwise.app.store.backlog import Backlog
from pegwise.app.store.hints import add_help
from pegwise.app.store.practice import Retried
from pegwise.app.store.records import with_fingerprint
from pegwise.app.store.saved import COUNTED, Origin, Saved, Seat, Status, now
from pegwise.app.table import moves, seating
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.records import saved_from
from pegwise.records import Record
from pegwise.rules.actions import Cut
from pegwise.rules.errors import IllegalError, PegwiseError
from pegwise.rules.game import Game


class Outcome(Enum):
    ADDED = auto()
    ADVANCED = auto()
    PRESENT = auto()


class _Twin(NamedTuple):
    """A stored game that is the file's, or an earlier or later copy of it."""

    saved: Saved
    fingerprint: str


class Merge:
    """It remembers only hints, since another process may take in the file's next game."""

    def __init__(self, me: TableCaller, backlog: Backlog, claim: Claim) -> None:
        self._me = me
        self._store = me.store
        self._backlog = backlog
        self._claim = claim
        self._unfinished: dict[int, dict[int, str]] = {}  # by person and game: its fingerprint
        # `--seed` can make two games alike in all but the date, so a stored game
        # stands for only one of the file's dates.
        self._dates: dict[tuple[int, int], str] = {}  # by person and game
        self._for_table: list[tuple[int, int]] = []  # person and game

    def prepare(self, person: int) -> bool:
        """One step of getting to know a person's stored games. False once they are known."""
        if recorder.record_next(self._store, self._backlog, person):
            return True
        if person not in self._unfinished:
            self._unfinished[person] = dict.fromkeys(self._store.results.unfinished(person), "")
        known = self._unfinished[person]
        if (game := next((game for game, found in known.items() if not found), None)) is None:
            return False
        del known[game]
        with suppress(NotFoundError, DamagedGameError):
            self._remember(person, self._store.load(game))
        return True

    def take(self, record: Record, note: GameNote | None, person: int, seat: int) -> Outcome:
        """Inside a transaction. The game is this person's, who had this seat."""
        if note and len(note.seats) != len(record.players):
            raise IllegalError("The note above this game gives another number of seats.")
        # The record's own fingerprint: the stored game's may go on into cards that were filled in.
        if not (written := fingerprint(record, seat)):
            name = record.players[seat]
            raise IllegalError(f"No cards have been dealt to {name} in this game.")
        saved = saved_from(record, Origin(record.origin or Origin.IMPORT), person, seat)
        if note:
            saved = self._reseated(saved, note, seat)
        elif record.game.real_cards:
            saved = self._seated_by_name(saved, record, seat)
        dated = record.date is not None
        if twin := self._twin(saved, person, written, dated):
            stored, outcome = self._merge(twin, saved, person, written)
        else:
            stored, outcome = self._add(saved, person), Outcome.ADDED
        if dated or not saved.game.state.deal:
            self._dates[person, stored.id] = saved.started
        if outcome is not Outcome.PRESENT and stored.over:
            recorder.record(self._backlog, person, stored)
        elif outcome is not Outcome.PRESENT:
            self._remember(person, stored)
        own_note = note if note and note.seat == seat + 1 else None
        if own_note:
            self._restore_practice(stored, own_note, person)
            add_help(self._store.database, stored.id, stored.seat_of(person), own_note.hints)
        current = self._me.people.current(person)
        if stored.id == current and outcome is Outcome.ADVANCED:
            self._for_table.append((person, stored.id))  # the computer may be next to move
        elif own_note and own_note.current and not stored.over and self._is_undealt(current):
            self._for_table.append((person, stored.id))
        return outcome

    def carry_on(self) -> None:
        """After the transaction, since the computer may have to think."""
        while self._for_table:
            person, game = self._for_table.pop()
            with suppress(PegwiseError):  # it stays in the history, whose Resume says why
                moves.resume(replace(self._me, person=person), game)

    def _is_undealt(self, game: int | None) -> bool:
        with suppress(DamagedGameError):
            saved = self._store.load(game) if game else None
            return saved is None or not (saved.game.state.deal or saved.shared)
        return False

    def _remember(self, person: int, saved: Saved) -> None:
        if found := fingerprint_of(saved, saved.seat_of(person)):
            self._unfinished[person][saved.id] = found

    @cached_property
    def _names(self) -> Names:
        return Names(self._me)

    def _seated_by_name(self, saved: Saved, record: Record, mine: int) -> Saved:
        if not (named := self._names.at(record, mine)):
            return saved
        sitters = (
            named[number].mark if number in named else seat.computer or backup.OPEN
            for number, seat in enumerate(saved.seats)
        )
        return self._reseated(saved, GameNote(mine + 1, tuple(sitters)), mine)

    def _reseated(self, saved: Saved, note: GameNote, mine: int) -> Saved:
        """With the people and computer players that the backup says were there."""
        status = Status.DONE if saved.over else Status.SEATED
        saved = replace(saved, coaching=note.coaching)
        for number, sitter in enumerate(note.seats):
            member = self._claim.members.get(sitter)
            if number == mine:
                seat = saved.seats[mine]
            elif sitter in seating.NAMES:
                seat = Seat(computer=sitter)
            elif not re.fullmatch(backup.MARK, sitter):
                seat = Seat(invited=True)
            elif member and member not in saved.people and self._is_member(member):
                # A game stopped short lacks their last cards, so they bring their own.
                theirs = number + 1 not in note.deleted_by and not saved.ended
                seat = Seat(member, held=theirs and not self._has(member, saved, number, mine))
            else:
                absent = identities.absent_person(self._store.database, sitter)
                seat = Seat(absent, invited=True, held=False)
            saved = saved.with_seat(number, seat._replace(status=status) if seat.person else seat)
        return saved

    def _is_member(self, person: int) -> bool:
        return self._me.people.is_member(self._me.device, person)

    def _has(self, person: int, saved: Saved, seat: int, mine: int) -> bool:
        """Whether another of the household has this finished game, and not only its like."""

        def copies(holder: int | None, at: int) -> int:
            whole = fingerprint_of(saved, at) if saved.over else None
            return (
                len(with_fingerprint(self._store.database, holder, whole, ()))
                if whole and holder
                else 0
            )

        theirs = copies(person, seat)
        return theirs > 0 and theirs > copies(saved.seats[mine].person, mine)

    def _add(self, saved: Saved, person: int) -> Saved:
        me, most = replace(self._me, person=person), self._me.host.limits.games
        # A game on the table that was never dealt is in no export, and must leave room for one.
        if self._store.count(person) >= most and len(self._store.results.games(person)) >= most:
            raise LimitError(f"You have {most:,} saved games, which is the limit.")
        going = self._store.unfinished_with_people(person) if saved.shared else []
        if not saved.over and len(going) >= me.host.limits.open_games:
            moves.require_room(me, person, shared=True)
        standing, results = saved.game.start.opening_standing, self._store.results
        follows = None
        if any(standing):
            result = results.result_of(saved, saved.seat_of(person))
            follows = results.match_waiting(person, result, standing)
        stored = self._store.add(replace(saved, follows=follows))
        if follows:
            with suppress(DamagedGameError):
                before = self._store.load(follows)
                self._store.change(before, replace(before, rematch=stored.id))
        return stored

    def _twin(self, saved: Saved, person: int, written: str, dated: bool) -> _Twin | None:
        def alike(twin: _Twin) -> bool:
            return (twin.saved.origin in COUNTED) == (saved.origin in COUNTED)

        def could_be(twin: _Twin) -> bool:
            free = not dated or self._dates.get((person, twin.saved.id)) in (None, saved.started)
            # Without all their cards, games that are alike on two dates are two games.
            if dated and (saved.game.pegged_by_hand or not saved.game.state.deal):
                free = twin.saved.started == saved.started
            if not saved.game.state.deal:
                # Results repeat, even in one evening. One with no date is taken for today's.
                today = dated or twin.saved.started >= now(days_ago=0.5)
                free = free and today and (person, twin.saved.id) not in self._dates
            opened = Origin.RECORD in (twin.saved.origin, saved.origin)
            return free and (alike(twin) or (opened and twin.fingerprint == written))

        def likeness(twin: _Twin) -> tuple[bool, ...]:
            return twin.fingerprint == written, alike(twin), twin.saved.started == saved.started

        related = filter(could_be, self._related(saved, person, written))
        return max(related, key=likeness, default=None)

    def _related(self, saved: Saved, person: int, written: str) -> Iterator[_Twin]:
        earlier = earlier_fingerprints(written)
        found = with_fingerprint(self._store.database, person, written, earlier)
        for game, known in self._unfinished[person].items():
            if known.startswith(written) or known in earlier:
                found.setdefault(game, known)
        for game, known in found.items():
            try:
                self._store.require_held(game, person)
                stored = self._store.load(game)
            except DamagedGameError:  # its result stands, and must not be counted again
                if known == written:
                    yield _Twin(replace(saved, id=game), known)
            except NotFoundError:
                continue
            else:
                latest = fingerprint_of(stored, stored.seat_of(person))  # it may have gone on
                if latest.startswith(written) or latest in earlier:
                    yield _Twin(stored, latest)
        if saved.shared and saved.game.state.winner is None:
            # Another of this household may have brought it, without this person's last cards.
            going = self._store.unfinished_with_people(person)
            for game in going + self._store.results.started_at(person, saved.started):
                with suppress(DamagedGameError):
                    stored = self._store.load(game)
                    if (person, game) not in self._dates and _same_table(stored, saved):
                        yield _Twin(stored, written)

    def _merge(self, twin: _Twin, saved: Saved, person: int, written: str) -> tuple[Saved, Outcome]:
        stored, seat = twin.saved, saved.seat_of(person)
        if _may_advance(stored, person, seat) and _has_gone_on(twin, saved, written, seat):
            later = replace(stored, game=_carried_on(stored.game, saved.game), ended=saved.ended)
            if saved.game.real_cards and saved.over and not stored.shared:
                later = replace(later, seats=saved.seats)  # now it counts between its people
            return self._store.change(stored, later), Outcome.ADVANCED
        if stored.origin is Origin.RECORD and saved.origin in COUNTED:
            # It had only been opened at the table; now it is to count.
            return self._store.change(stored, replace(stored, origin=saved.origin)), Outcome.ADDED
        return stored, Outcome.PRESENT

    def _restore_practice(self, saved: Saved, note: GameNote, person: int) -> None:
        places = backup.moves_of(saved.game, saved.seat_of(person)) if note.practice else []
        retried = [
            Retried(places[each.move], each.misses, each.wait)
            for each in note.practice
            if each.move < len(places)
        ]
        practice.restore_retried(self._store.database, person, saved.id, retried)


def _same_table(stored: Saved, saved: Saved) -> bool:
    def table(game: Saved) -> tuple[object, ...]:
        state = game.game.state
        return game.started, game.people, state.rules, state.deal, state.scores, game.ended

    holders = sum(bool(seat.person and seat.held) for seat in stored.seats)
    return holders > 1 and table(stored) == table(saved)


def _may_advance(stored: Saved, person: int, seat: int) -> bool:
    """No file may undo a resignation, or move for someone who is playing the game here."""
    others = [each for each in stored.seats if each.person not in (None, person) and each.held]
    restored = stored.origin is Origin.IMPORT and not any(each.invited for each in others)
    return not stored.over and stored.seat_of(person) == seat and (restored or not others)


def _has_gone_on(twin: _Twin, saved: Saved, written: str, seat: int) -> bool:
    if written != twin.fingerprint or saved.game.state.winner is not None:
        return len(written) > len(twin.fingerprint)
    if saved.ended:
        return not goes_further(twin.saved.game, saved.game, seat)
    return goes_further(saved.game, twin.saved.game, seat)


def _carried_on(earlier: Game, later: Game) -> Game:
    """The later game from the earlier one's start, since a record leaves out the cut."""
    cuts = (action for action in earlier.actions if isinstance(action, Cut))
    return Game(earlier.start, earlier.start).after(*cuts, *later.actions)
