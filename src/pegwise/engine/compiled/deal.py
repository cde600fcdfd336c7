"""One deal of any game: the throws, the play and the show, and what a seat may see of them.

A set of cards is a number with bit `card` set for each. The scores stop when a side is home, but
the deal can still be played to its end.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import fitting, play_points, shape_of, show_points, value_of
from pegwise.engine.jit import inlined, inner, kernel
from pegwise.engine.packed import MOST_LAID, WHOLE_PACK, PackedView, one_of, rank_of
from pegwise.engine.tables import Tables
from pegwise.rules.cards import JACK
from pegwise.rules.scoring import HEELS, MAX_COUNT

NOBODY = -1
MOST_SEATS, MOST_SIDES = 4, 3

CompiledDeal: TypeAlias = Any
DEAL = np.dtype(
    [
        ("dealer", np.int64),
        ("turn", np.int64),  # NOBODY once the play is over
        ("throwing", np.int64),
        ("suited", np.int64),  # 0 if flushes and nobs are not to be counted
        ("winner", np.int64),  # a side, or NOBODY
        ("scores", np.int64, (MOST_SIDES,)),  # by side; the winner's may be past the target
        ("starter", np.int64),  # it lies face down until everyone has thrown
        ("count", np.int64),
        ("sequence", np.int64),  # as in a packed view
        ("stuck", np.int64),  # a bit for each seat that can lay no more in this count
        ("laid", np.int64),
        ("face_down", np.int64),  # how many of each rank have not been shown, at bit 4 * rank
        ("private", np.int64, (MOST_SEATS,)),  # and how many of those each seat has seen
        ("held", np.int64, (MOST_SEATS,)),  # a set of cards
        ("pegged", np.int16, (MOST_SEATS,)),  # in the play
        ("shown", np.int16, (MOST_SEATS + 1,)),  # the points of each hand; the crib's are last
        ("counted", np.int16),  # how many of those were counted before the game was won
        ("hands", np.int8, (MOST_SEATS, 8)),  # as dealt, and after a throw as kept
        ("crib", np.int8, (4,)),  # each seat's throw in turn, then any card from the pack
        ("played", np.int8, (MOST_LAID,)),
        ("laid_by", np.int8, (MOST_LAID,)),
    ],
    align=True,
)
CRIB = MOST_SEATS  # its place in `shown`


@inlined
def left_of(tables: Tables, seat: int) -> int:
    return seat + 1 if seat + 1 < tables.seats else 0


@inlined
def side_of(tables: Tables, seat: int) -> int:
    return seat if seat < tables.sides else seat - int(tables.sides)


@inner
def clear(deal: CompiledDeal, dealer: int) -> None:
    """Take up the cards. The scores stay."""
    deal.dealer, deal.face_down = dealer, WHOLE_PACK
    deal.count = deal.sequence = deal.stuck = deal.laid = deal.counted = 0
    for seat in range(MOST_SEATS):
        deal.private[seat] = deal.held[seat] = deal.pegged[seat] = deal.crib[seat] = 0
        for position in range(8):
            deal.hands[seat, position] = 0
    for index in range(MOST_LAID):
        deal.played[index] = deal.laid_by[index] = 0


@inner
def deal_from(deal: CompiledDeal, tables: Tables, pack: NDArray[np.int8], dealer: int) -> None:
    """The pack has each seat's cards in turn, then any card for the crib, then the starter."""
    clear(deal, dealer)
    deal.turn, deal.throwing, deal.suited = 0, 1, 1
    for seat in range(tables.seats):
        for position in range(tables.dealt):
            deal.hands[seat, position] = card = pack[seat * tables.dealt + position]
            deal.held[seat] |= 1 << card
            deal.private[seat] += one_of(card)
    deal.crib[3] = pack[tables.seats * tables.dealt]  # a throw may take its place
    deal.starter = pack[tables.used - 1]


@inner
def throw(deal: CompiledDeal, tables: Tables, move: int) -> None:
    """The seats throw in the order of their numbers."""
    seat, kept = deal.turn, 0
    place = seat * tables.thrown
    for position in range(tables.dealt):
        card, deal.hands[seat, position] = deal.hands[seat, position], 0
        if move >> position & 1:
            deal.crib[place] = card
            deal.held[seat] ^= 1 << card
            place += 1
        else:
            deal.hands[seat, kept] = card
            kept += 1
    deal.turn += 1
    if deal.turn == tables.seats:
        turn_starter(deal, tables)


@inner
def turn_starter(deal: CompiledDeal, tables: Tables) -> None:
    deal.throwing, deal.turn = 0, left_of(tables, deal.dealer)
    deal.face_down -= one_of(deal.starter)
    if rank_of(deal.starter) == JACK:
        _peg(deal, tables, deal.dealer, HEELS)


