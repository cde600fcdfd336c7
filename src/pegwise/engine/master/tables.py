"""Everything that Master looks up, as one NumPy record made from the shipped arrays.

A shape is up to four ranks in no order, numbered as in the engine's tables: by size first,
so that shape 0 is no cards and shapes 1 to 13 are single ranks. For spots, see build/spots.py.
"""

import math
from importlib.resources import files
from itertools import accumulate, combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.tables import TABLES, tables_for
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD

TABLES_FILE = "tables.npz"
GAME = SIX_CARD.target
SKUNK_LINE = SIX_CARD.skunk_lines[0]
RANKS = 14  # ace to king, and 0 for no card
FIRST_SHAPE = (0, 1, 14, 105, 560, 2380)  # of each size
PAIRS, THREES, FOURS, SHAPES = FIRST_SHAPE[2:]
SPOTS = 24_000  # room for them all
PEGGED = 16  # `outcomes` tells apart 0 to 15 points in the play for each player
LOG_STEP = 1 / 12  # the opponent's habits and cues are logarithms in these steps
ODDS = 1 << 12  # no sum of them is further from 0

# The least need in each band of scores that the opponent's keeps are told apart by.
BANDS = (1, 2, 3, 4, 5, 6, 7, 8, 9, 11, 13, 15, 17, 20, 24, 29, 36)
BAND_COUNT = len(BANDS)

# The parts of `cues`: see cues.py.
STAGES, LEVELS, ZONES, LATE_ZONES = 9, 16, 84, 70
_CUE_PARTS = (
    (STAGES, LEVELS, LEVELS),
    (STAGES, 2),
    (STAGES, 5, 4, 2),
    (STAGES, RANKS, RANKS + MAX_COUNT),
    (ZONES, 3, 2 * LEVELS + RANKS + MAX_COUNT),
    (STAGES, MAX_COUNT, RANKS, RANKS, RANKS),
    (RANKS, SHAPES - FOURS, 4),
    (2, MAX_COUNT, RANKS, FOURS - THREES, 4),
)
SCORING, WINNING, REPEATS, SHOWING, BY_ZONE, COMPANY, OF_FOUR, OF_THREE, CUES = accumulate(
    map(math.prod, _CUE_PARTS), initial=0
)

# The rows of `traits` and `prices`: see tactics.py.
TRAITS = 32
TRAIT_STEP = 1 / 48  # both are whole numbers of these
_TRAIT_PARTS = (
    (STAGES, RANKS),
    (STAGES, MAX_COUNT),
    (STAGES, LEVELS),
    (STAGES, LEVELS),
    (3, RANKS, RANKS),
    (STAGES, 5, 4),
    (3, RANKS, RANKS + MAX_COUNT),
    (STAGES, MAX_COUNT, RANKS),
    (MAX_COUNT, RANKS, RANKS),
    (FOURS,),
)
(
    BY_RANK, BY_COUNT, BY_THREAT, BY_POINTS, BY_LATEST, BY_REPEATS, BY_MY_CARD, BY_OTHER, BY_PAIR,
    BY_REST, TRAIT_ROWS,
) = accumulate(map(math.prod, _TRAIT_PARTS), initial=0)  # fmt: skip
BY_SHORTFALL = 2 * 3 * BAND_COUNT * (BAND_COUNT + 1)
PRICE_ROWS = BY_SHORTFALL + 2 * 3 * BAND_COUNT * LEVELS

HOPE_NEEDS = 4, 8, 12, 16  # the most that is needed in each cell of `hope` but the last
HOPE_CELLS = 2, 5, len(HOPE_NEEDS) + 1  # see hope.py

