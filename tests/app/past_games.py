"""Stored games for the tests of the history and of practice."""

from dataclasses import replace
from functools import cache

from pegwise.app.core import OWNER
from pegwise.app.store.saved import Origin
from pegwise.app.table.seating import fresh
from pegwise.rules.game import Game
from pegwise.rules.variants import SIX_CARD
from tests.rules.games import play_on


@cache
def played(seed, rules=SIX_CARD, scores=None):
    return play_on(Game.new(rules, scores=scores), seed)


def ending(seed, winner, loser=100, rules=SIX_CARD):
    """A short game that this seat wins: it starts one hole from home."""
    scores = (rules.target - 1, loser) if winner == 0 else (loser, rules.target - 1)
    game = played(seed, rules, scores)
    assert game.state.winner == winner
    return game


def part_of(game, actions):
    return Game(game.start, game.start).after(*game.actions[:actions])


def keep(store, game, day=1, opponent="otto", origin=Origin.TABLE, person=OWNER, **more):
    started = f"2026-03-{day:02}T19:30:00+00:00"
    return store.add(replace(fresh(game, opponent, person), origin=origin, started=started, **more))
