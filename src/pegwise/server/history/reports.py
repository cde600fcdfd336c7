"""What the history page shows, and the export. Nothing here replays a game."""

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from statistics import fmean

from pegwise.coach.review import not_covered
from pegwise.coach.statistics import streaks, stretches
from pegwise.rules.events import Source
from pegwise.rules.variants import GAMES, Counting
from pegwise.server.history.ledger import Ledger
from pegwise.server.history.tally import average_name
from pegwise.server.wire import Json

PAGE = 15
_EXPORT_BATCH = 200
_AVERAGES = (
    (True, Source.HAND), (True, Source.CRIB), (True, Source.PLAY),
    (False, Source.HAND), (False, Source.PLAY),
)  # fmt: skip


def past_games(ledger: Ledger, page: int) -> Json:
    """One page of the list, newest first. A page past the end is the last page."""
    ledger.catch_up()
    with ledger.transaction() as sql:
        (total,) = sql.execute("SELECT count(*) FROM listings").fetchone()
        pages = max(-(-total // PAGE), 1)
        page = min(page, pages)
        rows = sql.execute(
            "SELECT summary, error FROM listings LEFT JOIN tallies USING (game) WHERE game IN ("
            " SELECT game FROM listings ORDER BY started DESC, game DESC LIMIT ? OFFSET ?"
            ") ORDER BY listings.started DESC, game DESC",
            (PAGE, (page - 1) * PAGE),
        ).fetchall()
    games = [json.loads(row["summary"]) | {"error": row["error"]} for row in rows]
    return {
        "games": [game | {"resumable": _resumable(ledger, game)} for game in games],
        "page": page,
        "pages": pages,
        "total": total,
        "current": ledger.store.recall("current"),
        "unreadable": ledger.unreadable,
    }


def _resumable(ledger: Ledger, game: Json) -> bool:
    """Unfinished, or the latest game of a match that is."""
    if game["winner"] is None:
        return True
    return bool(game["match"]) and not (
        game["match"]["over"] or ledger.store.following(game["game"])
    )


def statistics(ledger: Ledger, rules: str | None, counting: Counting) -> Json:
    """The figures for one way to play; if none is named, for the one played most."""
    ledger.catch_up()
    with ledger.transaction() as sql:
        played = sql.execute(
            "SELECT way, sum(times) AS games FROM totals WHERE figure = 'won'"
            " GROUP BY way ORDER BY games DESC, way"
        ).fetchall()
        ways = [_way_json(row["way"]) | {"games": row["games"]} for row in played]
        way = f"{rules} {counting}" if rules else played[0]["way"] if played else "six-card auto"
        totals = sql.execute("SELECT * FROM totals WHERE way = ?", (way,)).fetchall()
        games = sql.execute(
            "SELECT game, started, against, won, error FROM tallies WHERE way = ?"
            " ORDER BY started, game",
            (way,),
        ).fetchall()
    sums = _Sums(totals)
    named = _way_json(way)
    return named | {
        "ways": ways,
        "all": _results(sums, [game["won"] for game in games]),
        "opponents": _opponents(totals, games),
        "averages": [_averages(sums, dealer, source) for dealer, source in _AVERAGES],
        "miscounted": sums.mean("miscounted"),
        "errors": _errors(games),
        "not_covered": not_covered(GAMES[named["rules"]]),
        "unlisted": ledger.waiting("unlisted"),
        "unreviewed": ledger.waiting("unreviewed"),
    }


def export(ledger: Ledger) -> Iterator[bytes]:
    """Every game as a record, oldest first. A deal in progress holds only the person's cards."""
    ledger.catch_up(None)
    if ledger.unreadable:
        yield f"# Damaged saved games that are left out: {ledger.unreadable}\n\n".encode()
    after = ("", 0)
    while True:
        with ledger.transaction() as sql:
            rows = sql.execute(
                "SELECT started, game, record FROM listings WHERE (started, game) > (?, ?)"
                " ORDER BY started, game LIMIT ?",
                (*after, _EXPORT_BATCH),
            ).fetchall()
        if not rows:
            return
        yield b"".join(zlib.decompress(row["record"]) + b"\n\n" for row in rows)
        after = (rows[-1]["started"], rows[-1]["game"])


class _Sums:
    """Rows of `totals`, added up by figure."""

    def __init__(self, rows: Iterable[sqlite3.Row]) -> None:
        self.amount: dict[str, int] = defaultdict(int)
        self.times: dict[str, int] = defaultdict(int)
        for row in rows:
            self.amount[row["figure"]] += row["amount"]
            self.times[row["figure"]] += row["times"]

    def mean(self, figure: str) -> float | None:
        return self.amount[figure] / self.times[figure] if self.times[figure] else None


def _way_json(way: str) -> Json:
    rules, counting = way.split()
    return {"rules": rules, "counting": counting}


def _results(sums: _Sums, won: list[bool]) -> Json:
    return {
        "games": len(won),
        "won": sums.amount["won"],
        "skunks_won": sums.amount["skunks won"],
        "skunks_lost": sums.amount["skunks lost"],
        "matches": sums.times["matches won"],
        "matches_won": sums.amount["matches won"],
        "streaks": asdict(streaks(won)),
    }


def _opponents(totals: list[sqlite3.Row], games: list[sqlite3.Row]) -> list[Json]:
    """The most played first. A typed record may spell a name in any letter case."""
    rows, won = defaultdict(list), defaultdict(list)
    spelling = {}
    for row in sorted(totals, key=lambda row: row["times"] * (row["figure"] == "won")):
        rows[row["against"].casefold()].append(row)
        spelling[row["against"].casefold()] = row["against"]  # the commonest comes last
    for game in games:
        won[game["against"].casefold()].append(game["won"])
    names = sorted(won, key=lambda name: (-len(won[name]), name))
    return [{"name": spelling[name]} | _results(_Sums(rows[name]), won[name]) for name in names]


def _averages(sums: _Sums, dealer: bool, source: Source) -> Json:
    row: Json = {"dealer": dealer, "source": source}
    for whose in ("yours", "theirs"):
        figure = average_name(whose, dealer, source)
        row[whose] = {"average": sums.mean(figure), "counted": sums.times[figure]}
    return row


def _errors(games: list[sqlite3.Row]) -> Json:
    reviewed = [game for game in games if game["error"] is not None]
    errors = [game["error"] for game in reviewed]
    return {
        "reviewed": len(reviewed),
        "average": fmean(errors) if errors else None,
        "points": [
            {
                "games": stretch.last - stretch.first + 1,
                "game": reviewed[stretch.last]["game"],
                "from": reviewed[stretch.first]["started"],
                "to": reviewed[stretch.last]["started"],
                "error": stretch.error,
                "trend": stretch.trend,
            }
            for stretch in stretches(errors)
        ],
    }
