"""How long Master's decisions take. This same text is run in the browser."""

import json
import random
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

from pegwise import play_game, player, throw_view
from pegwise.rules.cards import PACK, Card, Cards
from pegwise.rules.variants import GAMES
from pegwise.rules.view import View

Move = TypeVar("Move")

LATE = range(100, 121)  # scores; near home he searches the most keeps


class TimedMaster:
    def __init__(self) -> None:
        self.ms: list[float] = []

    def throw(self, view: View) -> Cards:
        return self._timed(player("master").throw, view)

    def play(self, view: View) -> Card:
        return self._timed(player("master").play, view)

    def _timed(self, decide: Callable[[View], Move], view: View) -> Move:
        began = perf_counter()
        move = decide(view)
        self.ms.append(1000 * (perf_counter() - began))
        return move


def timings(late_throws: int, games: int) -> str:
    """As JSON, in ms by kind of decision."""
    ms = {}
    for rules in GAMES.values():
        play_game([player("master")] * rules.seats, rules, seed=games)  # loads him
        master = TimedMaster()
        for seed in range(games):
            play_game([master] * rules.seats, rules, seed=seed)
        ms[rules.title] = master.ms
    master, chance = TimedMaster(), random.Random(0)
    for number in range(late_throws):
        hand, scores = chance.sample(PACK, 6), chance.choices(LATE, k=2)
        master.throw(throw_view(hand, dealer=number % 2 == 0, scores=scores))
    return json.dumps(ms | {"Six-card, late throws": master.ms})
