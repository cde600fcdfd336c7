"""The secrets that stand for a device or a private link. Only their hashes are stored."""

import secrets
from hashlib import sha256


def new_token() -> str:
    return secrets.token_urlsafe(24)


def hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()
