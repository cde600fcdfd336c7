"""What the opponent's choice of card goes by.

They lay each rank that fits with a chance in proportion to a weight, so every legal move has some
chance. The weight's logarithm is a sum of entries of `tables.cues`, one for each thing that is true
of the move. These functions say which entries, both for the search and for the builder.
"""

from typing import TypeAlias

from pegwise.engine.jit import inner
from pegwise.engine.master.tables import (
    BY_ZONE,
    COMPANY,
    FOURS,
    GAME,
    LATE_ZONES,
    LEVELS,
    OF_FOUR,
    OF_THREE,
    RANKS,
    REPEATS,
    SCORING,
    SHAPES,
    SHOWING,
    THREES,
    WINNING,
    MasterTables,
)
from pegwise.engine.master.workspace import Node
from pegwise.rules.scoring import MAX_COUNT

Setting: TypeAlias = tuple[int, int, int, int, int]


@inner
def stage_of(tables: MasterTables, node: Node) -> int:
    """Three for each card that they hold beyond two, and up to two for what I can reply with."""
    cards = 4 - tables.size[node.laid]
    against = 0 if node.alone else 4 - tables.size[node.my_laid]
    return int(3 * max(cards - 2, 0) + (against > 0) + (against >= cards))


@inner
def setting_of(
    tables: MasterTables, node: Node, stage: int, dealing: int, need: int, my_need: int
) -> Setting:
    """For their turn at this node: whether it is late in the game, the stage, and three offsets.

    The first is for their zone of the board, and the second for the company of a rank, which is
    indexed by that rank and another that they hold. The third is for a whole hand of three or
    four cards, and is indexed by four times its shape and the place of the rank in it.
    """
    cards = 4 - tables.size[node.laid]
    zone = tables.zones[dealing, GAME - need, GAME - my_need]
    by_zone = BY_ZONE + (3 * zone + stage // 3) * (2 * LEVELS + RANKS + MAX_COUNT)
    count, latest = tables.count[node.spot], tables.latest[node.spot]
    company = COMPANY + ((stage * MAX_COUNT + count) * RANKS + latest) * RANKS * RANKS
    if cards == 4:
        whole = OF_FOUR + 4 * (latest * (SHAPES - FOURS) - FOURS)
    else:
        row = (dealing * MAX_COUNT + count) * RANKS + latest
        whole = OF_THREE + 4 * (row * (FOURS - THREES) - THREES)
    return int(zone < LATE_ZONES), stage, by_zone, company, whole


@inner
def cues_for(
    tables: MasterTables, node: Node, setting: Setting, need: int, rank: int
) -> tuple[int, ...]:
    """The entries for a rank that do not depend on what else they hold."""
    _, stage, by_zone, company, _ = setting
    points, after = tables.pegs[node.spot, rank], tables.follow[node.spot, rank]
    threat, count = tables.threat[after], tables.count[after]
    repeats = 4 * tables.holds[node.my_laid, rank] + tables.holds[node.laid, rank]
    # What I have laid tells them what I may still hold.
    showing, width = SHOWING + stage * RANKS * (RANKS + MAX_COUNT), RANKS + MAX_COUNT
    low = showing + tables.ranks[node.my_laid, 2] * width
    high = showing + tables.ranks[node.my_laid, 3] * width
    return (
        SCORING + (stage * LEVELS + points) * LEVELS + threat,
        WINNING + 2 * stage + (points >= need),
        REPEATS + (stage * 20 + repeats) * 2 + (points > 0),
        low + rank,
        low + RANKS + count,
        high + rank,
        high + RANKS + count,
        by_zone + points,
        by_zone + LEVELS + threat,
        by_zone + 2 * LEVELS + rank,
        by_zone + 2 * LEVELS + RANKS + count,
        company + rank * RANKS,
    )
