"""One whole game of any rules, which always stands at a choice or at its end.

Seat 0 deals first. `stream` fixes the cards of every deal, whatever the players choose.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw, shuffle
from pegwise.engine.compiled.deal import (
    CRIB,
    DEAL,
    MOST_SIDES,
    NOBODY,
    deal_from,
    lay,
    left_of,
    look,
    show,
    side_of,
    throw,
)
from pegwise.engine.jit import inner, kernel
from pegwise.engine.packed import PACKED_VIEW
from pegwise.engine.tables import Tables

# What is tallied. Pone is any seat but the dealer's.
PONE_HAND, DEALER_HAND, CRIBS, PONE_PLAY, DEALER_PLAY, TALLIES = range(6)

CompiledGame: TypeAlias = Any
GAME = np.dtype(
    [
        ("stream", np.int64),
        ("deals", np.int64),  # how many there have been, with the present one
        ("moves", np.int64),
        ("deal", DEAL),
        ("packed", PACKED_VIEW),  # the view of the seat to move
        # Of the counts and plays that were finished, by side: their points, and how many they were.
        ("points", np.int16, (MOST_SIDES, TALLIES)),
        ("times", np.int16, (MOST_SIDES, TALLIES)),
        ("pack", np.int8, (52,)),
    ],
    align=True,
)


def new_game(tables: Tables, stream: int) -> CompiledGame:
    game = np.zeros(1, GAME)[0]
    start(game, tables, stream)
    return game


@kernel
def start(game: CompiledGame, tables: Tables, stream: int) -> None:
    game.stream, game.deals, game.moves, game.deal.winner = stream, 0, 0, NOBODY
    for side in range(MOST_SIDES):
        game.deal.scores[side] = tables.head_start if side == 1 else 0
        for tally in range(TALLIES):
            game.points[side, tally] = game.times[side, tally] = 0
    _deal(game, tables, 0)
    look(game.deal, tables, game.deal.turn, game.packed)


@kernel
def take(game: CompiledGame, tables: Tables, move: int) -> None:
    """Make a move for `packed`, which must be legal. The game is over once `deal` has a winner."""
    deal = game.deal
    game.moves += 1
    if deal.throwing:
        throw(deal, tables, move)
    else:
        card = 0
        for position in range(4):
            card = game.packed.hand[position] if move >> position == 1 else card
        lay(deal, tables, card)
    if deal.turn == NOBODY:
        show(deal, tables)
        _tally(game, tables)
        if deal.winner == NOBODY:
            _deal(game, tables, left_of(tables, deal.dealer))
    if deal.winner == NOBODY:
        look(deal, tables, deal.turn, game.packed)


@kernel
def shuffle_deal(pack: NDArray[np.int8], tables: Tables, stream: int, number: int) -> None:
    """The pack for a deal of this stream's game. The first is number 0."""
    shuffle(pack, tables.used, draw(stream, number))


@inner
def _deal(game: CompiledGame, tables: Tables, dealer: int) -> None:
    shuffle_deal(game.pack, tables, game.stream, game.deals)
    deal_from(game.deal, tables, game.pack, dealer)
    game.deals += 1


@inner
def _tally(game: CompiledGame, tables: Tables) -> None:
    deal = game.deal
    seat = deal.dealer
    for place in range(tables.seats):
        seat = left_of(tables, seat)
        side, dealing = side_of(tables, seat), seat == deal.dealer
        _add(game, side, DEALER_PLAY if dealing else PONE_PLAY, deal.pegged[seat])
        if place < deal.counted:
            _add(game, side, DEALER_HAND if dealing else PONE_HAND, deal.shown[seat])
    if deal.counted > tables.seats:
        _add(game, side_of(tables, seat), CRIBS, deal.shown[CRIB])


@inner
def _add(game: CompiledGame, side: int, tally: int, points: int) -> None:
    game.points[side, tally] += points
    game.times[side, tally] += 1
