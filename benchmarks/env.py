"""Whole games a second through the vector environment, beside OpenSpiel's C++ cribbage.

Both are driven from Python with random legal actions. Ours also makes an observation and a mask
for every step, which OpenSpiel is not asked for. The contenders take turns, so that a busy machine
slows them alike.
"""

import statistics
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

import gymnasium
import numpy as np

from benchmarks.library import their_game
from pegwise.engine.arena.running import cores

ROUNDS = 9
THEIR_GAMES = 200  # a round
STEPS = 200_000  # a round, over all the games of a batch
BATCH = 1024
LARGE_BATCH = 8192

THEIRS = "OpenSpiel"
OURS = {  # the arguments of `make_vec`
    "Against Otto": {},
    "Against Simple": {"opponent": "simple"},
    "Against Random": {"opponent": "random"},
    "Five-card": {"rules": "five-card"},
    "Three-handed": {"rules": "three-handed"},
    "Four-handed": {"rules": "four-handed"},
    "Batches of 64": {"num_envs": 64},
}


class AtRandom:
    """Plays on in a batch of games each time that it is called. Returns how many ended."""

    def __init__(self, num_envs: int = BATCH, threads: int = 1, **options: Any) -> None:
        self.envs = gymnasium.make_vec(
            "pegwise.env:Cribbage-v0", num_envs, threads=threads, **options
        )
        self.chance = np.random.default_rng(1)
        self.mask = self.envs.reset(seed=1)[1]["action_mask"]
        for _ in range(200):  # until the games no longer end in waves
            self.step()

    def __call__(self) -> int:
        return sum(self.step() for _ in range(STEPS // self.envs.num_envs))

    def step(self) -> int:
        actions = (self.chance.random(self.mask.shape, np.float32) + self.mask).argmax(axis=1)
        _, _, over, _, info = self.envs.step(actions)
        self.mask = info["action_mask"]
        return np.count_nonzero(over)


def their_games(cribbage: Any) -> int:
    for number in range(THEIR_GAMES):
        their_game(cribbage, number)
    return THEIR_GAMES


def main() -> None:
    try:
        import pyspiel  # type: ignore[import-not-found]
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: pip install open_spiel")
    contenders = {THEIRS: partial(their_games, pyspiel.load_game("cribbage"))}
    contenders |= {name: AtRandom(**options) for name, options in OURS.items()}
    print(f"One core, in batches of {BATCH:,}, by processor time:")
    _compare(contenders, time.process_time)
    print(f"In batches of {LARGE_BATCH:,} against Otto, by the clock:")
    threaded = {f"Threads: {count}": AtRandom(LARGE_BATCH, count) for count in sorted({1, cores()})}
    _compare(threaded, time.perf_counter)


def _compare(contenders: dict[str, Callable[[], int]], clock: Callable[[], float]) -> None:
    """Print each one's median rate, and its median ratio to the first one's."""
    rounds = [[_rate(play, clock) for play in contenders.values()] for _ in range(ROUNDS)]
    for column, name in enumerate(contenders):
        rate = statistics.median(rates[column] for rates in rounds)
        ratio = statistics.median(rates[column] / rates[0] for rates in rounds)
        print(f"  {name:18}{rate:10,.0f} games a second {ratio:6.1f} times")


def _rate(play: Callable[[], int], clock: Callable[[], float]) -> float:
    began = clock()
    return play() / (clock() - began)
