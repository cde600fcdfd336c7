"""The rounds of self-play. Each plays by the last round's tables and learns new ones."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.build import habits, wins
from pegwise.engine.master.build.deals import Mover, otto_mover, play_deals
from pegwise.engine.master.build.outcomes import search_keeps
from pegwise.engine.master.build.spots import number_spots
from pegwise.engine.master.player import Master
from pegwise.engine.master.tables import (
    Arrays,
    MasterTables,
    bare_tables,
    fill_opponent,
    tables_from,
)

_FIRST_SEED = 0x4D41_5354_0000  # and one more for each round; nothing is judged on these
_BATCH = 1000  # deals between saves


@dataclass(frozen=True)
class Round:
    deals: int
    otto_share: float  # of the opponents that Master learns to expect; the rest play as he does
    replays: int = 0  # of the same cards from other scores


ROUNDS = (
    Round(30_000, otto_share=1.0),  # Otto plays these
    Round(25_000, otto_share=0.4),
    Round(80_000, otto_share=0.85, replays=40_000),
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
    arrays = workshop.make("spots", [number_spots])
    for number, plan in enumerate(rounds):
        arrays = _play_round(workshop, arrays, number, plan)
    return arrays


def _play_round(workshop: Workshop, arrays: Arrays, number: int, plan: Round) -> Arrays:
    tables = tables_from(arrays) if number else bare_tables(arrays)
    mover = Master(tables).packed_move if number else otto_mover(tables)
    name, seed = f"round-{number}", _FIRST_SEED + number

    starts = np.zeros((plan.deals, 2), np.int64)
    ordinary = workshop.make(f"{name}-deals", _batches(tables, mover, seed, starts))
    replayed = None
    if plan.replays:
        starts = wins.starts_to_replay(tables["wins"], plan.replays)
        replayed = workshop.make(f"{name}-replays", _batches(tables, mover, seed, starts))

    arrays = arrays | habits.learn_throws(tables, ordinary["throws"], plan.otto_share)
    arrays |= habits.learn_plays(tables, ordinary["plays"], plan.otto_share)
    learnt = bare_tables(arrays)
    fill_opponent(learnt, arrays)
    roles = [partial(search_keeps, learnt, dealer) for dealer in range(2)]
    arrays |= workshop.make(f"{name}-outcomes", roles)
    return arrays | workshop.make(f"{name}-wins", [partial(wins.solve, ordinary, replayed)])


def _batches(
    tables: MasterTables, mover: Mover, seed: int, starts: NDArray[Any]
) -> list[Callable[[], Arrays]]:
    return [
        partial(play_deals, tables, mover, seed, first, starts[first : first + _BATCH])
        for first in range(0, len(starts), _BATCH)
    ]
