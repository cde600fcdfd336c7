"""Plays single deals from any score, and notes how the points came."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY, look
from pegwise.engine.compiled.game import CRIBS, DEALER_HAND, PONE_HAND, CompiledGame, new_game, take
from pegwise.engine.master.tables import Arrays
from pegwise.engine.packed import PackedView
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.variants import SIX_CARD

DEALER, PONE = range(2)  # their seats
MOMENTS = 11  # when points can come: heels, eight cards, pone's hand, then dealer's hand and crib
Mover = Callable[[PackedView], int]


def otto_move(packed: PackedView) -> int:
    return choose(OTTO, packed, tables_for(SIX_CARD), 0)


def dealt(seed: int, number: int, start: NDArray[Any]) -> CompiledGame:
    """At the first throw, with these scores (dealer's, pone's). The number fixes the cards."""
    tables = tables_for(SIX_CARD)
    game = new_game(tables, draw(seed, number))
    game["deal"]["scores"][:2] = start
    look(game["deal"], tables, DEALER, game["packed"])
    return game


def play_deals(mover: Mover, seed: int, first: int, starts: NDArray[Any]) -> Arrays:
    """One deal from each start. `scores` has both after each moment, until the game is won."""
    scores, tables = [], tables_for(SIX_CARD)
    for number, start in enumerate(starts, start=first):
        game, course = dealt(seed, number, start), []
        deal, packed = game["deal"], game["packed"]
        while deal["winner"] == NOBODY and game["deals"] == 1:
            if not packed["throwing"]:
                course.append(deal["scores"][:2].tolist())
            take(game, tables, mover(packed))
        scores.append(_finished(course, game))
    return {"starts": np.array(starts, np.uint8), "scores": np.array(scores, np.uint8)}


def _finished(course: list[list[int]], game: CompiledGame) -> list[list[int]]:
    """Add the moments after the last card was chosen, working back from the final scores."""
    dealer, pone, _ = game["deal"]["scores"].tolist()
    points = game["points"].tolist()
    before_crib = dealer - points[DEALER][DEALER_HAND] - points[DEALER][CRIBS]
    played_out = [before_crib, pone - points[PONE][PONE_HAND]]
    waiting = [played_out] * (MOMENTS - 2 - len(course))
    return [*course, *waiting, [before_crib, pone], [dealer, pone]]
