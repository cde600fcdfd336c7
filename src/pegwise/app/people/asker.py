"""The person who is making a call, and what is theirs."""

import json
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import msgspec

from pegwise.app.errors import ForbiddenError
from pegwise.app.people.settings import Settings
from pegwise.app.store.games import Store
from pegwise.app.store.saved import Saved

if TYPE_CHECKING:
    from pegwise.app.core import App


@dataclass(frozen=True, slots=True)
class Asker:
    app: "App"
    person: int
    device: int
    changed: set[int] = field(default_factory=set)  # the games that this call has changed

    @property
    def store(self) -> Store:
        return self.app.store

    def game(self, game_id: int) -> Saved:
        """One of this person's games, with the seats as they are at the table."""
        self.store.require_held(game_id, self.person)
        return self.store.load(game_id)

    def own(self, game_id: int) -> Saved:
        """The same, turned so that this person is its first player, as in a record."""
        return self.game(game_id).turned_to(self.person)

    def for_coach(self, game_id: int) -> Saved:
        """Their own game, unless the coach has to wait until it is over."""
        return coached(self.own(game_id))

    def recall(self, name: str) -> Any:
        """What this person keeps under a name, or None."""
        with self.store.database.reading() as sql:
            row = sql.execute(
                "SELECT value FROM personal WHERE person = ? AND name = ?", (self.person, name)
            ).fetchone()
        try:
            return row and json.loads(row["value"])
        except ValueError as error:
            raise self.store.database.damaged(f"the {name} cannot be read") from error

    def keep(self, name: str, value: object) -> None:
        with self.store.database.writing() as sql:
            sql.execute(
                "INSERT OR REPLACE INTO personal VALUES (?, ?, ?)",
                (self.person, name, msgspec.json.encode(value).decode()),
            )

    def settings(self) -> Settings:
        try:
            return msgspec.convert(self.recall("settings") or {}, Settings)
        except msgspec.ValidationError as error:
            raise self.store.database.damaged("the settings cannot be read") from error


def coached(saved: Saved) -> Saved:
    if not saved.coached:
        raise ForbiddenError("At this table, hints and the review wait until the game is over.")
    return saved
