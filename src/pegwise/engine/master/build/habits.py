"""What the opponent keeps and throws in each band of scores.

Every six ranks are dealt, and split for the best chance of winning at that score. The keep, the
crib and the other hand are taken to be independent, which is near enough to predict a choice.
"""

import math
from itertools import combinations, combinations_with_replacement
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from pegwise.engine.master.build.learning import in_steps
from pegwise.engine.master.build.outcomes import search_keep
from pegwise.engine.master.endings import fill_endings
from pegwise.engine.master.payoffs import board, merit, set_payoff
from pegwise.engine.master.tables import (
    BANDS,
    FOURS,
    GAME,
    PAIRS,
    PEGGED,
    RANKS,
    SHAPES,
    THREES,
    Arrays,
    MasterTables,
)
from pegwise.engine.master.workspace import GRID, SHOWN, new_workspace
from pegwise.engine.stakes import Scoring, stakes_for

Floats = NDArray[Any]

_ANY_KEEP = 0.01  # the share of keeps taken to be made at random: as costly as those for a flush
_DOUBT = 0.06  # a split this many standard deviations behind is chosen 1/e as often
_CRIBS = 21  # a larger crib is counted as the largest of these


class Splits:
    """Every way to be dealt six ranks and keep four, and what those are likely to count."""

    def __init__(self, tables: MasterTables) -> None:
        sixes = np.array(list(combinations_with_replacement(range(1, RANKS), 6)))
        self.dealt = _ways((sixes[..., None] == np.arange(RANKS)).sum(axis=1)) / math.comb(52, 6)
        engine, holds = tables["engine"], tables["holds"][:, :RANKS]
        kept = np.array(list(combinations(range(6), 4)))
        thrown = np.array([sorted(set(range(6)) - set(places)) for places in kept])
        self.keeps = engine["shape"][*sixes.T[kept.T]].astype(np.intp)
        self.throws = engine["shape"][0, 0, *sixes.T[thrown.T]].astype(np.intp)
        self.by_chance = (
            _ways(holds) / np.array([math.comb(52, size) for size in range(5)])[tables["size"]]
        )
        counted = engine["points"][:, 1:RANKS, None] == np.arange(SHOWN)
        self.hands = (counted * (4 - holds[:, 1:, None])).sum(axis=1) / 48
        low, high = tables["ranks"][:THREES, 2:].T
        self.cribs = tables["plus"][tables["plus"][PAIRS:THREES][:, low], high].T  # by both throws
        self.otto = [
            self.chosen(self.hands @ np.arange(SHOWN), sign * crib[low, high] / 100)
            for sign, crib in zip((-1, 1), engine["crib"], strict=True)
        ]

    def chosen(self, keeps: Floats, throws: Floats | None = None) -> Floats:
        """The chance of each keep and throw, given their worths, apart or by keep and throw."""
        if throws is None:
            worths = keeps[self.keeps - FOURS, self.throws]
        else:
            worths = keeps[self.keeps] + throws[self.throws]
        worths = (worths - worths.max(axis=0)).astype(np.float32)
        shares = np.exp(np.maximum(worths / (_DOUBT * worths.std() + 1e-12), -30))
        weights = (shares * (self.dealt / shares.sum(axis=0))).ravel()
        kept, thrown = (np.bincount(s.ravel(), weights, SHAPES) for s in (self.keeps, self.throws))
        return kept + thrown

    def counts(self, chosen: Floats) -> tuple[Floats, Floats]:
        """Against these choices: the chance of each count of their hand, and of crib by throw."""
        cribs = np.einsum("t,mtp->mp", chosen[PAIRS:THREES], self.hands[self.cribs])
        cribs[:, _CRIBS - 1] = cribs[:, _CRIBS - 1 :].sum(axis=1)
        return chosen[FOURS:] @ self.hands[FOURS:], cribs[:, :_CRIBS]


def _ways(holds: NDArray[Any]) -> NDArray[np.float64]:
    return np.asarray(np.array([1.0, 4, 6, 4, 1, 0, 0])[holds].prod(axis=1))


