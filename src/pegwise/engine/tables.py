"""The tables that the kernels look up, as one NumPy record for each game."""

import json
import math
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations, combinations_with_replacement, permutations
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.packed import NO_CARD
from pegwise.engine.players import supports
from pegwise.rules.cards import RANKS
from pegwise.rules.errors import IllegalError
from pegwise.rules.variants import GAMES, Rules

CRIB_FILE = "crib.json"
ROLES = ("other", "own")  # whose crib, indexed by `dealer`
CribTable: TypeAlias = dict[str, dict[str, float]]  # by role, then by the ranks thrown: "5J"

_SLOTS = 14  # the ranks, and 0 for no card
_SHAPES = 2380  # the ways to fill four places from those

Tables: TypeAlias = Any
TABLES = np.dtype(
    [
        # The rules
        ("seats", np.int64),
        ("sides", np.int64),
        ("dealt", np.int64),
        ("thrown", np.int64),
        ("kept", np.int64),
        ("used", np.int64),  # cards of the pack in a deal, with the starter
        ("one_count", np.int64),
        ("head_start", np.int64),
        ("target", np.int64),
        ("skunk_line", np.int64),  # -1 if there are no skunks
        # What follows from them
        ("starters", np.int64),  # cards out of sight at the throw
        ("splits", np.int64),
        ("split", np.int8, (16, 8)),  # positions: four kept, two thrown; then the move
        ("crib", np.int16, (2, _SLOTS, _SLOTS)),  # hundredths, by `dealer` and the ranks thrown
        ("shape", np.int16, (_SLOTS,) * 4),  # numbers four ranks, whatever their order
        ("points", np.int8, (_SHAPES, 16)),  # fifteens, pairs and runs, by shape and starter
        ("pack_points", np.int16, (_SHAPES,)),  # the same, added up over all 52 starters
    ],
    align=True,
)


def tables_for(rules: Rules) -> Tables:
    if not supports("otto", rules):
        raise IllegalError(f"The built-in players know {', '.join(GAMES)} and no other deal.")
    return _shipped_tables(rules)


@lru_cache(64)
def _shipped_tables(rules: Rules) -> Tables:
    return tables_with(rules, shipped_crib_tables()[rules.name])


def shipped_crib_tables() -> dict[str, CribTable]:
    text = (files("pegwise.engine") / "data" / CRIB_FILE).read_text(encoding="utf-8")
    return dict(json.loads(text))


def tables_with(rules: Rules, crib: CribTable) -> Tables:
    tables = np.zeros(1, TABLES)[0]
    for name in ("seats", "dealt", "thrown", "kept", "one_count", "head_start", "target"):
        tables[name] = getattr(rules, name)
    tables["sides"], tables["skunk_line"] = len(rules.sides), max(rules.skunk_lines, default=-1)
    tables["used"] = rules.seats * rules.dealt + rules.crib_from_pack + 1
    tables["starters"] = 52 - rules.dealt
    throws = list(combinations(range(rules.dealt), rules.thrown))
    tables["splits"] = len(throws)
    for split, throw in zip(tables["split"], throws, strict=False):
        split[:6] = NO_CARD
        split[: rules.kept] = [place for place in range(rules.dealt) if place not in throw]
        split[4 : 4 + rules.thrown] = throw
        split[6] = sum(1 << place for place in throw)
    for role, worths in crib.items():
        for thrown, worth in worths.items():
            first, second = throw_ranks(thrown)
            table = tables["crib"][ROLES.index(role)]
            table[first, second] = table[second, first] = round(100 * worth)
    tables["shape"], points = _rank_points()
    tables["points"][:, :_SLOTS] = points
    tables["pack_points"] = 4 * points[:, 1:].sum(axis=1)
    return tables


def throw_ranks(thrown: str) -> tuple[int, int]:
    """The two ranks that index a crib table; the second is 0 where one card is thrown."""
    first, second, *_ = (*(RANKS.index(rank) + 1 for rank in thrown), 0)
    return first, second


@cache
def _rank_points() -> tuple[NDArray[np.int16], NDArray[np.int8]]:
    """In bytes throughout, because a phone does this at every start."""
    hands = np.array(list(combinations_with_replacement(range(_SLOTS), 4)), np.int8)
    shape = np.zeros((_SLOTS,) * 4, np.int16)
    for order in permutations(range(4)):
        shape[tuple(hands[:, order].T)] = np.arange(_SHAPES)
    starters = np.tile(np.arange(_SLOTS, dtype=np.int8), _SHAPES)
    fives = np.vstack([hands.T.repeat(_SLOTS, axis=1), starters])

    sums = np.zeros((1, len(starters)), np.int8)
    for values in np.where(fives == 0, 16, np.minimum(fives, 10)):  # no card makes no fifteen
        sums = np.vstack([sums, sums + values])
    points = 2 * (sums == 15).sum(axis=0, dtype=np.int8)

    of_rank = np.array([(fives == rank).sum(axis=0, dtype=np.int8) for rank in range(1, _SLOTS)])
    points += (of_rank * (of_rank - 1)).sum(axis=0, dtype=np.int8)

    runs = np.zeros_like(points)
    for length in (5, 4, 3):
        ways = sum(math.prod(of_rank[low : low + length]) for low in range(_SLOTS - length))
        runs = np.where(runs > 0, runs, length * ways)
    return shape, (points + runs).reshape(_SHAPES, _SLOTS)
