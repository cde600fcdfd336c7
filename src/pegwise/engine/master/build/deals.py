"""Plays single deals from any score, and notes what the tables are learnt from."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import compiled as arena
from pegwise.engine.master.playing import retrace
from pegwise.engine.master.tables import Arrays, MasterTables, stage_of
from pegwise.engine.master.workspace import Workspace, new_workspace
from pegwise.engine.packed import PackedView
from pegwise.engine.thinking import OTTO, choose

DEALER, PONE = range(2)  # their seats
MOMENTS = 11  # when points can come: heels, eight cards, pone's hand, then dealer's hand and crib
Mover = Callable[[PackedView], int]

# Each lesson has the choice that was made, then Otto's in the same position.
THROW_LESSON = np.dtype(
    [("dealer", "u1"), ("keep", "u2", 2), ("throw", "u2", 2), ("flush", "?", 2)]
)
PLAY_LESSON = np.dtype([("stage", "u1"), ("spot", "u2"), ("held", "u2"), ("rank", "u1", 2)])


def otto_mover(tables: MasterTables) -> Mover:
    return lambda packed: choose(OTTO, packed, tables["engine"], 0)


def play_deals(
    tables: MasterTables, mover: Mover, seed: int, first: int, starts: NDArray[Any]
) -> Arrays:
    """One deal from each start (dealer's score, pone's). Their numbers fix their cards.

    `scores` has both scores after each moment; they stand still once the game is won.
    """
    work, otto = new_workspace(), otto_mover(tables)
    scores, throws, plays = [], [], []
    for number, start in enumerate(starts, start=first):
        game = arena.new_game([arena.GUEST] * 2, seed, range(2 * number, 2 * number + 1))
        arena.advance(game, tables["engine"])
        game["scores"] = start
        course = []
        while arena.advance(game, tables["engine"]) and game["deal"] == 1:
            packed = game["views"][game["turn"]]
            moves = mover(packed), otto(packed)
            if packed["throwing"]:
                throws.append(_throw_lesson(tables, packed, moves))
            else:
                course.append(game["scores"].tolist())
                if packed["held"] > 1:
                    plays.append(_play_lesson(tables, work, packed, moves))
            game["move"] = moves[0]
        scores.append(_finished(course, game))
    return {
        "starts": np.array(starts, np.uint8),
        "scores": np.array(scores, np.uint8),
        "throws": np.array(throws, THROW_LESSON),
        "plays": np.array(plays, PLAY_LESSON),
    }


def _finished(course: list[list[int]], game: arena.CompiledGame) -> list[list[int]]:
    """Add the moments after the last card was chosen, working back from the final scores."""
    dealer, pone = game["scores"].tolist()
    totals = game["totals"].tolist()
    before_crib = dealer - totals[arena.DEALER_HAND] - totals[arena.CRIB]
    played_out = [before_crib, pone - totals[arena.PONE_HAND]]
    waiting = [played_out] * (MOMENTS - 2 - len(course))
    return [*course, *waiting, [before_crib, pone], [dealer, pone]]


def _throw_lesson(
    tables: MasterTables, packed: PackedView, moves: Sequence[int]
) -> tuple[Any, ...]:
    hand, shape = packed["hand"][:6].tolist(), tables["engine"]["shape"]
    keeps, throws, flushes = [], [], []
    for move in moves:
        kept = [card for place, card in enumerate(hand) if not move >> place & 1]
        keeps.append(shape[tuple(card >> 2 for card in kept)])
        throws.append(shape[0, 0, *(card >> 2 for card in hand if card not in kept)])
        flushes.append(len({card & 3 for card in kept}) == 1)
    return packed["dealer"], keeps, throws, flushes


def _play_lesson(
    tables: MasterTables, work: Workspace, packed: PackedView, moves: Sequence[int]
) -> tuple[Any, ...]:
    node = retrace(packed, tables, work, False)
    ranks = [packed["hand"][move.bit_length() - 1] >> 2 for move in moves]
    return stage_of(packed["held"], packed["against"]), node["spot"], node["mine"], ranks
