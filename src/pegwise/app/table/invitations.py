"""An invitation's token is its game's id and a signature, so the database holds none."""

import hmac
import re
from base64 import urlsafe_b64encode
from contextlib import suppress
from typing import TYPE_CHECKING

from pegwise.app.errors import AppError, NotFoundError
from pegwise.app.store.saved import FRIEND, Saved

if TYPE_CHECKING:
    from pegwise.app.core import App

_SIGNATURE = 18  # bytes


def require_online(app: "App") -> None:
    if app.secret is None:
        raise AppError("That needs a Pegwise server, which other devices can reach.")


def link(app: "App", saved: Saved) -> str:
    return f"{app.address}join/{_token(app, saved)}"


def game_of(app: "App", token: str) -> Saved:
    if app.secret is not None and (found := re.fullmatch(r"([0-9]{1,18})-[\w-]+", token, re.ASCII)):
        with suppress(NotFoundError):
            saved = app.store.load(int(found[1]))
            if saved.opponent == FRIEND and hmac.compare_digest(token, _token(app, saved)):
                return saved
    raise NotFoundError("This invitation is not known. It may have been withdrawn.")


def _token(app: "App", saved: Saved) -> str:
    signature = hmac.digest(app.secret or b"", f"{saved.id} {saved.started}".encode(), "sha256")
    return f"{saved.id}-{urlsafe_b64encode(signature[:_SIGNATURE]).decode()}"
