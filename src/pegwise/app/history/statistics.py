"""A person's statistics. Nothing here replays a game."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from statistics import fmean

from msgspec import field

from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.figures import average_name
from pegwise.app.protocol import Payload
from pegwise.coach.review import not_covered
from pegwise.coach.statistics import Streaks, streaks, stretches
from pegwise.rules.events import Source
from pegwise.rules.variants import GAMES, Counting

_AVERAGES = (
    (True, Source.HAND), (True, Source.CRIB), (True, Source.PLAY),
    (False, Source.HAND), (False, Source.PLAY),
)  # fmt: skip


class Way(Payload, frozen=True):
    rules: str
    counting: Counting


class WayPlayed(Way, frozen=True):
    games: int


class Results(Payload, frozen=True):
    games: int
    won: int
    skunks_won: int
    skunks_lost: int
    matches: int
    matches_won: int
    streaks: Streaks


class ResultsAgainst(Results, frozen=True):
    name: str


class Average(Payload, frozen=True):
    average: float | None
    counted: int


class Averages(Payload, frozen=True):
    dealer: bool
    source: Source
    yours: Average
    theirs: Average


class Point(Payload, frozen=True):
    """A dot on the error chart."""

    games: int
    game: int
    since: str = field(name="from")
    to: str
    error: float
    trend: float


class Errors(Payload, frozen=True):
    reviewed: int
    average: float | None
    points: list[Point]


class Statistics(Way, frozen=True):
    ways: list[WayPlayed]
    all: Results
    opponents: list[ResultsAgainst]
    averages: list[Averages]
    miscounted: float | None
    errors: Errors
    not_covered: str | None
    unlisted: int
    unreviewed: int


def statistics(me: HistoryCaller, rules: str | None, counting: Counting) -> Statistics:
    """The figures for one way to play; if none is named, for the one played most."""
    index = me.index
    index.catch_up(me.person)
    with me.store.database.reading() as sql:
        played = sql.execute(
            "SELECT way, sum(times) AS games FROM totals WHERE person = ? AND figure = 'won'"
            " GROUP BY way ORDER BY games DESC, way",
            (me.person,),
        ).fetchall()
        way = f"{rules} {counting}" if rules else played[0]["way"] if played else "six-card auto"
        mine = (me.person, way)
        totals = sql.execute("SELECT * FROM totals WHERE person = ? AND way = ?", mine).fetchall()
        games = sql.execute(
            "SELECT * FROM results WHERE person = ? AND way = ? ORDER BY started, game", mine
        ).fetchall()
    sums = _Sums(totals)
    return Statistics(
        *_way(way),
        ways=[WayPlayed(*_way(row["way"]), row["games"]) for row in played],
        all=Results(*sums.results(games)),
        opponents=_opponents(totals, games),
        averages=[_averages(sums, dealer, source) for dealer, source in _AVERAGES],
        miscounted=sums.mean("miscounted"),
        errors=_errors(games),
        not_covered=not_covered(GAMES[_way(way)[0]]),
        unlisted=index.waiting("unlisted", me.person),
        unreviewed=index.waiting("unreviewed", me.person),
    )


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

    def results(self, games: list[sqlite3.Row]) -> tuple[int, int, int, int, int, int, Streaks]:
        """The fields of Results."""
        amount, runs = self.amount, streaks(game["won"] for game in games)
        skunks = amount["skunks won"], amount["skunks lost"]
        matches = self.times["matches won"], amount["matches won"]
        return len(games), amount["won"], *skunks, *matches, runs


def _way(way: str) -> tuple[str, Counting]:
    rules, counting = way.split()
    return rules, Counting(counting)


def _opponents(totals: list[sqlite3.Row], games: list[sqlite3.Row]) -> list[ResultsAgainst]:
    """The most played first. People go by who they are; a record's names, in any letter case."""

    def rivals(row: sqlite3.Row) -> tuple[str, str]:
        return ("", row["company"]) if row["company"] else (row["against"].casefold(), "")

    sums, played, names = defaultdict(list), defaultdict(list), {}
    for row in sorted(totals, key=lambda row: row["times"] * (row["figure"] == "won")):
        sums[rivals(row)].append(row)
        names[rivals(row)] = row["against"]  # the commonest spelling comes last
    for game in games:
        played[rivals(game)].append(game)
        if game["company"]:
            names[rivals(game)] = game["against"]  # and a friend's latest name
    order = sorted(played, key=lambda key: (-len(played[key]), key))
    return [ResultsAgainst(*_Sums(sums[key]).results(played[key]), names[key]) for key in order]


def _averages(sums: _Sums, dealer: bool, source: Source) -> Averages:
    names = (average_name(whose, dealer, source) for whose in ("yours", "theirs"))
    return Averages(dealer, source, *(Average(sums.mean(name), sums.times[name]) for name in names))


def _errors(games: list[sqlite3.Row]) -> Errors:
    reviewed = [game for game in games if game["error"] is not None]
    errors = [game["error"] for game in reviewed]
    points = [
        Point(
            games=stretch.last - stretch.first + 1,
            game=reviewed[stretch.last]["game"],
            since=reviewed[stretch.first]["started"],
            to=reviewed[stretch.last]["started"],
            error=stretch.error,
            trend=stretch.trend,
        )
        for stretch in stretches(errors)
    ]
    return Errors(len(reviewed), fmean(errors) if errors else None, points)
