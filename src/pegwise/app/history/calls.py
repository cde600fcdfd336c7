"""Past games and statistics, and their export and import."""

from datetime import date

from pegwise.app.errors import MalformedError
from pegwise.app.history import listing
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.importer import Import, ImportReport
from pegwise.app.history.statistics import Statistics, statistics
from pegwise.app.protocol import Download, Nothing, endpoint
from pegwise.app.table import leaving
from pegwise.records import MAX_FILE_SIZE
from pegwise.rules.variants import Counting, GameName


@endpoint("GET history/games", slow=True)
def games(me: HistoryCaller, page: int = 1) -> listing.Listing:
    if page < 1:
        raise MalformedError("The request is malformed at page: the first is 1.")
    return listing.past_games(me, page)


@endpoint("DELETE history/games/{game}", slow=True)
def delete(me: HistoryCaller, game: int) -> Nothing:
    """Another player of the game still has it."""
    me.imports.require_none(me.person)
    with me.store.database.writing():
        me.store.require_held(game, me.person)
        leaving.leave(me, game)
        me.index.strike(me.person, game)
        me.store.release(game, me.person)
    return Nothing()


@endpoint("GET history/statistics", slow=True)
def figures(
    me: HistoryCaller, rules: GameName | None = None, counting: Counting = Counting.AUTO
) -> Statistics:
    return statistics(me, rules, counting)


@endpoint("GET history/export", slow=True)
def export(me: HistoryCaller) -> Download:
    return Download(f"pegwise-{date.today()}.txt", [listing.export(me)])


@endpoint("POST history/import", slow=True, file_limit=MAX_FILE_SIZE)
def start_import(me: HistoryCaller, file: bytes) -> ImportReport:
    job = Import(me, file)
    me.imports.start(me.person, job, me.host.limits.imports)
    return job.report()


@endpoint("GET history/import")
def import_report(me: HistoryCaller) -> ImportReport | None:
    """How far the latest import has come."""
    job = me.imports.latest.get(me.person)
    return job.report() if job else None
