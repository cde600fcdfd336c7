"""Keeping a computer player's long thought off a thread that serves everybody."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_allowed = ContextVar("long_thought_allowed", default=True)


class LongThoughtError(Exception):
    """Inside `no_long_thought`, the call came to one. It is to be made again elsewhere."""


@contextmanager
def no_long_thought() -> Iterator[None]:
    token = _allowed.set(False)
    try:
        yield
    finally:
        _allowed.reset(token)


def before_long_thought() -> None:
    if not _allowed.get():
        raise LongThoughtError
