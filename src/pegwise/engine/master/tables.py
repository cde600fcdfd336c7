"""Everything that Master looks up, as one NumPy record made from the shipped tables.

A shape is up to four ranks in no order, numbered as in the engine's arrays: by size first,
so that shape 0 is no cards and shapes 1 to 13 are single ranks. For spots, see build/spots.py.
"""

import math
from importlib.resources import files
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pegwise.engine.jit import inlined
from pegwise.engine.tables import TABLES, tables_for
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD

TABLES_FILE = "tables.npz"
GAME = SIX_CARD.target
RANKS = 14  # ace to king, and 0 for no card
FIRST_SHAPE = (0, 1, 14, 105, 560, 2380)  # of each size
PAIRS, THREES, FOURS, SHAPES = FIRST_SHAPE[2:]
SPOTS = 24_000  # room for them all
STAGES = 9  # see `stage_of`
LEVELS = 16  # of the points a card scores, and of the threat it leaves
LAST_HOLES = 6  # from this near home, the play often decides the game
PEGGED = 16  # `outcomes` tells apart 0 to 15 points in the play for each player
WIDTH = 232  # of a grid of scores: room for the most that a deal can add to 120
STRIP = 16  # columns of it that are worked on together
LOG_STEP = 1 / 12  # the weights of the opponent's cards are shipped as logarithms in these steps
MARGIN = 1e-4  # the part of a result's worth that goes by points, so decided games are played well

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
        # By spot
        ("count", np.uint8, (SPOTS,)),
        ("latest", np.uint8, (SPOTS,)),  # the rank laid last
        ("fits", np.uint8, (SPOTS,)),  # the highest rank that can be laid
        ("threat", np.uint8, (SPOTS,)),  # how much the next card is likely to score
        ("pegs", np.uint8, (SPOTS, 16)),  # points for each rank
        ("follow", np.uint16, (SPOTS, 16)),  # the spot after each rank
        ("closing", np.uint8, (RANKS, SPOTS)),  # points for a count's last card; 0 if it won't fit
        # The opponent: see opponent.py
        ("habits", np.float64, (2, SHAPES)),  # by `dealer`: of each way to keep or throw
        ("flush", np.float64),  # how often a keep is of one suit
        ("appeal", np.float32, (STAGES, LEVELS, LEVELS)),
        ("company", np.float32, (STAGES, MAX_COUNT, RANKS, RANKS, RANKS)),
        # What comes of it, by `dealer`
        ("outcomes", np.float64, (2, SHAPES - FOURS, PEGGED, PEGGED)),  # of the play, by keep
        ("net_play", np.float64, (2, SHAPES - FOURS)),  # their average: my points less theirs
        ("wins", np.float64, (GAME, GAME)),  # the dealer's chance, by dealer's and pone's score
        ("worth", np.float64, (2, WIDTH, WIDTH * STRIP)),  # see `_fill_worths`
        # Settings, which the benchmark changes to find what each is worth
        ("whim", np.float64),  # the share of their cards taken to be laid for no reason
        ("last_holes", np.int64),  # the throw searches the play if either needs no more than this
        ("negligible", np.float64),  # the search leaves out a line that is less likely than this
    ],
    align=True,
)


@inlined
def stage_of(cards: int, against: int) -> int:
    """For a player with two to four cards, facing this many (0 if the other has said Go)."""
    return 3 * max(cards - 2, 0) + (against > 0) + (against >= cards)


def win_in(worth: float) -> float:
    """The chance of winning in a worth, without the part that goes by points."""
    return min(1.0, max(0.0, (worth - MARGIN) / (1 - 2 * MARGIN)))


def shipped_arrays() -> Arrays:
    path = files("pegwise.engine.master") / TABLES_FILE
    with path.open("rb") as file, np.load(file) as arrays:
        return dict(arrays)


def tables_from(arrays: Arrays) -> MasterTables:
    tables = bare_tables(arrays)
    fill_opponent(tables, arrays)
    outcomes = arrays["outcomes"].astype(np.float64)
    tables["outcomes"] = outcomes / outcomes.sum(axis=(-2, -1), keepdims=True)
    gain = np.subtract.outer(np.arange(PEGGED), np.arange(PEGGED))
    tables["net_play"] = (tables["outcomes"] * gain).sum(axis=(-2, -1))
    _fill_worths(tables, arrays["wins"].astype(np.float64))
    tables["last_holes"], tables["negligible"] = LAST_HOLES, 1e-4
    return tables


def bare_tables(spots: Arrays) -> MasterTables:
    """Tables with only what follows from the rules."""
    tables = np.zeros(1, MASTER_TABLES)[0]
    tables["engine"] = tables_for(SIX_CARD)
    _fill_shapes(tables)
    _fill_spots(tables, spots)
    return tables


def fill_opponent(tables: MasterTables, arrays: Arrays) -> None:
    tables["habits"], tables["flush"], tables["whim"] = arrays["habits"], arrays["flush"], 0.01
    weights = np.array([math.exp(LOG_STEP * step) for step in range(-128, 128)], np.float32)
    for name in ("appeal", "company"):
        tables[name] = weights[arrays[name].astype(np.int16) + 128]


def _fill_worths(tables: MasterTables, wins: NDArray[np.float64]) -> None:
    """The worth of my score and theirs after the show.

    `worth[dealer, theirs]` is a strip of that grid: every score of mine against the STRIP scores
    from `theirs` on. Any block of it is then one run of memory, which is added up very fast.
    """
    tables["wins"] = wins
    size = WIDTH + STRIP - 1
    as_pone = np.zeros((size, size))
    as_pone[:GAME, :GAME] = wins  # pone deals next
    as_pone[GAME:] = 1  # and counts first
    lead = np.subtract.outer(np.arange(size), np.arange(size))
    as_pone = (1 - MARGIN) * as_pone + MARGIN * (size + lead) / (2 * size)
    for dealer, grid in enumerate((as_pone, 1 - as_pone.T)):
        tables["worth"][dealer] = sliding_window_view(grid, (WIDTH, STRIP))[0].reshape(WIDTH, -1)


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
