"""The arena's games, with the result of each pair kept so that two players can be compared."""

import math
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import bout as arena
from pegwise.engine.master.book import GAME
from pegwise.engine.sight import Sight
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import choose
from pegwise.rules.variants import SIX_CARD

SEED = 2024  # built no table
JOBS = 2
Z = 1.96  # standard errors each way for 95%

Side = Callable[[Sight], int] | int  # or the number of a player that the compiled game knows


def play(sides: tuple[Side, Side], game: int, start: int = 0) -> bool:
    """Whether the first side wins this game of the seed's series, with both on `start`."""
    tables = tables_for(SIX_CARD)
    bout = arena.new_bout([arena.GUEST] * 2, SEED, range(game, game + 1))
    arena.advance(bout, tables)  # deals, which clears the scores
    bout["players"] = [side if isinstance(side, int) else arena.GUEST for side in sides]
    bout["scores"] = start
    while arena.advance(bout, tables):
        guest = sides[int(bout["side"])]
        assert callable(guest)
        bout["move"] = guest(bout["sights"][bout["turn"]])
    return bool(bout["scores"][game % 2] >= GAME)


def gain(sides: tuple[Side, Side], game: int) -> int:
    """The first side's points less the other's in this game's first deal."""
    bout = arena.new_bout([arena.GUEST] * 2, SEED, range(game, game + 1))
    tables = tables_for(SIX_CARD)
    while arena.advance(bout, tables) and bout["deal"] == 1:
        side, sight = sides[int(bout["side"])], bout["sights"][bout["turn"]]
        bout["move"] = side(sight) if callable(side) else choose(side, sight, tables, 0)
    return int(bout["scores"][game % 2] - bout["scores"][1 - game % 2])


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
