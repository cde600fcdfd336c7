"""Master's strength, his calibration, and what each part is worth. Each row takes minutes."""

import argparse
from collections.abc import Iterable
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from benchmarks.master import calibration
from benchmarks.master.games import Side, average, pairs_gained, pairs_won, percent
from benchmarks.master.opponents import OPPONENTS
from benchmarks.master.parts import PARTS
from pegwise.engine.master import Master
from pegwise.engine.thinking import OTTO


def strength(games: range, names: Iterable[str]) -> None:
    for name in names or OPPONENTS:
        master = percent(pairs_won((Master().packed_move, OPPONENTS[name]), games))
        otto = percent(pairs_won((OTTO, OPPONENTS[name]), games))
        print(f"Against {name:8} Master wins {master}%, Otto {otto}%", flush=True)


def parts(games: range, names: Iterable[str]) -> None:
    master = Master().packed_move

    def results(sides: tuple[Side, Side], start: int | None) -> NDArray[np.float64]:
        return pairs_gained(sides, games) if start is None else pairs_won(sides, games, start)

    whole = cache(partial(results, (master, OTTO)))
    for name in names or PARTS:
        part = PARTS[name]
        if part.against_master:
            worth = results((master, part.without()), part.start)
        else:
            worth = whole(part.start) - results((part.without(), OTTO), part.start)
        if part.start is None:
            print(f"{name:15}{average(worth, 3)} points a deal", flush=True)
        else:
            print(f"{name:15}{percent(worth)} wins in 100 from {part.start} all", flush=True)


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
