"""The figures that any right implementation of these players reproduces."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import match
from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY
from pegwise.engine.compiled.game import CRIBS, CompiledGame, new_game, start, take
from pegwise.engine.jit import kernel
from pegwise.engine.packed import rank_of
from pegwise.engine.tables import Tables, tables_for, throw_ranks
from pegwise.engine.thinking import OTTO, choose
from pegwise.rules.variants import SIX_CARD

GAMES = 200_000
SEED = 1


@kernel
def _watch_cribs(
    game: CompiledGame, tables: Tables, seed: int, games: int, totals: NDArray[np.int64]
) -> None:
    """Play Otto against himself, and put each crib that is counted down to its two throws."""
    deal = game.deal
    for number in range(games):
        start(game, tables, draw(seed, number))
        while deal.winner == NOBODY:
            dealer, crib = deal.dealer, (deal.crib[0], deal.crib[1], deal.crib[2], deal.crib[3])
            points, cribs = game.points[dealer, CRIBS], game.times[dealer, CRIBS]
            take(game, tables, choose(OTTO, game.packed, tables, 0))
            for seat in range(2 if game.times[dealer, CRIBS] > cribs else 0):
                own, low, high = int(seat == dealer), crib[2 * seat], crib[2 * seat + 1]
                totals[0, own, rank_of(low), rank_of(high)] += game.points[dealer, CRIBS] - points
                totals[1, own, rank_of(low), rank_of(high)] += 1


def cribs_made(games: int, seed: int) -> NDArray[np.float64]:
    """The average crib in Otto's games with himself: by `dealer`, then the two ranks thrown."""
    totals = np.zeros((2, 2, 14, 14), np.int64)
    tables = tables_for(SIX_CARD)
    _watch_cribs(new_game(tables, 0), tables, seed, games, totals)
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
