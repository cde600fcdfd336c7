"""From a packed view to the deal as far as it is known, and what each other seat may hold."""

import math

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY, CompiledDeal, clear, lay, reply_to, side_of
from pegwise.engine.counting import cards_in, fitting, value_of
from pegwise.engine.jit import entry, inner
from pegwise.engine.master.sampling.tables import SAMPLING_TABLES, SamplingTables, ways_to_draw
from pegwise.engine.master.sampling.workspace import ANY_SUITS, KNOWN, WORKSPACE, Range, Workspace
from pegwise.engine.master.tables import FIRST_SHAPE
from pegwise.engine.packed import PACKED_VIEW, PackedView, one_of, rank_of, suit_of
from pegwise.engine.thinking import otto_card

_ALL_CARDS = (1 << 56) - 16
_UNKNOWN = 1 << 60  # in `held`, the cards not yet seen. It fits only when any card would.

# How likely a card is that Otto would not lay, beside one that he would.
_AS_GOOD = 0.25  # if he thinks it as good
_DOUBT = 0.4  # in points: it is 1/e of that if he thinks it this much worse
_WHIM = 0.01  # and never less than this
_SLIP = 1e-12  # the chance of a Go that should not have been said, so that no range is empty


@entry(PACKED_VIEW, SAMPLING_TABLES, WORKSPACE)
def read_position(packed: PackedView, tables: SamplingTables, work: Workspace) -> None:
    deal, engine = work.deals[KNOWN], tables.engine
    clear(deal, packed.dealer_seat)
    _take_cards(packed, work, deal)
    _retrace(packed, tables, work, deal)
    deal.throwing, deal.suited, deal.turn, deal.winner = packed.throwing, packed.suited, 0, NOBODY
    deal.scores[0], deal.scores[1] = packed.my_score, packed.their_score
    deal.scores[2] = packed.third_score
    work.stream, work.unseen = draw(work.hidden, packed.sequence), packed.unseen
    for card in range(4, 56):
        work.pack[work.in_pack] = card
        work.in_pack += work.hidden >> card & 1
    for seat in range(engine.seats):
        own = int(side_of(engine, seat) == side_of(engine, deal.dealer))
        if seat:
            _weigh_hands(tables, work, seat, own)
        if seat or not (packed.throwing or packed.thrown[0]):
            _weigh_throws(tables, work, work.throws[seat], own)


@inner
def _take_cards(packed: PackedView, work: Workspace, deal: CompiledDeal) -> None:
    """Take what he has seen from the pack. A card with no suit is given one that is left."""
    work.hidden = _ALL_CARDS
    for position in range(packed.held):
        work.hand[position] = _take(work, packed.hand[position])
    for place in range(2):
        deal.crib[place] = _take(work, packed.thrown[place])
        deal.private[0] += one_of(deal.crib[place]) if deal.crib[place] else 0
    deal.starter = _take(work, packed.starter)
    deal.face_down -= one_of(deal.starter) if deal.starter else 0
    for bare in range(2):
        for index in range(packed.laid):
            if packed.bare >> index & 1 == bare:  # their suits vary, lest they look like a flush
                deal.played[index] = _take(work, packed.played[index] + bare * (index % 3))


@inner
def _take(work: Workspace, card: int) -> int:
    for _ in range(4 if card else 0):
        if work.hidden >> card & 1:
            work.hidden ^= 1 << card
            break
        card = 4 * rank_of(card) + (suit_of(card) + 1) % 4
    return card


@inner
def _retrace(
    packed: PackedView, tables: SamplingTables, work: Workspace, deal: CompiledDeal
) -> None:
    """Hand out the known cards, and lay again those that were laid, noting each turn and Go."""
    engine = tables.engine
    for index in range(packed.laid):
        _give(deal, packed.laid_by[index], deal.played[index])
    for position in range(packed.held):
        _give(deal, 0, work.hand[position])
    for seat in range(1, engine.seats):
        deal.held[seat] |= 0 if deal.hands[seat, engine.kept - 1] else _UNKNOWN
    deal.winner = 0  # so that nothing is pegged
    for index in range(packed.laid):
        turn, card, deal.turn = work.turns[index], deal.played[index], packed.laid_by[index]
        turn.sequence, turn.count, turn.face_down = deal.sequence, deal.count, deal.face_down
        turn.reply = reply_to(deal, engine, deal.turn)
        lay(deal, engine, card)
        for seat in range(engine.seats):
            if deal.stuck >> seat & 1 or not deal.count:
                work.ruled_out[seat] |= fitting(turn.count + value_of(rank_of(card)))
    for seat in range(engine.seats):
        deal.held[seat] &= ~_UNKNOWN
        deal.pegged[seat] = 0


