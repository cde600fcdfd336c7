"""The throw. Every split is estimated, and near the finish its play is searched instead."""

import math
from statistics import fmean
from typing import NamedTuple

from pegwise.engine.master.decision import Decision
from pegwise.engine.master.endings import usual_play
from pegwise.engine.master.moves import begin
from pegwise.engine.master.outlook import DIGITS, Found
from pegwise.engine.master.show import count_hands, count_shows
from pegwise.engine.master.tables import GAME

# Near the finish nobody pegs for average points, so the play of a keep is searched.
REACH = 20  # that is when the leader needs no more than this
# By the most that the leader needs: how far a search may move one keep against the others,
# in standard deviations of the game's result.
_SURPRISE = {2: 0.4, 4: 0.24, 7: 0.16, GAME: 0.08}
_NEGLIGIBLE = 0.002  # in games: a keep that can gain no more than this is not worth a search


class Split(NamedTuple):
    number: int  # in the engine's table of splits
    move: int
    keep: int  # a shape
    thrown: list[int]  # in order, so that ties go by the cards and not by their places
    crib: float  # its average
    estimate: Found  # if the keep pegs as it does when both play for points


class Throws:
    """The fifteen ways to split one hand. `splits` has the best estimate first."""

    def __init__(self, decision: Decision, reach: int) -> None:
        self._decision = decision
        self._least_need = min(decision.work["needs"].tolist())
        self._near = self._least_need <= reach
        self._searched: dict[tuple[float, int], Found] = {}
        if self._near:
            decision.add_reported()
        self.splits = sorted(
            self._estimated(), key=lambda split: _standing((split, split.estimate)), reverse=True
        )

    def ranked(self) -> list[tuple[Split, Found]]:
        """Every split with its figures, best first."""
        options = [(split, self.figures(split)) for split in self.splits]
        return sorted(options, key=_standing, reverse=True)

    def choice(self) -> Split:
        """Splits are searched from the best estimate down, while one could still be the best."""
        first, *rest = self.splits
        if not self._near:
            return first
        surprise = next(most for need, most in _SURPRISE.items() if self._least_need <= need)
        tried, best, shift = [first], first.estimate[0], 0.0
        for split in rest:
            hope = split.estimate[0] + surprise * fmean(map(self._spread, (first, split)))
            # The first is searched only when it has a rival.
            if hope + shift < best + _NEGLIGIBLE:
                break
            tried.append(split)
            best = max(self.figures(each)[0] for each in tried)
            shift = fmean(self.figures(each)[0] - each.estimate[0] for each in tried)
        if len(tried) == 1:
            return first
        return max(((split, self.figures(split)) for split in tried), key=_standing)[0]

    def figures(self, split: Split) -> Found:
        if not self._near:
            return split.estimate
        # Splits that differ only in suits that count for nothing share a search.
        decision, kind = self._decision, (round(split.estimate[0], DIGITS), split.keep)
        if kind not in self._searched:
            count_shows(decision.packed, decision.tables, decision.work, split.move, False)
            begin(decision.work, split.keep)
            self._searched[kind] = decision.search(0)
        return self._searched[kind]

    def _estimated(self) -> list[Split]:
        packed, tables, work = self._decision.packed, self._decision.tables, self._decision.work
        engine, figures = tables["engine"], len(self._decision.figures)
        places = engine["split"][: engine["splits"]]
        cards = packed["hand"][places[:, :6].T]
        keeps, thrown = engine["shape"][*cards[:4] >> 2].tolist(), cards[4:].T.tolist()
        count_hands(tables, work)
        splits = []
        for number, move in enumerate(places[:, 6].tolist()):
            crib = count_shows(packed, tables, work, move, True)
            usual_play(tables, work, keeps[number], figures)
            estimate = work["found"][:figures].tolist()
            splits.append(
                Split(number, move, keeps[number], sorted(thrown[number]), crib, estimate)
            )
        return splits

    def _spread(self, split: Split) -> float:
        """The standard deviation of what the game will be worth."""
        merit, (mean, win, skunk, skunked, *_) = self._decision.merit, split.estimate
        square = win + skunk * ((1 + merit.skunk) ** 2 - 1) + skunked * merit.skunked**2
        return math.sqrt(max(square - mean**2, 0))


def _standing(option: tuple[Split, Found]) -> tuple[float, list[int]]:
    split, found = option
    return round(found[0], DIGITS), split.thrown
