"""Master's working space. One decision has one to itself, and nothing in it is read later."""

from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.master.tables import RANKS, SHAPES, STRIP

DEPTH = 16  # choices in one line of play: eight cards, and the Gos between them
ROOT = DEPTH * RANKS  # the row of `belief` that a search starts from
PLAYED = 32  # one player's points in a play are fewer than this
SHOWN = 36  # a count is 0 to 29; taking its suits as independent of its ranks can add 6
ENDS = 1 << 18  # lines of play in the log; the most that any keep needs is under half of this

Node: TypeAlias = Any
NODE = np.dtype(
    [
        # What both players can see, and my cards
        ("spot", np.uint16),
        ("mine", np.uint16),  # the shape I hold
        ("laid", np.uint16),  # the shape they have laid
        ("my_points", np.uint16),  # since the search began
        ("their_points", np.uint16),
        ("my_turn", np.uint16),
        ("alone", np.uint16),  # 1 after a Go, until the count ends
        ("row", np.uint16),  # of `belief`
        # How far the search of its moves has got
        ("tried", np.int64),  # the latest rank
        ("worth", np.float64),
        ("covered", np.float64),  # the weight of their moves that were searched
        ("first_end", np.int64),  # where its lines start in the log
        ("best_end", np.int64),  # and where those of my best move so far stop
    ],
    align=True,
)

Workspace: TypeAlias = Any
WORKSPACE = np.dtype(
    [
        # What the search is to play for
        ("my_need", np.int64),
        ("their_need", np.int64),
        ("starter", np.uint8),  # a rank, or 0 if `ending` allows for their hand already
        ("ending", np.float64, (PLAYED, 2 * PLAYED)),  # by my points; theirs plus their hand
        # The search
        ("nodes", NODE, (DEPTH + 1,)),
        ("unseen", np.int64, (RANKS,)),
        ("belief", np.float64, (ROOT + 1, SHAPES)),  # the weight of each shape they may hold
        ("mass", np.float64, (ROOT + 1,)),  # the sum of each row
        ("appeal", np.float64, (RANKS,)),
        # Where my best play can end, if `logging`
        ("logging", np.bool_),
        ("ends", np.int64),
        ("log", np.float64, (ENDS, 3)),  # my points, theirs and the chance
        # The show
        ("hands", np.float64, (RANKS, SHOWN)),  # the chance of each count of theirs, by starter
        ("cribs", np.float64, (RANKS, SHOWN)),
        ("counts", np.float64, (4, 2 * SHOWN)),  # see show.py
        ("shows", np.float64, (2 * SHOWN, 2 * SHOWN)),  # the chance of my total and theirs
        ("likely", np.int64, (4 * SHOWN * SHOWN, 2)),  # the pairs of totals that are not too rare
        ("strip", np.float64, (PLAYED * STRIP,)),  # of `ending`
        # The answer, by split for a throw and by rank for a play
        ("merit", np.float64, (16,)),
        ("crib", np.float64, (16,)),
        ("play", np.float64, (16,)),
    ],
    align=True,
)


def new_workspace() -> Workspace:
    return np.zeros(1, WORKSPACE)[0]
