"""An export is a file of records, with all else about its people in comments that are notes.

This is a stored format. A note is a line such as `# day: {"date": "2026-03-01", …}`.
"""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, json

from pegwise.app.store.hints import Helped
from pegwise.app.store.saved import Saved
from pegwise.app.store.settings import Settings
from pegwise.app.table.records import record_of
from pegwise.notation.cards import parse_card
from pegwise.records import write_record
from pegwise.rules.cards import Cards
from pegwise.rules.events import Laid, Thrown
from pegwise.rules.game import Game

VERSION = 1
START = "# Pegwise backup "  # and the version
END = "# End of backup"
MARK = "[0-9a-f]{16}"
OPEN = "open"  # a seat that nobody holds

Mark = Annotated[str, Meta(pattern=f"^{MARK}$")]
Count = Annotated[int, Meta(ge=0, le=10**9)]


class PersonNote(Struct, frozen=True):
    """The notes and games after it are this person's."""

    name: str | None
    mark: Mark
    games: Count
    settings: Settings


class FriendNote(Struct, frozen=True, omit_defaults=True):
    name: str
    mark: Mark
    games: Count = 0
    household: bool = False  # they play on the same device


class PracticeNote(Struct, frozen=True):
    """How practice at a mistake has gone: see `Retried`."""

    move: Count  # how many of the person's throws and cards came before it
    misses: Count
    wait: Annotated[int, Meta(ge=-(10**9), le=10**9)] | None


class GameNote(Struct, frozen=True, omit_defaults=True):
    """It stands above a record."""

    seat: Annotated[int, Meta(ge=1)]  # the person's, counted as a record does
    seats: tuple[str, ...]  # each a person's mark, a computer player or OPEN
    deleted_by: tuple[int, ...] = ()  # the seats of people who no longer have it
    coaching: bool = False
    current: bool = False  # it is on their table
    practice: tuple[PracticeNote, ...] = ()
    hints: tuple[Helped, ...] = ()

    def __post_init__(self) -> None:
        if self.seat > len(self.seats):
            raise ValueError(f"There is no seat {self.seat}")


def note(kind: str, value: object) -> str:
    text = json.format(json.encode(value), indent=0).decode()
    return f"# {kind}: {text}\n"


def record_for(saved: Saved, seat: int) -> str:
    """Without the running commentary, which would make the file twice the size."""
    return write_record(record_of(saved), seat=seat, comments=False)


def moves_of(game: Game, seat: int) -> list[int]:
    """Where a seat's throws and cards come among the events. An import keeps only their order."""
    return [
        at
        for at, event in enumerate(game.events)
        if isinstance(event, Thrown | Laid) and event.seat == seat
    ]


def help_by_place(game: Game, seat: int, helped: Iterable[Helped]) -> dict[int, Cards]:
    """Each move that was made with help, by its place among the events."""
    places = moves_of(game, seat)
    return {
        places[each.move]: tuple(map(parse_card, each.throw.split()))
        for each in helped
        if each.move < len(places)
    }