def find_habits(
    tables: MasterTables, dealer: int, otto_shares: tuple[float, float], races: int | None
) -> Arrays:
    """How much more often than by chance each shape is kept (four cards) or thrown (two).

    Where one need times the other is at most `races`, the play of every keep is searched. With
    None the score is ignored, and all keep as Otto does.
    """
    splits = Splits(tables)
    worths = board(tables, merit(stakes_for(Scoring.WIN)), dealer)
    hand, cribs = splits.counts(splits.otto[1 - dealer])
    chosen = np.tile(splits.otto[dealer], (len(BANDS), len(BANDS), 1))
    for bands in np.ndindex(chosen.shape[:2] if races is not None else (0,)):
        mine, theirs = (_typical_need(band, other) for band, other in (bands, bands[::-1]))
        both = (theirs, mine) if dealer else (mine, theirs)
        if races and mine * theirs <= races:
            keeps = _searched(tables, splits, dealer, both, worths, hand, cribs)
            strong = splits.chosen(keeps, np.zeros(THREES))
        else:
            strong = splits.chosen(_usual(tables, splits, dealer, both, worths, hand) @ cribs.T)
        otto_share = otto_shares[min(both) < BANDS[-1]]
        chosen[bands] = otto_share * chosen[bands] + (1 - otto_share) * strong
    habits = (1 - _ANY_KEEP) * chosen / splits.by_chance + _ANY_KEEP
    return {"habits": in_steps(np.log(habits))[None]}


def _typical_need(band: int, other: int) -> int:
    """The last band is open, and is taken at the start of the game if both are in it."""
    if band + 1 < len(BANDS):
        return (BANDS[band] + BANDS[band + 1] - 1) // 2
    return GAME if band == other else BANDS[band] + 4


def _usual(
    tables: MasterTables,
    splits: Splits,
    dealer: int,
    needs: tuple[int, int],
    worths: Floats,
    their_hand: Floats,
) -> Floats:
    """The worth of each keep with each count of the crib, if it pegs as `outcomes` says."""
    grid = worths[GAME - needs[0] :, GAME - needs[1] :][:GRID, :GRID]
    grid = sliding_window_view(grid, SHOWN, axis=1 - dealer) @ their_hand
    usual = grid[8, 12]  # taken off, so that single precision is enough
    hand, crib, pone, pegs = np.ogrid[:SHOWN, :_CRIBS, :PEGGED, :PEGGED]
    ends = grid[pone + hand * (1 - dealer), pegs + crib + hand * dealer]
    pone_out, dealer_out = pone >= needs[0], pegs >= needs[1]
    pegged = (1 + (2 * dealer - 1) * (1.0 * dealer_out - pone_out)) / 2
    ends = (np.where(pone_out | dealer_out, pegged, ends) - usual).astype(np.float32)
    outcomes = tables["outcomes"][dealer].reshape(SHAPES - FOURS, -1)
    by_hand = (outcomes @ ends.reshape(SHOWN * _CRIBS, -1).T).reshape(-1, SHOWN, _CRIBS)
    return np.asarray(splits.hands[FOURS:, None].astype(np.float32) @ by_hand)[:, 0]


def _searched(
    tables: MasterTables,
    splits: Splits,
    dealer: int,
    needs: tuple[int, int],
    worths: Floats,
    their_hand: Floats,
    cribs: Floats,
) -> Floats:
    """The worth of each keep with an average crib, if it pegs for the win."""
    work, keeps = new_workspace(), np.zeros(SHAPES)
    work["dealer"], work["needs"], work["kinds"] = dealer, needs, 1
    set_payoff(work, 0, merit(stakes_for(Scoring.WIN)), worths)
    crib = splits.by_chance[PAIRS:THREES] @ cribs[PAIRS:]
    for keep in range(FOURS, SHAPES):
        pones, dealers = (their_hand, splits.hands[keep])[:: 1 if dealer else -1]
        work["shows"][0, 0, :SHOWN] = pones
        work["shows"][0, 1, : SHOWN + _CRIBS - 1] = np.convolve(dealers, crib)
        fill_endings(work, 0)
        keeps[keep] = search_keep(tables, work, keep)
    return keeps
