"""A series of compiled games, as a loop that can stop for a guest's move and go on.

Games are numbered, and go in rounds of one game for each side, all with the same deals. Player A
has side 0 in the first game of a round, side 1 in the next, and so on; B has the other sides.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import MOST_SIDES, NOBODY, side_of
from pegwise.engine.compiled.game import GAME, TALLIES, start, take
from pegwise.engine.jit import inner, kernel
from pegwise.engine.stakes import Scoring
from pegwise.engine.tables import Tables
from pegwise.engine.thinking import choose

GUEST = -1  # a player that `thinking.choose` does not know
_MOST_MOVES = 15 * MOST_SIDES * 121  # three-handed has 15 a deal, and someone always scores

# The totals. From ROUNDS on come the rounds in which A won no game, one, two and three.
# The margin is A's match points less each other side's, and its squares are of each round's.
FIRST_DEALER_WINS, DEALS, MARGIN, SQUARES, ROUNDS = range(5)
# These are A's, and B's are SIDE further on. After points comes how often they counted.
PONE_HAND, DEALER_HAND, CRIB, PONE_PLAY, DEALER_PLAY, SKUNKS = range(8, 19, 2)
SIDE = SKUNKS + 1 - PONE_HAND
TOTALS = SKUNKS + 1 + SIDE

Series: TypeAlias = Any
SERIES = np.dtype(
    [
        ("seed", np.int64),
        ("number", np.int64),
        ("end", np.int64),  # the first game that is not to be played
        ("players", np.int64, (2,)),  # A and B
        ("points", np.int64, (2,)),  # match points for a win and for a skunk
        ("in_game", np.int64),
        ("place", np.int64),  # of this game in its round, which is A's side
        ("asked", np.int64),  # the seat of the guest who is to move, counted to the left from A's
        ("move", np.int64),  # a guest's answer
        ("round_wins", np.int64),  # A's
        ("round_margin", np.int64),
        ("totals", np.int64, (TOTALS,)),
        ("game", GAME),
        ("chosen", np.int8, (MOST_SIDES, _MOST_MOVES)),  # every move of the latest round
    ],
    align=True,
)


def new_series(
    players: Sequence[int], seed: int, games: range, scoring: Scoring = Scoring.WIN
) -> Series:
    series = np.zeros(1, SERIES)[0]
    series["players"], series["seed"] = players, seed
    series["number"], series["end"] = games.start, games.stop
    series["points"] = scoring.points(False), scoring.points(True)
    return series


@kernel
def advance(series: Series, tables: Tables) -> bool:
    """Play on. True: a guest must put a legal move for `game.packed` in `move`. False: done."""
    game = series.game
    while series.number < series.end:
        if not series.in_game:
            start(game, tables, draw(series.seed, series.number // tables.sides))
            series.in_game, series.place = 1, series.number % tables.sides
        player = series.players[int(side_of(tables, game.deal.turn) != series.place)]
        if player != GUEST:
            luck = draw(~series.seed, series.number << 12 | game.moves)
            move = choose(player, game.packed, tables, luck)
        elif series.move:
            move, series.move = series.move, 0
        else:
            series.asked = (game.deal.turn - series.place) % tables.seats
            return True
        series.chosen[series.place, game.moves] = move
        take(game, tables, move)
        if game.deal.winner != NOBODY:
            _end_game(series, tables)
    return False


@inner
def _end_game(series: Series, tables: Tables) -> None:
    game, totals = series.game, series.totals
    lowest = tables.target
    for side in range(tables.sides):
        lowest = min(lowest, game.deal.scores[side])
        first = PONE_HAND + SIDE * (side != series.place)
        for tally in range(TALLIES):
            totals[first + 2 * tally] += game.points[side, tally]
            totals[first + 2 * tally + 1] += game.times[side, tally]
    lost, skunk = int(game.deal.winner != series.place), int(lowest <= tables.skunk_line)
    totals[DEALS] += game.deals
    totals[FIRST_DEALER_WINS] += game.deal.winner == 0
    totals[SKUNKS + SIDE * lost] += skunk
    series.round_wins += 1 - lost
    series.round_margin += series.points[skunk] * (-1 if lost else tables.sides - 1)
    if series.place == tables.sides - 1:
        totals[ROUNDS + series.round_wins] += 1
        totals[MARGIN] += series.round_margin
        totals[SQUARES] += series.round_margin * series.round_margin
        series.round_wins = series.round_margin = 0
    series.number += 1
    series.in_game = 0
