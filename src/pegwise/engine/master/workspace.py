"""Master's working space. A decision has one to itself, and nothing in it is read later."""

from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.master.tables import RANKS, SHAPES, THREES, TRAITS

DEPTH = 16  # choices in one line of play: eight cards, and the Gos between them
ROOT = DEPTH * RANKS  # the row of `belief` that a search starts from
PLAYED = 32  # one player's points in a play are fewer than this
SHOWN = 30  # and in one count
WITH_CRIB = 54  # and in a hand and its crib
CELLS = PLAYED * PLAYED * SHOWN
GRID = 96  # room for all that a deal can add to one score
ENDS = 1 << 17  # room in the log; the keeps with the most lines need under half of it
FIGURES = 6  # see payoffs.py

Node: TypeAlias = Any
NODE = np.dtype(
    [
        # What both players can see, and my cards
        ("spot", np.uint16),
        ("mine", np.uint16),  # the shape I hold
        ("my_laid", np.uint16),
        ("laid", np.uint16),  # the shape they have laid
        ("my_points", np.uint16),  # since the search began
        ("their_points", np.uint16),
        ("my_turn", np.uint16),
        ("alone", np.uint16),  # 1 after a Go, until the count ends
        ("row", np.uint16),  # of `belief`
        # How far the search of its moves has got
        ("tried", np.int64),  # the latest rank
        ("first_end", np.int64),  # where its lines start in the log
    ],
    align=True,
)

End: TypeAlias = Any
END = np.dtype(  # where a line of play stops, for each rank that they may still hold
    [
        ("chances", np.float64, (RANKS,)),
        ("cells", np.uint16, (RANKS,)),  # of `ending`, before their hand is added
        ("laid", np.uint32),  # their other cards; any padding would slow every call from Python
    ],
    align=True,
)

Reply: TypeAlias = Any
REPLY = np.dtype(  # a rank that they may lay in the finish: see tactics.py
    [
        ("traits", np.int16, (TRAITS,)),
        ("odds", np.float64),
        ("need", np.int64),  # once it has scored
        ("by_other", np.uint32),  # rows of `traits`
        ("by_pair", np.uint32),
        ("by_need", np.uint32),  # rows of `prices`
        ("by_shortfall", np.uint32),
    ],
    align=True,
)

PAYOFF = np.dtype(  # what one figure makes of each way for a deal to end
    [
        ("grid", np.float64, (GRID * GRID,)),  # after the show, by pone's gain and the dealer's
        ("pone_skunks", np.float64),  # to add where pone counts out and the dealer is short
        ("pegged", np.float64, (2, 2)),  # out before the show, by `dealer` and by skunk
    ],
    align=True,
)

Workspace: TypeAlias = Any
WORKSPACE = np.dtype(
    [
        # What is played for
        ("payoffs", PAYOFF, (FIGURES,)),
        ("dealer", np.int64),
        ("needs", np.int64, (2,)),  # to win, by `dealer`
        ("finish", np.int64),  # 1 if the deal began in the finish: see tactics.py
        ("heels", np.int64),  # for a jack, if the starter is still to be turned
        ("starters", np.uint8, (RANKS,)),  # the ranks that it may be; 0 stands for an average
        ("kinds", np.int64),  # how many of those there are
        # The show, by starter
        ("unseen", np.int64, (RANKS,)),
        ("turned", np.float64, (RANKS,)),  # its chance
        ("each_starter", np.float64, (RANKS,)),  # shared among the cards that their hand leaves
        ("throws", np.float64, (THREES,)),  # the weight of each shape that they may have thrown
        ("my_throws", np.float64, (THREES,)),  # and that I may have, if that is not known
        ("hands", np.float64, (RANKS, SHOWN)),  # the chance of each count of theirs, suits aside
        ("cribs", np.float64, (RANKS, SHOWN)),
        ("counts", np.float64, (3, SHOWN)),  # see show.py
        ("shows", np.float64, (RANKS, 2, WITH_CRIB)),  # of each total, by `dealer`
        # By my points, theirs, and their hand. The spare room keeps rows apart in the CPU's cache.
        ("ending", np.float64, (RANKS, CELLS + 312)),
        ("sums", np.float64, (2, GRID * GRID)),  # for working in
        # The search
        ("now", NODE),
        ("nodes", NODE, (DEPTH + 1,)),
        ("worths", np.float64, (DEPTH + 1, RANKS)),  # of each node, by starter
        ("belief", np.float64, (ROOT + 1, SHAPES)),  # the weight of each shape they may hold
        ("mass", np.float64, (ROOT + 1,)),  # the sum of each row
        ("appeal", np.int64, (RANKS,)),
        ("replies", REPLY, (RANKS,)),
        # Where the play can end, if `logging`
        ("logging", np.int64),
        ("ends", np.int64),
        ("log", END, (ENDS,)),
        ("best_for", np.uint16, (ENDS,)),  # a bit for each starter whose best play leads there
        ("found", np.float64, (FIGURES,)),
    ],
    align=True,
)


def new_workspace() -> Workspace:
    """All zeros. Most is never used, but in a browser `np.zeros` would write, and so occupy, it."""
    work = np.empty(1, WORKSPACE)
    words = work.view(np.uint64)
    words[words != 0] = 0
    return work[0]
