"""From a file, however it was saved, to its text."""

import re

from pegwise.rules.errors import NotationError

MAX_GAME_SIZE = 1_000_000  # a real game takes about 5,000
MAX_FILE_SIZE = 200_000_000

_ENCODINGS = [
    "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be", "cp1252",
]  # fmt: skip
# Without its NULs, UTF-16 or UTF-32 spells these keys as the other encodings do.
_KEY_LINE = rb"(?i)(?:\A|[\r\n])[^\w\r\n]{0,80}(?:format|players|dealer|score)[ \t]*[^\w\s,;\"|]"


def text_of(data: str | bytes, limit: int = MAX_FILE_SIZE) -> str:
    """The text of a file of records. A large file of another kind is refused by its start."""
    if len(data) > limit:
        raise NotationError(f"That is too big for a record: the limit is {limit // 10**6} MB.")
    if isinstance(data, str):
        return data
    if len(data) > MAX_GAME_SIZE and not re.search(_KEY_LINE, _start_of(data)):
        raise NotationError('This is not a file of game records: it has no line like "dealer: 1".')

    from charset_normalizer import from_bytes  # only a file needs it

    # Cards are no prose: left to itself it takes suit symbols for a mess, and UTF-8 for Arabic.
    if (text := from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()) is None:
        raise NotationError("This is damaged or is not text, so it cannot be a game record.")
    return str(text)


def _start_of(data: bytes) -> bytes:
    return data[:MAX_GAME_SIZE].replace(b"\0", b"")
