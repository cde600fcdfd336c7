"""Rebuild Otto's crib tables: `python -m pegwise.engine.build_crib`.

Otto starts out ignoring the crib. In each round he throws from the same many hands by the last
round's table, as the others do, and notes the average crib that each throw made.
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
from pegwise.engine.packed import PACKED_VIEW, PackedView, rank_of
from pegwise.engine.tables import CRIB_FILE, ROLES, CribTable, Tables, tables_with, throw_ranks
from pegwise.engine.thinking import OTTO, RANDOM, choose
from pegwise.rules.cards import RANKS
from pegwise.rules.variants import GAMES, Rules

HANDS = 2_000_000  # in a round, for each role
SETTLED = 0.02  # another round would move no entry by this much
MOST_ROUNDS = 40

_ENOUGH = 600  # a throw is followed up from at most one hand in this many, to save time
_TRIES = 16  # deals to the opponents for each hand that is followed up
_AT_RANDOM = 100  # one throw in this many, so that those he never chooses get a value too
_STREAM = 0xC21B
_POINTS, _CRIBS, _HANDS = range(3)

Codes = NDArray[np.int8]


@kernel
def _throw(
    player: int, luck: int, tables: Tables, packed: PackedView, hand: Codes, crib: Codes
) -> int:
    """Put the player's throw at the start of `crib`, and say how many cards that is."""
    for position in range(packed.held):
        packed.hand[position] = hand[position]
    move, size = choose(player, packed, tables, luck), 0
    for position in range(packed.held):
        if move >> position & 1:
            crib[size] = hand[position]
            size += 1
    return size


@kernel
def _deal_the_rest(hand: Codes, dealt: int, stream: int, pack: Codes) -> None:
    """Start the pack with all but this hand, shuffled enough for the others and the crib."""
    shuffle(pack, 20, stream)
    taken = size = 0
    for position in range(dealt):
        taken |= 1 << hand[position]
    for card in pack:
        pack[size] = card
        size += not taken >> card & 1


@kernel
def _add_cribs(
    tables: Tables,
    packed: PackedView,
    seats: int,
    owners: int,
    hands: int,
    sums: NDArray[np.int64],
    cards: Codes,
) -> None:
    """Add up points, cribs and hands by the ranks thrown, with every starter for each crib.

    `owners` has a bit for each seat whose side has the crib. The thrower is seat 0.
    """
    dealt = packed.held
    hand, pack, crib = cards[0], cards[1], cards[2]
    for number in range(hands):
        stream = draw(_STREAM, number)
        shuffle(hand, dealt, draw(stream, 0))
        packed.dealer, crib[1] = owners & 1, 0
        player = OTTO if number % _AT_RANDOM else RANDOM
        thrown = _throw(player, draw(stream, 1), tables, packed, hand, crib)
        totals = sums[rank_of(max(crib[0], crib[1])), rank_of(min(crib[0], crib[1]))]
        if totals[_HANDS] * _ENOUGH >= hands:
            continue
        totals[_HANDS] += 1
        for attempt in range(_TRIES):
            _deal_the_rest(hand, dealt, draw(stream, 2 + attempt), pack)
            rest, size = pack[: 52 - dealt], thrown
            for seat in range(1, seats):
                packed.dealer = owners >> seat & 1
                size += _throw(OTTO, stream, tables, packed, rest, crib[size:])
                rest = rest[dealt:]
            if size < 4:
                crib[size], rest = rest[0], rest[1:]
            a, b, c, d = crib[0], crib[1], crib[2], crib[3]
            for starter in rest:
                totals[_POINTS] += show_points(tables, a, b, c, d, starter, True)
            totals[_CRIBS] += len(rest)


def measure(rules: Rules, table: CribTable, hands: int = HANDS) -> CribTable:
    """One round: what each throw is worth when everyone throws by `table`."""
    tables = tables_with(rules, table)
    packed = np.zeros(1, PACKED_VIEW)[0]
    packed["throwing"], packed["suited"], packed["held"] = 1, 1, rules.dealt
    throws = ["".join(ranks) for ranks in combinations_with_replacement(RANKS, rules.thrown)]
    measured: CribTable = {}
    for own, role in enumerate(ROLES):
        sums = np.zeros((14, 14, 3), np.int64)
        owners = sum(1 << seat for seat in rules.side_of(0 if own else 1))
        _add_cribs(tables, packed, rules.seats, owners, hands, sums, np.zeros((3, 52), np.int8))
        measured[role] = {}
        for throw in throws:
            low, high = sorted(throw_ranks(throw))
            points, cribs, _ = sums[high, low].tolist()
            measured[role][throw] = points / cribs
    return measured


def build(rules: Rules) -> CribTable:
    """The first table that settles, or else the one that came closest."""
    table, closest = measure(rules, {}), (math.inf, CribTable())
    for number in range(1, MOST_ROUNDS + 1):
        rounded = {
            role: {throw: round(worth, 2) for throw, worth in worths.items()}
            for role, worths in table.items()
        }
        measured = measure(rules, rounded)
        entries = [(role, throw) for role in table for throw in table[role]]
        gap = max(abs(measured[role][throw] - rounded[role][throw]) for role, throw in entries)
        print(f"{rules.name}, round {number}: out by {gap:.3f} at most", file=sys.stderr)
        if gap < closest[0]:
            closest = gap, rounded
        if gap < SETTLED:
            break
        # Near-equal throws can swap back and forth for ever; shorter steps find the middle.
        step = min(1.0, 3 / (number + 1))
        for role, throw in entries:
            table[role][throw] += step * (measured[role][throw] - table[role][throw])
    return closest[1]


def main() -> None:
    tables = {name: build(rules) for name, rules in GAMES.items()}
    path = Path(__file__).parent / "data" / CRIB_FILE
    path.write_text(json.dumps(tables, indent=1) + "\n", encoding="utf-8")
    print(f"Wrote {path}", file=sys.stderr)


if __name__ == "__main__":
    main()
