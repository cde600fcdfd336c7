"""People, the devices that they play on, and the links that carry them to another."""

import json
import secrets
import sqlite3
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from pegwise.app.errors import LimitError, NotFoundError
from pegwise.app.people.settings import Settings
from pegwise.app.protocol import Payload
from pegwise.app.store.database import Database
from pegwise.app.store.games import storable
from pegwise.app.store.saved import now
from pegwise.app.store.schema import LOCAL, OWNER

MOST_MEMBERS = 12  # of one device's household
MOST_LINKS = 10  # one person's
_ERASED_AT_ONCE = 50  # games


class Identity(NamedTuple):
    person: int
    device: int


class Listener(NamedTuple):
    device: int
    person: int
    seat: int
    current: bool  # the game is the one on its table


class Member(Payload, frozen=True):
    person: int
    name: str | None


class Link(Payload, frozen=True):
    link: int
    made: str
    devices: int  # that have come by it


class People:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows = database.rows

    def local(self) -> Identity:
        return Identity(*self._rows("SELECT person, id FROM devices WHERE id = ?", LOCAL)[0])

    def identify(self, token: str) -> Identity | None:
        rows = self._rows("SELECT person, id FROM devices WHERE token = ?", _hashed(token))
        return Identity(*rows[0]) if rows else None

    def welcome(self, person: int | None, most_people: int) -> str:
        token = _new_token()
        with self.database.writing() as sql:
            person = person or _add_person(sql, None, most_people)
            device = sql.execute(
                "INSERT INTO devices VALUES (NULL, ?, ?, ?)", (_hashed(token), person, now())
            ).lastrowid
            sql.execute("INSERT INTO members VALUES (?, ?, NULL)", (device, person))
        return token

    def forget_device(self, device: int) -> None:
        with self.database.writing() as sql:
            sql.execute("DELETE FROM devices WHERE id = ?", (device,))

    def name(self, person: int) -> str | None:
        rows = self._rows("SELECT name FROM people WHERE id = ?", person)
        return rows[0]["name"] if rows else None

    def rename(self, person: int, name: str) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE people SET name = ? WHERE id = ?", (name, person))

    def recall(self, person: int, name: str) -> Any:
        """What this person keeps under a name, or None."""
        rows = self._rows("SELECT value FROM personal WHERE person = ? AND name = ?", person, name)
        try:
            return json.loads(rows[0]["value"]) if rows else None
        except ValueError as error:
            raise self.database.damaged(f"the {name} cannot be read") from error

    def keep(self, person: int, name: str, value: object) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "INSERT OR REPLACE INTO personal VALUES (?, ?, ?)",
                (person, name, msgspec.json.encode(value).decode()),
            )

    def settings(self, person: int) -> Settings:
        try:
            return msgspec.convert(self.recall(person, "settings") or {}, Settings)
        except msgspec.ValidationError as error:
            raise self.database.damaged("the settings cannot be read") from error

    def save_settings(self, person: int, settings: Settings) -> None:
        self.keep(person, "settings", settings)

    def add(self, name: str | None, most_people: int) -> int:
        """A person with no device."""
        with self.database.writing() as sql:
            return _add_person(sql, name, most_people)

    def is_member(self, device: int, person: int) -> bool:
        return any(member.person == person for member in self.household(device))

    def current(self, person: int) -> int | None:
        rows = self._rows("SELECT current FROM people WHERE id = ?", person)
        return rows[0]["current"] if rows else None

    def set_current(self, person: int, game: int) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE people SET current = ? WHERE id = ?", (game, person))

    def listeners(self, game: int) -> list[Listener]:
        """The devices on which someone with a seat in this game is playing now."""
        rows = self._rows(
            "SELECT devices.id, person, seat, current IS game FROM seats"
            " JOIN people ON people.id = seats.person JOIN devices USING (person)"
            " WHERE game = ? AND held",
            game,
        )
        return [
            Listener(device, person, seat, bool(current)) for device, person, seat, current in rows
        ]

    def watched(self, device: int) -> tuple[int, ...]:
        """The games of this device's player that someone else has on their table."""
        rows = self._rows(
            "SELECT DISTINCT game FROM devices JOIN seats USING (person)"
            " JOIN people ON current = game AND people.id != person"
            " WHERE devices.id = ? AND shared = 1 AND held",
            device,
        )
        return tuple(game for (game,) in rows)

    def household(self, device: int) -> list[Member]:
        rows = self._rows(
            "SELECT id, name FROM members JOIN people ON id = person WHERE device = ? ORDER BY id",
            device,
        )
        return [Member(*row) for row in rows]

    def add_member(self, device: int, name: str, most_people: int) -> None:
        with self.database.writing() as sql:
            self._join(device, _add_person(sql, name, most_people), None)

    def switch(self, device: int, person: int) -> None:
        with self.database.writing() as sql:
            if not self.is_member(device, person):
                raise NotFoundError("That player is not on this device.")
            sql.execute("UPDATE devices SET person = ? WHERE id = ?", (person, device))

    def admit(self, device: int, person: int, link: int | None = None) -> None:
        """Make someone this device's player. Identityever was playing stays in its household."""
        with self.database.writing():
            if not self.is_member(device, person):
                self._join(device, person, link)
            self.switch(device, person)

    def links(self, person: int) -> list[Link]:
        rows = self._rows(
            "SELECT id, made, (SELECT count(*) FROM members WHERE link = id) FROM links"
            " WHERE person = ? ORDER BY id",
            person,
        )
        return [Link(*row) for row in rows]

    def add_link(self, person: int) -> tuple[int, str]:
        """Its id, and its token, which cannot be had again."""
        token = _new_token()
        with self.database.writing() as sql:
            if len(self.links(person)) >= MOST_LINKS:
                raise LimitError(f"You have {MOST_LINKS} links, which is the limit. Revoke one.")
            added = sql.execute(
                "INSERT INTO links VALUES (NULL, ?, ?, ?)", (_hashed(token), person, now())
            )
        return added.lastrowid or 0, token

    def linked(self, token: str) -> tuple[int, int]:
        """A link's id, and the person whom it carries."""
        if not (rows := self._rows("SELECT id, person FROM links WHERE token = ?", _hashed(token))):
            raise NotFoundError("This link is not known. It may have been revoked.")
        return rows[0]["id"], rows[0]["person"]

    def follow_link(self, device: int, token: str) -> int:
        """Admit the person whom it carries, and say who that is."""
        with self.database.writing() as sql:
            link, person = self.linked(token)
            sql.execute(  # the blank visitor that the device was before it followed the link
                "DELETE FROM members WHERE device = ? AND person NOT IN (?, ?)"
                " AND (SELECT name FROM people WHERE id = members.person) IS NULL"
                " AND NOT EXISTS (SELECT 1 FROM daily WHERE person = members.person)"
                " AND NOT EXISTS (SELECT 1 FROM seats JOIN games ON id = game"
                "  WHERE person = members.person AND (revision OR shared))",
                (device, OWNER, person),
            )
            self.admit(device, person, link)
        return person

    def revoke(self, person: int, link: int) -> None:
        with self.database.writing() as sql:
            gone = sql.execute(
                "DELETE FROM links WHERE id = ? AND person = ?", (storable(link), person)
            )
            if not gone.rowcount:
                raise NotFoundError(f"You have no link {link}.")
            _sign_out(sql, person)

    def erase(self, person: int) -> None:
        """All that is theirs alone. A game stays for as long as another player has it."""
        alone = "SELECT game FROM seats WHERE person = ? AND shared = 0 AND held = 1"
        while games := self._rows(f"{alone} ORDER BY game DESC LIMIT {_ERASED_AT_ONCE}", person):
            with self.database.writing() as sql:  # in parts, so that others' moves go between
                sql.executemany("DELETE FROM games WHERE id = ?", games)
        with self.database.writing() as sql:
            sql.execute("UPDATE seats SET held = 0 WHERE person = ?", (person,))
            unheld = (
                "SELECT game FROM seats AS mine WHERE person = ? AND NOT EXISTS"
                " (SELECT 1 FROM seats WHERE game = mine.game AND person AND held)"
            )
            sql.execute(f"UPDATE games SET follows = NULL WHERE follows IN ({unheld})", (person,))
            sql.execute(f"DELETE FROM games WHERE id IN ({unheld})", (person,))
            sql.execute("DELETE FROM people WHERE id = ?", (person,))
            if person == OWNER:  # the machine always has one, who starts afresh
                sql.execute("INSERT INTO people (id) VALUES (?)", (OWNER,))
                sql.execute("INSERT INTO members VALUES (?, ?, NULL)", (LOCAL, OWNER))
            _sign_out(sql, person)

    def _join(self, device: int, person: int, link: int | None) -> None:
        with self.database.writing() as sql:
            if len(self.household(device)) >= MOST_MEMBERS:
                raise LimitError(f"This device has {MOST_MEMBERS} players, which is the limit.")
            sql.execute("INSERT INTO members VALUES (?, ?, ?)", (device, person, link))


def _add_person(sql: sqlite3.Connection, name: str | None, most: int) -> int:
    if sql.execute("SELECT count(*) FROM people").fetchone()[0] >= most:
        raise LimitError(f"This server has {most:,} players, which is its limit.")
    return sql.execute("INSERT INTO people (name) VALUES (?)", (name,)).lastrowid or 0


def _sign_out(sql: sqlite3.Connection, person: int) -> None:
    """A device that has lost its player goes to another of its household, or is forgotten."""
    members = "SELECT members.person FROM members WHERE device = devices.id"
    sql.execute(f"DELETE FROM devices WHERE person = ? AND NOT EXISTS ({members})", (person,))
    sql.execute(
        f"UPDATE devices SET person = ({members}) WHERE person = ? AND person NOT IN ({members})",
        (person,),
    )


def _new_token() -> str:
    return secrets.token_urlsafe(24)


def _hashed(token: str) -> bytes:
    return sha256(token.encode(errors="replace")).digest()
