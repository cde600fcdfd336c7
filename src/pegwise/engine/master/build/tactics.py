"""Learns the traits and prices of the opponent's cards in the finish. See ../tactics.py."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import inner, kernel
from pegwise.engine.master.cues import stage_of
from pegwise.engine.master.tables import (
    BAND_COUNT,
    BY_COUNT,
    BY_REST,
    LEVELS,
    PRICE_ROWS,
    TRAIT_ROWS,
    TRAIT_STEP,
    TRAITS,
    Arrays,
    MasterTables,
)
from pegwise.engine.master.tactics import card_rows, company_rows, price_rows, shortfall

_EPOCHS = 5
_STEP = 0.05
_TIE = 0.002  # in games: a card this far behind the best is taught 1/e as much
_OTTO = 0.45  # the weight of a lesson of Otto's; one of Master's has more, the more is at stake
_CAUTION = 15.0  # how hard a costly card is pressed down, beyond what likelihood asks

# What one lesson's cards come to, by their places in the hand.
_CARDS = np.dtype(
    [
        ("trait_rows", np.int64, (4, 17)),
        ("price_rows", np.int64, (4, 6)),
        ("used", np.int64),  # of each card's `trait_rows`
        ("traits", np.float32, (4, TRAITS)),
        ("prices", np.float32, (4, TRAITS)),
        ("slopes", np.float32, (4, TRAITS)),
        ("odds", np.float64, (4,)),  # 0 if the place holds no choice
    ],
    align=True,
)


def learn_tactics(tables: MasterTables, lessons: NDArray[Any]) -> Arrays:
    """Fit them by AdaGrad steps. Each row ends with the squares of its gradients, added up."""
    lots, parts = np.random.default_rng(0), _price_parts()
    traits = lots.normal(0, 0.05, (TRAIT_ROWS, TRAITS + 1)).astype(np.float32)
    prices = lots.normal(0, 0.03, (parts.max() + 1, TRAITS + 1)).astype(np.float32)
    traits[:BY_COUNT] += 0.2  # so that every trait starts above 0, where it can learn
    traits[:, TRAITS] = prices[:, TRAITS] = 1
    cards = np.zeros(1, _CARDS)[0]
    for epoch in range(_EPOCHS):
        shuffled, step = lessons[lots.permutation(len(lessons))], _STEP * (1 - epoch / _EPOCHS)
        _study(tables, shuffled, step, traits, prices, parts, cards)
    return {"traits": _in_steps(traits), "prices": _in_steps(prices[parts].sum(axis=1))}


def _price_parts() -> NDArray[np.int64]:
    """Each row of prices is learnt as the sum of its own part and two that it shares with many."""
    dealing, cards, my_band, band = np.indices((2, 3, BAND_COUNT, BAND_COUNT + 1)).reshape(4, -1)
    by_need = [dealing + 8 * band, dealing + 8 * my_band + 2]
    dealing, cards, _, shortfall = np.indices((2, 3, BAND_COUNT, LEVELS)).reshape(4, -1)
    by_shortfall = [dealing + 8 * shortfall + 4, dealing + 8 * cards + 6]
    shared = PRICE_ROWS + np.hstack([by_need, by_shortfall])
    return np.column_stack([np.arange(PRICE_ROWS), *shared])


def _in_steps(rows: NDArray[np.float32]) -> NDArray[np.int8]:
    return np.asarray(np.rint(rows[:, :TRAITS] / TRAIT_STEP).clip(-128, 127), np.int8)


@kernel
def _study(
    tables: MasterTables,
    lessons: NDArray[Any],
    step: float,
    traits: NDArray[np.float32],
    prices: NDArray[np.float32],
    parts: NDArray[np.int64],
    cards: Any,
) -> None:
    for index in range(len(lessons)):
        lesson = lessons[index]
        _weigh(tables, lesson, traits, prices, parts, cards)
        total = taught = regret = stake = 0.0
        for place in range(4):
            if cards.odds[place]:
                total += cards.odds[place]
                taught += math.exp(-lesson.regrets[place] / _TIE)
                regret += cards.odds[place] * lesson.regrets[place]
                stake = max(stake, lesson.regrets[place])
        for place in range(4):
            if not cards.odds[place]:
                continue
            chance = cards.odds[place] / total
            if lesson.otto:
                error = _OTTO * ((tables.ranks[lesson.held, place] == lesson.rank) - chance)
            else:
                wanted = math.exp(-lesson.regrets[place] / _TIE) / taught
                error = (0.2 + 20 * min(stake, 0.15)) * (wanted - chance)
                error += _CAUTION * chance * (regret / total - lesson.regrets[place])
            if abs(error) > 1e-3:
                _move(
                    traits, cards.trait_rows[place, : cards.used], cards.slopes[place], error, step
                )
                _move(prices, cards.price_rows[place], cards.traits[place], error, step)


@inner
def _weigh(
    tables: MasterTables,
    lesson: Any,
    traits: NDArray[np.float32],
    prices: NDArray[np.float32],
    parts: NDArray[np.int64],
    cards: Any,
) -> None:
    """Fill in `cards`, as the search would find their odds."""
    stage = stage_of(tables, lesson)
    for place in range(4):
        rank, cards.odds[place] = tables.ranks[lesson.held, place] + 0, 0.0
        if not 0 < rank <= tables.fits[lesson.spot] or tables.repeat[lesson.held, place]:
            continue
        rest, rows, used = tables.minus[lesson.held, rank], cards.trait_rows[place], 1
        rows[0] = BY_REST + rest
        for row in card_rows(tables, lesson, stage, rank):
            rows[used], used = row, used + 1
        for row in company_rows(tables, lesson, stage, rank):
            for other in range(3 if tables.size[rest] == 1 else 1, 4):
                rows[used], used = row + tables.ranks[rest, other], used + 1
        need = lesson.need - tables.pegs[lesson.spot, rank]
        by_need, by_shortfall = price_rows(tables, stage, lesson.dealing, need, lesson.my_need)
        by_shortfall += shortfall(need, lesson.shown)
        for part in range(3):
            cards.price_rows[place, part] = parts[by_need, part]
            cards.price_rows[place, part + 3] = parts[by_shortfall, part]
        cards.used, worth = used, 0.0
        _add_up(traits, rows[:used], cards.traits[place])
        _add_up(prices, cards.price_rows[place], cards.prices[place])
        for t in range(TRAITS):
            cards.slopes[place, t] = cards.prices[place, t] if cards.traits[place, t] > 0 else 0
            cards.traits[place, t] = max(cards.traits[place, t], 0)
            worth += cards.traits[place, t] * cards.prices[place, t]
        cards.odds[place] = math.exp(worth)


@inner
def _add_up(table: NDArray[np.float32], rows: NDArray[np.int64], sums: NDArray[Any]) -> None:
    for t in range(len(sums)):
        sums[t] = 0
    for row in rows:
        for t in range(len(sums)):
            sums[t] += table[row, t]


@inner
def _move(
    table: NDArray[np.float32],
    rows: NDArray[np.int64],
    slopes: NDArray[np.float32],
    error: float,
    step: float,
) -> None:
    square = 0.0
    for slope in slopes:
        square += slope * slope
    for row in rows:
        table[row, TRAITS] += error * error * square / TRAITS
        rate = np.float32(step * error / math.sqrt(table[row, TRAITS]))
        for t in range(len(slopes)):
            table[row, t] += rate * slopes[t]
