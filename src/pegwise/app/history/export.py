"""Writing a backup. It stores nothing, so it works on a full disk."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from pegwise.app.errors import DamagedGameError, LimitError, NotFoundError
from pegwise.app.history import backup
from pegwise.app.history.backup import FriendNote, GameNote, PersonNote, PracticeNote, note
from pegwise.app.store import practice
from pegwise.app.store.hints import help_given
from pegwise.app.store.identities import mark_of, marks_at
from pegwise.app.store.practice import Retried
from pegwise.app.store.records import stored_record
from pegwise.app.store.saved import Seat
from pegwise.app.table.caller import TableCaller

_CHUNK = 65_536  # bytes


def export(me: TableCaller, *, everyone: bool) -> Iterator[bytes]:
    """The caller's backup, followed by those of the rest of their household if asked."""
    household = [member.person for member in me.people.household(me.device)]
    people = [me.person, *(person for person in household if everyone and person != me.person)]
    games, written = {}, set()
    for person in people:
        # A game that is going on is written once, so that nobody in it can read another's hand.
        games[person] = [game for game in me.store.results.games(person) if game not in written]
        written.update(me.store.unfinished_with_people(person))
    if everyone and sum(map(len, games.values())) > me.host.limits.games:
        raise LimitError(
            f"One file holds {me.host.limits.games:,} games. Export each player by themselves."
        )
    return _chunks(_backup(me, games))


def _backup(me: TableCaller, games: dict[int, list[int]]) -> Iterator[str]:
    yield f"{backup.START}{backup.VERSION}\n"
    damaged = 0
    for person, theirs in games.items():
        player = replace(me, person=person)
        yield from _about(player, len(theirs))
        retried = practice.retried(me.store.database, person)
        for game in theirs:
            try:
                yield _game(player, game, retried.get(game, []))
            except DamagedGameError:
                damaged += 1
            except NotFoundError:  # deleted since the export began
                pass
    if damaged:
        yield f"\n# Damaged saved games that are left out: {damaged}\n"
    yield f"\n{backup.END}\n"


def _about(me: TableCaller, games: int) -> Iterator[str]:
    database = me.store.database
    name, mark = me.people.name(me.person), mark_of(database, me.person)
    if mark is None:
        raise NotFoundError("That player has been erased.")
    yield "\n" + note("person", PersonNote(name, mark, games, me.settings()))
    yield from (note("friend", friend) for friend in _friends(me))
    yield from (note("day", day) for day in practice.days_answered(database, me.person))


def _friends(me: TableCaller) -> Iterable[FriendNote]:
    """Those with a result against or beside this person, and those in a game with them."""
    household = {member.person for member in me.people.household(me.device)}
    friends = {
        each.mark: FriendNote(
            each.name, each.mark, each.games + each.together, each.person in household
        )
        for each in me.store.results.friends(me.person)
    }
    for game in me.store.unfinished_with_people(me.person):
        with suppress(NotFoundError, DamagedGameError):
            saved = me.game(game)
            marks = marks_at(me.store.database, saved.seats)
            for name, mark, seat in zip(saved.players, marks, saved.seats, strict=True):
                if mark and seat.person != me.person:
                    friends.setdefault(mark, FriendNote(name, mark, 0, seat.person in household))
    return friends.values()


def _game(me: TableCaller, game: int, retried: list[Retried]) -> str:
    """From the game's second copy, or else from the game itself."""
    database = me.store.database
    with database.reading():
        seats = me.store.seats(game)
        me.store.require_held(game, me.person)
        seat = [each.person for each in seats].index(me.person)
        text = stored_record(database, me.person, game)
        saved = None
        if text is None:
            saved = me.store.load(game)
            text = backup.record_for(saved, seat)
        # A result remembers who sat there, though the seat's person may since have been erased.
        result = me.store.results.listed(me.person, game).result
        marks = [each.mark for each in result.players] if result else marks_at(database, seats)
        about = GameNote(
            seat=seat + 1,
            seats=tuple(map(_sitter, seats, marks)),
            deleted_by=tuple(at for at, each in enumerate(seats, 1) if not each.held),
            coaching=saved is not None and saved.coaching and not saved.over,
            current=game == me.people.current(me.person),
            practice=_practice(me, game, seat, retried),
            hints=help_given(database, game, seat),
        )
    return f"\n{note('game', about)}{text}"


def _sitter(seat: Seat, mark: str | None) -> str:
    return mark or seat.computer or backup.OPEN


def _practice(
    me: TableCaller, game: int, seat: int, retried: list[Retried]
) -> tuple[PracticeNote, ...]:
    try:
        moves = backup.moves_of(me.store.load(game).game, seat) if retried else []
    except DamagedGameError:
        return ()
    return tuple(
        PracticeNote(moves.index(each.at), each.misses, each.wait)
        for each in retried
        if each.at in moves
    )


def _chunks(texts: Iterable[str]) -> Iterator[bytes]:
    chunk = bytearray()
    for text in texts:
        chunk += text.encode()
        if len(chunk) >= _CHUNK:
            yield bytes(chunk)
            chunk.clear()
    yield bytes(chunk)
