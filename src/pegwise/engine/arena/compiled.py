"""Six-card games in compiled code, as a loop that can stop for a guest's move and go on.

Games are numbered. Games 2n and 2n + 1 have the same deals; seat 0 deals first, and side 0 sits
there in the even game. A player is handed its own seat's view and nothing else.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw, shuffle
from pegwise.engine.counting import play_points, show_points, value_of
from pegwise.engine.jit import inner, kernel
from pegwise.engine.packed import PACKED_VIEW, WHOLE_PACK, PackedView, one_of, rank_of
from pegwise.engine.stakes import Scoring
from pegwise.engine.tables import Tables
from pegwise.engine.thinking import choose
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD

GUEST = -1  # a player that `thinking.choose` does not know
STARTER = 12  # its place in the pack, after six cards for each seat
_TARGET = SIX_CARD.target
_SKUNK_LINE = SIX_CARD.skunk_lines[0]
_MOST_MOVES = 10 * 2 * _TARGET  # a deal has ten, and its dealer always scores

# The totals. The margin is side 0's in match points, and its squares are of each pair's.
LOST_BOTH, SPLIT, WON_BOTH, FIRST_DEALER_WINS, DEALS, MARGIN, SQUARES = range(7)
# These are side 0's, and side 1's are SIDE further on. After points comes how often they counted.
PONE_HAND, DEALER_HAND, CRIB, PONE_PLAY, DEALER_PLAY, SKUNKS = range(7, 18, 2)
SIDE = SKUNKS + 1 - PONE_HAND
TOTALS = SKUNKS + 1 + SIDE

CompiledGame: TypeAlias = Any
COMPILED_GAME = np.dtype(
    [
        ("seed", np.int64),
        ("number", np.int64),
        ("end", np.int64),  # the first game that is not to be played
        ("players", np.int64, (2,)),  # by side
        ("points", np.int64, (2,)),  # match points for a win and for a skunk
        ("turn", np.int64),  # the seat to move
        ("side", np.int64),  # and the side that sits there
        ("move", np.int64),  # a guest's answer
        ("in_deal", np.int64),
        ("deal", np.int64),  # how many this game has had
        ("dealer", np.int64),
        ("moves", np.int64),  # in this game
        ("scores", np.int64, (2,)),
        ("pegged", np.int64, (2,)),  # in this deal's play
        ("pair_wins", np.int64),  # side 0's
        ("pair_margin", np.int64),
        ("totals", np.int64, (TOTALS,)),
        ("views", PACKED_VIEW, (2,)),
        ("kept", np.int8, (2, 4)),
        ("pack", np.int8, (52,)),
        ("chosen", np.int8, (2, _MOST_MOVES)),  # every move of the latest pair of games
    ],
    align=True,
)


def new_game(
    players: Sequence[int], seed: int, games: range, scoring: Scoring = Scoring.WIN
) -> CompiledGame:
    game = np.zeros(1, COMPILED_GAME)[0]
    game["players"], game["seed"] = players, seed
    game["number"], game["end"] = games.start, games.stop
    game["points"] = scoring.points(False), scoring.points(True)
    return game


@kernel
def advance(game: CompiledGame, tables: Tables) -> bool:
    """Play on. True: a guest must put a legal move for `views[turn]` in `move`. False: done."""
    while game.number < game.end:
        if not game.in_deal:
            _deal(game)
        packed = game.views[game.turn]
        packed.my_score, packed.their_score = game.scores[game.turn], game.scores[1 - game.turn]
        game.side = game.turn ^ game.number & 1
        player = game.players[game.side]
        if player != GUEST:
            move = choose(player, packed, tables, draw(~game.seed, game.number << 12 | game.moves))
        elif game.move:
            move, game.move = game.move, 0
        else:
            return True
        game.chosen[game.number & 1, game.moves] = move
        game.moves += 1
        if packed.throwing:
            _throw(game, packed, move)
        elif _lay(game, packed, move):
            _show(game, tables)
        if (game.scores[0] >= _TARGET) | (game.scores[1] >= _TARGET):
            _end_game(game)
    return False


@kernel
def shuffle_deal(pack: NDArray[np.int8], seed: int, number: int, deal: int) -> None:
    shuffle(pack, STARTER + 1, draw(draw(seed, number >> 1), deal))


@inner
def _deal(game: CompiledGame) -> None:
    if game.deal == 0:
        game.scores[0] = game.scores[1] = 0
    shuffle_deal(game.pack, game.seed, game.number, game.deal)
    game.dealer = game.deal & 1
    game.deal += 1
    game.in_deal, game.turn = 1, 0
    game.totals[DEALS] += 1
    for seat in range(2):
        packed = game.views[seat]
        packed.throwing, packed.suited, packed.dealer = 1, 1, seat == game.dealer
        packed.held, packed.against, packed.unseen = 6, 4, WHOLE_PACK
        packed.starter = packed.laid = packed.count = packed.sequence = 0
        packed.thrown[0] = packed.thrown[1] = game.pegged[seat] = 0
        for position in range(6):
            packed.hand[position] = card = game.pack[6 * seat + position]
            packed.unseen -= one_of(card)
        for position in range(8):
            packed.played[position] = packed.mine[position] = 0


@inner
def _throw(game: CompiledGame, packed: PackedView, move: int) -> None:
    kept = thrown = 0
    for position in range(6):
        card, packed.hand[position] = packed.hand[position], 0
        if move >> position & 1:
            packed.thrown[thrown] = card
            thrown += 1
        else:
            packed.hand[kept] = game.kept[game.turn, kept] = card
            kept += 1
    packed.held, packed.throwing = 4, 0
    if game.turn == 0:
        game.turn = 1
        return
    starter = game.pack[STARTER]
    for seat in range(2):
        game.views[seat].starter = starter
        game.views[seat].unseen -= one_of(starter)
    game.scores[game.dealer] += 2 * (rank_of(starter) == JACK)
    game.turn = 1 - game.dealer


@inner
def _can_lay(packed: PackedView) -> bool:
    room = MAX_COUNT - packed.count
    can = False
    for position in range(4):
        can |= (position < packed.held) & (value_of(rank_of(packed.hand[position])) <= room)
    return can


@inner
def _lay(game: CompiledGame, packed: PackedView, move: int) -> bool:
    """Lay a card and pass the turn. True if the show is next."""
    seat = game.turn
    other = game.views[1 - seat]
    card = 0
    for position in range(4):
        card = packed.hand[position] if move >> position == 1 else card
        packed.hand[position] = packed.hand[position + (move >> position <= 1)]
    packed.held -= 1
    packed.played[packed.laid] = other.played[packed.laid] = card
    packed.mine[packed.laid] = 1
    packed.laid = other.laid = packed.laid + 1
    other.unseen -= one_of(card)
    other.against = packed.held

    points = play_points(packed.sequence, packed.count, rank_of(card))
    packed.count = other.count = packed.count + value_of(rank_of(card))
    packed.sequence = other.sequence = packed.sequence << 4 | rank_of(card)
    if _can_lay(other):
        game.turn = 1 - seat
    elif _can_lay(packed):
        packed.against = 0
    else:
        points += packed.count < MAX_COUNT
        packed.count = other.count = packed.sequence = other.sequence = 0
        packed.against = other.held
        game.turn = 1 - seat if other.held else seat
    game.scores[seat] += points
    game.pegged[seat] += points
    return bool(packed.laid == 8)


@inner
def _show(game: CompiledGame, tables: Tables) -> None:
    game.in_deal = 0
    for dealer in range(2):
        seat = game.dealer ^ 1 ^ dealer
        _add(game, seat, PONE_PLAY + 2 * dealer, game.pegged[seat])
    for count in range(PONE_HAND, CRIB + 1, 2):
        if (game.scores[0] >= _TARGET) | (game.scores[1] >= _TARGET):
            return
        seat = game.dealer ^ (count == PONE_HAND)
        if count == CRIB:
            a, b = game.views[0].thrown[0], game.views[0].thrown[1]
            c, d = game.views[1].thrown[0], game.views[1].thrown[1]
        else:
            a, b = game.kept[seat, 0], game.kept[seat, 1]
            c, d = game.kept[seat, 2], game.kept[seat, 3]
        points = show_points(tables, a, b, c, d, game.pack[STARTER], count == CRIB)
        game.scores[seat] += points
        _add(game, seat, count, points)


@inner
def _add(game: CompiledGame, seat: int, total: int, points: int) -> None:
    total += SIDE * (seat ^ game.number & 1)
    game.totals[total] += points
    game.totals[total + 1] += 1


@inner
def _end_game(game: CompiledGame) -> None:
    winner = game.scores[1] >= _TARGET
    game.totals[FIRST_DEALER_WINS] += winner == 0
    side, skunk = winner ^ game.number & 1, int(game.scores[1 - winner] <= _SKUNK_LINE)
    game.totals[SKUNKS + SIDE * side] += skunk
    game.pair_wins += side == 0
    game.pair_margin += game.points[skunk] * (1 - 2 * side)
    if game.number & 1:
        game.totals[LOST_BOTH + game.pair_wins] += 1
        game.totals[MARGIN] += game.pair_margin
        game.totals[SQUARES] += game.pair_margin * game.pair_margin
        game.pair_wins = game.pair_margin = 0
    game.number += 1
    game.in_deal = game.deal = game.moves = 0
