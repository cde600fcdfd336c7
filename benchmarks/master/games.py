"""Games in which Master's decisions can be watched."""

from collections.abc import Callable

from pegwise.engine.arena import compiled
from pegwise.engine.packed import PackedView
from pegwise.engine.tables import tables_for
from pegwise.rules.variants import SIX_CARD

SEED = 2025  # built no table, and tuned nothing


def play(move: Callable[[int, PackedView], int], number: int) -> list[int]:
    """The final scores by seat of this game of the seed's series. `move` is told the seat."""
    game = compiled.new_game([compiled.GUEST] * 2, SEED, range(number, number + 1))
    while compiled.advance(game, tables_for(SIX_CARD)):
        game["move"] = move(int(game["turn"]), game["views"][game["turn"]])
    return list(game["scores"].tolist())
