"""Saved games, loaded by replaying what happened in them."""

import json
import sqlite3
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from pegwise.app.errors import DamagedGameError, NotFoundError, StaleError
from pegwise.app.store import codec
from pegwise.app.store.database import Database
from pegwise.app.store.matches import MatchGame, number_after, sheet_to
from pegwise.app.store.results import Results
from pegwise.app.store.saved import Ending, Origin, Saved, Seat, Status, now
from pegwise.rules.game import Game

IN_MEMORY = 1024  # games being played, whose next move needs no replay
_LATELY = 1  # days for which a finished game with people stays among the tables, for a rematch
_LATEST = 20  # games that are searched for one of those, or for one with computers
_BETWEEN_GAMES = """
    ended IS NULL AND result NOT NULL
    AND json_extract(opening, '$.match.target')
        > (SELECT max(value) FROM json_each(result, '$.standing'))
    AND NOT EXISTS (SELECT 1 FROM games AS next WHERE next.follows = games.id)
"""
_LARGEST_ID = 2**63 - 1


def storable(number: int) -> int:
    """An id from outside, as one that SQLite can look for."""
    return number if abs(number) <= _LARGEST_ID else 0


class _Text(NamedTuple):
    """A game, and the text that it is stored as."""

    opening: str
    actions: str
    game: Game


