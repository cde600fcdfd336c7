"""Scoring every hand with every starter, beside PyPI's cribbage-scorer, whose scores must agree."""

import random
import sys
import time
from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import show_points
from pegwise.engine.jit import kernel
from pegwise.engine.packed import code_of
from pegwise.engine.tables import Tables, tables_for
from pegwise.rules.cards import PACK, SUITS, Card, Cards, labels
from pegwise.rules.scoring import BEST_HAND, score_hand, total
from pegwise.rules.variants import SIX_CARD

RANDOM_CASES = 15_000
REPEATS = 5

Case = tuple[Cards, bool]  # four cards and the starter, and whether they are a crib


@kernel
def _count_all(tables: Tables, crib: bool, scored: NDArray[np.int64]) -> None:
    for a in range(4, 56):
        for b in range(a + 1, 56):
            for c in range(b + 1, 56):
                for d in range(c + 1, 56):
                    for starter in range(4, 56):
                        if starter != a and starter != b and starter != c and starter != d:
                            scored[show_points(tables, a, b, c, d, starter, crib)] += 1


def histogram(crib: bool) -> list[int]:
    """How many of the 12,994,800 cases score 0, 1, ... 29. Each is scored by itself."""
    scored = np.zeros(BEST_HAND + 1, np.int64)
    _count_all(tables_for(SIX_CARD), crib, scored)
    return [int(cases) for cases in scored]


def sample(random_cases: int) -> list[Case]:
    """Every five ranks, then random cards; a third are from two suits, to bring on flushes."""
    chance = random.Random(1)
    fives = [
        tuple(Card(rank, SUITS[place % 4]) for place, rank in enumerate(ranks))
        for ranks in combinations_with_replacement(range(1, 14), 5)
        if ranks[0] != ranks[4]
    ]
    for number in range(random_cases):
        fives.append(tuple(chance.sample(PACK if number % 3 else PACK[::2], 5)))
    return [(cards, chance.random() < 0.5) for cards in fives]


def compiled_score(case: Case) -> int:
    a, b, c, d, starter = map(code_of, case[0])
    return show_points(tables_for(SIX_CARD), a, b, c, d, starter, case[1])


def readable_score(case: Case) -> int:
    return total(score_hand(case[0][:4], case[0][4], crib=case[1]))


def main() -> None:
    try:
        from cribbage_scorer import cribbage_scorer as other  # type: ignore[import-untyped]
    except ImportError:
        sys.exit("This benchmark needs cribbage-scorer: pip install cribbage-scorer")
    cases = sample(RANDOM_CASES)
    arguments = []
    for cards, crib in cases:
        *hand, starter = ((card.rank, card.suit) for card in cards)
        arguments.append((starter, hand, crib))
    theirs, their_rate = _timed(lambda given: other.show_calc_score(*given)[0], arguments)
    readable, readable_rate = _timed(readable_score, cases)
    every_case = sum(histogram(False))  # and compiled before it is timed
    _, passes = _timed(histogram, [False] * REPEATS)

    rates = {
        "cribbage-scorer": their_rate,
        "Pegwise, readable": readable_rate,
        f"Pegwise, compiled, all {every_case:,}": passes * every_case,
    }
    for name, rate in rates.items():
        print(f"{name:36}{rate:14,.0f} hands a second{rate / their_rate:10,.1f}x")
    for case, their_score, score in zip(cases, theirs, readable, strict=True):
        if not their_score == score == compiled_score(case):
            sys.exit(f"The scorers disagree on {labels(case[0])}.")
    print(f"All three give the same score on {len(cases):,} hands and cribs.")


def _timed(work: Callable[[Any], Any], items: Sequence[Any]) -> tuple[list[Any], float]:
    """The results, and items a second of processor time."""
    began = time.process_time()
    results = [work(item) for item in items]
    return results, len(items) / (time.process_time() - began)
