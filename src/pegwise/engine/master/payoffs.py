"""The figures that Master works out for a move, each as what it pays for every end of a deal."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.tables import GAME, SKUNK_LINE, MasterTables
from pegwise.engine.master.workspace import GRID, Workspace
from pegwise.engine.stakes import Stakes

_MARGIN = 1e-5  # in games: the most that goes by points, so that a decided game is played well


@dataclass(frozen=True, slots=True)
class Figure:
    """The weight that it gives to each thing that can happen to me."""

    win: float = 0
    skunk: float = 0
    skunked: float = 0
    pegs_out: float = 0
    pegged_out: float = 0
    lead: float = 0


REPORTED = {name: Figure(**{name: 1}) for name in Figure.__slots__ if name != "lead"}


def merit(stakes: Stakes) -> Figure:
    """The figure that he chooses by."""
    return Figure(1, stakes.skunk, -stakes.skunked, _MARGIN, -_MARGIN, _MARGIN / (2 * GAME))


def board(tables: MasterTables, figure: Figure, dealing: int) -> NDArray[np.float64]:
    """By pone's score and the dealer's after the show, with room for a grid from any score."""
    pone, dealer = np.ogrid[: GAME + GRID, : GAME + GRID]
    win, skunk, skunked = results = np.zeros((3, GAME + GRID, GAME + GRID))  # pone's
    results[:, :GAME, :GAME] = tables["results"]  # who deals next
    win[GAME:] = 1  # and counts first, so that whether it is a skunk cannot be told from here
    skunked[: SKUNK_LINE + 1, GAME:] = 1
    lead: NDArray[Any] = pone - dealer
    if dealing:
        win, skunk, skunked, lead = 1 - win, skunked, skunk, -lead
    worth = figure.win * win + figure.skunk * skunk + figure.skunked * skunked
    return np.asarray(worth + figure.lead * lead)


def set_payoff(work: Workspace, place: int, figure: Figure, worths: NDArray[np.float64]) -> None:
    """`worths` is the figure's board."""
    payoff, dealing = work["payoffs"][place], work["dealer"]
    pone, dealer = (GAME - work["needs"]).tolist()
    payoff["grid"].reshape(GRID, GRID)[:] = worths[pone : pone + GRID, dealer : dealer + GRID]
    payoff["pone_skunks"] = figure.skunked if dealing else figure.skunk
    won, lost = figure.win + figure.pegs_out, figure.pegged_out
    ends = (won, won + figure.skunk), (lost, lost + figure.skunked)
    payoff["pegged"] = ends[::-1] if dealing else ends
