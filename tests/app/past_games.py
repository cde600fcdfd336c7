"""Stored games for the tests of the history and of practice."""

from dataclasses import replace
from functools import cache

from msgspec import json

from pegwise.app.core import OWNER
from pegwise.app.store.saved import Origin
from pegwise.app.table.seating import fresh
from pegwise.coach.assessment import Assessment, Example, Hands, Lapses
from pegwise.coach.habits import Habit
from pegwise.coach.rating import OTTO, PLAYS, THROWS, Form, Tally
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


def rate(core, games, ratings, person=OWNER):
    """Review these stored games as if each had earned its rating, by feeding the other crib."""
    while core.work(reviews=False):
        pass
    for game, rating in zip(games, ratings, strict=True):
        lost = THROWS.ottos_loss + (OTTO - rating) / THROWS.rating_a_point
        form = Form(Tally(9 * lost, 9 * lost**2, 9), Tally(22 * PLAYS.ottos_loss, 1, 22))
        habits = {Habit.FEEDING: Lapses(9 * lost, Example(3, lost, "In deal 1 you threw 5♣ 5♥."))}
        assessment = Assessment(form, habits, None, Hands(9, 75, 75))
        core.backlog.reviewed(person, game.id, json.encode(assessment).decode(), [])
