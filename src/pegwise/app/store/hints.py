"""The moves on which a seat had help, which its rating must not be given credit for."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from pegwise.app.store.database import Database


class Helped(Struct, frozen=True, omit_defaults=True):
    """An export holds these too."""

    move: Annotated[int, Meta(ge=0, le=10**9)]  # how many of the seat's throws and cards came first
    # The throw that drew a warning; none for a hint.
    throw: Annotated[str, Meta(pattern=r"^([A2-9TJQK][CDHS]( |$)){0,2}$")] = ""


def add_help(database: Database, game: int, seat: int, all_of: Iterable[Helped]) -> None:
    """The first help with a move is the one that counts."""
    with database.writing() as sql:
        sql.executemany(
            "INSERT OR IGNORE INTO hints VALUES (?, ?, ?, ?)",
            [(game, seat, each.move, each.throw) for each in all_of],
        )


def help_given(database: Database, game: int, seat: int) -> tuple[Helped, ...]:
    query = "SELECT move, throw FROM hints WHERE game = ? AND seat = ? ORDER BY move"
    return tuple(Helped(*row) for row in database.rows(query, game, seat))
