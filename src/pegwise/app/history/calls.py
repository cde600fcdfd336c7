"""Past games and statistics, and their export and import."""

import re
import time
from datetime import date

from pegwise.app.errors import MalformedError
from pegwise.app.history import importer, listing
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.history.export import export
from pegwise.app.history.preview import Preview, preview
from pegwise.app.history.progress import ImportReport, Progress
from pegwise.app.history.recorder import catch_up
from pegwise.app.history.statistics import Statistics, statistics
from pegwise.app.protocol import Download, Nothing, Steps, endpoint
from pegwise.app.store import imports
from pegwise.app.table import leaving
from pegwise.records import MAX_FILE_SIZE
from pegwise.rules.variants import Counting, GameName

# A small file is imported by the request that brings it, whose answer is then the final report.
_QUICK_STEPS, _QUICK_SECONDS = 100, 1.5


@endpoint("GET history/games", slow=True)
def games(me: HistoryCaller, page: int = 1) -> listing.Listing:
    if page < 1:
        raise MalformedError("The request is malformed at page: the first is 1.")
    return listing.past_games(me, page)


@endpoint("DELETE history/games/{game}", slow=True)
def delete(me: HistoryCaller, game: int) -> Nothing:
    """Another player of the game still has it."""
    with me.store.database.writing():
        me.store.require_held(game, me.person)
        leaving.leave(me, game)
        me.store.release(game, me.person)
    return Nothing()


@endpoint("GET history/statistics", slow=True)
def figures(
    me: HistoryCaller, rules: GameName | None = None, counting: Counting = Counting.AUTO
) -> Statistics:
    catch_up(me.store, me.backlog, me.person)
    return statistics(me, rules, counting)


@endpoint("GET history/export", slow=True)
def backup(me: HistoryCaller, everyone: bool = False) -> Download:
    """`everyone` adds the rest of this device's household."""
    whose = "everyone" if everyone else me.people.name(me.person) or ""
    words = ["pegwise", *re.findall("[a-z0-9]+", whose.lower()), str(date.today())]
    return Download(f"{'-'.join(words)}.txt", export(me, everyone=everyone))


@endpoint("POST history/import", slow=True, file_limit=MAX_FILE_SIZE)
def start_import(
    me: HistoryCaller, file: bytes, player: str | None = None
) -> Steps[ImportReport | None]:
    """`player` is one of those that an earlier report of this file offered."""
    with me.imports.attending(me.person):
        yield from importer.receive(me, file, player)
        deadline = time.monotonic() + _QUICK_SECONDS
        for _ in range(_QUICK_STEPS):
            if not me.imports.step(me.person) or time.monotonic() > deadline:
                break
            yield
    return import_report(me)


@endpoint("POST history/preview", slow=True, reads_only=True, file_limit=MAX_FILE_SIZE)
def preview_import(me: HistoryCaller, file: bytes, player: str | None = None) -> Steps[Preview]:
    return preview(me, file, player)


@endpoint("GET history/import")
def import_report(me: HistoryCaller) -> ImportReport | None:
    """How far the latest import has come."""
    progress = Progress.load(me.store.database, me.person)
    return progress.report if progress else None


@endpoint("DELETE history/import", slow=True)
def forget_import(me: HistoryCaller) -> Nothing:
    """Stop it if it is running, and forget its report. The games that it has read stay."""
    imports.forget(me.store.database, me.person)
    return Nothing()
