"""Master's strength, his calibration, and what each part is worth. Each row takes minutes."""

import argparse
from collections.abc import Iterable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from benchmarks.master import calibration
from benchmarks.master.games import pairs_won, percent
from benchmarks.master.opponents import OPPONENTS
from benchmarks.master.parts import PARTS
from pegwise.engine.master import Master
from pegwise.engine.thinking import OTTO


def strength(games: range, names: Iterable[str]) -> None:
    for name in names or OPPONENTS:
        master = percent(pairs_won((Master().move_by_sight, OPPONENTS[name]), games))
        otto = percent(pairs_won((OTTO, OPPONENTS[name]), games))
        print(f"Against {name:8} Master wins {master}%, Otto {otto}%", flush=True)


def parts(games: range, names: Iterable[str]) -> None:
    master = Master().move_by_sight

    @cache
    def whole(start: int) -> NDArray[np.float64]:
        return pairs_won((master, OTTO), games, start)

    for name in names or PARTS:
        part = PARTS[name]
        won = pairs_won(
            (part.without(), master if part.against_master else OTTO), games, part.start
        )
        worth = (0.5 if part.against_master else whole(part.start)) - won
        print(f"Without {name:15}{percent(won)}%; it is worth {percent(worth)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.master", description=__doc__)
    parser.add_argument("what", choices=["strength", "calibration", "parts"])
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join([*OPPONENTS, *PARTS]))
    parser.add_argument("--games", type=int, default=20_000)
    options = parser.parse_args()
    known = {"strength": OPPONENTS, "parts": PARTS}.get(options.what, {})
    if unknown := [name for name in options.names if name not in known]:
        parser.error(f"{options.what} has no row called {unknown[0]!r}")
    if options.games < 4 or options.games % 2:
        parser.error("--games must be an even number, 4 or more")
    games = range(options.games)
    if options.what == "calibration":
        calibration.report(calibration.forecasts(games))
    else:
        (strength if options.what == "strength" else parts)(games, options.names)


if __name__ == "__main__":
    main()
