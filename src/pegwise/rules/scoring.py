"""The readable scorer: every point with its kind and its cards."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from itertools import combinations
from operator import attrgetter, itemgetter
from typing import Any

from pegwise.rules.cards import JACK, SUITS, Card, Cards, check_one_pack, count_of, without
from pegwise.rules.errors import IllegalError

MAX_COUNT = 31
BEST_HAND = 29
HEELS = 2  # to the dealer, when the starter is a jack

_ORDER = attrgetter("order")


class Kind(StrEnum):
    FIFTEEN = "fifteen"
    PAIR = "pair"
    RUN = "run"
    FLUSH = "flush"
    NOB = "nob"
    HEELS = "heels"
    THIRTY_ONE = "thirty-one"
    GO = "go"
    LAST_CARD = "last card"
    HEAD_START = "head start"
    OVERCLAIM = "overclaim"
    MUGGINS = "muggins"
    STATED = "stated"  # what a record gives for a count whose cards were not all seen


@dataclass(frozen=True, slots=True)
class Score:
    """One combination. In the play, three or four of a rank are one `pair` worth 6 or 12."""

    kind: Kind
    cards: Cards
    points: int


Scores = tuple[Score, ...]
_Pick = Callable[[Sequence[Any]], tuple[Any, ...]]  # takes certain places from a sorted hand
_Set = tuple[Kind, _Pick, int]


def total(scores: Iterable[Score]) -> int:
    points = 0
    for score in scores:
        points += score.points
    return points


def score_hand(hand: Iterable[Card], starter: Card | None = None, *, crib: bool = False) -> Scores:
    """Count a hand (four cards, or three in five-card) or a crib, in the order players say it."""
    hand = tuple(hand)
    if len(hand) != 4 and (crib or len(hand) != 3):
        holds = "A crib is four cards" if crib else "A hand is four cards (three in five-card)"
        raise IllegalError(f"{holds} besides the starter, not {len(hand)}.")
    check_one_pack((*hand, starter) if starter else hand)
    return score_shown(hand, starter, crib)


def score_shown(hand: Cards, starter: Card | None, crib: bool) -> Scores:
    """The same, for cards that are known to come from one pack."""
    cards = [*hand, starter] if starter else [*hand]
    cards.sort(key=_ORDER)
    if not cards[-1].known:
        raise IllegalError("Cards that are not all known cannot be counted.")
    values, ranks = _shape(cards)
    scores: Scores = ()
    for kind, pick, points in _fifteens(values) + _pairs_and_runs(ranks):
        scores += (Score(kind, pick(cards), points),)
    return scores + _flush(hand, starter, crib) + _nob(hand, starter)


def possible_counts(hand: Cards, starter: Card, crib: bool) -> dict[int, Scores]:
    """What the cards may be worth, least first: missing suits can hide a flush or a nob."""
    plain = score_shown(hand, starter, crib)
    counts = {total(plain): plain}
    if all(card.suit for card in (*hand, starter)):
        return counts
    by_rank = tuple(score for score in plain if score.kind not in (Kind.FLUSH, Kind.NOB))
    jacks = tuple(card for card in hand if card.rank == JACK)
    for suit in starter.suit or SUITS:
        turned = Card(starter.rank, suit)
        hands = [tuple(Card(card.rank, card.suit or flush) for card in hand) for flush in SUITS]
        if Card(JACK) in jacks:
            hands.append((Card(JACK, suit), *without(hand, [Card(JACK)])))
        for suited in hands:
            named = [card for card in (*suited, turned) if card.suit]
            if len(set(named)) == len(named):
                # The suits are only supposed, so the scores name the cards as they were given.
                flush = _flush(suited, turned, crib)
                scores = (
                    *by_rank,
                    *(replace(one, cards=(*hand, starter)[: one.points]) for one in flush),
                    *(replace(one, cards=jacks[:1]) for one in _nob(suited, turned)),
                )
                counts.setdefault(total(scores), scores)
    return dict(sorted(counts.items()))


def score_play(sequence: Sequence[Card]) -> Scores:
    """What the last card of one count scores, without the go."""
    cards = tuple(sequence)
    return score_last(cards, count_of(cards))


def score_last(cards: Cards, count: int) -> Scores:
    """The same, for a caller that has kept the count."""
    if count > MAX_COUNT:
        raise IllegalError(f"The {cards[-1].name} would make {count}; the count never passes 31.")
    scores: Scores = ()
    if count == 15:
        scores = (Score(Kind.FIFTEEN, cards, 2),)
    elif count == MAX_COUNT:
        scores = (Score(Kind.THIRTY_ONE, cards, 2),)
    if (laid := len(cards)) < 2:
        return scores
    apart = abs(cards[-1].rank - cards[-2].rank)
    if not apart:
        size = 2
        while size < laid and cards[-size - 1].rank == cards[-1].rank:
            size += 1
        return (*scores, Score(Kind.PAIR, cards[-size:], size * (size - 1)))
    if laid > 2 and apart < laid and (size := _latest_run(cards)):
        return (*scores, Score(Kind.RUN, cards[-size:], size))
    return scores


def _latest_run(cards: Cards) -> int:
    """The longest run that the latest cards make, in any order; 0 for none."""
    ranks: list[int] = []
    longest = 0
    low = high = cards[-1].rank
    for card in reversed(cards):
        if (rank := card.rank) in ranks:
            break
        ranks.append(rank)
        low, high = rank if rank < low else low, rank if rank > high else high
        if len(ranks) == high - low + 1 >= 3:
            longest = len(ranks)
    return longest


# Which places of a sorted hand score depends only on its shape, so each shape is worked out once:
# there are about 2,000 sets of values, and 81 ways for five ranks to lie beside each other.


@cache
def _fifteens(values: tuple[int, ...]) -> tuple[_Set, ...]:
    picks = [pick for pick in _every_set(len(values)) if sum(pick(values)) == 15]
    return tuple([(Kind.FIFTEEN, pick, 2) for pick in picks])


@cache
def _pairs_and_runs(ranks: tuple[int, ...]) -> tuple[_Set, ...]:
    pairs: list[_Set] = []
    runs: list[_Set] = []
    for pick in _every_set(len(ranks)):
        chosen = pick(ranks)
        low, size = chosen[0], len(chosen)
        if chosen == (low, low):
            pairs.append((Kind.PAIR, pick, 2))
        longest = low - 1 not in ranks and low + size not in ranks
        if size >= 3 and chosen == tuple(range(low, low + size)) and longest:
            runs.append((Kind.RUN, pick, size))
    return (*pairs, *runs)


@cache
def _every_set(cards: int) -> tuple[_Pick, ...]:
    sizes = range(2, cards + 1)
    return tuple(itemgetter(*at) for size in sizes for at in combinations(range(cards), size))


def _shape(cards: list[Card]) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """The values; and the ranks from 0, with each gap narrowed to one missing rank."""
    values, ranks = [], []
    rank, last = 0, cards[0].rank
    for card in cards:
        step, last = card.rank - last, card.rank
        rank += step if step < 2 else 2
        values.append(card.value)
        ranks.append(rank)
    return tuple(values), tuple(ranks)


def _flush(hand: Cards, starter: Card | None, crib: bool) -> Scores:
    suit = hand[0].suit
    for card in hand:
        if card.suit != suit or not suit:
            return ()
    if starter and starter.suit == suit:
        return (Score(Kind.FLUSH, (*hand, starter), len(hand) + 1),)
    return () if crib else (Score(Kind.FLUSH, hand, len(hand)),)


def _nob(hand: Cards, starter: Card | None) -> Scores:
    for card in hand:
        if card.rank == JACK and starter and card.suit == starter.suit != "":
            return (Score(Kind.NOB, (card,), 1),)
    return ()
