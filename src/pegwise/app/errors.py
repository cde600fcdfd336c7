"""Refusals that are not the rules' own, each with the status that carries it."""

from typing import Literal

from pegwise.rules.errors import PegwiseError

# For a page that acts on a refusal, and does not only show it.
ErrorCode = Literal["stale", "signed-out"]


class AppError(PegwiseError):
    status = 422
    code: ErrorCode | None = None


class MalformedError(AppError):
    """A request that does not have its call's shape."""

    status = 400


class ForbiddenError(AppError):
    """Something that this person may not do here."""

    status = 403


class SignedOutError(ForbiddenError):
    """The request is for someone who is not, or is no longer, a player on this device."""

    code = "signed-out"


class NotFoundError(AppError):
    """No such thing, or none that is this person's."""

    status = 404


class MethodError(AppError):
    """A path that is known, but not with this method."""

    status = 405


class ConflictError(AppError):
    """The seats are full, or something that is done one at a time is under way."""

    status = 409


class StaleError(ConflictError):
    """A move made on a position that has since moved on: a second tab, or a double click."""

    code = "stale"

    def __init__(self) -> None:
        super().__init__("The game has moved on since this page last looked.")


class LimitError(AppError):
    """One of the host's limits has been reached."""

    status = 429


class DatabaseError(AppError):
    """The database is damaged, newer than this program, or cannot be written."""

    status = 503


class DamagedGameError(DatabaseError):
    """One game cannot be replayed. The others are not affected."""


def status_of(error: PegwiseError) -> int:
    return error.status if isinstance(error, AppError) else AppError.status
