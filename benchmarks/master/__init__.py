"""Master's speed, which takes seconds. For the long runs: `python -m benchmarks.master --help`."""

import time

import numpy as np

from benchmarks.master.games import play
from pegwise.engine.master import Master
from pegwise.engine.master.player import playable
from pegwise.engine.packed import PackedView
from pegwise.engine.thinking import OTTO

GAMES = 1000


def main() -> None:
    master, seconds = Master(), []

    def timed(packed: PackedView) -> int:
        began = time.thread_time()
        move, _ = master.weigh(packed)
        seconds.append(time.thread_time() - began)
        return move

    def move(packed: PackedView) -> int:
        forced = not packed["throwing"] and len(playable(packed)) == 1
        return master.packed_move(packed) if forced else timed(packed)

    play((master.packed_move, OTTO), 0)  # compiles
    for game in range(GAMES):
        play((move, OTTO), game)
    print(f"Thinking for a whole game: {1000 * sum(seconds) / GAMES:.1f} ms, over {GAMES:,} games")
    print(f"Decisions in a game, without forced moves: {len(seconds) / GAMES:.1f}")
    for percentile in (50, 99, 99.9, 100):
        print(f"{percentile}% take at most {1000 * np.percentile(seconds, percentile):.2f} ms")
