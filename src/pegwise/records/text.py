"""From a file, however it was saved, to its text."""

import re

from pegwise.rules.errors import NotationError

MAX_GAME_SIZE = 1_000_000  # a real game takes about 5,000
MAX_FILE_SIZE = 200_000_000

_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be",
    "cp1252",
]  # fmt: skip
# Without its NULs, UTF-16 or UTF-32 spells these keys as the other encodings do.
_KEY_LINE = rb"(?i)(?:\A|[\r\n])[^\w\r\n]{0,80}(?:format|players|dealer|score)[ \t]*[^\w\s,;\"|]"
_NOT_TEXT = "This is damaged or is not text, so it cannot be a game record."


def text_of(data: str | bytes, limit: int = MAX_FILE_SIZE) -> str:
    """The text of a file of records. A large file of another kind is refused by its start."""
    if len(data) > limit:
        raise NotationError(f"That is too big for a record: the limit is {limit // 10**6} MB.")
    if isinstance(data, str):
        return data
    if len(data) > MAX_GAME_SIZE and not re.search(_KEY_LINE, _start_of(data)):
        raise NotationError('This is not a file of game records: it has no line like "dealer: 1".')

    from chardet import detect  # only a file needs it

    encoding = detect(data, include_encodings=_ENCODINGS, max_bytes=limit)["encoding"]
    if encoding is None:
        raise NotationError(_NOT_TEXT)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        raise NotationError(_NOT_TEXT) from None


def _start_of(data: bytes) -> bytes:
    return data[:MAX_GAME_SIZE].replace(b"\0", b"")
