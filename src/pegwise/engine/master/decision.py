"""One decision: what is played for, and the kernels called in order."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.endings import fill_endings
from pegwise.engine.master.outlook import Found
from pegwise.engine.master.payoffs import REPORTED, Figure, set_payoff
from pegwise.engine.master.position import read_position
from pegwise.engine.master.search import follow_log, search
from pegwise.engine.master.show import count_shows
from pegwise.engine.master.tables import GAME, LOG_STEP, PAIRS, SKUNK_LINE, THREES, MasterTables
from pegwise.engine.master.workspace import CELLS, PLAYED, SHOWN, Workspace
from pegwise.engine.packed import PackedView

Boards: TypeAlias = Callable[[Figure, int], NDArray[np.float64]]


class Decision:
    def __init__(
        self,
        packed: PackedView,
        tables: MasterTables,
        work: Workspace,
        merit: Figure,
        boards: Boards,
        *,
        explain: bool = False,
    ) -> None:
        self.packed, self.tables, self.work, self.merit = packed, tables, work, merit
        read_position(packed, tables, work)
        self._boards, self._explain = boards, explain
        self.figures: list[Figure] = []
        self._add(merit)
        if explain:
            self.add_reported()
        work["logging"] = explain

    def add_reported(self) -> None:
        for figure in list(REPORTED.values())[len(self.figures) - 1 :]:
            self._add(figure)

    def plays(self, ranks: set[int]) -> dict[int, Found]:
        self.count_for_the_play()
        if self._explain:
            return {rank: self.search(rank) for rank in ranks}
        fill_endings(self.work, 0)
        return {rank: [search(self.tables, self.work, rank)] for rank in ranks}

    def count_for_the_play(self) -> None:
        if not self.packed["thrown"][0]:
            self.work["my_throws"][PAIRS:] = my_throws(self.packed, self.tables, self.work)
        count_shows(self.packed, self.tables, self.work, 0, False)

    def search(self, first: int) -> Found:
        """My best play from `work.now`, once I have laid the rank `first` if that is not 0."""
        fill_endings(self.work, 0)
        found = [search(self.tables, self.work, first)]
        for place, figure in enumerate(self.figures[1:] if self._explain else (), 1):
            if possible := self._can_happen(figure):
                fill_endings(self.work, place)
            found.append(follow_log(self.tables, self.work) if possible else 0.0)
        return found

    def _add(self, figure: Figure) -> None:
        board = self._boards(figure, int(self.packed["dealer"]))
        set_payoff(self.work, len(self.figures), figure, board)
        self.figures.append(figure)

    def _can_happen(self, figure: Figure) -> bool:
        mine, theirs = self.packed["my_score"], self.packed["their_score"]
        if figure.skunk or figure.skunked:
            return bool((theirs if figure.skunk else mine) <= SKUNK_LINE)
        return bool(figure.win or (mine if figure.pegs_out else theirs) >= GAME - PLAYED)


def my_throws(packed: PackedView, tables: MasterTables, work: Workspace) -> NDArray[np.float64]:
    """The weight of each shape that I may have thrown, as they would see it."""
    mine, theirs = tables["band"][[packed["my_score"], packed["their_score"]]]
    habits = tables["habits"][packed["dealer"], mine, theirs, PAIRS:THREES]
    low, high = work["unseen"][tables["ranks"][PAIRS:THREES, 2:].T]
    ways = np.where(tables["repeat"][PAIRS:THREES, 3], low * (low - 1) / 2, low * high)
    return np.asarray(ways * np.exp(LOG_STEP * habits))


def aim_at_points(work: Workspace) -> None:
    """Make the worth of a play my points less theirs, whatever the score."""
    work["needs"], work["kinds"], work["starters"][0], work["logging"] = GAME, 1, 0, 0
    work["finish"] = False
    work["ending"][0, :CELLS] = _net_points()


@cache
def _net_points() -> NDArray[np.float64]:
    points = np.arange(PLAYED, dtype=np.float64)
    return np.subtract.outer(points, points).repeat(SHOWN)
