"""What a person may be called."""

import unicodedata

from pegwise.app.errors import AppError
from pegwise.app.people.caller import Caller

LONGEST_NAME = 40
# Controls, line breaks, half characters, and the marks that turn the text around a name backwards.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_REORDERING = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def checked_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    kinds = {unicodedata.category(letter) for letter in name}
    if kinds <= {"Cf", "Zs"} or len(name) > LONGEST_NAME:
        raise AppError(f"A name has from 1 to {LONGEST_NAME} characters.")
    if kinds.intersection(_UNPRINTABLE) or _REORDERING.intersection(name):
        raise AppError("That name has a character in it that cannot be shown.")
    if name.casefold() == "you":
        raise AppError('"You" would confuse the other players. Choose another name.')
    return name


def unused_name(me: Caller, typed: str, but: int | None = None) -> str:
    """A household is chosen from by name."""
    name = checked_name(typed)
    for member in me.people.household(me.device):
        if member.person != but and (member.name or "").casefold() == name.casefold():
            raise AppError(f"There is a player called {member.name} on this device already.")
    return name
