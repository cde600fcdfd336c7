"""Master's speed, which takes a minute. For the long runs: `python -m benchmarks.master --help`."""

import time

import numpy as np

from benchmarks.master.games import play
from pegwise.engine.master.build.deals import otto_move
from pegwise.engine.packed import PackedView, playable
from pegwise.engine.players import master


def main(games: int = 500) -> None:
    seconds = []

    def move(packed: PackedView) -> int:
        began = time.thread_time()
        chosen = master().packed_move(packed)
        if packed["throwing"] or len(playable(packed)) > 1:
            seconds.append(time.thread_time() - began)
        return chosen

    for number in range(games + 1):
        play([move, otto_move] if number % 2 else [otto_move, move], number)
        if not number:  # that game compiled him
            seconds.clear()
    print(f"Thinking for a whole game: {1000 * sum(seconds) / games:.1f} ms, over {games:,} games")
    print(f"Decisions in a game, without forced moves: {len(seconds) / games:.1f}")
    for percentile in (50, 99, 99.9, 100):
        print(f"{percentile}% take at most {1000 * np.percentile(seconds, percentile):.2f} ms")
