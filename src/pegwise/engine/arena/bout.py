"""Six-card games in compiled code, as a loop that can stop for a guest's move and go on.

Games are numbered. Games 2n and 2n + 1 have the same deals; seat 0 deals first, and side 0 sits
there in the even game. A player is handed its own seat's sight and nothing else.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.chance import draw, shuffle
from pegwise.engine.counting import play_points, show_points, value_of
from pegwise.engine.jit import kernel
from pegwise.engine.sight import SIGHT, WHOLE_PACK, Sight, one_of, rank_of
from pegwise.engine.tables import Tables
from pegwise.engine.thinking import choose
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import SIX_CARD

GUEST = -1  # a player that `thinking.choose` does not know
STARTER = 12  # its place in the pack, after six cards for each seat
_TARGET = SIX_CARD.target

# The tally. Each of the last five has its points at that index and how often it was counted next.
LOST_BOTH, SPLIT, WON_BOTH, FIRST_DEALER_WINS, DEALS = range(5)
PONE_HAND, DEALER_HAND, CRIB, PONE_PLAY, DEALER_PLAY = range(5, 15, 2)
TALLY_SIZE = 15

Bout: TypeAlias = Any
BOUT = np.dtype(
    [
        ("seed", np.int64),
        ("game", np.int64),
        ("end", np.int64),  # the first game that is not to be played
        ("players", np.int64, (2,)),  # by side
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
        ("tally", np.int64, (TALLY_SIZE,)),
        ("sights", SIGHT, (2,)),
        ("kept", np.int8, (2, 4)),
        ("pack", np.int8, (52,)),
    ],
    align=True,
)


def new_bout(players: Sequence[int], seed: int, games: range) -> Bout:
    bout = np.zeros(1, BOUT)[0]
    bout["players"], bout["seed"] = players, seed
    bout["game"], bout["end"] = games.start, games.stop
    return bout


@kernel
def advance(bout: Bout, tables: Tables) -> bool:
    """Play on. True: a guest must put a legal move for `sights[turn]` in `move`. False: done."""
    while bout.game < bout.end:
        if not bout.in_deal:
            _deal(bout)
        sight = bout.sights[bout.turn]
        sight.my_score, sight.their_score = bout.scores[bout.turn], bout.scores[1 - bout.turn]
        bout.side = bout.turn ^ bout.game & 1
        player = bout.players[bout.side]
        if player != GUEST:
            move = choose(player, sight, tables, draw(~bout.seed, bout.game << 12 | bout.moves))
        elif bout.move:
            move, bout.move = bout.move, 0
        else:
            return True
        bout.moves += 1
        if sight.throwing:
            _throw(bout, sight, move)
        elif _lay(bout, sight, move):
            _show(bout, tables)
        if (bout.scores[0] >= _TARGET) | (bout.scores[1] >= _TARGET):
            _end_game(bout)
    return False


@kernel
def _deal(bout: Bout) -> None:
    if bout.deal == 0:
        bout.scores[0] = bout.scores[1] = 0
    shuffle(bout.pack, STARTER + 1, draw(draw(bout.seed, bout.game >> 1), bout.deal))
    bout.dealer = bout.deal & 1
    bout.deal += 1
    bout.in_deal, bout.turn = 1, 0
    bout.tally[DEALS] += 1
    for seat in range(2):
        sight = bout.sights[seat]
        sight.throwing, sight.suited, sight.dealer = 1, 1, seat == bout.dealer
        sight.held, sight.against, sight.unseen = 6, 4, WHOLE_PACK
        sight.starter = sight.laid = sight.count = sight.sequence = 0
        sight.thrown[0] = sight.thrown[1] = bout.pegged[seat] = 0
        for position in range(6):
            sight.hand[position] = card = bout.pack[6 * seat + position]
            sight.unseen -= one_of(card)
        for position in range(8):
            sight.played[position] = sight.mine[position] = 0


@kernel
def _throw(bout: Bout, sight: Sight, move: int) -> None:
    kept = thrown = 0
    for position in range(6):
        card, sight.hand[position] = sight.hand[position], 0
        if move >> position & 1:
            sight.thrown[thrown] = card
            thrown += 1
        else:
            sight.hand[kept] = bout.kept[bout.turn, kept] = card
            kept += 1
    sight.held, sight.throwing = 4, 0
    if bout.turn == 0:
        bout.turn = 1
        return
    starter = bout.pack[STARTER]
    for seat in range(2):
        bout.sights[seat].starter = starter
        bout.sights[seat].unseen -= one_of(starter)
    bout.scores[bout.dealer] += 2 * (rank_of(starter) == JACK)
    bout.turn = 1 - bout.dealer


@kernel
def _can_lay(sight: Sight) -> bool:
    room = MAX_COUNT - sight.count
    can = False
    for position in range(4):
        can |= (position < sight.held) & (value_of(rank_of(sight.hand[position])) <= room)
    return can


@kernel
def _lay(bout: Bout, sight: Sight, move: int) -> bool:
    """Lay a card and pass the turn. True if the show is next."""
    seat = bout.turn
    other = bout.sights[1 - seat]
    card = 0
    for position in range(4):
        card = sight.hand[position] if move >> position == 1 else card
        sight.hand[position] = sight.hand[position + (move >> position <= 1)]
    sight.held -= 1
    sight.played[sight.laid] = other.played[sight.laid] = card
    sight.mine[sight.laid] = 1
    sight.laid = other.laid = sight.laid + 1
    other.unseen -= one_of(card)
    other.against = sight.held

    points = play_points(sight.sequence, sight.count, rank_of(card))
    sight.count = other.count = sight.count + value_of(rank_of(card))
    sight.sequence = other.sequence = sight.sequence << 4 | rank_of(card)
    if _can_lay(other):
        bout.turn = 1 - seat
    elif _can_lay(sight):
        sight.against = 0
    else:
        points += sight.count < MAX_COUNT
        sight.count = other.count = sight.sequence = other.sequence = 0
        sight.against = other.held
        bout.turn = 1 - seat if other.held else seat
    bout.scores[seat] += points
    bout.pegged[seat] += points
    return bool(sight.laid == 8)


@kernel
def _show(bout: Bout, tables: Tables) -> None:
    bout.in_deal = 0
    for dealer in range(2):
        bout.tally[PONE_PLAY + 2 * dealer] += bout.pegged[bout.dealer ^ 1 ^ dealer]
        bout.tally[PONE_PLAY + 2 * dealer + 1] += 1
    for count in range(PONE_HAND, CRIB + 1, 2):
        if (bout.scores[0] >= _TARGET) | (bout.scores[1] >= _TARGET):
            return
        seat = bout.dealer ^ (count == PONE_HAND)
        if count == CRIB:
            a, b = bout.sights[0].thrown[0], bout.sights[0].thrown[1]
            c, d = bout.sights[1].thrown[0], bout.sights[1].thrown[1]
        else:
            a, b = bout.kept[seat, 0], bout.kept[seat, 1]
            c, d = bout.kept[seat, 2], bout.kept[seat, 3]
        points = show_points(tables, a, b, c, d, bout.pack[STARTER], count == CRIB)
        bout.scores[seat] += points
        bout.tally[count] += points
        bout.tally[count + 1] += 1


@kernel
def _end_game(bout: Bout) -> None:
    winner = bout.scores[1] >= _TARGET
    bout.tally[FIRST_DEALER_WINS] += winner == 0
    bout.pair_wins += winner == bout.game & 1
    if bout.game & 1:
        bout.tally[LOST_BOTH + bout.pair_wins] += 1
        bout.pair_wins = 0
    bout.game += 1
    bout.in_deal = bout.deal = bout.moves = 0
