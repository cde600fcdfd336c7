"""Drawing the hidden cards, each way about as often as it is likely."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw
from pegwise.engine.jit import inner
from pegwise.engine.master.sampling.tables import SUIT_LOTS, SamplingTables
from pegwise.engine.master.sampling.workspace import ANY_SUITS, DRAWN, KNOWN, Range, Workspace
from pegwise.engine.packed import one_of

_TRIES = 200  # after so many, a card may be in two places, which only blurs one deal
# Steps round a circle that spread a batch's deals evenly, one for each seat's hand and throw.
_STEPS = (0.618034, 0.414214, 0.732051, 0.236068, 0.645751, 0.316625, 0.605551, 0.123106)
_WHOLE = 2.0**63  # a draw is less than this


@inner
def draw_deal(tables: SamplingTables, work: Workspace, batch: int, number: int) -> None:
    """Fill in the DRAWN deal. A batch turns each starter in turn, which takes out their luck."""
    work.deals[DRAWN] = work.deals[KNOWN]
    deal, engine, stream = work.deals[DRAWN], tables.engine, draw(work.stream, batch)
    left, luck = work.hidden, draw(stream, len(_STEPS) + 1 + number)
    if not deal.starter:
        deal.starter = work.pack[(draw(stream, len(_STEPS)) // 2 + number) % work.in_pack]
        deal.face_down -= 0 if deal.throwing else one_of(deal.starter)
        left ^= 1 << deal.starter
    for part in range(2 * engine.seats):
        throwing = part >= engine.seats
        seat = part - engine.seats if throwing else part
        choices = work.throws[seat] if throwing else work.hands[seat]
        if not choices.size:
            continue
        first = engine.kept - choices.size
        cards = deal.crib[seat * engine.thrown :] if throwing else deal.hands[seat, first:]
        spot = draw(stream, part) / _WHOLE + number * _STEPS[part]
        drawn = _draw_cards(tables, work, choices, left, spot - int(spot), draw(luck, part), cards)
        left &= ~drawn
        deal.held[seat] |= 0 if throwing else drawn
        for place in range(choices.size):
            deal.private[seat] += one_of(cards[place])
    attempt = len(_STEPS)
    while engine.seats * engine.thrown < 4 and not left >> deal.crib[3] & 1:  # one from the pack
        deal.crib[3], attempt = 4 + draw(luck, attempt) % 52, attempt + 1


@inner
def _draw_cards(
    tables: SamplingTables,
    work: Workspace,
    choices: Range,
    left: int,
    spot: float,
    luck: int,
    cards: NDArray[np.int8],
) -> int:
    """Write them to `cards`, and return their set. The first try is `spot` through the weights."""
    drawn = 0
    for attempt in range(_TRIES):
        entry = _entry_at(choices, spot)
        ranks, drawn, lots = tables.ranks[choices.shapes[entry]], 0, draw(luck, 2 * attempt)
        for place in range(choices.size):
            first, suit = 4 * ranks[3 - place], choices.suits[entry]
            if suit == ANY_SUITS:
                lot = (lots >> 12 * place & 4095) * SUIT_LOTS >> 12
                suit = tables.suits[(work.hidden & ~drawn) >> first & 15, lot]
            cards[place] = first + suit
            drawn |= 1 << first + suit
        if not drawn & ~left:
            break
        spot = draw(luck, 2 * attempt + 1) / _WHOLE
    return drawn


@inner
def _entry_at(choices: Range, spot: float) -> int:
    weight, low, span = spot * choices.totals[choices.entries - 1], 0, choices.entries
    while span > 1:
        half = span >> 1
        low += half * (choices.totals[low + half - 1] <= weight)
        span -= half
    return low
