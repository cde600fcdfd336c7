"""The builder's last stage, which needs only the tables that the rounds have made.

In each of its rounds Master gives lessons from scores in the finish, and the opponent's tactics are
learnt from all the lessons so far. Then he plays himself, to measure the false hope that is left.
"""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.build.deals import play_deals
from pegwise.engine.master.build.lessons import give_lessons
from pegwise.engine.master.build.results import chances_after, spread_starts
from pegwise.engine.master.build.rounds import FIRST_SEED, Workshop, batches
from pegwise.engine.master.build.tactics import learn_tactics
from pegwise.engine.master.decision import Decision
from pegwise.engine.master.hope import hope_cell
from pegwise.engine.master.payoffs import board, merit
from pegwise.engine.master.searcher import ranked_places
from pegwise.engine.master.tables import (
    GAME,
    HOPE_CELLS,
    SKUNK_LINE,
    Arrays,
    MasterTables,
    tables_from,
)
from pegwise.engine.master.throws import REACH, Throws
from pegwise.engine.master.workspace import new_workspace
from pegwise.engine.packed import PackedView, playable
from pegwise.engine.stakes import Scoring, stakes_for

_MADE_HERE = "finish", "traits", "prices", "hope"
_SEED = FIRST_SEED + 100
_PLAYS = 6  # of each hand, for its lessons
_CROWDING = 0.7
_SHRINKING = 20.0  # draws each part of the correction towards 0 where few deals speak for it


def add_finish(
    workshop: Workshop, arrays: Arrays, rounds: Sequence[int] = (30_000, 15_000), deals: int = 7000
) -> Arrays:
    """`rounds` has how many deals give lessons in each, and `deals` are played for the hope."""
    arrays = {name: table for name, table in arrays.items() if name not in _MADE_HERE}
    tables, scores = tables_from(arrays), np.arange(GAME)
    past_the_line = np.minimum.outer(scores, scores) > SKUNK_LINE
    finish = arrays["finish"] = past_the_line & (np.maximum.outer(scores, scores) >= GAME - REACH)

    def from_starts(name: str, piece: Callable[..., Arrays], number: int) -> Arrays:
        starts = spread_starts(arrays["results"], number, _CROWDING, finish)
        return workshop.make(f"finish-{name}", batches(piece, starts))

    lessons, thrower = [], partial(_usual_throw, tables)
    for number, hands in enumerate(rounds):  # at first he expects the cards that the cues give
        teach = partial(give_lessons, tables, thrower, _PLAYS, ~(_SEED + number))
        lessons.append(from_starts(f"{number}-lessons", teach, hands)["lessons"])
        learn = partial(learn_tactics, tables, np.concatenate(lessons))
        arrays |= workshop.make(f"finish-{number}-tactics", [learn])
        tables = tables_from(arrays)
    forecasts = from_starts("forecasts", partial(_forecasts, tables), deals)
    return arrays | {"hope": fit_hope(**forecasts)}


def _usual_throw(tables: MasterTables, packed: PackedView) -> int:
    """The keep that is most readily kept at this score. It is far quicker to find than the best."""
    engine = tables["engine"]
    splits = engine["split"][: engine["splits"]]
    keeps = engine["shape"][*packed["hand"][splits[:, :4].T] >> 2]
    mine, theirs = tables["band"][[packed["my_score"], packed["their_score"]]]
    return int(splits[tables["habits"][packed["dealer"], mine, theirs, keeps].argmax(), 6])


def _forecasts(tables: MasterTables, first: int, starts: NDArray[Any]) -> Arrays:
    """The chance that he gives each move of one deal from each start, and what came of it."""
    work, boards = new_workspace(), cache(partial(board, tables))
    aim = merit(stakes_for(Scoring.WIN))
    cells: list[tuple[int, int, int]] = []
    said: list[float] = []
    happened: list[float] = []

    def move(packed: PackedView) -> int:
        decision = Decision(packed, tables, work, aim, boards)
        cells.append(hope_cell(packed))
        if packed["throwing"]:  # one keep is searched, as the rest would take most of the time
            throws = Throws(decision, REACH)
            said.append(throws.figures(throws.splits[0])[0])
            return throws.splits[0].move
        found = decision.plays({int(packed["hand"][place]) >> 2 for place in playable(packed)})
        said.append(max(found.values())[0])
        return 1 << ranked_places(packed, found)[0]

    for number, start in enumerate(starts, start=first):
        course = play_deals(move, _SEED - 1, number, start[None])["scores"] - start
        dealer, pone = start.tolist()
        win = chances_after(course.astype(np.int16), dealer, pone, tables["results"])[0]
        happened += [win if dealing else 1 - win for dealing, *_ in cells[len(happened) :]]
    return {"cells": np.array(cells), "said": np.array(said), "happened": np.array(happened)}


def fit_hope(
    cells: NDArray[np.int64], said: NDArray[np.float64], happened: NDArray[np.float64]
) -> NDArray[np.float32]:
    """By how much his odds are too high in each cell, as a logarithm.

    It is a logistic regression, with a part for all cells and one for each value on each axis.
    """
    axes = [np.eye(size)[at] for size, at in zip(HOPE_CELLS, np.indices(HOPE_CELLS), strict=True)]
    parts = np.concatenate([np.ones((*HOPE_CELLS, 1)), *axes], axis=-1)
    cases, said, weights = parts[*cells.T], said.clip(0, 1), np.zeros(parts.shape[-1])
    for _ in range(10):  # Newton's steps
        chances = said / (said + (1 - said) * np.exp(cases @ weights))
        slope = cases.T @ (chances - happened) - _SHRINKING * weights
        curve = (cases.T * chances * (1 - chances)) @ cases + _SHRINKING * np.eye(len(weights))
        weights += np.linalg.solve(curve, slope)
    return np.asarray((parts @ weights).round(3), np.float32)
