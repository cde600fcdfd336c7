"""The readable scorer: every point with its kind and its cards."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations, groupby, product

from pegwise.rules.cards import JACK, Card, Cards, check_one_pack, count_of
from pegwise.rules.errors import IllegalError

MAX_COUNT = 31
BEST_HAND = 29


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


@dataclass(frozen=True, slots=True)
class Score:
    """One combination. In the play, three or four of a rank are one `pair` worth 6 or 12."""

    kind: Kind
    cards: Cards
    points: int


Scores = tuple[Score, ...]


def total(scores: Iterable[Score]) -> int:
    return sum(score.points for score in scores)


def score_hand(hand: Iterable[Card], starter: Card | None = None, *, crib: bool = False) -> Scores:
    """Count a hand (four cards, or three in five-card) or a crib, in the order players say it."""
    hand = tuple(hand)
    if len(hand) != 4 and (crib or len(hand) != 3):
        holds = "A crib is four cards" if crib else "A hand is four cards (three in five-card)"
        raise IllegalError(f"{holds} besides the starter, not {len(hand)}.")
    cards = tuple(sorted((*hand, starter) if starter else hand))
    check_one_pack(cards)
    return (
        *_fifteens(cards),
        *_pairs(cards),
        *_runs(cards),
        *_flush(hand, starter, crib),
        *_nob(hand, starter),
    )


def score_play(sequence: Sequence[Card]) -> Scores:
    """What the last card of one count scores, without the go."""
    cards = tuple(sequence)
    count = count_of(cards)
    if count > MAX_COUNT:
        raise IllegalError(f"The {cards[-1].name} would make {count}; the count never passes 31.")
    scores = []
    if count == 15:
        scores.append(Score(Kind.FIFTEEN, cards, 2))
    if count == MAX_COUNT:
        scores.append(Score(Kind.THIRTY_ONE, cards, 2))
    for size in range(len(cards), 1, -1):
        latest = cards[-size:]
        ranks = {card.rank for card in latest}
        if len(ranks) == 1:
            scores.append(Score(Kind.PAIR, latest, size * (size - 1)))
            break
        if size >= 3 and len(ranks) == size == max(ranks) - min(ranks) + 1:
            scores.append(Score(Kind.RUN, latest, size))
            break
    return tuple(scores)


def _fifteens(cards: Cards) -> Iterator[Score]:
    for size in range(2, len(cards) + 1):
        for chosen in combinations(cards, size):
            if count_of(chosen) == 15:
                yield Score(Kind.FIFTEEN, chosen, 2)


def _pairs(cards: Cards) -> Iterator[Score]:
    for first, second in combinations(cards, 2):
        if first.rank == second.rank:
            yield Score(Kind.PAIR, (first, second), 2)


def _runs(cards: Cards) -> Iterator[Score]:
    by_rank = {rank: tuple(same) for rank, same in groupby(cards, key=lambda card: card.rank)}
    for low in by_rank:
        if low - 1 in by_rank:
            continue
        stretch: list[Cards] = []
        while low + len(stretch) in by_rank:
            stretch.append(by_rank[low + len(stretch)])
        if len(stretch) >= 3:
            for run in product(*stretch):
                yield Score(Kind.RUN, run, len(run))


def _flush(hand: Cards, starter: Card | None, crib: bool) -> Iterator[Score]:
    suit = hand[0].suit
    if not suit or any(card.suit != suit for card in hand):
        return
    if starter and starter.suit == suit:
        yield Score(Kind.FLUSH, (*hand, starter), len(hand) + 1)
    elif not crib:
        yield Score(Kind.FLUSH, hand, len(hand))


def _nob(hand: Cards, starter: Card | None) -> Iterator[Score]:
    if starter and starter.suit and (jack := Card(JACK, starter.suit)) in hand:
        yield Score(Kind.NOB, (jack,), 1)
