"""Saved games, loaded by replaying what happened in them."""

import json
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache, partial
from typing import Any

from pegwise.rules.cards import Cards
from pegwise.rules.game import Game
from pegwise.server import codec
from pegwise.server.database import Database
from pegwise.server.errors import NotFoundError, StaleError

_dump = partial(json.dumps, separators=(",", ":"))
_LARGEST_ID = 2**63 - 1


class Origin(StrEnum):
    TABLE = "table"
    LESSON = "lesson"  # the guided first hand, and the game it opens
    SWAPPED = "swapped"  # another game's deals, from the other seat
    RECORD = "record"  # opened from a file
    IMPORT = "import"


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True, slots=True)
class Saved:
    """A game and what the table needs to carry it on. The person always has seat 0."""

    game: Game
    players: tuple[str, ...]
    opponent: str
    origin: Origin = Origin.TABLE
    stacked: tuple[Cards, ...] = ()  # the top of the pack for each deal, where it is fixed
    follows: int | None = None
    started: str = field(default_factory=now)
    finished: str | None = None
    id: int = 0

    @property
    def revision(self) -> int:
        return len(self.game.actions)


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        # The position last written, by its stored text, so that the next move needs no replay.
        self._written: dict[tuple[str, str], Game] = {}

    def add(self, saved: Saved) -> Saved:
        over = saved.game.state.winner is not None
        saved = replace(saved, finished=(saved.finished or now()) if over else None)
        with self.database.transaction() as sql:
            row = sql.execute(
                "INSERT INTO games (origin, opponent, players, opening, stacked, actions, revision,"
                " follows, started, finished) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    saved.origin,
                    saved.opponent,
                    _dump(saved.players),
                    _opening(saved.game),
                    _dump([codec.encode_cards(top) for top in saved.stacked]),
                    _actions(saved.game),
                    saved.revision,
                    saved.follows,
                    saved.started,
                    saved.finished,
                ),
            )
            return replace(saved, id=row.lastrowid or 0)

    def update(self, saved: Saved, game: Game) -> Saved:
        """Store a later position, unless someone else has moved since `saved` was loaded."""
        later = replace(saved, game=game, finished=None if game.state.winner is None else now())
        actions = _actions(game)
        with self.database.transaction() as sql:
            self._written = {(_opening(game), actions): game}
            changed = sql.execute(
                "UPDATE games SET actions = ?, revision = ?, finished = ?"
                " WHERE id = ? AND revision = ?",
                (actions, later.revision, later.finished, saved.id, saved.revision),
            )
            if not changed.rowcount:
                raise StaleError
            return later

    def load(self, game_id: int) -> Saved:
        with self.database.transaction() as sql:
            wanted = game_id if abs(game_id) <= _LARGEST_ID else 0
            row = sql.execute("SELECT * FROM games WHERE id = ?", (wanted,)).fetchone()
        if row is None:
            raise NotFoundError(f"There is no saved game {game_id}.")
        text = row["opening"], row["actions"]
        try:
            return Saved(
                game=self._written.get(text) or _replay(*text),
                players=tuple(json.loads(row["players"])),
                opponent=row["opponent"],
                origin=Origin(row["origin"]),
                stacked=tuple(map(codec.decode_cards, json.loads(row["stacked"]))),
                follows=row["follows"],
                started=row["started"],
                finished=row["finished"],
                id=row["id"],
            )
        except (ValueError, LookupError, TypeError) as error:
            raise self.database.damaged(f"game {game_id} cannot be replayed: {error}") from error

    def reclass(self, saved: Saved, origin: Origin) -> Saved:
        with self.database.transaction() as sql:
            sql.execute("UPDATE games SET origin = ? WHERE id = ?", (origin, saved.id))
        return replace(saved, origin=origin)

    def following(self, game_id: int) -> int | None:
        """The next game of this one's match, if it has been begun."""
        with self.database.transaction() as sql:
            row = sql.execute("SELECT id FROM games WHERE follows = ?", (game_id,)).fetchone()
        return int(row["id"]) if row else None

    def remove(self, saved: Saved) -> None:
        with self.database.transaction() as sql:
            sql.execute("UPDATE games SET follows = ? WHERE follows = ?", (saved.follows, saved.id))
            sql.execute("DELETE FROM games WHERE id = ?", (saved.id,))

    def recall(self, name: str) -> Any:
        """A value kept under this name, or None."""
        with self.database.transaction() as sql:
            row = sql.execute("SELECT value FROM kept WHERE name = ?", (name,)).fetchone()
        try:
            return row and json.loads(row["value"])
        except ValueError as error:
            raise self.database.damaged(f"{name} cannot be read") from error

    def keep(self, name: str, value: object) -> None:
        with self.database.transaction() as sql:
            sql.execute("INSERT OR REPLACE INTO kept VALUES (?, ?)", (name, _dump(value)))


def _opening(game: Game) -> str:
    return _dump(codec.encode_opening(game.start))


def _actions(game: Game) -> str:
    return _dump([codec.encode_action(action) for action in game.actions])


@lru_cache(maxsize=64)
def _replay(opening: str, actions: str) -> Game:
    game = codec.decode_opening(json.loads(opening))
    return game.after(*map(codec.decode_action, json.loads(actions)))
