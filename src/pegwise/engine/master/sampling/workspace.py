"""The working space of one decision. Seat 0 is Master's."""

from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.compiled.deal import DEAL, MOST_SEATS
from pegwise.engine.packed import MOST_LAID

BATCHES = 48  # each of as many deals as there are starters at a throw
MOST_MOVES = 10
# What a move comes to. The first six are the fields of a `payoffs.Figure`.
WIN, SKUNK, SKUNKED, PEGS_OUT, PEGGED_OUT, LEAD, PLAY, FIGURES = range(8)
KNOWN, DRAWN, PLAYED = range(3)  # the deal as he sees it, with the rest drawn, and played out
ANY_SUITS = 4
_MOST_ENTRIES = 1820 + 4 * 715  # every keep, and again in each suit if it can be a flush

# What some hidden cards may be.
Range: TypeAlias = Any
RANGE = np.dtype(
    [
        ("size", np.int64),  # how many cards
        ("entries", np.int64),
        ("totals", np.float64, (_MOST_ENTRIES,)),  # each entry's weight, and those before it
        ("shapes", np.int16, (_MOST_ENTRIES,)),
        ("suits", np.int8, (_MOST_ENTRIES,)),  # of all the cards, or ANY_SUITS
    ],
    align=True,
)

# How things stood for the seat that laid a card, as in a packed view.
_TURN = np.dtype(
    [("sequence", np.int64), ("count", np.int64), ("face_down", np.int64), ("reply", np.int64)]
)

Workspace: TypeAlias = Any
WORKSPACE = np.dtype(
    [
        ("stream", np.int64),
        ("hidden", np.int64),  # the set of cards that he has not seen
        ("unseen", np.int64),  # and how many of each rank those are
        ("ruled_out", np.int64, (MOST_SEATS,)),  # the set of cards that each seat's Gos rule out
        ("turns", _TURN, (MOST_LAID,)),
        ("deals", DEAL, (3,)),
        ("hands", RANGE, (MOST_SEATS,)),  # what each still holds
        ("throws", RANGE, (MOST_SEATS,)),
        ("found", np.float64, (BATCHES, MOST_MOVES, FIGURES)),  # averages
        ("moves", np.int8, (MOST_MOVES,)),  # 0 for one that is no longer played out
        ("hand", np.int8, (8,)),  # the view's, with suits
        ("pack", np.int8, (52,)),  # the hidden cards, and how many they are
        ("in_pack", np.int8),
    ],
    align=True,
)
