"""Trials: each move played to the end of the deal on the same hidden cards, by Master for both."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.players import master, player
from pegwise.engine.rollout.hidden import HiddenCards, Layout
from pegwise.rules.actions import Action, Lay, Show, Throw, Turn
from pegwise.rules.cards import JACK, Card, Cards, without
from pegwise.rules.player import choice
from pegwise.rules.scoring import HEELS, score_shown, total
from pegwise.rules.state import Phase
from pegwise.rules.step import apply
from pegwise.rules.view import View, view_of

_USUAL_LAYOUTS = 12  # drawn beside each trial's own, to tell how lucky that one is
_PONE_PEGS, _DEALER_PEGS = 2, 3  # in a usual play
_REMEMBERED = 2000  # views


@dataclass(frozen=True, slots=True)
class Trial:
    """Each has a figure for every move."""

    wins: list[float]
    worths: list[float]  # the chance of winning, and the skunks where they count
    luck: NDArray[np.float64]  # what these hidden cards are worth over usual ones; 0 on average


class Trials:
    def __init__(self, view: View, moves: Sequence[Cards], scoring: str, seed: int) -> None:
        self._view, self._seed = view, seed
        self._hidden = HiddenCards(view)
        self._moves = [self._hidden.as_dealt(move) for move in moves]
        self._master = master(scoring)
        self._stakes = self._master.stakes(view)
        self._player = _Remembering(scoring)

    def play(self, number: int) -> Trial:
        """It depends only on the seed and its number."""
        random = Random(f"{self._seed} {number}")
        own = self._hidden.draw(random)
        ends = [self._standing(self._played(own, move)) for move in self._moves]
        usual = [self._by_the_show(self._hidden.draw(random)) for _ in range(_USUAL_LAYOUTS)]
        luck = np.subtract(self._by_the_show(own), np.mean(usual, axis=0))
        return Trial([win for win, _ in ends], [worth for _, worth in ends], luck)

    def _played(self, layout: Layout, move: Cards) -> Sequence[int]:
        """The scores when the deal ends. Each seat chooses from its own view."""
        state, seat = layout.state, self._view.seat
        action: Action = Throw(seat, move) if state.phase is Phase.THROW else Lay(seat, move[0])
        while True:
            state, _ = apply(state, action)
            match state.phase:
                case Phase.DEAL | Phase.OVER:
                    return state.scores
                case Phase.STARTER:
                    action = Turn(layout.starter)
                case Phase.SHOW:
                    action = Show()
                case _:
                    action = choice(state, self._player)

    def _by_the_show(self, layout: Layout) -> list[float]:
        """A quick guess at each move's chance of winning, from the three counts alone."""
        state, me = layout.state, self._view.seat
        if state.phase is not Phase.THROW:
            return [self._counted(layout, state.kept, state.crib)] * len(self._moves)
        theirs = tuple(player("otto").throw(view_of(state, 1 - me)))
        guesses = []
        for move in self._moves:
            throws = (move, theirs) if me == 0 else (theirs, move)
            keeps = [without(hand, throw) for hand, throw in zip(state.hands, throws, strict=True)]
            guesses.append(self._counted(layout, keeps, move + theirs))
        return guesses

    def _counted(self, layout: Layout, keeps: Sequence[Cards], crib: Cards) -> float:
        state, starter = layout
        scores, dealer, pone = list(state.scores), state.dealer, 1 - state.dealer
        if state.phase is Phase.THROW and starter.rank == JACK:
            scores[dealer] += HEELS
        scores[pone] += _PONE_PEGS + total(score_shown(keeps[pone], starter, False))
        if scores[pone] >= state.rules.target:
            return float(self._view.seat == pone)
        scores[dealer] += _DEALER_PEGS + total(score_shown(keeps[dealer], starter, False))
        scores[dealer] += total(score_shown(crib, starter, True))
        return self._standing(scores)[0]

    def _standing(self, scores: Sequence[int]) -> tuple[float, float]:
        """The viewer's chance of winning, and its worth, before the next deal."""
        view, stakes = self._view, self._stakes
        own_first = scores[view.seat], scores[1 - view.seat]
        chances = self._master.prospects(own_first, dealer=not view.is_dealer)
        worth = stakes.worth(chances.win, chances.skunk, chances.skunked)
        return chances.win, worth if stakes.skunks_count else chances.win


class _Remembering:
    """Master always answers a view alike, and the same views come up in trial after trial."""

    def __init__(self, scoring: str) -> None:
        self._throw = lru_cache(1)(master(scoring).throw)
        self._play = lru_cache(_REMEMBERED)(master(scoring).play)

    def throw(self, view: View) -> Cards:
        return self._throw(view)

    def play(self, view: View) -> Card:
        return self._play(view)