@dataclass(slots=True)
class _Slot:
    text: _Text | None = None


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.results = Results(database)
        # By id. It is used only while its text is the stored one, so it is never out of date.
        self._slot = lru_cache(IN_MEMORY)(lambda game_id: _Slot())

    def add(self, saved: Saved) -> Saved:
        saved = replace(saved, finished=(saved.finished or now()) if saved.over else None)
        text = _encoded(saved.game, None)
        with self.database.writing() as sql:
            saved = replace(saved, number=number_after(sql, saved.follows, saved.game.start))
            row = _changing(saved, text) | {
                "opening": text.opening,
                "stacked": codec.dump([codec.encode_cards(top) for top in saved.stacked]),
                "coaching": saved.coaching,
                "follows": saved.follows,
                "number": saved.number,
                "started": saved.started,
            }
            added = sql.execute(
                f"INSERT INTO games ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
                tuple(row.values()),
            )
            saved = replace(saved, id=added.lastrowid or 0)
            _write_seats(sql, saved, [not saved.over] * len(saved.seats))
            if saved.over:
                self.results.enter(saved)
        return saved

    def update(self, saved: Saved, game: Game) -> Saved:
        return self.change(saved, replace(saved, game=game))

    def change(self, saved: Saved, later: Saved) -> Saved:
        """Store a game as it is now, unless someone has changed it since `saved` was loaded."""
        moment = now()
        went_on = (later.revision, later.seatings, later.ended)
        if went_on != (saved.revision, saved.seatings, saved.ended):
            later = replace(later, moved=moment)
        later = replace(later, finished=(saved.finished or moment) if later.over else None)
        slot = self._slot(saved.id)
        text = _encoded(later.game, slot.text)
        row = _changing(later, text)
        with self.database.writing() as sql:
            changed = sql.execute(
                f"UPDATE games SET {' = ?, '.join(row)} = ?"
                " WHERE id = ? AND revision = ? AND ended IS ? AND rematch IS ? AND players = ?",
                (
                    *row.values(),
                    *(saved.id, saved.revision, _ended(saved), saved.rematch),
                    codec.dump(saved.players),
                ),
            )
            if not changed.rowcount or _seats(sql, saved.id) != saved.seats:
                raise StaleError
            if later.seats != saved.seats or later.over:
                _write_seats(sql, later, _still_open(later))
            if later.over and (not saved.over or later.origin is not saved.origin):
                self.results.enter(later)
            slot.text = text
        return later

    def load(self, game_id: int) -> Saved:
        """Anyone's game. A call goes through its Caller, which loads only their own."""
        with self.database.reading() as sql:
            row = sql.execute("SELECT * FROM games WHERE id = ?", (storable(game_id),)).fetchone()
            if row is None:
                raise _missing(game_id)
            seats = _seats(sql, game_id)
        try:
            return Saved(
                game=self._game(row, seats),
                players=tuple(json.loads(row["players"])),
                seats=seats,
                origin=Origin(row["origin"]),
                stacked=tuple(map(codec.decode_cards, json.loads(row["stacked"]))),
                coaching=bool(row["coaching"]),
                ended=row["ended"] and Ending(*json.loads(row["ended"])),
                follows=row["follows"],
                number=row["number"],
                rematch=row["rematch"],
                seatings=row["seatings"],
                started=row["started"],
                moved=row["moved"],
                finished=row["finished"],
                id=game_id,
            )
        except codec.DAMAGE as error:
            raise DamagedGameError(
                f"Saved game {game_id} is damaged, and cannot be replayed ({error}). "
                "Start a new game, and delete this one in History."
            ) from error

    def _game(self, row: sqlite3.Row, seats: tuple[Seat, ...]) -> Game:
        stored = row["opening"], row["actions"]
        # The history must not crowd out the tables.
        if row["finished"] and not any(seat.behind for seat in seats):
            return _replay(*stored)
        slot = self._slot(row["id"])
        if not (text := slot.text) or text[:2] != stored:
            slot.text = text = _Text(*stored, codec.decode_game(*stored))
        return text.game

    def seats(self, game_id: int) -> tuple[Seat, ...]:
        with self.database.reading() as sql:
            return _seats(sql, game_id)

    def require_held(self, game_id: int, person: int) -> None:
        """Another's game is refused just as one that does not exist is."""
        # The "+" keeps SQLite from searching by person, through their whole history.
        held = "SELECT 1 FROM seats WHERE game = ? AND +person = ? AND held"
        if not self.database.rows(held, storable(game_id), person):
            raise _missing(game_id)

    def count(self, person: int) -> int:
        found = self.database.rows("SELECT games FROM game_counts WHERE person = ?", person)
        return int(found[0][0]) if found else 0

    def unfinished_with_people(self, person: int, *, asked: bool = True) -> list[int]:
        """With or without those that they have only been `asked` to play."""
        rows = self.database.rows(
            "SELECT id FROM seats INDEXED BY seats_listed JOIN games ON id = game"
            " WHERE person = ? AND listed AND held AND finished IS NULL"
            " AND (? OR status != 'asked')",
            person,
            asked,
        )
        return [game for (game,) in rows]

    def open_tables(self, person: int) -> list[int]:
        """Games with people that go on or have just ended, and the latest left with computers."""
        latest = (
            "SELECT game FROM seats WHERE person = :me AND shared = {} AND held = 1"
            f" ORDER BY game DESC LIMIT {_LATEST}"
        )
        with self.database.reading() as sql:
            rows = sql.execute(
                "SELECT game FROM seats INDEXED BY seats_listed"
                " WHERE person = :me AND listed AND held"
                f" UNION SELECT id FROM games WHERE id IN ({latest.format(1)})"
                " AND finished > :lately AND revision AND NOT instr(actions, '\"scores\"')"
                " AND NOT EXISTS (SELECT 1 FROM games AS next WHERE next.id = games.rematch)"
                f" UNION SELECT * FROM (SELECT id FROM games WHERE id IN ({latest.format(0)})"
                f" AND origin != 'import' AND revision AND (finished IS NULL OR {_BETWEEN_GAMES})"
                " ORDER BY moved DESC, id DESC LIMIT 1)",
                {"me": person, "lately": now(days_ago=_LATELY)},
            )
            return [game for (game,) in rows]

    def has_played(self, person: int) -> bool:
        """Whether they have more than the untouched game that a first visit lays out."""
        played = (
            "SELECT 1 FROM seats JOIN games ON id = game"
            " WHERE person = ? AND held AND (revision OR shared) LIMIT 1"
        )
        return bool(self.database.rows(played, person))

    def have_met(self, person: int, other: int) -> bool:
        """Whether the two have sat at a table whose game the other still has."""
        met = (
            "SELECT 1 FROM seats AS mine CROSS JOIN seats AS theirs USING (game)"
            " WHERE mine.person = ? AND mine.shared = 1 AND mine.held = 1"
            " AND +theirs.person = ? AND theirs.held AND theirs.status != 'asked'"
            " ORDER BY mine.game DESC LIMIT 1"
        )
        return bool(self.database.rows(met, person, other))

    def is_going(self, game_id: int | None) -> bool:
        going = "SELECT 1 FROM games WHERE id = ? AND finished IS NULL"
        return bool(self.database.rows(going, game_id))

    def match_sheet(self, game_id: int) -> list[MatchGame]:
        with self.database.reading() as sql:
            return sheet_to(sql, game_id)

    def following(self, game_id: int) -> int | None:
        """The next game of this one's match, if it has been begun."""
        rows = self.database.rows("SELECT id FROM games WHERE follows = ?", game_id)
        return rows[0]["id"] if rows else None

    def release(self, game_id: int, person: int) -> None:
        """Take a game from a person. It is removed once nobody has it."""
        with self.database.writing() as sql:
            mine = (game_id, person)
            sql.execute(
                "UPDATE seats SET held = 0, listed = 0 WHERE game = ? AND +person = ?", mine
            )
            self.take_off_table(game_id, person)
            self.results.delete(person, game_id)
            held = "SELECT 1 FROM seats WHERE game = ? AND person AND held"
            if not sql.execute(held, (game_id,)).fetchone():
                self.remove(game_id)

    def take_off_table(self, game_id: int, person: int) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE people SET current = NULL WHERE current = ? AND id = ?", (game_id, person)
            )

    def remove(self, game_id: int) -> None:
        with self.database.writing() as sql:
            sql.execute(
                "UPDATE games SET follows = (SELECT follows FROM games WHERE id = :id)"
                " WHERE follows = :id",
                {"id": game_id},
            )
            sql.execute("DELETE FROM games WHERE id = ?", (game_id,))


