"""Who the names in notes of a real game stand for, so that the game counts between those people."""

import re
import secrets
from typing import NamedTuple

from pegwise.app.store.identities import mark_of
from pegwise.app.table import seating
from pegwise.app.table.caller import TableCaller
from pegwise.records import Record

_NO_ONE = re.compile(r"player \d|you|me|opponent|them")


class Known(NamedTuple):
    mark: str
    member: int | None = None  # if they are of this device's household


class Names:
    """A name is a player of this device, or else a friend, or else a new guest."""

    def __init__(self, me: TableCaller) -> None:
        self._known: dict[str, Known] = {}
        household = me.people.household(me.device)
        others = [each for each in household if each.person != me.person]
        own = mark_of(me.store.database, me.person)
        for member in others:
            if member.name and (mark := mark_of(me.store.database, member.person)):
                self._known[member.name.casefold()] = Known(mark, member.person)
        guests = [
            friend
            for member in others
            for friend in me.store.results.friends(member.person)
            if friend.person is None
        ]
        for friend in (*me.store.results.friends(me.person), *guests):
            if friend.mark != own:
                self._known.setdefault(friend.name.casefold(), Known(friend.mark))

    def at(self, record: Record, seat: int) -> dict[int, Known]:
        """By seat, the people whom the player in this seat played a finished real game with."""
        names = [name.casefold() for name in record.players]
        if not record.game.real_cards or record.game.state.winner is None or record.origin:
            return {}
        return {
            other: self._known.setdefault(name, Known(secrets.token_hex(8)))
            for other, name in enumerate(names)
            if other != seat and names.count(name) == 1 and (name in self._known or _is_name(name))
        }


def _is_name(name: str) -> bool:
    return name not in seating.NAMES and not _NO_ONE.fullmatch(name)
