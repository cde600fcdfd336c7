"""People, what they keep, and the devices whose households they are in."""

import json
from typing import Any, NamedTuple

import msgspec

from pegwise.app.errors import ConflictError, LimitError, NotFoundError, SignedOutError
from pegwise.app.protocol import Payload
from pegwise.app.store.database import Database
from pegwise.app.store.games import storable
from pegwise.app.store.saved import now
from pegwise.app.store.schema import LOCAL, OWNER
from pegwise.app.store.settings import Settings
from pegwise.app.store.tokens import hashed, new_token

MOST_MEMBERS = 12  # of one device's household


class Identity(NamedTuple):
    person: int
    device: int


class Member(Payload, frozen=True):
    person: int
    name: str | None


class People:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._rows = database.rows

    def add(self, name: str | None, most_people: int) -> int:
        with self.database.writing() as sql:
            if sql.execute("SELECT count(*) FROM people").fetchone()[0] >= most_people:
                raise LimitError(f"This server has {most_people:,} players, which is its limit.")
            added = sql.execute(
                "INSERT INTO people (name, active) VALUES (?, ?)", (name, name is not None)
            )
        return added.lastrowid or 0

    def exists(self, person: int) -> bool:
        return bool(
            self._rows("SELECT 1 FROM people WHERE id = ? AND NOT erasing", storable(person))
        )

    def name(self, person: int) -> str | None:
        rows = self._rows("SELECT name FROM people WHERE id = ?", person)
        return rows[0]["name"] if rows else None

    def rename(self, person: int, name: str) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE people SET name = ? WHERE id = ?", (name, person))

    def is_active(self, person: int) -> bool:
        """Whether they have ever done more than look."""
        return bool(self._rows("SELECT 1 FROM people WHERE id = ? AND active", person))

    def has_games(self, person: int) -> bool:
        """Whether they have a finished game, or one with other people."""
        query = (
            "SELECT 1 WHERE EXISTS (SELECT 1 FROM results WHERE person = ?)"
            " OR EXISTS (SELECT 1 FROM seats WHERE person = ? AND shared)"
        )
        return bool(self._rows(query, person, person))

    def mark_active(self, identity: Identity) -> None:
        """Unless they have left the device, as a visitor does who follows a private link."""
        if not self.is_active(identity.person) and self.is_member(identity.device, identity.person):
            with self.database.writing() as sql:
                sql.execute("UPDATE people SET active = 1 WHERE id = ?", (identity.person,))

    def current(self, person: int) -> int | None:
        """The game on their table."""
        rows = self._rows("SELECT current FROM people WHERE id = ?", person)
        return rows[0]["current"] if rows else None

    def set_current(self, person: int, game: int) -> None:
        with self.database.writing() as sql:
            sql.execute("UPDATE people SET current = ? WHERE id = ?", (game, person))

    def watched(self, person: int) -> tuple[int, ...]:
        """The games of this person's that someone else has on their table."""
        rows = self._rows(
            "SELECT DISTINCT game FROM seats JOIN people ON current = game AND id != person"
            " WHERE person = ? AND listed",
            person,
        )
        return tuple(game for (game,) in rows)

    def settings(self, person: int) -> Settings:
        try:
            return msgspec.convert(self.recall(person, "settings") or {}, Settings)
        except msgspec.ValidationError as error:
            raise self.database.damaged("the settings cannot be read") from error

    def save_settings(self, person: int, settings: Settings) -> None:
        self.keep(person, "settings", settings)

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

    def welcome(self, person: int | None, kind: str | None, most_people: int) -> str:
        """The token of a new device, for this person or for a new one."""
        token = new_token()
        with self.database.writing() as sql:
            person = person or self.add(None, most_people)
            added = sql.execute(
                "INSERT INTO devices (token, person, made, kind) VALUES (?, ?, ?, ?)",
                (hashed(token), person, now(), kind),
            )
            self.join(added.lastrowid or 0, person)
        return token

    def identify(self, token: str) -> Identity | None:
        rows = self._rows("SELECT person, id FROM devices WHERE token = ?", hashed(token))
        return Identity(*rows[0]) if rows else None

    def player_on(self, device: int) -> int:
        """Whom a request from it is for, unless the request says. 0 if the device is not known."""
        rows = self._rows("SELECT person FROM devices WHERE id = ?", device)
        return rows[0]["person"] if rows else 0

    def devices_of(self, person: int) -> list[Identity]:
        """Each device that they can play on, with whoever is playing on it now."""
        rows = self._rows(
            "SELECT devices.person, id FROM members JOIN devices ON id = device"
            " WHERE members.person = ?",
            person,
        )
        return [Identity(*row) for row in rows]

    def household(self, device: int) -> list[Member]:
        rows = self._rows(
            "SELECT id, name FROM members JOIN people ON id = person WHERE device = ? ORDER BY id",
            device,
        )
        return [Member(*row) for row in rows]

    def is_member(self, device: int, person: int) -> bool:
        return any(member.person == person for member in self.household(device))

    def require_member(self, device: int, person: int) -> None:
        rows = self._rows(
            "SELECT erasing FROM members JOIN people ON id = person WHERE device = ? AND id = ?",
            device,
            storable(person),
        )
        if not rows:
            raise SignedOutError("That player is not signed in on this device.")
        if rows[0]["erasing"]:  # only the owner keeps a device meanwhile
            raise ConflictError("Your games are still being erased. Try again in a moment.")

    def join(self, device: int, person: int, link: int | None = None) -> None:
        """Add someone to a device's household."""
        with self.database.writing() as sql:
            if len(self.household(device)) >= MOST_MEMBERS:
                raise LimitError(f"This device has {MOST_MEMBERS} players, which is the limit.")
            sql.execute("INSERT INTO members VALUES (?, ?, ?)", (device, person, link))

    def switch(self, device: int, person: int) -> None:
        with self.database.writing() as sql:
            if not self.is_member(device, person):
                raise NotFoundError("That player is not on this device.")
            sql.execute("UPDATE devices SET person = ? WHERE id = ?", (person, device))

    def admit(self, device: int, person: int, link: int | None = None) -> None:
        """Make someone this device's player. The others stay, if they have done anything."""
        with self.database.writing() as sql:
            sql.execute(
                "DELETE FROM members WHERE device = ? AND person NOT IN (?, ?)"
                " AND NOT (SELECT active FROM people WHERE id = person)",
                (device, OWNER, person),
            )
            if not self.is_member(device, person):
                self.join(device, person, link)
            self.switch(device, person)

    def leave(self, device: int, person: int) -> None:
        """The device goes to another of its household, or is forgotten."""
        with self.database.writing() as sql:
            sql.execute("DELETE FROM members WHERE device = ? AND person = ?", (device, person))
            if not (others := self.household(device)):
                sql.execute("DELETE FROM devices WHERE id = ?", (device,))
            elif self.player_on(device) == person:
                self.switch(device, others[0].person)

    def begin_erasing(self, person: int) -> None:
        """From now on nobody can play as them. `erasure.py` deletes their games."""
        with self.database.writing() as sql:
            for _, device in self.devices_of(person):
                if (person, device) != (OWNER, LOCAL):
                    self.leave(device, person)
            sql.execute("DELETE FROM links WHERE person = ?", (person,))
            sql.execute("UPDATE people SET erasing = 1, name = NULL WHERE id = ?", (person,))

    def erase(self, person: int) -> None:
        """Someone who holds no games."""
        with self.database.writing() as sql:
            self.begin_erasing(person)
            sql.execute("DELETE FROM people WHERE id = ?", (person,))
            if person == OWNER:  # the machine always has one, who starts afresh
                sql.execute("INSERT INTO people (id) VALUES (?)", (OWNER,))
                self.join(LOCAL, OWNER)
