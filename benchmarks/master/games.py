"""The arena's games, with the result of each pair kept so that two players can be compared."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import compiled as arena
from pegwise.engine.master.tables import GAME
from pegwise.engine.packed import PackedView
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import choose
from pegwise.rules.variants import SIX_CARD

SEED = 2024  # built no table
JOBS = 2
Z = 1.96  # standard errors each way for 95%

Side = Callable[[PackedView], int] | int  # or the number of a player that the compiled game knows


def play(sides: tuple[Side, Side], number: int, start: int = 0) -> bool:
    """Whether the first side wins this game of the seed's series, with both on `start`."""
    tables = tables_for(SIX_CARD)
    game = arena.new_game([arena.GUEST] * 2, SEED, range(number, number + 1))
    arena.advance(game, tables)  # deals, which clears the scores
    game["players"] = [side if isinstance(side, int) else arena.GUEST for side in sides]
    game["scores"] = start
    while arena.advance(game, tables):
        guest = sides[int(game["side"])]
        assert callable(guest)
        game["move"] = guest(game["views"][game["turn"]])
    return bool(game["scores"][number % 2] >= GAME)


def gain(sides: tuple[Side, Side], number: int) -> int:
    """The first side's points less the other's in this game's first deal."""
    game = arena.new_game([arena.GUEST] * 2, SEED, range(number, number + 1))
    tables = tables_for(SIX_CARD)
    while arena.advance(game, tables) and game["deal"] == 1:
        side, packed = sides[int(game["side"])], game["views"][game["turn"]]
        game["move"] = side(packed) if callable(side) else choose(side, packed, tables, 0)
    return int(game["scores"][number % 2] - game["scores"][1 - number % 2])


def pairs_won(sides: tuple[Side, Side], games: range, start: int = 0) -> NDArray[np.float64]:
    """The first side's share of each pair of games with the same cards."""
    return _by_pairs(partial(play, sides, start=start), games)


def pairs_gained(sides: tuple[Side, Side], games: range) -> NDArray[np.float64]:
    """The first side's average `gain` in each pair."""
    return _by_pairs(partial(gain, sides), games)


def _by_pairs(result: Callable[[int], int], games: range) -> NDArray[np.float64]:
    with ThreadPoolExecutor(JOBS) as pool:
        return np.reshape(list(pool.map(result, games)), (-1, 2)).mean(axis=1)


def average(results: NDArray[np.float64], digits: int = 2) -> str:
    """With its 95% interval."""
    margin = Z * results.std(ddof=1) / math.sqrt(len(results))
    return f"{results.mean():.{digits}f} ±{margin:.{digits}f}"


def percent(shares: NDArray[np.float64]) -> str:
    return average(100 * shares)
