"""What follows the "#" of a shared link. This is a stored format: people keep their links.

It is `game=` or `position=`, and then text that is compressed by zlib, whose checksum tells of
any damage, in URL-safe Base64 without padding.
"""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from pegwise.app.errors import AppError

LONGEST = 6000  # characters; a game takes about 800
_MOST_TEXT = 20_000  # bytes, once unpacked
_TOO_LONG = f"That is too much for a link, which holds {LONGEST:,} characters."


def packed(text: str) -> str:
    data = text.encode()
    code = urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")
    if len(code) > LONGEST or len(data) > _MOST_TEXT:
        raise AppError(f"{_TOO_LONG} Save the game as a record, and send the file.")
    return code


def unpacked(code: bytes) -> str:
    if len(code) > LONGEST:
        raise AppError(_TOO_LONG)
    unpacker = zlib.decompressobj()
    try:
        data = unpacker.decompress(urlsafe_b64decode(code + b"=="), _MOST_TEXT + 1)
        if unpacker.eof:
            return data.decode()
    except (ValueError, zlib.error):
        raise damaged() from None
    raise AppError(_TOO_LONG) if len(data) > _MOST_TEXT else damaged()


def damaged() -> AppError:
    return AppError("This link is damaged or cut short. Copy all of it, or ask for it again.")
