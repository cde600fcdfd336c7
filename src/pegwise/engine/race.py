"""The chance of winning from the score alone, in every game.

Where Master has no table, the game is taken for a race: each count of a deal is drawn on its own
from those that Otto makes in that place, and the first side home wins.
"""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files
from itertools import count
from math import prod

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.players import master
from pegwise.rules.events import Source
from pegwise.rules.variants import GAMES, SIX_CARD, Rules

POINTS_FILE = "points.json"
_SETTLED = 1e-9  # the chance that nobody is home yet


def win_chances(rules: Rules, scores: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance before a deal by this seat. `scores` are by seat."""
    if (winner := rules.winner_at(scores)) is not None:
        return tuple(1.0 if winner in side else 0.0 for side in rules.sides)
    if rules.name == SIX_CARD.name:  # only the holes still needed matter
        on_table = [score + SIX_CARD.target - rules.target for score in scores]
        first = master().win_chance(on_table, dealer=dealer == 0)
        return first, 1 - first
    needs = [rules.target - score for score in rules.by_side(scores)]
    if not any(scores):
        needs[rules.side_of(rules.left_of(dealer))[0]] -= rules.head_start
    return _race(rules, needs, dealer)


def counts_of_a_deal(rules: Rules) -> list[tuple[Source, int]]:
    """In order, each with its maker's place to the left of the dealer, whose own place is last."""
    dealer, places = rules.seats, range(1, rules.seats + 1)
    each = [(source, place) for source in (Source.PLAY, Source.HAND) for place in places]
    return [(Source.HEELS, dealer), *each, (Source.CRIB, dealer)]


def _race(rules: Rules, needs: list[int], dealer: int) -> tuple[float, ...]:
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
