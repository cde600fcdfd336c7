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

from pegwise.engine.master.book import Arrays, Book, bare_book, book_of, fill_opponent
from pegwise.engine.master.build import habits, wins
from pegwise.engine.master.build.deals import Mover, otto_mover, play_deals
from pegwise.engine.master.build.outcomes import search_keeps
from pegwise.engine.master.build.spots import number_spots
from pegwise.engine.master.player import Master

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
    tables = workshop.make("spots", [number_spots])
    for number, plan in enumerate(rounds):
        tables = _play_round(workshop, tables, number, plan)
    return tables


def _play_round(workshop: Workshop, tables: Arrays, number: int, plan: Round) -> Arrays:
    book = book_of(tables) if number else bare_book(tables)
    mover = Master(book).move_by_sight if number else otto_mover(book)
    name, seed = f"round-{number}", _FIRST_SEED + number

    starts = np.zeros((plan.deals, 2), np.int64)
    ordinary = workshop.make(f"{name}-deals", _batches(book, mover, seed, starts))
    replayed = None
    if plan.replays:
        starts = wins.starts_to_replay(book["wins"], plan.replays)
        replayed = workshop.make(f"{name}-replays", _batches(book, mover, seed, starts))

    tables = tables | habits.learn_throws(book, ordinary["throws"], plan.otto_share)
    tables |= habits.learn_plays(book, ordinary["plays"], plan.otto_share)
    learnt = bare_book(tables)
    fill_opponent(learnt, tables)
    roles = [partial(search_keeps, learnt, dealer) for dealer in range(2)]
    tables |= workshop.make(f"{name}-outcomes", roles)
    return tables | workshop.make(f"{name}-wins", [partial(wins.solve, ordinary, replayed)])


def _batches(
    book: Book, mover: Mover, seed: int, starts: NDArray[Any]
) -> list[Callable[[], Arrays]]:
    return [
        partial(play_deals, book, mover, seed, first, starts[first : first + _BATCH])
        for first in range(0, len(starts), _BATCH)
    ]
