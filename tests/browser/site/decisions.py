"""Every player's moves and figures in seeded games. This same text is run in the browser."""

import json
from dataclasses import fields, is_dataclass

from pegwise import play_game, player
from pegwise.engine.builtin import Random
from pegwise.engine.players import NAMES
from pegwise.rules.cards import Card
from pegwise.rules.variants import GAMES, SIX_CARD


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


def decisions():
    made = {}
    for rules in GAMES.values():
        for name in NAMES:
            mind = Random(1) if name == "random" else player(name)
            watched = Watched(mind, made.setdefault(f"{name} at {rules.name}", []))
            sampled = name == "master" and rules != SIX_CARD  # slow: one game, and a short one
            for seed in range(1 if sampled else 3):
                game = rules.played_to(61) if sampled else rules
                play_game([watched] * rules.seats, game, seed=seed)
    return json.dumps(made)
