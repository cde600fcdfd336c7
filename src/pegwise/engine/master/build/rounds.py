"""The rounds of self-play.

In each, Master plays his best against the opponent he expects, and then comes to expect the
average of all his rounds so far, with some of Otto. That average settles, where each best reply
to the last alone would go round in circles.
"""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.build.deals import Mover, otto_move, play_deals
from pegwise.engine.master.build.habits import find_habits
from pegwise.engine.master.build.learning import learn_cues, zones_from
from pegwise.engine.master.build.lessons import give_lessons
from pegwise.engine.master.build.outcomes import outcomes_from, search_keeps
from pegwise.engine.master.build.results import solve, spread_starts
from pegwise.engine.master.build.spots import number_spots
from pegwise.engine.master.searcher import Searcher
from pegwise.engine.master.tables import Arrays, tables_from
from pegwise.engine.stakes import Scoring, stakes_for

FIRST_SEED = 0x4D41_5354_0000  # and one more for each round; nothing is judged on these
_BATCH = 500  # deals between saves
_PLAYS = 12  # of each hand, for its lessons


@dataclass(frozen=True)
class Round:
    hands: int  # deals whose two hands give lessons
    # Of the opponents that Master then expects, before the finish and near it. Many good players
    # peg as Otto does for most of a game, but few of them ignore the score at its end.
    otto_shares: tuple[float, float] = 0.42, 0.15
    races: int | None = None  # if given, keeps are worked out afresh: see `find_habits`
    deals: int = 0  # played in full, for the results
    replays: int = 0  # of the same cards from other scores


ROUNDS = (
    Round(1500, otto_shares=(1, 1), deals=20_000),
    Round(9000, races=0),  # the best reply to Otto
    Round(2500),
    Round(2500),
    Round(3500, races=18, deals=16_000, replays=16_000),
    Round(3500),
)


@dataclass(frozen=True)
class Workshop:
    """Does pieces of work on several threads, and keeps each so that it is done only once."""

    folder: Path
    jobs: int

    def make(self, name: str, pieces: Sequence[Callable[[], Arrays]]) -> Arrays:
        """The pieces' arrays, joined end to end."""
        self.folder.mkdir(parents=True, exist_ok=True)
        paths = [self.folder / f"{name}-{number}.npz" for number in range(len(pieces))]
        made = []
        with ThreadPoolExecutor(self.jobs) as pool:
            try:
                for arrays in pool.map(_load_or_make, paths, pieces):
                    made.append(arrays)
                    print(f"\r{name}: {len(made)} of {len(pieces)}", end="", file=sys.stderr)
            finally:
                pool.shutdown(cancel_futures=True)
                print(file=sys.stderr)
        return {key: np.concatenate([arrays[key] for arrays in made]) for key in made[0]}


def save(path: Path, arrays: Arrays) -> None:
    """The file is whole or absent, wherever this is stopped."""
    partial_path = path.with_suffix(".partial")
    with partial_path.open("wb") as file:
        np.savez_compressed(file, **arrays)  # type: ignore[arg-type]
    partial_path.replace(path)


def _load_or_make(path: Path, piece: Callable[[], Arrays]) -> Arrays:
    if not path.exists():
        save(path, piece())
    with np.load(path) as arrays:
        return dict(arrays)


def build(workshop: Workshop, rounds: Sequence[Round] = ROUNDS) -> Arrays:
    arrays, lessons = workshop.make("spots", [number_spots]), []
    for number, plan in enumerate(rounds):
        make = partial(_make, workshop, f"round-{number}")
        seed, shares = FIRST_SEED + number, plan.otto_shares
        if plan.deals:
            arrays |= _results(make, seed, plan, arrays)
            arrays |= zones_from(arrays["results"][0])
        if plan.races is not None or not number:
            habits = partial(find_habits, tables_from(arrays), otto_shares=shares, races=plan.races)
            arrays |= make("habits", [partial(habits, dealer) for dealer in range(2)])
        if plan.hands:
            tables, starts = tables_from(arrays), spread_starts(arrays["results"], plan.hands, 0.7)
            teach = partial(give_lessons, tables, _best_so_far(arrays), _PLAYS, ~seed)
            lessons.append(make("lessons", batches(teach, starts))["lessons"])
            learn = partial(learn_cues, tables, np.concatenate(lessons[bool(number) :]), shares)
            arrays |= make("cues", [learn])
        if not number or number + 1 == len(rounds) or rounds[number + 1].deals:
            keeps = partial(search_keeps, tables_from(arrays))
            arrays |= outcomes_from(make("keeps", [partial(keeps, dealer) for dealer in range(2)]))
    return arrays


def _best_so_far(arrays: Arrays) -> Mover:
    if "outcomes" not in arrays:
        return otto_move
    # A search at the throw would take most of the time, and helps both alike.
    return partial(Searcher(tables_from(arrays), reach=0).move, stakes=stakes_for(Scoring.WIN))


def _make(workshop: Workshop, stem: str, name: str, pieces: list[Callable[[], Arrays]]) -> Arrays:
    return workshop.make(f"{stem}-{name}", pieces)


def _results(make: Callable[..., Arrays], seed: int, plan: Round, arrays: Arrays) -> Arrays:
    play = partial(play_deals, _best_so_far(arrays), seed)
    ordinary, replayed = make("deals", batches(play, np.zeros((plan.deals, 2), np.int64))), None
    if plan.replays:
        replayed = make("replays", batches(play, spread_starts(arrays["results"], plan.replays, 1)))
    return make("results", [partial(solve, ordinary, replayed)])


def batches(
    piece: Callable[[int, NDArray[Any]], Arrays], starts: NDArray[Any]
) -> list[Callable[[], Arrays]]:
    firsts = range(0, len(starts), _BATCH)
    return [partial(piece, first, starts[first : first + _BATCH]) for first in firsts]
