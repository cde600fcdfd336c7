"""A game as a race, for the chances in those where Master has no table.

Each count of a deal is drawn on its own from those that Otto makes in that place, and the first
side home wins.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import count
from math import prod

import numpy as np
from numpy.typing import NDArray

from pegwise.rules.events import Source
from pegwise.rules.variants import GAMES, Rules

POINTS_FILE = "points.json"
_SETTLED = 1e-9  # the chance that nobody is home yet


def counts_of_a_deal(rules: Rules) -> list[tuple[Source, int]]:
    """In order, each with its maker's place to the left of the dealer, whose own place is last."""
    dealer, places = rules.seats, range(1, rules.seats + 1)
    each = [(source, place) for source in (Source.PLAY, Source.HAND) for place in places]
    return [(Source.HEELS, dealer), *each, (Source.CRIB, dealer)]


def race(rules: Rules, needs: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance, from the points that each needs before a deal by this seat."""
    short = [np.eye(1, need)[0] for need in needs]  # by side and points made: not home yet
    wins = [0.0] * len(needs)
    going = 1.0
    for side, points in _counts_to_come(rules, dealer):
        short[side] = np.convolve(short[side], points)[: needs[side]]
        still_going = prod(float(chances.sum()) for chances in short)
        wins[side] += max(going - still_going, 0.0)
        if (going := still_going) < _SETTLED:
            break
    return tuple(wins)


def _counts_to_come(rules: Rules, dealer: int) -> Iterator[tuple[int, NDArray[np.float64]]]:
    """Whose side each is, and the chance of each number of points."""
    for turn in count(dealer):
        for place, points in _points(rules.name):
            yield rules.side_of((turn + place) % rules.seats)[0], points


@cache
def _points(game: str) -> list[tuple[int, NDArray[np.float64]]]:
    """The file says how many times each count was worth 0, 1, 2 and so on."""
    text = (files("pegwise.engine") / "data" / POINTS_FILE).read_text(encoding="utf-8")
    tallies, points = json.loads(text)[game], []
    for source, place in counts_of_a_deal(GAMES[game]):
        times = np.array(tallies[f"{source} {place}"].split(), float)
        points.append((place, times / times.sum()))
    return points