Arrays: TypeAlias = dict[str, NDArray[Any]]
MasterTables: TypeAlias = Any
MASTER_TABLES = np.dtype(
    [
        ("engine", TABLES),
        # By shape
        ("size", np.uint8, (SHAPES,)),
        ("ranks", np.uint8, (SHAPES, 4)),  # rising, zeros first
        ("repeat", np.uint8, (SHAPES, 4)),  # how many earlier places hold the same rank
        ("holds", np.uint8, (SHAPES, 16)),  # how many of each rank
        ("above", np.uint8, (SHAPES, 16)),  # the lowest rank held above this one, or RANKS
        ("plus", np.uint16, (SHAPES, 16)),  # the shape with a rank added
        ("minus", np.uint16, (SHAPES, 16)),  # or taken away
        ("show", np.uint8, (RANKS, SHAPES, 16)),  # by starter, shape and the rank that fills it
        ("counts", np.uint8, (RANKS, SHAPES)),  # by starter, or 0 for the average; suits aside
        # By spot
        ("count", np.uint8, (SPOTS,)),
        ("latest", np.uint8, (SPOTS,)),  # the rank laid last
        ("fits", np.uint8, (SPOTS,)),  # the highest rank that can be laid
        ("threat", np.uint8, (SPOTS,)),  # how much the next card is likely to score
        ("pegs", np.uint8, (SPOTS, 16)),  # points for each rank
        ("follow", np.uint16, (SPOTS, 16)),  # the spot after each rank
        ("closing", np.uint8, (RANKS, SPOTS)),  # points for a count's last card; 0 if it won't fit
        # The opponent, by whether they deal, then their score or its band, then mine
        ("band", np.uint8, (GAME,)),
        ("habits", np.int8, (2, BAND_COUNT, BAND_COUNT, SHAPES)),  # of each way to keep or throw
        ("zones", np.uint8, (2, GAME, GAME)),
        ("cues", np.int8, (2, CUES)),  # away from the last holes, and in them
        ("finish", np.uint8, (GAME, GAME)),  # 1 where a deal at these scores is in the finish
        ("traits", np.int8, (TRAIT_ROWS, TRAITS)),
        ("prices", np.int8, (PRICE_ROWS, TRAITS)),
        ("odds", np.float64, (2 * ODDS,)),  # for each logarithm, counted from the middle
        ("share", np.float64, (2 * ODDS,)),  # the same as a chance
        # What comes of it
        ("outcomes", np.float32, (2, SHAPES - FOURS, PEGGED, PEGGED)),  # see build/outcomes.py
        ("hope", np.float32, HOPE_CELLS),
        ("results", np.float64, (3, GAME, GAME)),  # see build/results.py
    ],
    align=True,
)
_LEARNT = "habits", "zones", "cues", "finish", "traits", "prices", "outcomes", "hope", "results"


def shipped_arrays() -> Arrays:
    path = files("pegwise.engine.master") / TABLES_FILE
    with path.open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


def tables_from(arrays: Arrays) -> MasterTables:
    """The spots must be there. What is learnt is left at 0 if it is not."""
    tables = np.zeros(1, MASTER_TABLES)[0]
    tables["engine"] = tables_for(SIX_CARD)
    _fill_shapes(tables)
    _fill_spots(tables, arrays)
    tables["band"] = np.digitize(GAME - np.arange(GAME), BANDS[1:])
    tables["odds"] = np.exp(LOG_STEP * np.arange(-ODDS, ODDS).clip(-400, 400))
    tables["share"] = tables["odds"] / (1 + tables["odds"])
    for name in arrays.keys() & _LEARNT:
        tables[name] = arrays[name]
    tables["outcomes"] /= tables["outcomes"].sum(axis=(-2, -1), keepdims=True).clip(0.5)
    return tables


def _fill_shapes(tables: MasterTables) -> None:
    ranks = np.array(list(combinations_with_replacement(range(RANKS), 4)))
    tables["ranks"] = ranks
    tables["size"] = (ranks > 0).sum(axis=1)
    same = ranks[:, :, None] == ranks[:, None, :]
    tables["repeat"] = np.tril(same, -1).sum(axis=2) * (ranks > 0)
    for rank in range(RANKS):
        tables["above"][:, rank] = np.where(ranks > rank, ranks, RANKS).min(axis=1)
    tables["plus"][:, 0] = tables["minus"][:, 0] = np.arange(SHAPES)
    for rank in range(1, RANKS):
        tables["holds"][:, rank] = (ranks == rank).sum(axis=1)
        larger = tables["engine"]["shape"][rank, *ranks[:FOURS, 1:].T]
        tables["plus"][:FOURS, rank] = larger
        tables["minus"][larger, rank] = np.arange(FOURS)
    tables["show"][1:] = tables["engine"]["points"].T[1:RANKS, tables["plus"]]
    tables["counts"][1:] = tables["engine"]["points"].T[1:RANKS]
    tables["counts"][0] = np.rint((tables["counts"] * (4 - tables["holds"].T[:RANKS])).sum(0) / 48)


def _fill_spots(tables: MasterTables, spots: Arrays) -> None:
    count, pegs, follow = spots["count"], spots["pegs"], spots["follow"]
    used = len(count)
    tables["count"][:used], tables["latest"][:used] = count, spots["latest"]
    tables["pegs"][:used, :RANKS], tables["follow"][:used, :RANKS] = pegs, follow
    room = MAX_COUNT - count
    fits = np.where(room >= 10, RANKS - 1, room)
    tables["fits"][:used] = fits
    tables["threat"][:used] = np.minimum((pegs.sum(axis=1) + 1) // 2, LEVELS - 1)
    can_lay = np.arange(1, RANKS) <= fits[:, None]
    tables["closing"][1:, :used] = ((pegs + (follow > 0))[:, 1:] * can_lay).T