@inner
def lay(deal: CompiledDeal, tables: Tables, card: int) -> None:
    """Peg the card, and the go if nobody can follow it, and pass the turn."""
    seat = turn = deal.turn
    deal.held[seat] ^= 1 << card
    deal.private[seat] -= one_of(card)
    deal.face_down -= one_of(card)
    deal.played[deal.laid], deal.laid_by[deal.laid] = card, seat
    deal.laid += 1
    points = play_points(deal.sequence, deal.count, rank_of(card))
    deal.count += value_of(rank_of(card))
    deal.sequence = deal.sequence << 4 | rank_of(card)

    fits = fitting(deal.count)
    for _ in range(tables.seats):
        turn = left_of(tables, turn)
        if deal.held[turn] & fits:
            break
        deal.stuck |= 1 << turn
    else:
        points += deal.count < MAX_COUNT
        deal.count = deal.sequence = deal.stuck = 0
        turn = NOBODY if tables.one_count else _next_to_lay(deal, tables, seat)
    deal.turn = turn
    deal.pegged[seat] += points
    _peg(deal, tables, seat, points)


@inner
def _next_to_lay(deal: CompiledDeal, tables: Tables, seat: int) -> int:
    """The first from this seat's left that has cards and has not said Go."""
    for _ in range(tables.seats):
        seat = left_of(tables, seat)
        if deal.held[seat] and not deal.stuck >> seat & 1:
            return seat
    return NOBODY


@inner
def reply_to(deal: CompiledDeal, tables: Tables, seat: int) -> int:
    """As `reply` in this seat's packed view."""
    replying = _next_to_lay(deal, tables, seat)
    if replying in (seat, NOBODY):
        return 0
    return -1 if side_of(tables, replying) == side_of(tables, seat) else 1


@inner
def show(deal: CompiledDeal, tables: Tables) -> None:
    seat = deal.dealer
    for _ in range(tables.seats):
        seat = left_of(tables, seat)
        deal.shown[seat] = _count(deal, tables, seat, deal.hands[seat], False)
    deal.shown[CRIB] = _count(deal, tables, seat, deal.crib, True)


@inner
def _count(
    deal: CompiledDeal, tables: Tables, seat: int, cards: NDArray[np.int8], crib: bool
) -> int:
    a, b, c, d = cards[0], cards[1], cards[2], cards[3]
    if deal.suited:
        points = show_points(tables, a, b, c, d, deal.starter, crib)
    else:
        points = tables.points[shape_of(tables, a, b, c, d), rank_of(deal.starter)]
    deal.counted += deal.winner == NOBODY
    _peg(deal, tables, seat, points)
    return points


@inner
def _peg(deal: CompiledDeal, tables: Tables, seat: int, points: int) -> None:
    if deal.winner == NOBODY:
        side = side_of(tables, seat)
        deal.scores[side] += points
        if deal.scores[side] >= tables.target:
            deal.winner = side


@kernel
def look(deal: CompiledDeal, tables: Tables, seat: int, packed: PackedView) -> None:
    """Fill `packed` with what this seat may see, and nothing else."""
    seats, left = tables.seats, left_of(tables, seat)
    packed.throwing, packed.suited, packed.bare = deal.throwing, 1, 0
    packed.dealer = side_of(tables, deal.dealer) == side_of(tables, seat)
    packed.dealer_seat = deal.dealer - seat + (seats if deal.dealer < seat else 0)
    packed.my_score = deal.scores[side_of(tables, seat)]
    packed.their_score = deal.scores[side_of(tables, left)]
    packed.third_score = deal.scores[left_of(tables, left)] if tables.sides == MOST_SIDES else 0
    packed.starter = 0 if deal.throwing else deal.starter
    packed.count, packed.sequence, packed.laid = deal.count, deal.sequence, deal.laid
    packed.unseen = deal.face_down - deal.private[seat]
    packed.reply = reply_to(deal, tables, seat)

    held = 0
    for position in range(8):
        packed.hand[position] = 0
    for position in range(tables.dealt):  # the first place after the hand is written last, with 0
        card = deal.hands[seat, position]
        holds = deal.held[seat] >> card & 1
        packed.hand[held] = card * holds
        held += holds
    packed.held = held
    for place in range(2):
        thrown = held < tables.dealt and place < tables.thrown
        packed.thrown[place] = deal.crib[seat * tables.thrown + place] if thrown else 0
    for index in range(deal.laid):
        by = deal.laid_by[index] - seat
        packed.played[index] = deal.played[index]
        packed.laid_by[index] = by + seats if by < 0 else by
    for index in range(deal.laid, MOST_LAID):
        packed.played[index] = packed.laid_by[index] = 0
