"""Master's speed, which takes seconds. For the long runs: `python -m benchmarks.master --help`."""

import time

import numpy as np

from benchmarks.master.games import play
from pegwise.engine.master import Master
from pegwise.engine.master.player import playable
from pegwise.engine.sight import Sight
from pegwise.engine.thinking import OTTO

GAMES = 1000


def main() -> None:
    master, seconds = Master(), []

    def timed(sight: Sight) -> int:
        began = time.thread_time()
        move, _ = master.weigh(sight)
        seconds.append(time.thread_time() - began)
        return move

    def move(sight: Sight) -> int:
        forced = not sight["throwing"] and len(playable(sight)) == 1
        return master.move_by_sight(sight) if forced else timed(sight)

    play((master.move_by_sight, OTTO), 0)  # compiles
    for game in range(GAMES):
        play((move, OTTO), game)
    print(f"Thinking for a whole game: {1000 * sum(seconds) / GAMES:.1f} ms, over {GAMES:,} games")
    print(f"Decisions in a game, without forced moves: {len(seconds) / GAMES:.1f}")
    for percentile in (50, 99, 99.9, 100):
        print(f"{percentile}% take at most {1000 * np.percentile(seconds, percentile):.2f} ms")
