"""Every player's moves and figures in seeded games. This same text is run in the browser."""

import json
from dataclasses import fields, is_dataclass

from pegwise import play_game, player
from pegwise.engine.builtin import Random
from pegwise.engine.players import NAMES, supports
from pegwise.rules.cards import Card
from pegwise.rules.variants import GAMES


class Watched:
    def __init__(self, player, made):
        self.player, self.made = player, made

    def throw(self, view):
        return self.decide("throw", view)

    def play(self, view):
        return self.decide("play", view)

    def decide(self, kind, view):
        move = getattr(self.player, kind)(view)
        options = getattr(self.player, f"{kind}_options", lambda _: ())(view)
        self.made.append(list(flat((move, options))))
        return move


def flat(value):
    if isinstance(value, Card):
        yield str(value)
    elif is_dataclass(value):
        yield from flat(tuple(getattr(value, field.name) for field in fields(value)))
    elif isinstance(value, tuple):
        for item in value:
            yield from flat(item)
    else:
        yield value


def decisions(games):
    made = {}
    for rules in GAMES.values():
        for name in filter(lambda name: supports(name, rules), NAMES):
            mind = Random(1) if name == "random" else player(name)
            watched = Watched(mind, made.setdefault(f"{name} at {rules.name}", []))
            for seed in range(games):
                play_game([watched] * rules.seats, rules, seed=seed)
    return json.dumps(made)
