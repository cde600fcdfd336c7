"""The games of a match: their numbers and its sheet, with no game replayed."""

import json
import sqlite3
from dataclasses import dataclass

from pegwise.rules.state import State


@dataclass(frozen=True, slots=True)
class MatchGame:
    number: int | None
    scores: list[int]
    winner: int
    skunk: int
    standing: list[int]


def number_after(sql: sqlite3.Connection, follows: int | None, start: State) -> int | None:
    """Which game of its match starts here. A record's standing does not always tell."""
    if not (match := start.rules.match):
        return None
    before = sql.execute(
        "SELECT number, result FROM games WHERE id = ? AND number AND result NOT NULL", (follows,)
    ).fetchone()
    if before and json.loads(before["result"])["standing"] == list(start.opening_standing):
        return int(before["number"]) + 1
    most = sum(points // match.points(0) for points in start.opening_standing)
    best = match.points(len(start.rules.skunk_lines))
    fewest = sum(-(-points // best) for points in start.opening_standing)
    return most + 1 if most == fewest else None


def sheet_to(sql: sqlite3.Connection, game: int) -> list[MatchGame]:
    """The match's finished games that are stored, as far as this one."""
    rows = sql.execute(
        "WITH RECURSIVE played (back, follows, number, result) AS ("
        " SELECT 0, follows, number, result FROM games WHERE id = ? UNION ALL"
        " SELECT back + 1, games.follows, games.number, games.result"
        " FROM played JOIN games ON id = played.follows"
        ") SELECT number, result FROM played WHERE result NOT NULL ORDER BY back DESC",
        (game,),
    )
    return [MatchGame(number, **json.loads(result)) for number, result in rows]
