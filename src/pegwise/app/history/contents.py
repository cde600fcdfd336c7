"""What a file to be imported holds: a backup, an earlier release's export, or typed records."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import msgspec

from pegwise.app.history import backup
from pegwise.app.history.backup import FriendNote, GameNote, PersonNote
from pegwise.app.store.practice import DayAnswered
from pegwise.notation.cards import parse_cards
from pegwise.records import Record, sift_records, text_of
from pegwise.records.names import read_names
from pegwise.rules.errors import NotationError, PegwiseError

T = TypeVar("T")

_PART = 250_000  # characters that are stored together, if a game starts soon enough after them
_GAME_NOTE = "# game: "
_GAME_START = re.compile(rf"\n(?:{_GAME_NOTE}.*\n)?format:", re.IGNORECASE)
_LINE_OF_INTEREST = re.compile(r"\n(?:# (person|friend|day): |(players|Players) ?:)(.*)")
_MOST_LINEUPS = 1000  # different `players` lines whose names are looked at


@dataclass(slots=True)
class Backed:
    """One person of a backup."""

    person: PersonNote
    friends: list[FriendNote] = field(default_factory=list)
    days: list[DayAnswered] = field(default_factory=list)


@dataclass(slots=True)
class Contents:
    """All that is known without reading the games."""

    text: str
    end: int  # of its whole games
    games: int  # a guess, for the progress bar
    cut_off: bool
    people: list[Backed]  # none, unless it is a backup
    lineups: Counter[tuple[str, ...]]  # the names of the players, and how many games have them

    def parts(self) -> Iterator[tuple[int, str]]:
        """Runs of whole games, each with the number of its first line."""
        start, line = 0, 1
        while start < self.end:
            found = _GAME_START.search(self.text, start + _PART, self.end)
            stop = found.start() + 1 if found else self.end
            if found and self.text.startswith(_GAME_NOTE, self.text.rfind("\n", 0, stop - 1) + 1):
                stop = self.text.rfind("\n", 0, stop - 1) + 1  # a note stays with its game
            part = self.text[start:stop]
            yield line, part
            start, line = stop, line + part.count("\n")


class Entry(NamedTuple):
    line: int
    record: Record | PegwiseError
    note: GameNote | None


def contents_of(file: bytes) -> Contents:
    text = text_of(file)
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    end, people = len(text), []
    cut_off = text.rfind(backup.START) > text.rfind("\n" + backup.END)
    version = re.search(rf"{backup.START}(\d{{1,9}})", text[:_PART])
    if version and int(version[1]) > backup.VERSION:
        raise NotationError("This backup is from a newer Pegwise. Upgrade, and import it then.")
    if cut_off:  # its last line, or its last game, may be only a beginning
        end = max(text.rfind("\n" + _GAME_NOTE), text.rfind("\n# person: "))
        end = end if text.startswith("\n" + _GAME_NOTE, end) else max(text.rfind("\n"), 0)
    lineups: Counter[str] = Counter()
    for found in _LINE_OF_INTEREST.finditer(text, 0, end):
        kind, value = found[1], found[3]
        try:
            if kind is None:
                lineups[value] += 1
            elif kind == "person":
                people.append(Backed(_note(value, PersonNote)))
            elif kind == "friend" and people:
                people[-1].friends.append(_note(value, FriendNote))
            elif kind == "day" and people:
                people[-1].days.append(day := _note(value, DayAnswered))
                parse_cards(day.throw)
        except PegwiseError as error:
            line = text.count("\n", 0, found.end()) + 1
            raise NotationError(f"Line {line}: {error}") from None
    games = sum(each.person.games for each in people) or text.count("format:")
    return Contents(
        text, end, games, cut_off, people, _names(text, lineups, bool(version or people))
    )


def entries(line: int, part: str) -> Iterator[Entry]:
    """The games of a part, which starts on this line."""
    for piece in re.split(rf"(?m)^(?={_GAME_NOTE}{{)", part):
        try:
            noted = piece.startswith(_GAME_NOTE + "{")
            first = piece.partition("\n")[0].removeprefix(_GAME_NOTE)
            note = _note(first, GameNote) if noted else None
        except PegwiseError as error:
            yield Entry(line, NotationError(f"Line {line}: {error}"), None)
        else:
            if re.search(r"(?m)^[^#\n]*[^#\s]", piece):  # more than comments
                for at, record in sift_records(piece, first_line=line):
                    yield Entry(at, record, note)
                    note = None
        line += piece.count("\n")


def _names(text: str, lineups: Counter[str], is_backup: bool) -> Counter[tuple[str, ...]]:
    names: Counter[tuple[str, ...]] = Counter()
    if is_backup:
        return names
    for value, games in lineups.most_common(_MOST_LINEUPS):
        with suppress(PegwiseError):
            names[read_names(value[:1000].partition(" #")[0].strip(), 2)] += games
    _, first = next(sift_records(text))  # typed notes can name their players in other ways
    if isinstance(first, Record) and not first.players[0].startswith("Player "):
        names |= Counter([first.players])
    return names


def _note(text: str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(text, type=kind)
    except (ValueError, msgspec.DecodeError) as error:
        raise NotationError(f"This note of the backup is damaged ({error}).") from None
