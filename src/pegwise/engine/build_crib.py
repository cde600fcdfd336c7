"""Rebuild Otto's crib tables: `python -m pegwise.engine.build_crib`.

Otto starts out ignoring the crib. Each round deals his opponents the same many hands, has them
throw by the last round's table, and averages the crib that each throw of his would then make.
"""

import json
import math
import sys
from itertools import combinations_with_replacement
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw, shuffle
from pegwise.engine.counting import show_points
from pegwise.engine.jit import kernel
from pegwise.engine.sight import SIGHT, Sight, rank_of
from pegwise.engine.tables import CRIB_FILE, ROLES, CribTable, Tables, tables_with, throw_ranks
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.cards import RANKS
from pegwise.rules.variants import GAMES, Rules

DEALS = 1_000_000
SETTLED = 0.005  # no entry moves by half of its last digit
MOST_ROUNDS = 40
_STREAM = 0xC21B


@kernel
def _tally(
    tables: Tables,
    sight: Sight,
    seats: int,
    own: bool,
    deals: int,
    pack: NDArray[np.int8],
    crib: NDArray[np.int8],
    tally: NDArray[np.int64],
) -> None:
    """Add up points and cribs by the ranks thrown, over every throw the other cards allow."""
    dealt = sight.held
    for deal in range(deals):
        shuffle(pack, 13, draw(_STREAM, deal))
        size = 0
        for opponent in range(seats - 1):
            sight.dealer = opponent == 0 and not own
            for position in range(dealt):
                sight.hand[position] = pack[dealt * opponent + position]
            move = choose(np.int64(OTTO), sight, tables, np.int64(0))  # type: ignore[arg-type]
            for position in range(dealt):
                if move >> position & 1:
                    crib[size] = sight.hand[position]
                    size += 1
        starter = dealt * (seats - 1)
        # Three-handed, one card of the two comes from the pack, and only the other is the throw.
        three_handed = seats == 3
        for i in range(starter + 1, starter + 2 if three_handed else 52):
            for j in range(i + 1, 52):
                points = show_points(
                    tables, crib[0], crib[1], pack[i], pack[j], pack[starter], True
                )
                other = 0 if three_handed else rank_of(pack[i])
                tally[0, rank_of(pack[j]), other] += points
                tally[1, rank_of(pack[j]), other] += 1


def measure(rules: Rules, table: CribTable, deals: int) -> CribTable:
    """What each throw is worth against opponents who throw by `table`."""
    tables = tables_with(rules, table)
    sight = np.zeros(1, SIGHT)[0]
    sight["throwing"], sight["suited"], sight["held"] = 1, 1, rules.dealt
    throws = ["".join(ranks) for ranks in combinations_with_replacement(RANKS, rules.thrown)]
    following = {}
    for own, role in enumerate(ROLES):
        tally = np.zeros((2, 14, 14), np.int64)
        pack, crib = np.zeros(52, np.int8), np.zeros(2, np.int8)
        _tally(tables, sight, rules.seats, bool(own), deals, pack, crib, tally)
        points, cribs = tally + tally.transpose(0, 2, 1)
        following[role] = {
            throw: float(points[throw_ranks(throw)] / cribs[throw_ranks(throw)]) for throw in throws
        }
    return following


def build(rules: Rules, deals: int = DEALS) -> CribTable:
    table = measure(rules, {}, deals)
    step, last_gap = 1.0, math.inf
    for number in range(1, MOST_ROUNDS + 1):
        measured = measure(rules, table, deals)
        entries = [(role, throw) for role in table for throw in table[role]]
        gap = max(abs(measured[role][throw] - table[role][throw]) for role, throw in entries)
        print(f"{rules.name}, round {number}: out by {gap:.3f} at most", file=sys.stderr)
        # Near-equal throws can swap back and forth for ever; shorter steps find the middle.
        if gap >= last_gap:
            step /= 2
        last_gap = gap
        for role, throw in entries:
            table[role][throw] += step * (measured[role][throw] - table[role][throw])
        if step * gap < SETTLED:
            return {
                role: {throw: round(worth, 2) for throw, worth in worths.items()}
                for role, worths in table.items()
            }
    raise RuntimeError(f"The {rules.name} crib table did not settle in {MOST_ROUNDS} rounds.")


def main() -> None:
    tables = {name: build(rules) for name, rules in GAMES.items()}
    path = Path(__file__).parent / "data" / CRIB_FILE
    path.write_text(json.dumps(tables, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {path}", file=sys.stderr)


if __name__ == "__main__":
    main()
