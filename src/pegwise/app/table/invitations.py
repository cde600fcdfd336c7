"""An invitation's token is its game's id and a signature, so the database holds none."""

import hmac
import re
from base64 import urlsafe_b64encode
from contextlib import suppress

from pegwise.app.errors import NotFoundError
from pegwise.app.store.saved import Saved
from pegwise.app.table.caller import TableCaller

_SIGNATURE = 18  # bytes


def link(me: TableCaller, saved: Saved) -> str:
    return f"{me.host.address}join/{_token(me, saved)}"


def game_of(me: TableCaller, token: str) -> Saved:
    if me.host.secret is not None and (
        found := re.fullmatch(r"([0-9]{1,18})-[\w-]+", token, re.ASCII)
    ):
        with suppress(NotFoundError):
            saved = me.store.load(int(found[1]))
            if saved.by_link and hmac.compare_digest(token, _token(me, saved)):
                return saved
    raise NotFoundError("This invitation is not known. It may have been withdrawn.")


def _token(me: TableCaller, saved: Saved) -> str:
    signature = hmac.digest(me.host.secret or b"", f"{saved.id} {saved.started}".encode(), "sha256")
    return f"{saved.id}-{urlsafe_b64encode(signature[:_SIGNATURE]).decode()}"
