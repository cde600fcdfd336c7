"""A game as a race, for the chances in all but six-card, which has a table of its own.

Each count of a deal is drawn on its own from those that Otto makes in that place, and the first
side home wins.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import count, islice

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.stakes import Prospects
from pegwise.rules.events import Source
from pegwise.rules.variants import GAMES, Rules

POINTS_FILE = "points.json"
MOST_NEEDED = 121
COUNTS = 200  # that are followed: by then every game is over


def counts_of_a_deal(rules: Rules) -> list[tuple[Source, int]]:
    """In order, each with its maker's place to the left of the dealer, whose own place is last."""
    dealer, places = rules.seats, range(1, rules.seats + 1)
    each = [(source, place) for source in (Source.PLAY, Source.HAND) for place in places]
    return [(Source.HEELS, dealer), *each, (Source.CRIB, dealer)]


def race(rules: Rules, needs: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance, from the points that each needs before a deal by this seat."""
    short = race_table(rules.name)[1]
    races = np.array([short[(side - dealer) % len(needs), need] for side, need in enumerate(needs)])
    return tuple(
        float(-np.diff(own) @ np.delete(races, side, axis=0).prod(axis=0)[:-1])
        for side, own in enumerate(races)
    )


def first_dealers_prospects(rules: Rules) -> Prospects:
    """In a game for two sides. To skunk the other is to win a race in which it needs less."""
    mine, theirs = rules.target, rules.target - rules.head_start
    spared = rules.target - rules.skunk_lines[0] - 1
    return Prospects(
        race(rules, (mine, theirs), 0)[0],
        race(rules, (mine, theirs - spared), 0)[0],
        race(rules, (mine - spared, theirs), 0)[1],
    )


@cache
def race_table(game: str) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Whose each count to come is, with side 0 dealing, and the chance of being short before it.

    That is by side, points needed and count. A need of 0 stands for no side, and is always short.
    """
    counts = list(islice(counts_to_come(GAMES[game], 0), COUNTS))
    made = np.zeros((len(GAMES[game].sides), MOST_NEEDED))  # by side and points
    made[:, 0] = 1
    short = np.ones((len(made), MOST_NEEDED + 1, COUNTS + 1))
    for number, (side, points) in enumerate(counts, 1):
        made[side] = np.convolve(made[side], points)[:MOST_NEEDED]
        short[:, 1:, number] = made.cumsum(axis=1)
    return np.array([side for side, _ in counts]), short


def counts_to_come(rules: Rules, dealer: int) -> Iterator[tuple[int, NDArray[np.float64]]]:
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
