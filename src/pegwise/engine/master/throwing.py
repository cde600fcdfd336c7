"""Which two cards to throw."""

from pegwise.engine.counting import shape_of
from pegwise.engine.jit import kernel
from pegwise.engine.master.book import FOURS, GAME, PEGGED, RANKS, Book
from pegwise.engine.master.desk import PLAYED, SHOWN, Desk
from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import begin, search
from pegwise.engine.master.show import (
    CRIB,
    CRIB_FLUSH,
    MY_HAND,
    THEIR_HAND,
    Keep,
    add_show,
    add_suits,
    clear,
    count_ranks,
    my_hand,
    weigh_endings,
)
from pegwise.engine.sight import Sight, rank_of, suit_of
from pegwise.rules.cards import JACK

_STARTERS = 46
_HEELS = 2
_DECIDED = 0.003  # with this chance of losing or winning, a search would change little
_CONTENDING = 0.1  # a keep that seems this far behind the best may yet be better


@kernel
def weigh_throws(sight: Sight, book: Book, desk: Desk) -> None:
    """Fill `desk.merit`, `desk.crib` and `desk.play` for each way to split my six cards."""
    expect(sight, book, desk)
    count_ranks(book, desk, desk.hands, 0, 0)
    desk.starter = 0
    best = 0.0
    for split in range(book.engine.splits):
        _weigh_split(sight, book, desk, split, False)
        best = max(best, desk.merit[split])

    # In the last holes nobody plays for average points, so search each contender's play afresh.
    near_home = max(sight.my_score, sight.their_score) >= GAME - book.last_holes
    if near_home and _DECIDED < best < 1 - _DECIDED:
        for split in range(book.engine.splits):
            if desk.merit[split] > best - _CONTENDING:
                _weigh_split(sight, book, desk, split, True)


@kernel
def _weigh_split(sight: Sight, book: Book, desk: Desk, split: int, searching: bool) -> None:
    hand, places = sight.hand, book.engine.split[split]
    keep = int(hand[places[0]]), int(hand[places[1]]), int(hand[places[2]]), int(hand[places[3]])
    throw = int(hand[places[4]]), int(hand[places[5]])
    shape = shape_of(book.engine, *keep)
    count_ranks(book, desk, desk.cribs, book.plus[rank_of(throw[0]), rank_of(throw[1])], 0)
    merit = crib = 0.0
    for heels in (0, _HEELS):
        for rank in range(1, RANKS):
            if desk.unseen[rank] and (rank == JACK) == (heels > 0):
                crib += _add_starter(sight, book, desk, keep, throw, rank)
        desk.my_need = GAME - sight.my_score - heels * sight.dealer
        desk.their_need = GAME - sight.their_score - heels * (1 - sight.dealer)
        # A jack is seldom turned, and gets a search of its own only when that is a short one.
        if searching and (not heels or max(desk.my_need, desk.their_need) <= book.last_holes):
            chance = weigh_endings(book, desk, sight.dealer, PLAYED, PLAYED)
            begin(desk, shape, sight.dealer)
            merit += chance * search(book, desk)
        else:
            chance = weigh_endings(book, desk, sight.dealer, PEGGED, PEGGED)
            merit += chance * _usual_play(book, desk, sight.dealer, shape)
    desk.merit[split], desk.crib[split] = merit, crib
    desk.play[split] = book.net_play[sight.dealer, shape - FOURS]


@kernel
def _is_dealt(sight: Sight, card: int) -> bool:
    dealt = False
    for place in range(sight.held):
        dealt |= sight.hand[place] == card
    return dealt


@kernel
def _add_starter(
    sight: Sight, book: Book, desk: Desk, keep: Keep, throw: tuple[int, int], rank: int
) -> float:
    """Add the show with a starter of this rank. Returns its part of the average crib."""
    counts = desk.counts
    clear(counts[MY_HAND])
    rank_chance = desk.unseen[rank] / _STARTERS
    jack_hidden = nob_thrown = crib_flush = flush = 0.0
    if sight.suited:
        flush, share = book.flush, 1 / desk.unseen[rank]
        for suit in range(4):
            if not _is_dealt(sight, 4 * rank + suit):
                nob = 4 * JACK + suit
                counts[MY_HAND, my_hand(sight, book, keep, 4 * rank + suit)] += 1 / _STARTERS
                jack_hidden += share * (rank != JACK and not _is_dealt(sight, nob))
                nob_thrown += share * (throw[0] == nob or throw[1] == nob)
                crib_flush += share * CRIB_FLUSH * (suit_of(throw[0]) == suit_of(throw[1]) == suit)
    else:
        counts[MY_HAND, my_hand(sight, book, keep, 4 * rank)] = rank_chance
    nob_each = jack_hidden / (_STARTERS - 1)  # that any one card of theirs is the nob
    add_suits(counts[THEIR_HAND], desk.hands[rank], 4 * nob_each, 0.8 * flush, 0.2 * flush)
    add_suits(counts[CRIB], desk.cribs[rank], nob_thrown + 2 * nob_each, 0.0, crib_flush)
    add_show(desk, sight.dealer)
    crib = 0.0
    for points in range(SHOWN):
        crib += points * counts[CRIB, points]
    return float(rank_chance * crib)


@kernel
def _usual_play(book: Book, desk: Desk, dealer: int, shape: int) -> float:
    """The worth of a keep whose play goes as it does when both play for points."""
    if min(desk.my_need, desk.their_need) <= 0:
        return 1.0 if desk.my_need <= 0 else 0.0
    worth = 0.0
    for mine in range(PEGGED):
        for theirs in range(PEGGED):
            chance = book.outcomes[dealer, shape - FOURS, mine, theirs]
            if theirs < desk.their_need:
                worth += chance * (desk.ending[mine, theirs] if mine < desk.my_need else 1.0)
            elif mine >= desk.my_need:  # the table does not say who got there first
                worth += chance / 2
    return worth
