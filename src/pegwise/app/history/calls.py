"""Past games and statistics, and their export and import."""

from datetime import date

from pegwise.app.errors import MalformedError
from pegwise.app.history import listing
from pegwise.app.history.importer import Import, ImportReport
from pegwise.app.history.statistics import Statistics, statistics
from pegwise.app.people.asker import Asker
from pegwise.app.protocol import Download, Nothing, call
from pegwise.app.table import company
from pegwise.app.table.calls import GameName
from pegwise.records import MAX_FILE_SIZE
from pegwise.rules.variants import Counting


@call("GET history/games", slow=True)
def games(me: Asker, page: int = 1) -> listing.Listing:
    if page < 1:
        raise MalformedError("The request is malformed at page: the first is 1.")
    return listing.past_games(me, page)


@call("DELETE history/games/{game}", slow=True)
def delete(me: Asker, game: int) -> Nothing:
    """Another player of the game still has it."""
    me.app.imports.require_none(me.person)
    with me.store.database.writing():
        me.store.require_held(game, me.person)
        company.walk_out(me, game)
        me.app.index.strike(me.person, game)
        me.store.release(game, me.person)
    return Nothing()


@call("GET history/statistics", slow=True)
def figures(
    me: Asker, rules: GameName | None = None, counting: Counting = Counting.AUTO
) -> Statistics:
    return statistics(me, rules, counting)


@call("GET history/export", slow=True)
def export(me: Asker) -> Download:
    return Download(f"pegwise-{date.today()}.txt", [listing.export(me)])


@call("POST history/import", slow=True, file_limit=MAX_FILE_SIZE)
def start_import(me: Asker, file: bytes) -> ImportReport:
    job = Import(me, file)
    me.app.imports.start(me.person, job, me.app.limits.imports)
    return job.report()


@call("GET history/import")
def import_report(me: Asker) -> ImportReport | None:
    """How far the latest import has come."""
    job = me.app.imports.latest.get(me.person)
    return job.report() if job else None