_replay = lru_cache(maxsize=16)(codec.decode_game)


def _missing(game_id: int) -> NotFoundError:
    return NotFoundError(f"There is no saved game {game_id}.")


def _encoded(game: Game, earlier: _Text | None) -> _Text:
    """Where the game carries on from an earlier text, only the new actions are encoded."""
    if earlier and (known := earlier.game.actions) and game.actions[: len(known)] == known:
        new = (codec.dump(codec.encode_action(action)) for action in game.actions[len(known) :])
        return _Text(earlier.opening, ",".join((earlier.actions[:-1], *new)) + "]", game)
    actions = codec.dump([codec.encode_action(action) for action in game.actions])
    return _Text(codec.dump(codec.encode_opening(game.start)), actions, game)


def _ended(saved: Saved) -> str | None:
    return codec.dump(saved.ended) if saved.ended else None


def _changing(saved: Saved, text: _Text) -> dict[str, object]:
    """The columns that can change once a game is stored."""
    return {
        "origin": saved.origin,
        "players": codec.dump(saved.players),
        "actions": text.actions,
        "revision": saved.revision,
        "ended": _ended(saved),
        "rematch": saved.rematch,
        "seatings": saved.seatings,
        "moved": saved.moved,
        "finished": saved.finished,
        "result": codec.encode_result(saved.game.state, saved.winner),
    }


def _seats(sql: sqlite3.Connection, game_id: int) -> tuple[Seat, ...]:
    rows = sql.execute(
        "SELECT person, computer, invited, behind, status, held FROM seats"
        " WHERE game = ? ORDER BY seat",
        (game_id,),
    )
    return tuple(
        Seat(person, computer, bool(invited), behind, Status(status), bool(held))
        for person, computer, invited, behind, status, held in rows
    )


def _still_open(saved: Saved) -> list[bool]:
    """By seat, whether the game has more for its person to see or do."""
    return [
        not saved.over or saved.between_games or seat.status is not Status.DONE
        for seat in saved.seats
    ]


def _write_seats(sql: sqlite3.Connection, saved: Saved, still_open: list[bool]) -> None:
    sql.executemany(
        "INSERT INTO seats (game, seat, person, computer, invited, behind, status, held, shared,"
        " listed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, seat) DO UPDATE"
        " SET (person, invited, behind, status, held, listed) = (excluded.person,"
        " excluded.invited, excluded.behind, excluded.status, excluded.held, excluded.listed)",
        (
            (saved.id, number, *seat, saved.shared, saved.shared and seat.held and listed)
            for number, (seat, listed) in enumerate(zip(saved.seats, still_open, strict=True))
        ),
    )
