"""A person's statistics, which are sums of their results. Nothing here replays a game."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from msgspec import field, json

from pegwise.app.history.caller import HistoryCaller
from pegwise.app.protocol import Payload
from pegwise.app.store.backlog import Task
from pegwise.app.store.result import AVERAGED, Player
from pegwise.app.store.results import Counted
from pegwise.coach.statistics import Streaks, streaks
from pegwise.rules.events import Source
from pegwise.rules.variants import SIX_CARD, Counting


class Variant(Payload, frozen=True):
    """Statistics are kept apart by the game and by who counts."""

    rules: str
    counting: Counting


class VariantPlayed(Variant, frozen=True):
    games: int


class Totals(Payload, frozen=True):
    games: int
    won: int
    skunks_won: int
    skunks_lost: int
    matches: int
    matches_won: int
    streaks: Streaks


class TotalsAgainst(Totals, frozen=True):
    name: str
    partner: str | None
    people: bool  # at least one of them is a person


class Average(Payload, frozen=True):
    average: float | None
    counted: int


class Averages(Payload, frozen=True):
    dealer: bool
    source: Source
    yours: Average
    theirs: Average


class Statistics(Variant, frozen=True):
    variants: list[VariantPlayed] = field(name="ways")
    all: Totals
    opponents: list[TotalsAgainst]
    averages: list[Averages]
    miscounted: float | None
    outdated: int = field(name="unlisted")  # results whose figures are still to be worked out
    unreviewed: int


def statistics(me: HistoryCaller, rules: str | None, counting: Counting) -> Statistics:
    """The figures for one variant; if none is named, for the one played most."""
    with me.store.database.reading():
        played = [VariantPlayed(*each) for each in me.store.results.variants(me.person)]
        if rules is None:
            usual = played[0] if played else Variant(SIX_CARD.name, Counting.AUTO)
            rules, counting = usual.rules, usual.counting
        results = me.store.results.counted(me.person, rules, counting)
        miscounted = [each.miscounted for each in results if each.miscounted is not None]
        return Statistics(
            rules=rules,
            counting=counting,
            variants=played,
            all=Totals(*_totals(results)),
            opponents=list(_opponents(me, results)),
            averages=list(_averages(results)),
            miscounted=fmean(miscounted) if miscounted else None,
            outdated=me.backlog.waiting(me.person, Task.FIGURES),
            unreviewed=me.backlog.waiting(me.person),
        )


def _totals(results: list[Counted]) -> tuple[int, int, int, int, int, int, Streaks]:
    """The fields of Totals."""
    games = [each.won for each in results]
    skunks = [each.won for each in results if each.skunk]
    matches = [each.won for each in results if each.ended_match]
    return (
        *(len(games), games.count(True)),
        *(skunks.count(True), skunks.count(False)),
        *(len(matches), matches.count(True)),
        streaks(games),
    )


def _opponents(me: HistoryCaller, results: list[Counted]) -> Iterator[TotalsAgainst]:
    """The most played first, under the names of their latest game."""
    by_lineup = defaultdict(list)
    for each in results:
        by_lineup[each.lineup].append(each)
    for games in sorted(by_lineup.values(), key=lambda games: -len(games)):
        if latest := me.store.results.result(games[-1].id):
            people = any(player.mark for player in latest.opponents)
            names = _names(latest.opponents), _names(latest.partners) or None
            yield TotalsAgainst(*_totals(games), *names, people)


def _names(players: list[Player]) -> str:
    return " and ".join(player.name for player in players)


def _averages(results: list[Counted]) -> Iterator[Averages]:
    by_game = json.decode(f"[{','.join(each.points for each in results if each.points)}]")
    sums = map(sum, zip(*by_game, strict=True))

    def next_average() -> Average:
        points, counts = next(sums, 0), next(sums, 0)
        return Average(points / counts if counts else None, counts)

    for dealer, source in AVERAGED:
        yield Averages(dealer, source, yours=next_average(), theirs=next_average())
