"""What an import would make of a file. Nothing is stored."""

from itertools import islice

from pegwise.app.history import claiming
from pegwise.app.history.contents import Contents, contents_of, entries
from pegwise.app.history.naming import Names
from pegwise.app.history.progress import Choice
from pegwise.app.protocol import Payload, Steps
from pegwise.app.store.saved import Origin
from pegwise.app.table.caller import TableCaller
from pegwise.app.table.records import saved_from
from pegwise.records import Record
from pegwise.rules.errors import IllegalError
from pegwise.rules.variants import Rules

MOST_GAMES = 50  # that are read; the rest of a longer file is reported on as it is imported


class Understood(Payload, frozen=True):
    """One game, as it was read."""

    players: tuple[str, ...]
    seat: int | None  # the importer's; None if the game is not theirs, or that is still to be said
    rules: Rules
    date: str | None
    scores: tuple[int, ...]
    winner: int | None
    skunk: int
    ended: str | None
    deals: int
    throws: int  # the importer's, that are given
    uncertain_from: int | None  # a line
    shared_with: list[str]  # players of this device, into whose histories it goes too


class Preview(Payload, frozen=True):
    games: list[Understood]
    faults: list[str]  # of the games that cannot be read
    more: bool  # the file goes on beyond these
    backup_of: list[Choice]  # a backup is told by its people, and not game by game
    cut_off: bool
    players: list[Choice]  # who the importer may be
    must_choose: bool


def preview(me: TableCaller, file: bytes, player: str | None) -> Steps[Preview]:
    contents = contents_of(file)
    offered = claiming.choices(me, contents, careful=True)
    must_choose = bool(offered and not player)
    if contents.people:
        people = claiming.owners_in(contents)
        return Preview([], [], False, people, contents.cut_off, offered, must_choose)
    games, faults, more = yield from _read(me, contents, player, must_choose)
    players = offered or claiming.names_in(contents)
    return Preview(games, faults, more, [], contents.cut_off, players, must_choose)


def _read(
    me: TableCaller, contents: Contents, player: str | None, must_choose: bool
) -> Steps[tuple[list[Understood], list[str], bool]]:
    claim, names = claiming.plain_claim(me, player), Names(me)
    games, faults = [], []
    every = (entry for part in contents.parts() for entry in entries(*part))
    for entry in islice(every, MOST_GAMES):
        if not isinstance(record := entry.record, Record):
            faults.append(str(record))
        elif not (record.game.state.deal or record.ended or record.game.pegged_by_hand):
            faults.append(f'Line {entry.line}: This game has no deal, and no winning "score".')
        else:
            whose = None if must_choose else claiming.claimed(me, claim, record, None)
            try:
                games.append(_understood(me, record, whose[1] if whose else None, names))
            except IllegalError as error:
                faults.append(f"Line {entry.line}: {error}")
        yield
    return games, faults, next(every, None) is not None


def _understood(me: TableCaller, record: Record, seat: int | None, names: Names) -> Understood:
    game = record.game
    saved = saved_from(record, Origin.IMPORT, me.person, seat or 0)
    others = {} if seat is None else names.at(record, seat)
    return Understood(
        players=record.players,
        seat=seat,
        rules=game.rules,
        date=saved.started if record.date else None,
        scores=game.state.scores,
        winner=saved.winner,
        skunk=game.state.skunk,
        ended=record.ended and record.ended[0],
        deals=game.state.deal,
        throws=sum(view.seat == seat for view, _ in game.known_throws()),
        uncertain_from=record.uncertain_from,
        shared_with=[record.players[other] for other, known in others.items() if known.member],
    )
