"""Master's strength and calibration. The runs are long, so they go in batches that are kept.

The rows take turns. Stop at any time: the same command goes on from where it was.
"""

import argparse
import pickle
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.master import calibration
from benchmarks.master.games import SEED
from pegwise.engine.arena import MatchResult, match
from pegwise.engine.master import Master
from pegwise.engine.master.tables import shipped_arrays, tables_from
from pegwise.engine.stakes import Scoring, stakes_for

_BATCH = 500


def _against(opponent: Any, games: range, scoring: str = "win") -> MatchResult:
    return match(
        "master", opponent, len(games), SEED, 1, skip=games.start, timeout=600, scoring=scoring
    )


def _skunk_blind() -> Master:
    master = Master()
    master._stakes = replace(stakes_for(Scoring.WIN), skunk=0, skunked=0)
    return master


def _score_blind() -> Master:
    """He expects the keeps and cards of 0-0 at every score."""
    tables = tables_from(shipped_arrays())
    tables["habits"] = tables["habits"][:, -1:, -1:].copy()
    tables["zones"] = tables["zones"][:, :1, :1].copy()
    return Master(tables)


ROWS: dict[str, Callable[[range], Any]] = {
    "skunk-blind": lambda games: _against(_skunk_blind(), games, "match"),
    "score-blind": lambda games: _against(_score_blind(), games),
    "calibration": partial(calibration.forecasts, "win"),
    "skunk-calibration": partial(calibration.forecasts, "match", skunk=0.3),
}


def _report(done: dict[str, tuple[int, Any]]) -> None:
    for name, (games, result) in done.items():
        if isinstance(result, MatchResult):
            (low, high), (least, most) = result.interval, result.margin_interval
            given, taken = (side["skunks"] for side in result.sides)
            print(
                f"Against {name}: wins {result.win_rate:.2%} ±{50 * (high - low):.2f} of {games:,};"
                f" margin {result.margin:+.4f} ±{(most - least) / 2:.4f}; skunks {given} to {taken}"
            )
        else:
            calibration.report(name, result)


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.master", description=__doc__)
    parser.add_argument("file", type=Path, help="where the results are kept")
    parser.add_argument("rows", nargs="*", help=f"{', '.join(ROWS)}, or an opponent in the arena")
    parser.add_argument("--games", type=int, default=20_000, help=f"a row, in {_BATCH}s")
    options = parser.parse_args()
    done = pickle.loads(options.file.read_bytes()) if options.file.exists() else {}
    for first in range(0, options.games, _BATCH):
        for name in options.rows:
            games, so_far = done.get(name, (0, None))
            if games == first:
                result = ROWS.get(name, partial(_against, name))(range(first, first + _BATCH))
                done[name] = first + _BATCH, so_far + result if games else result
                (fresh := options.file.with_suffix(".partial")).write_bytes(pickle.dumps(done))
                fresh.replace(options.file)
    _report(done)


if __name__ == "__main__":
    main()
