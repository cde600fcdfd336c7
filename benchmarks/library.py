"""Games, records and counts through the public library, beside OpenSpiel's C++ cribbage.

No input is used twice. The contenders take turns, so that a busy machine slows them alike.
"""

import random
import statistics
import sys
import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pegwise
from pegwise.rules.cards import PACK, codes

ROUNDS = 15
GAMES = 40  # a round
HANDS = 4000

_chance = random.Random(1)


class AtRandom:
    def throw(self, view: pegwise.View) -> list[pegwise.Card]:
        return _chance.sample(view.hand, view.rules.thrown)

    def play(self, view: pegwise.View) -> pegwise.Card:
        return _chance.choice(view.playable)


def our_game(seed: int) -> pegwise.Game:
    return pegwise.play_game([AtRandom(), AtRandom()], seed=seed)


def their_game(cribbage: Any, _: int) -> None:
    state = cribbage.new_initial_state()
    while not state.is_terminal():  # its chance moves are legal actions too, and equally likely
        state.apply_action(_chance.choice(state.legal_actions()))


def one_round(number: int, cribbage: Any) -> dict[str, float]:
    seeds = range(number * GAMES, (number + 1) * GAMES)
    records = (pegwise.Record(("Ann", "Otto"), our_game(seed + ROUNDS * GAMES)) for seed in seeds)
    files = [pegwise.write_record(record).encode() for record in records]
    hands = [_chance.sample(PACK, 5) for _ in range(HANDS)]
    return {
        "OpenSpiel, random games": _rate(partial(their_game, cribbage), seeds),
        "Pegwise, random games": _rate(our_game, seeds),
        "Records read": _rate(pegwise.read_record, files),
        "Hands counted, from cards": _rate(pegwise.score, hands),
        "Hands counted, from text": _rate(pegwise.score, [" ".join(codes(h)) for h in hands]),
    }


def main() -> None:
    try:
        import pyspiel  # type: ignore[import-not-found]
    except ImportError:
        sys.exit("This benchmark needs OpenSpiel: pip install open_spiel")
    rounds = [one_round(number, pyspiel.load_game("cribbage")) for number in range(ROUNDS)]
    for name in rounds[0]:
        print(f"{name:28}{statistics.median(rates[name] for rates in rounds):10,.0f} a second")
    ratios = (rates["OpenSpiel, random games"] / rates["Pegwise, random games"] for rates in rounds)
    print(f"OpenSpiel plays {statistics.median(ratios):.1f} times as many games.")


def _rate(work: Callable[[Any], object], items: Sequence[Any]) -> float:
    """Items a second of processor time."""
    began = time.process_time()
    for item in items:
        work(item)
    return len(items) / (time.process_time() - began)
