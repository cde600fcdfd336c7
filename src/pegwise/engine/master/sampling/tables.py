"""What Master looks up in one of these games. It is all worked out when it is first needed."""

import math
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np

from pegwise.engine.compiled.deal import MOST_SIDES
from pegwise.engine.jit import entry, inner
from pegwise.engine.master.tables import FIRST_SHAPE, RANKS, SHAPES
from pegwise.engine.packed import PACKED_VIEW, WHOLE_PACK, PackedView
from pegwise.engine.race import COUNTS, MOST_NEEDED, race_table
from pegwise.engine.tables import TABLES, tables_for
from pegwise.engine.thinking import otto_throw
from pegwise.rules.variants import Rules

SUIT_LOTS = 12  # which one, two, three and four suits all share evenly
_DOUBT = 0.25  # in points: a throw this much worse than another is made 1/e as often
_WHIM = 0.01  # the share of throws that are made for no reason
_STARTER_SUITS = 0.2  # how often the starter adds a point to a flush

SamplingTables: TypeAlias = Any
SAMPLING_TABLES = np.dtype(
    [
        ("engine", TABLES),
        ("ranks", np.int8, (SHAPES, 4)),  # by shape: rising, zeros first
        ("suits", np.int8, (16, SUIT_LOTS)),  # by a bit for each suit and a lot: one of them
        # By whether the crib is theirs, then a shape that they were dealt:
        ("habits", np.float64, (2, SHAPES)),  # how often they keep it, or throw it
        ("flush_habits", np.float64, (2, SHAPES)),  # how often they keep it if it is of one suit
        ("counts", np.uint8, (MOST_SIDES, COUNTS)),  # which counts of the race are each side's
        ("short", np.float64, (MOST_SIDES, MOST_NEEDED + 1, COUNTS + 1)),  # see race_table
    ],
    align=True,
)


@lru_cache(8)
def sampling_tables(rules: Rules) -> SamplingTables:
    tables = np.zeros(1, SAMPLING_TABLES)[0]
    tables["engine"] = tables_for(rules)
    tables["ranks"] = list(combinations_with_replacement(range(RANKS), 4))
    for bits in range(1, 16):
        suits = [suit for suit in range(4) if bits >> suit & 1]
        tables["suits"][bits] = suits * (SUIT_LOTS // len(suits))
    counters, short = race_table(rules.name)
    tables["counts"] = COUNTS - 1  # by when the race is over
    for side in range(len(short)):
        own = np.flatnonzero(counters == side)
        tables["counts"][side, : len(own)] = own
    tables["short"][: len(short)] = short
    learn_habits(tables, np.zeros(1, PACKED_VIEW)[0])
    return tables


@entry(SAMPLING_TABLES, PACKED_VIEW)
def learn_habits(tables: SamplingTables, packed: PackedView) -> None:
    """Put every keep with every throw, and see how well Otto thinks of that split."""
    engine = tables.engine
    packed.held, left = engine.dealt, 52 - engine.kept
    keeps, throws = FIRST_SHAPE[engine.kept], FIRST_SHAPE[engine.thrown]
    all_keeps, all_throws = _choose(52 - engine.thrown, engine.kept), _choose(left, engine.thrown)
    for own in range(2):
        packed.dealer = own
        for keep in range(keeps, FIRST_SHAPE[engine.kept + 1]):
            for throw in range(throws, FIRST_SHAPE[engine.thrown + 1]):
                plain, flush = _chances_of_split(tables, packed, keep, throw)
                share = _ways_beside(tables, throw, keep) / all_throws
                tables.habits[own, keep] += share * plain
                tables.flush_habits[own, keep] += share * flush
                tables.habits[own, throw] += plain * _ways_beside(tables, keep, throw) / all_keeps


@inner
def _chances_of_split(
    tables: SamplingTables, packed: PackedView, keep: int, throw: int
) -> tuple[float, float]:
    """That a player with just these ranks splits them so: with no flush, and with one to keep."""
    engine = tables.engine
    for place in range(engine.thrown):  # so that it is the first of the splits
        packed.hand[place] = 4 * tables.ranks[throw, 3 - place]
    for place in range(engine.kept):
        packed.hand[engine.thrown + place] = 4 * tables.ranks[keep, 3 - place]
    merit, others = otto_throw(packed, engine, 0)[0] >> 12, 0.0
    for split in range(1, engine.splits):
        lead = ((otto_throw(packed, engine, split)[0] >> 12) - merit) / (100 * engine.starters)
        others += math.exp(lead / _DOUBT)
    flush, whim = math.exp((engine.kept + _STARTER_SUITS) / _DOUBT), _WHIM / engine.splits
    return whim + (1 - _WHIM) / (1 + others), whim + (1 - _WHIM) * flush / (flush + others)


@inner
def _ways_beside(tables: SamplingTables, shape: int, other: int) -> float:
    """The ways to take a shape from a pack that lacks the other."""
    unseen = WHOLE_PACK
    for place in range(4):
        unseen -= (tables.ranks[other, place] > 0) << 4 * tables.ranks[other, place]
    return ways_to_draw(tables, shape, unseen)


@inner
def ways_to_draw(tables: SamplingTables, shape: int, unseen: int) -> float:
    ways, repeats = 1.0, 0
    for place in range(4):
        rank = tables.ranks[shape, place]
        repeats = repeats + 1 if place and rank == tables.ranks[shape, place - 1] else 0
        if rank:
            ways *= max((unseen >> 4 * rank & 15) - repeats, 0) / (repeats + 1)
    return ways


@inner
def _choose(cards: int, taken: int) -> float:
    ways = 1.0
    for earlier in range(taken):
        ways *= (cards - earlier) / (earlier + 1)
    return ways
