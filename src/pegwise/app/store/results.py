"""Each person's results. Their statistics and their scores against friends are sums of these."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import msgspec

from pegwise.app.store.database import Database
from pegwise.app.store.identities import marks_at
from pegwise.app.store.result import Player, Result, joined, miscounted_by, points_of, result_of
from pegwise.app.store.saved import Saved
from pegwise.rules.variants import Counting

_SCORES_IN_MEMORY = 2048
_COUNTED = "won NOT NULL"
# Games that were dealt and have no result. Only these games' rows, which are long, are read.
_UNFINISHED = """
    SELECT id AS game, started FROM games WHERE id IN (
        SELECT game FROM seats WHERE person = :person AND held
        EXCEPT SELECT game FROM results WHERE person = :person
    ) AND revision AND (instr(actions, '"deal"') OR NOT instr(actions, '"cut"'))
"""
_RESTORED_NAMES = """
    SELECT key, each.value FROM personal, json_each(personal.value) AS each
    WHERE person = ? AND name = 'friends'
"""


class Listed(NamedTuple):
    game: int
    result: Result | None  # None where only the game itself can say


class Counted(NamedTuple):
    """What the statistics need of a result. What needs cards is None without them."""

    id: int
    game: int
    started: str
    lineup: str
    won: bool
    skunk: int
    ended_match: bool
    points: str | None  # JSON: see `points_of`
    miscounted: int | None


class Friend(msgspec.Struct):
    name: str
    mark: str
    games: int = 0  # against each other
    won: int = 0
    lost: int = 0  # to this friend; in three-handed a third player can win
    together: int = 0  # games as partners
    person: int | None = None  # if they have played this person here, and are here still


@dataclass(slots=True)
class _Score:
    """Games won by each side, in the results up to an id."""

    sum: tuple[int, Counter[str]] = field(default_factory=lambda: (0, Counter()))


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rows = database.rows
        self._score = lru_cache(_SCORES_IN_MEMORY)(lambda *key: _Score())

    def enter(self, saved: Saved) -> None:
        """A game is over. One that was abandoned before its first deal leaves nothing."""
        if saved.game.state.deal or saved.winner is not None:
            for seat, each in enumerate(saved.seats):
                if each.person and each.held:
                    self.put(each.person, saved, seat)

    def put(self, person: int, saved: Saved, seat: int) -> None:
        """A result that is here keeps the players that it has, and its review."""
        with self._database.writing() as sql:
            result = self.result_of(saved, seat)
            query = "SELECT result FROM results WHERE person = ? AND game = ?"
            if (row := sql.execute(query, (person, saved.id)).fetchone()) and (
                old := _read(row[0])
            ):
                result = msgspec.structs.replace(result, players=old.players)
            by_hand = saved.game.pegged_by_hand  # so its cards do not account for its points
            columns = {
                "started": result.started,
                "rules": result.rules,
                "counting": result.counting,
                "lineup": result.lineup,
                "people": joined(each.mark for each in result.players),
                "winners": joined(each.mark for each in result.winners),
                "won": result.won if result.counted else None,
                "skunk": result.skunk,
                "ended_match": bool(result.match and result.match.over),
                "points": None if by_hand else msgspec.json.encode(points_of(saved, seat)).decode(),
                "miscounted": None if by_hand else miscounted_by(saved, seat),
                "pending": "record",
                "result": msgspec.json.encode(result).decode(),
            }
            names, values = ", ".join(columns), ", ".join(f":{name}" for name in columns)
            sql.execute(
                f"INSERT INTO results (person, game, {names}) VALUES (:person, :game, {values})"
                f" ON CONFLICT (person, game) DO UPDATE SET ({names}) = ({values})",
                columns | {"person": person, "game": saved.id},
            )

    def result_of(self, saved: Saved, seat: int) -> Result:
        return result_of(saved, seat, marks_at(self._database, saved.seats))

    def delete(self, person: int, game: int) -> None:
        with self._database.writing() as sql:
            for table in ("results", "mistakes", "retries"):
                sql.execute(f"DELETE FROM {table} WHERE person = ? AND game = ?", (person, game))

    def unfinished(self, person: int) -> list[int]:
        with self._database.reading() as sql:
            return [game for game, _ in sql.execute(_UNFINISHED, {"person": person})]

    def games(self, person: int) -> list[int]:
        """All that are in a person's history, oldest first."""
        with self._database.reading() as sql:
            rows = sql.execute(
                f"SELECT game, started FROM results WHERE person = :person UNION ALL {_UNFINISHED}",
                {"person": person},
            )
            # SQLite might want a temporary file to sort them, and the disk may be full.
            return [game for _, game in sorted((started, game) for game, started in rows)]

    def started_at(self, person: int, started: str) -> list[int]:
        query = "SELECT game FROM results WHERE person = ? AND started = ?"
        return [game for (game,) in self._rows(query, person, started)]

    def page(self, person: int, number: int, size: int) -> tuple[int, list[Listed]]:
        """How many games there are, and a page of them, newest first. Past the end is the last."""
        mine = "FROM results WHERE person = :person"
        with self._database.reading() as sql:
            unfinished = [tuple(row) for row in sql.execute(_UNFINISHED, {"person": person})]
            (total,) = sql.execute(f"SELECT count(*) {mine}", {"person": person}).fetchone()
            total += len(unfinished)
            rows = sql.execute(
                f"SELECT game, started {mine} UNION ALL SELECT"
                " json_extract(value, '$[0]'), json_extract(value, '$[1]') FROM json_each(:more)"
                " ORDER BY 2 DESC, 1 DESC LIMIT :size OFFSET :skip",
                {
                    "person": person,
                    "more": msgspec.json.encode(unfinished).decode(),
                    "size": size,
                    "skip": size * min(number - 1, max(total - 1, 0) // size),
                },
            ).fetchall()
            return total, [self.listed(person, game) for game, _ in rows]

    def listed(self, person: int, game: int) -> Listed:
        rows = self._rows("SELECT result FROM results WHERE person = ? AND game = ?", person, game)
        return Listed(game, _read(rows[0]["result"]) if rows else None)

    def variants(self, person: int) -> list[tuple[str, Counting, int]]:
        """Each game and way of counting with how many results it has, the most played first."""
        rows = self._rows(
            f"SELECT rules, counting, count(*) FROM results WHERE person = ? AND {_COUNTED}"
            " GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2",
            person,
        )
        return [(rules, Counting(counting), games) for rules, counting, games in rows]

    def counted(self, person: int, rules: str, counting: Counting) -> list[Counted]:
        """Oldest first."""
        rows = self._rows(
            f"SELECT {', '.join(Counted._fields)} FROM results WHERE person = ? AND rules = ?"
            f" AND counting = ? AND {_COUNTED} ORDER BY started, game",
            *(person, rules, counting),
        )
        return list(map(Counted._make, rows))

    def result(self, result_id: int) -> Result | None:
        rows = self._rows("SELECT result FROM results WHERE id = ?", result_id)
        return _read(rows[0]["result"]) if rows else None

    def match_waiting(self, person: int, result: Result, standing: tuple[int, ...]) -> int | None:
        """The game that left a match of these players at this standing, if none follows it."""
        rows = self._rows(
            "SELECT game FROM results WHERE person = ? AND rules = ? AND counting = ?"
            f" AND {_COUNTED} AND started <= ? AND lineup = ? AND NOT ended_match"
            " AND json_extract(result, '$.seat', '$.match.target', '$.match.standing') = ?"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE follows = game)"
            " ORDER BY started DESC, game DESC LIMIT 1",
            *(person, result.rules, result.counting, result.started, result.lineup),
            msgspec.json.encode(
                (result.seat, result.match and result.match.target, standing)
            ).decode(),
        )
        return rows[0]["game"] if rows else None

    def wins(self, saved: Saved, seat: int) -> list[int]:
        """By seat: wins in the other games of just these people, of those that this seat has."""
        person = saved.seats[seat].person
        with self._database.reading() as sql:
            marks = marks_at(self._database, saved.seats)
            mine = f"FROM results WHERE person = ? AND people = ? AND {_COUNTED}"
            key = (person, joined(marks))
            (edits,) = sql.execute(
                "SELECT edits FROM identities WHERE person = ?", key[:1]
            ).fetchone()
            # A move sums only the results that are new since the last.
            score = self._score(*key, edits)
            summed, wins = score.sum
            new = sql.execute(
                f"SELECT max(id), winners, count(*) {mine} AND id > ? GROUP BY winners",
                (*key, summed),
            ).fetchall()
            this = sql.execute(
                f"SELECT winners FROM results WHERE person = ? AND game = ? AND {_COUNTED}",
                (person, saved.id),
            ).fetchone()
        wins = wins + Counter({winners: games for _, winners, games in new})
        if new:  # the newest is left out, since its transaction may yet be rolled back
            newest, winners, _ = max(map(tuple, new))
            score.sum = newest - 1, wins - Counter([winners])
        wins -= Counter(this or ())

        def won_by(seat: int) -> int:
            """A computer player goes by its partner, or else by the games that no person won."""
            side = saved.game.rules.side_of(seat)
            mark = marks[seat] or joined(marks[each] for each in side)
            return sum(games for winners, games in wins.items() if mark in winners.split(" "))

        return [won_by(seat) for seat in range(len(marks))]

    def friends(self, person: int) -> list[Friend]:
        """The most played first, each under the name that they have now or had last."""
        found: dict[str, Friend] = {}

        def friend(player: Player) -> Friend:
            known = found.setdefault(player.key, Friend(player.name, player.key))
            here = "SELECT name FROM people WHERE id = ? AND NOT erasing"
            if rows := self._rows(here, player.person):
                known.name, known.person = rows[0]["name"] or player.name, player.person
            elif known.person is None:
                known.name = restored.get(player.key, player.name)
            return known

        with self._database.reading() as sql:
            restored = dict(  # the names that they had when this person's backup was made
                map(tuple, sql.execute(_RESTORED_NAMES, (person,)))
            )
            groups = sql.execute(  # with max(), the id is that of the latest game
                f"SELECT max(started), id, count(*) FROM results WHERE person = ? AND {_COUNTED}"
                " AND instr(people, ' ') GROUP BY people, winners, lineup ORDER BY 1, 2",
                (person,),
            ).fetchall()
            for _, latest, games in groups:
                if not (result := self.result(latest)):
                    continue
                for partner in (friend(each) for each in result.partners if each.mark):
                    partner.together += games
                for player in (each for each in result.opponents if each.mark):
                    opponent = friend(player)
                    opponent.games += games
                    opponent.won += games if result.won else 0
                    opponent.lost += games if player in result.winners else 0
        return sorted(found.values(), key=lambda each: (-each.games - each.together, each.name))


def _read(stored: str | None) -> Result | None:
    try:
        return msgspec.json.decode(stored, type=Result) if stored else None
    except msgspec.DecodeError:
        return None
