"""The caller as the history needs them."""

from dataclasses import dataclass

from pegwise.app.history.imports import Imports
from pegwise.app.store.backlog import Backlog
from pegwise.app.table.caller import TableCaller


@dataclass(frozen=True)
class HistoryCaller(TableCaller):
    backlog: Backlog
    imports: Imports
