"""Moments of seeded games at which the table waits for the person, and a quick way to see them."""

import random
from dataclasses import replace

from pegwise.app.core import OWNER
from pegwise.app.table.seating import fresh
from pegwise.rules.events import Pegged, SaidGo, Source
from pegwise.rules.game import Game
from pegwise.rules.player import to_move
from pegwise.rules.state import Phase
from tests.app.owner import put_on_table
from tests.browser.sitting import asked
from tests.rules.games import random_game

# Asks for the table, as the page does on coming back into view, and waits for a new one.
_LOOK = """async () => {
  const old = document.querySelector(".stage");
  document.dispatchEvent(new Event("visibilitychange"));
  for (let waits = 0; document.querySelector(".stage") === old; waits += 1) {
    if (waits > 3000) throw new Error("The page kept its old table.");
    await new Promise((go) => setTimeout(go, 20));
  }
}"""


def moments(rules, seeds):
    for seed in seeds:
        whole = random_game(rules, seed)
        game = Game(whole.start, whole.start)
        for action in (*whole.actions, None):
            if to_move(game.state) in (0, None) and game.state.phase is not Phase.STARTER:
                yield game
            game = game.after(action) if action else game


def crowding(game):
    """How much has just been scored and said: what is likeliest to overflow."""
    latest = game.events[-5:]
    scores = [score for event in latest if isinstance(event, Pegged) for score in event.scores]
    return len(scores) + sum(isinstance(event, SaidGo) for event in latest)


def is_cut(state):
    return state.phase is Phase.DEAL and not state.deal


def hardest(rules, seeds):
    """The most crowded moment of each kind."""
    kinds = {}
    for game in moments(rules, seeds):
        state = game.state
        kind = (state.phase, state.due and state.due.source is Source.PLAY, is_cut(state))
        kinds.setdefault(kind, []).append(game)
    return [max(alike, key=crowding) for alike in kinds.values()]


def sample(rules, seeds, size):
    return random.Random(str(rules)).sample(list(moments(rules, seeds)), size)


def show(page, app, game, names=()):
    """Put a game on the table of an open page."""
    saved = fresh(game, "otto", OWNER)
    players = ("You", *names)[: game.rules.seats] if names else saved.players
    put_on_table(app, replace(saved, players=players))
    page.evaluate(_LOOK)
    return asked(page)
