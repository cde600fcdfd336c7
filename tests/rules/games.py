"""Whole random games, for the tests that must hold in every one."""

import random
from dataclasses import replace

from pegwise.rules.actions import Claim, Lay, Throw
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game
from pegwise.rules.player import routine
from pegwise.rules.scoring import BEST_HAND, total
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, Counting

EVERY_WAY = [replace(rules, counting=counting) for rules in GAMES.values() for counting in Counting]


def way(rules):
    return f"{rules.name}-{rules.counting}"


def play_on(game, seed):
    """Random throws, in any order of seats, random cards, and one claim in eight wrong."""
    chance = random.Random(seed)
    pack = ()
    while (state := game.state).phase is not Phase.OVER:
        if state.phase in (Phase.CUT, Phase.DEAL):
            pack = shuffled(chance.getrandbits(64))
        if state.phase is Phase.THROW:
            seat = chance.choice([seat for seat, cards in enumerate(state.thrown) if not cards])
            action = Throw(seat, tuple(chance.sample(state.hands[seat], state.rules.thrown)))
        elif state.phase is Phase.PLAY:
            action = Lay(state.turn, chance.choice(state.playable(state.turn)))
        elif state.phase is Phase.CLAIM:
            slip = chance.choice((-4, -2, -1, 1, 2)) if chance.random() < 1 / 8 else 0
            action = Claim(state.turn, min(max(total(state.due.scores) + slip, 0), BEST_HAND))
        else:
            action = routine(state, pack)
        game = game.after(action)
    return game


def random_game(rules, seed):
    return play_on(Game.new(rules), seed)
