"""Master's moves and figures, from the batches of deals that he has played out."""

from dataclasses import astuple
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.counting import play_points
from pegwise.engine.master.outlook import DIGITS, outlook
from pegwise.engine.master.payoffs import merit
from pegwise.engine.master.sampling.playouts import play_out
from pegwise.engine.master.sampling.position import read_position
from pegwise.engine.master.sampling.tables import sampling_tables
from pegwise.engine.master.sampling.workspace import BATCHES, LEAD, PLAY, WORKSPACE, Workspace
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.packed import PackedView, cards_moved, playable
from pegwise.engine.stakes import Stakes
from pegwise.engine.thinking import otto_throw
from pegwise.rules.variants import Rules
from pegwise.rules.view import View

_SURE = 3.1  # standard errors each way for 99.7%, from BATCHES samples
# After this many batches, a move is given up if it is this many standard errors behind.
_CUTS = {6: 7.0, 12: 4.4, 24: 2.8}


class Sampler:
    """One position. A move is as in a packed view."""

    def __init__(self, packed: PackedView, rules: Rules, stakes: Stakes) -> None:
        self._packed, self._stakes, self._tables = packed, stakes, sampling_tables(rules)
        self._weights = np.array(astuple(merit(stakes)))
        self._hand = packed["hand"].tolist()
        if packed["throwing"]:
            engine = self._tables["engine"]
            self._moves: list[int] = engine["split"][: engine["splits"], 6].tolist()
        else:  # of equal ranks, the highest card stands for all
            places = sorted(playable(packed), key=self._hand.__getitem__)
            self._moves = list({self._hand[place] >> 2: 1 << place for place in places}.values())
        self._batches = 0

    def choice(self) -> int:
        """It is quicker than the options, as a move that is surely worse is soon given up."""
        places = list(range(len(self._moves)))
        for batches, errors in _CUTS.items():
            if len(places) == 1:
                break
            worths = self._worths(places, batches)
            behind = worths[:, [worths.mean(axis=0).argmax()]] - worths
            places = np.compress(behind.mean(axis=0) <= errors * _error(behind), places).tolist()
        return self._moves[self._ranked(places)[0] if len(places) > 1 else places[0]]

    def throw_options(self, view: View) -> tuple[ThrowOption, ...]:
        engine, options = self._tables["engine"], []
        their_crib = -1 / (len(view.rules.sides) - 1)
        for place, (play, figures) in self._figures().items():
            _, points, hundredths = otto_throw(self._packed, engine, place)
            hand, crib, move = (
                points / int(engine["starters"]),
                hundredths / 100,
                self._moves[place],
            )
            value = hand + (crib if view.owns_crib else their_crib * crib) + play
            keep, throw = cards_moved(view.hand, ~move), cards_moved(view.hand, move)
            options.append(ThrowOption(keep, throw, hand, crib, value, play, **figures))
        return tuple(options)

    def play_options(self, view: View) -> tuple[PlayOption, ...]:
        return tuple(
            PlayOption(card, self._points(place), play, **figures)
            for place, (play, figures) in self._figures().items()
            for card in sorted(view.playable, reverse=True)
            if card.rank == self._cards(place)[0] >> 2
        )

    def _figures(self) -> dict[int, tuple[float, dict[str, Any]]]:
        """By the place of each move, best first: the net points of the play, and the rest."""
        places = self._ranked(list(range(len(self._moves))))
        found = self._work["found"][:, places]
        worths, plays = self._worths(places, BATCHES), found[:, :, PLAY]
        noises = [_SURE * _error(each[:, :1] - each) for each in (worths, plays)]
        figures = {}
        for order, place in enumerate(places):
            means = found[:, order].mean(axis=0).tolist()
            chances = outlook([float(worths[:, order].mean()), *means[:LEAD]], self._stakes)
            noise, value_noise = (float(each[order]) for each in noises)
            figures[place] = means[PLAY], chances | {"noise": noise, "value_noise": value_noise}
        return figures

    def _ranked(self, places: list[int]) -> list[int]:
        """Where the result is certain, the card that scores most at once comes first."""
        worths = self._worths(places, BATCHES).mean(axis=0).round(DIGITS).tolist()
        standings = [
            (worth, self._points(place), self._cards(place), place)
            for worth, place in zip(worths, places, strict=True)
        ]
        return [place for *_, place in sorted(standings, reverse=True)]

    def _worths(self, places: list[int], batches: int) -> NDArray[np.float64]:
        """By batch and move. Those that have not been played yet are played now."""
        work = self._work
        work["moves"] = 0
        work["moves"][places] = [self._moves[place] for place in places]
        play_out(self._tables, work, self._batches, batches)
        self._batches = batches
        return np.asarray((work["found"][:batches, places, :PLAY] * self._weights).sum(axis=2))

    @cached_property
    def _work(self) -> Workspace:
        work = np.zeros(1, WORKSPACE)[0]
        read_position(self._packed, self._tables, work)
        return work

    def _cards(self, place: int) -> list[int]:
        return sorted(card for at, card in enumerate(self._hand) if self._moves[place] >> at & 1)

    def _points(self, place: int) -> int:
        if self._packed["throwing"]:
            return 0
        sequence, count = int(self._packed["sequence"]), int(self._packed["count"])
        return play_points(sequence, count, self._cards(place)[0] >> 2)


def _error(samples: NDArray[np.float64]) -> NDArray[np.float64]:
    """The standard error of each column's mean."""
    return np.asarray(samples.std(axis=0, ddof=1) / len(samples) ** 0.5)
