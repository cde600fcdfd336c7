"""Playing each move to the end of the deal on the same hidden cards, and what comes of it."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.compiled.deal import (
    CRIB,
    MOST_SIDES,
    NOBODY,
    CompiledDeal,
    lay,
    reply_to,
    show,
    side_of,
    throw,
    turn_starter,
)
from pegwise.engine.counting import fitting
from pegwise.engine.jit import entry, inner
from pegwise.engine.master.sampling.drawing import draw_deal
from pegwise.engine.master.sampling.tables import SAMPLING_TABLES, SamplingTables
from pegwise.engine.master.sampling.workspace import (
    DRAWN,
    FIGURES,
    LEAD,
    MOST_MOVES,
    PEGGED_OUT,
    PEGS_OUT,
    PLAY,
    PLAYED,
    SKUNK,
    SKUNKED,
    WIN,
    WORKSPACE,
    Workspace,
)
from pegwise.engine.tables import Tables
from pegwise.engine.thinking import otto_card

_SETTLED = 1e-9  # the chance that nobody is home yet


@entry(SAMPLING_TABLES, WORKSPACE, int, int)
def play_out(tables: SamplingTables, work: Workspace, first: int, end: int) -> None:
    """Fill in `found` for these batches. A batch's deals depend only on the view and its number."""
    deals, deal = tables.engine.starters, work.deals[PLAYED]
    for batch in range(first, end):
        for number in range(deals):
            draw_deal(tables, work, batch, number)
            for place in range(MOST_MOVES):
                if work.moves[place]:
                    work.deals[PLAYED] = work.deals[DRAWN]
                    _play(deal, tables.engine, work, work.moves[place])
                    _add_result(deal, tables, work.found[batch, place])
        for place in range(MOST_MOVES):
            for figure in range(FIGURES):
                work.found[batch, place, figure] /= deals


@inner
def _play(deal: CompiledDeal, engine: Tables, work: Workspace, move: int) -> None:
    card = 0
    if deal.throwing:
        throw(deal, engine, move)
        turn_starter(deal, engine)
    else:
        for position in range(4):
            card = work.hand[position] if move >> position == 1 else card
    while deal.turn != NOBODY:
        lay(deal, engine, card or _ottos_card(deal, engine))
        card = 0
    show(deal, engine)


@inner
def _ottos_card(deal: CompiledDeal, engine: Tables) -> int:
    """From what the seat that is to lay can see."""
    seat = deal.turn
    hand, playable = deal.hands[seat], deal.held[seat] & fitting(deal.count)
    best = -(1 << 62)
    if playable & playable - 1:
        unseen, reply = deal.face_down - deal.private[seat], reply_to(deal, engine, seat)
        for position in range(4):
            if playable >> hand[position] & 1:
                best = max(
                    best, otto_card(hand[position], deal.sequence, deal.count, unseen, reply)
                )
    else:
        for position in range(4):
            best = hand[position] if playable >> hand[position] & 1 else best
    return best & 63  # a merit ends with its card


@inner
def _add_result(deal: CompiledDeal, tables: SamplingTables, found: NDArray[np.float64]) -> None:
    engine, mine, theirs = tables.engine, deal.scores[0], deal.scores[1]
    against = -1 / (engine.sides - 1)  # what a point of another side's is to mine
    for seat in range(engine.seats):
        weight = against if side_of(engine, seat) else 1.0
        crib = deal.shown[CRIB] if seat == deal.dealer else 0
        found[PLAY] += weight * deal.pegged[seat]
        found[LEAD] += weight * (deal.pegged[seat] + deal.shown[seat] + crib)
    if deal.winner != NOBODY:
        won = deal.winner == 0
        found[WIN] += won
        found[SKUNK if won else SKUNKED] += min(mine, theirs) <= engine.skunk_line
        found[PEGS_OUT if won else PEGGED_OUT] += deal.counted == 0
        return

    # The race table numbers the sides from the next dealer's.
    me = (-1 - deal.dealer) % engine.sides
    them, third = (me + 1) % engine.sides, (me + 2) % engine.sides
    short, target, past_the_line = tables.short, engine.target, engine.skunk_line + 1
    my_race, their_race = short[me, target - mine], short[them, target - theirs]
    third_race = short[third, target - deal.scores[2] if engine.sides == MOST_SIDES else 0]
    found[WIN] += _home_first(tables, me, my_race, their_race, third_race)
    if theirs < past_the_line:
        behind = short[them, past_the_line - theirs]
        found[SKUNK] += _home_first(tables, me, my_race, behind, third_race)
    if mine < past_the_line:
        behind = short[me, past_the_line - mine]
        found[SKUNKED] += _home_first(tables, them, their_race, behind, third_race)


@inner
def _home_first(
    tables: SamplingTables,
    side: int,
    own: NDArray[np.float64],
    other: NDArray[np.float64],
    third: NDArray[np.float64],
) -> float:
    """The chance that a side makes what it needs while the others are still short."""
    chance = 0.0
    for count in tables.counts[side]:
        if own[count] * other[count] < _SETTLED:
            break
        chance += (own[count] - own[count + 1]) * other[count] * third[count]
    return chance