@inner
def _give(deal: CompiledDeal, seat: int, card: int) -> None:
    position = 0
    while deal.hands[seat, position]:
        position += 1
    deal.hands[seat, position] = card
    deal.held[seat] |= 1 << card
    deal.private[seat] += one_of(card)


@inner
def _weigh_throws(tables: SamplingTables, work: Workspace, throws: Range, own: int) -> None:
    throws.size = tables.engine.thrown
    for shape in range(FIRST_SHAPE[throws.size], FIRST_SHAPE[throws.size + 1]):
        ways = ways_to_draw(tables, shape, work.unseen)
        _add(throws, shape, ANY_SUITS, ways * tables.habits[own, shape])


@inner
def _weigh_hands(tables: SamplingTables, work: Workspace, seat: int, own: int) -> None:
    """By the ways to be dealt each, how often it is kept, and how it fits what they have laid."""
    deal, hands = work.deals[KNOWN], work.hands[seat]
    laid, hands.size = deal.hands[seat], tables.engine.kept
    suits = 15 if deal.suited else 0  # a bit for each that their hand could be a flush of
    for position in range(tables.engine.kept):
        if laid[position]:
            hands.size -= 1
            suits &= 1 << suit_of(laid[position])
    for shape in range(FIRST_SHAPE[hands.size], FIRST_SHAPE[hands.size + 1]):
        ways, ranks = ways_to_draw(tables, shape, work.unseen), tables.ranks[shape]
        if not ways:
            continue
        held = clubs = 0
        for place in range(4 - hands.size, 4):
            held += 1 << 4 * ranks[place]
            clubs |= 1 << 4 * ranks[place]
        fit = _SLIP if clubs & work.ruled_out[seat] else _fit(work, seat, held)
        # A shape's empty places come first, and so do the cards that they have laid.
        a, b = ranks[0] + rank_of(laid[0]), ranks[1] + rank_of(laid[1])
        keep = tables.engine.shape[a, b, ranks[2] + rank_of(laid[2]), ranks[3] + rank_of(laid[3])]
        _add(hands, shape, ANY_SUITS, fit * ways * tables.habits[own, keep])
        for suit in range(4 if held == clubs else 0):
            if suits >> suit & 1 and not clubs << suit & ~work.hidden:
                more = tables.flush_habits[own, keep] - tables.habits[own, keep]
                _add(hands, shape, suit, fit * more)


@inner
def _fit(work: Workspace, seat: int, held: int) -> float:
    """How likely this seat's cards were to be laid, if it still holds these ranks."""
    deal, fit = work.deals[KNOWN], 1.0
    for index in range(deal.laid - 1, -1, -1):
        if deal.laid_by[index] != seat:
            continue
        turn, card = work.turns[index], 4 * rank_of(deal.played[index])
        held += one_of(card)
        unseen, choices = turn.face_down - held, held & fitting(turn.count)
        merit = best = otto_card(card, turn.sequence, turn.count, unseen, turn.reply)
        for other in range(4, 56, 4):
            if choices >> other & 15 and other != card:
                best = max(best, otto_card(other, turn.sequence, turn.count, unseen, turn.reply))
        if best > merit:
            worse = ((best >> 6) - (merit >> 6)) / cards_in(unseen)
            fit *= _WHIM + _AS_GOOD * math.exp(-worse / _DOUBT)
    return fit


@inner
def _add(cards: Range, shape: int, suit: int, weight: float) -> None:
    if weight > 0:
        place = cards.entries
        cards.totals[place] = weight + (cards.totals[place - 1] if place else 0.0)
        cards.shapes[place], cards.suits[place] = shape, suit
        cards.entries += 1
