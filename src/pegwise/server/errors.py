"""Refusals that are not the rules' own, each with the HTTP status that carries it."""

from pegwise.rules.errors import PegwiseError


class StaleError(PegwiseError):
    """A move made on a position that has since moved on: a second tab, or a double click."""

    def __init__(self) -> None:
        super().__init__("The game has moved on since this page last looked.")


class BusyError(PegwiseError):
    """Something that is done one at a time is under way."""


class NotFoundError(PegwiseError):
    """No such saved game."""


class DatabaseError(PegwiseError):
    """The database is damaged, newer than this program, or cannot be written."""


STATUS: dict[type[Exception], int] = {
    NotFoundError: 404,
    StaleError: 409,
    BusyError: 409,
    DatabaseError: 503,
}
