"""One decision: the kernels called in order, for the throw or for a card."""

from collections.abc import Callable, Collection
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.endings import fill_endings, usual_play
from pegwise.engine.master.moves import begin
from pegwise.engine.master.payoffs import REPORTED, Figure, set_payoff
from pegwise.engine.master.position import read_position
from pegwise.engine.master.search import follow_log, search
from pegwise.engine.master.show import count_hands, count_shows
from pegwise.engine.master.tables import GAME, LOG_STEP, PAIRS, SKUNK_LINE, THREES, MasterTables
from pegwise.engine.master.workspace import CELLS, PLAYED, SHOWN, Workspace
from pegwise.engine.packed import PackedView

Boards: TypeAlias = Callable[[Figure, int], NDArray[np.float64]]
Found: TypeAlias = list[float]  # a move's merit, and to explain it, the REPORTED figures

DIGITS = 11  # merits that agree this far differ only by rounding
# Near the finish nobody pegs for average points, so the play of the best keeps is searched.
REACH = 20  # that is when the leader needs no more than this
# By the most that the leader needs: how many keeps, and how far behind the best they may be.
_CONTENDERS = {2: (8, 0.15), 6: (5, 0.06), 10: (3, 0.01), GAME: (1, 1e-9)}
_DECIDED = 0.002  # this near to the worth of one result, a search would change little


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
        self.figures = [merit, *REPORTED.values()] if explain else [merit]
        for place, figure in enumerate(self.figures):
            set_payoff(work, place, figure, boards(figure, int(packed["dealer"])))
        work["logging"] = explain

    def throws(self, reach: int, wanted: Collection[int] = ()) -> tuple[list[Found], list[float]]:
        """What each split comes to, and its average crib. `wanted` ones are searched as well."""
        tables, work = self.tables, self.work
        count_hands(tables, work)
        splits, found, cribs = self._splits(), [], []
        for move, keep, _ in splits:
            cribs.append(count_shows(self.packed, tables, work, move, True))
            usual_play(tables, work, keep, len(self.figures))
            found.append(work["found"][: len(self.figures)].tolist())
        if work["needs"].min() <= reach:
            self._search_keeps(splits, found, wanted)
        return found, cribs

    def plays(self, ranks: set[int]) -> dict[int, Found]:
        self.count_for_the_play()
        if len(self.figures) > 1:
            return {rank: self._search(rank) for rank in ranks}
        fill_endings(self.work, 0)
        return {rank: [search(self.tables, self.work, rank)] for rank in ranks}

    def count_for_the_play(self) -> None:
        if not self.packed["thrown"][0]:
            self.work["my_throws"][PAIRS:] = self._my_throws()
        count_shows(self.packed, self.tables, self.work, 0, False)

    def _splits(self) -> list[tuple[int, int, int]]:
        """Each one's move, and the shapes kept and thrown."""
        engine = self.tables["engine"]
        splits = engine["split"][: engine["splits"]]
        ranks = (self.packed["hand"] >> 2)[splits[:, :6].T]
        keeps, throws = engine["shape"][*ranks[:4]], engine["shape"][0, 0, *ranks[4:]]
        return list(zip(splits[:, 6].tolist(), keeps.tolist(), throws.tolist(), strict=True))

    def _search_keeps(
        self, splits: list[tuple[int, int, int]], found: list[Found], wanted: Collection[int]
    ) -> None:
        best, merit = max(found)[0], self.merit
        results = merit.skunked, 0, 1, 1 + merit.skunk
        if min(abs(best - result) for result in results) < _DECIDED:
            return
        least = min(self.work["needs"].tolist())
        most, behind = next(limits for need, limits in _CONTENDERS.items() if least <= need)
        # Splits that differ only in suits that count for nothing share a search.
        alike: dict[tuple[float, int, int], list[int]] = {}
        for split, (_, keep, throw) in enumerate(splits):
            alike.setdefault((round(found[split][0], DIGITS), keep, throw), []).append(split)
        leading = [alike[kind] for kind in sorted(alike, reverse=True)[:most]]
        contenders = [same for same in leading if found[same[0]][0] >= best - behind]
        if len(contenders) == len(self.figures) == 1:
            return

        def searched(same: list[int]) -> Found:
            move, keep, _ = splits[same[0]]
            count_shows(self.packed, self.tables, self.work, move, False)
            begin(self.work, keep)
            return self._search(0)

        known = {same[0]: searched(same) for same in contenders}
        estimates, choice = self._in_line(np.array(found), known), max(known.values())
        # What he would not have searched in play is at best level with his choice.
        level = [choice[0] - 1e-9, *choice[1:]]
        for same in alike.values():
            if same[0] not in known:
                asked = any(split in wanted for split in same)
                known[same[0]] = min(searched(same) if asked else estimates[same[0]], level)
            for split in same:
                found[split] = known[same[0]]

    def _in_line(self, usual: NDArray[np.float64], known: dict[int, Found]) -> list[Found]:
        """Change every split's odds as the search changed the contenders'."""
        before, after = (
            np.mean(rows, axis=0)[1:].clip(_DECIDED, 1 - _DECIDED)
            for rows in (usual[[*known]], np.array([*known.values()]))
        )
        chances = usual[:, 1:].clip(0, 1)
        odds = chances * after / (1 - after) * (1 - before) / before
        changed = odds / (odds + 1 - chances)
        weights = [getattr(self.merit, name) for name in REPORTED][: len(self.figures) - 1]
        merits = usual[:, 0] + (changed - chances) @ weights
        return list(np.column_stack([merits, changed]).tolist())

    def _search(self, first: int) -> Found:
        fill_endings(self.work, 0)
        found = [search(self.tables, self.work, first)]
        for place, figure in enumerate(self.figures[1:], 1):
            if possible := self._can_happen(figure):
                fill_endings(self.work, place)
            found.append(follow_log(self.tables, self.work) if possible else 0.0)
        return found

    def _can_happen(self, figure: Figure) -> bool:
        mine, theirs = self.packed["my_score"], self.packed["their_score"]
        if figure.skunk or figure.skunked:
            return bool((theirs if figure.skunk else mine) <= SKUNK_LINE)
        return bool(figure.win or (mine if figure.pegs_out else theirs) >= GAME - PLAYED)

    def _my_throws(self) -> NDArray[np.float64]:
        """The weight of each shape that I may have thrown, as they would see it."""
        packed, tables = self.packed, self.tables
        mine, theirs = tables["band"][[packed["my_score"], packed["their_score"]]]
        habits = tables["habits"][packed["dealer"], mine, theirs, PAIRS:THREES]
        low, high = self.work["unseen"][tables["ranks"][PAIRS:THREES, 2:].T]
        ways = np.where(tables["repeat"][PAIRS:THREES, 3], low * (low - 1) / 2, low * high)
        return np.asarray(ways * np.exp(LOG_STEP * habits))


def aim_at_points(work: Workspace) -> None:
    """Make the worth of a play my points less theirs, whatever the score."""
    work["needs"], work["kinds"], work["starters"][0], work["logging"] = GAME, 1, 0, 0
    work["ending"][0, :CELLS] = _net_points()


@cache
def _net_points() -> NDArray[np.float64]:
    points = np.arange(PLAYED, dtype=np.float64)
    return np.subtract.outer(points, points).repeat(SHOWN)
