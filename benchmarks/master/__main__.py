"""Master's strength and calibration. The runs are long, so they go in batches that are kept.

The rows take turns. Stop at any time: the same command goes on from where it was.
"""

import argparse
import pickle
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.master import calibration
from benchmarks.master.games import Scores, master_in, pair, remembering
from pegwise.engine.master.build.deals import Mover, otto_move
from pegwise.engine.master.tables import GAME
from pegwise.engine.players import master

ROWS = {
    "races": "against himself and the rival, from scores at which both need 16 or fewer",
    "games": "the same in whole games",
    "otto": "he and the rival against Otto, in whole games",
    "skunks": "against himself under match scoring, from where a skunk first has a 30% chance",
}
_BATCH = 50
_FIRST_GAME = {"races": 10**7, "skunks": 2 * 10**7}  # so that the rows do not share their cards


def _start(row: str, game: int) -> Scores:
    if row == "races":
        dealer, pone = np.random.default_rng(game).integers(GAME - 16, GAME, 2).tolist()
        return dealer, pone
    return calibration.where_a_skunk_looms(game, 0.3) if row == "skunks" else (0, 0)


def _measure(row: str, game: int, rival: Mover | None, watched: bool) -> dict[str, Any]:
    """Sums that add up over any number of games."""
    start, moves, shares, sums = _start(row, game), dict[bytes, int](), {}, {}
    mover, other = remembering(master().packed_move, moves), rival and remembering(rival, {})
    if row == "otto":
        shares["Wins against Otto"] = pair(mover, otto_move, game, start)
        if other:
            shares["More than the rival does"] = shares["Wins against Otto"] - pair(
                other, otto_move, game, start
            )
    else:
        player = master("match" if row == "skunks" else "win")
        if watched:
            sums["calibration"] = calibration.watch(player, game, start, moves)
        if other and row != "skunks":
            shares["Wins against the rival"] = pair(mover, other, game, start)
    return sums | {name: np.array([1, share, share**2]) for name, share in shares.items()}


def _report(row: str, sums: dict[str, Any]) -> None:
    print(f"\n## {row}: {ROWS[row]}\n")
    for name in sums.keys() - {"calibration"}:
        pairs = sums[name][0]
        mean, square = sums[name][1:] / pairs
        error = calibration.Z * np.sqrt((square - mean**2) / pairs)
        print(f"{name}: {mean:.2%} ±{100 * error:.2f} of {2 * pairs:,.0f} paired games")
    if "calibration" in sums:
        calibration.report(sums["calibration"], skunks=row == "skunks")


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.master", description=__doc__)
    parser.add_argument("file", type=Path, help="where the results are kept")
    parser.add_argument("rows", nargs="*", help="; ".join(map(": ".join, ROWS.items())))
    parser.add_argument("--rival", type=Path, help="the src/ folder of another version")
    parser.add_argument("--games", type=int, default=10_000, help="a row; a pair counts as one")
    parser.add_argument("--watched", type=int, default=3000, help="of them, for the calibration")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(ROWS):
        parser.error(f"There is no row {unknown.pop()}. Choose from {', '.join(ROWS)}.")
    rival = master_in(options.rival) if options.rival else None
    done = pickle.loads(options.file.read_bytes()) if options.file.exists() else {}
    for first in range(0, options.games, _BATCH):
        for row in options.rows:
            games, sums = done.get(row, (0, defaultdict(int)))
            if games == first:
                for game in range(first, first + _BATCH):
                    number, watched = game + _FIRST_GAME.get(row, 0), game < options.watched
                    for name, part in _measure(row, number, rival, watched).items():
                        sums[name] += part
                done[row] = first + _BATCH, sums
                (fresh := options.file.with_suffix(".partial")).write_bytes(pickle.dumps(done))
                fresh.replace(options.file)
    for row, (_, sums) in done.items():
        _report(row, sums)


if __name__ == "__main__":
    main()
