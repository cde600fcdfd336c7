"""The figures that any right implementation of these players reproduces."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import match
from pegwise.engine.arena.compiled import CRIB, GUEST, SIDE, CompiledGame, advance, new_game
from pegwise.engine.jit import kernel
from pegwise.engine.packed import rank_of
from pegwise.engine.tables import Tables, tables_for, throw_ranks
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.variants import SIX_CARD

GAMES = 200_000
SEED = 1


@kernel
def _watch_cribs(
    game: CompiledGame, tables: Tables, thrown: NDArray[np.int64], totals: NDArray[np.int64]
) -> None:
    """Move for both Ottos, and put each crib that is counted down to the two throws in it."""
    points = cribs = 0
    while advance(game, tables):
        if game.totals[CRIB + 1] + game.totals[SIDE + CRIB + 1] > cribs:
            crib = game.totals[CRIB] + game.totals[SIDE + CRIB] - points
            for dealer in range(2):
                totals[0, dealer, thrown[dealer, 0], thrown[dealer, 1]] += crib
                totals[1, dealer, thrown[dealer, 0], thrown[dealer, 1]] += 1
            points, cribs = points + crib, cribs + 1
        packed = game.views[game.turn]
        thrown[packed.dealer, 0] = rank_of(packed.thrown[0])
        thrown[packed.dealer, 1] = rank_of(packed.thrown[1])
        game.move = choose(OTTO, packed, tables, 0)


def cribs_made(games: int, seed: int) -> NDArray[np.float64]:
    """The average crib in Otto's games with himself: by `dealer`, then the two ranks thrown."""
    totals = np.zeros((2, 2, 14, 14), np.int64)
    game, thrown = new_game([GUEST, GUEST], seed, range(games)), np.zeros((2, 2), np.int64)
    _watch_cribs(game, tables_for(SIX_CARD), thrown, totals)
    points, cribs = totals + totals.transpose(0, 1, 3, 2)
    return np.asarray(points / np.maximum(cribs, 1))


def figures(games: int, seed: int) -> dict[str, float]:
    itself = match("otto", "otto", games, seed)
    own_crib = cribs_made(games, seed)[1]
    return {
        "Otto beats Simple, %": 100 * match("otto", "simple", games, seed).win_rate,
        "Otto beats Toby, %": 100 * match("otto", "toby", games, seed).win_rate,
        "Otto beats Random, %": 100 * match("otto", "random", games, seed).win_rate,
        "Hands a game": itself.hands_per_game,
        "Average hand, pone": itself.averages["pone_hand"],
        "Average hand, dealer": itself.averages["dealer_hand"],
        "Average crib": itself.averages["crib"],
        "Points in the play, dealer": itself.averages["dealer_play"],
        "Points in the play, pone": itself.averages["pone_play"],
        "First dealer wins, %": 100 * itself.first_dealer_win_rate,
        "5-5 in one's own crib": own_crib[throw_ranks("55")],
        "10-K in one's own crib": own_crib[throw_ranks("TK")],
    }


def main() -> None:
    print(f"{GAMES:,} games each, seed {SEED}")
    for name, figure in figures(GAMES, SEED).items():
        print(f"{name:28}{figure:6.2f}")
