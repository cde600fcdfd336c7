"""Cards that the person cannot see change no byte that the browser can get."""

import random
from dataclasses import replace

import pytest

from pegwise.app.core import OWNER
from pegwise.app.seating import fresh
from pegwise.app.store import Store
from pegwise.rules.actions import Deal, Throw
from pegwise.rules.cards import PACK
from pegwise.rules.events import DealEnded, Laid, SaidGo, Shown
from pegwise.rules.game import Game
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES
from tests.app.moves import look, position
from tests.app.past_games import part_of
from tests.rules.games import random_game

YOU = 0


def with_other_secrets(game, chance):
    """The game in which this deal's unseen cards were others. Each still fits what was seen."""
    state = game.state
    begun = max(at for at, action in enumerate(game.actions) if isinstance(action, Deal))
    seen = {*state.dealt[YOU], state.starter, *(laid.card for laid in state.laid)}
    hidden = [card for card in PACK if card not in seen]
    while True:
        swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

        def swapped(cards, swaps=swaps):
            return tuple(swaps.get(card, card) for card in cards)

        other = part_of(game, begun)
        try:
            for action in game.actions[begun:]:
                if isinstance(action, Deal):
                    action = Deal(tuple(map(swapped, action.hands)), swapped(action.crib))
                elif isinstance(action, Throw):
                    action = replace(action, cards=swapped(action.cards))
                other = other.after(action)
        except ValueError:  # these cards would have had to be laid, or could not have been
            continue
        if calls(other) == calls(game):
            return other


def calls(game):
    return [event for event in game.events if isinstance(event, Laid | SaidGo | Shown | DealEnded)]


def everything_sent(client, store: Store, saved, game):
    with store.database.writing() as sql:
        sql.execute("UPDATE games SET revision = 0 WHERE id = ?", (saved.id,))
    store.update(replace(saved, game=Game(game.start, game.start)), game)
    here = position(look(client))
    paths = ["table/hint", "history/export", "history/games", "practice/mistake"]
    paths += [f"games/{saved.id}/record", f"games/{saved.id}/review"]
    sent = [client.get(f"/api/{path}", params=here) for path in paths]
    assert sent[0].status_code == 200
    return [answer.content for answer in (client.get("/api/table"), *sent)]


@pytest.mark.parametrize(
    ("rules", "hints"), [*((name, "otto") for name in GAMES), ("six-card", "master")]
)
def test_other_hidden_cards_change_no_byte(client, store, rules, hints):
    client.patch("/api/settings", json={"hints": hints})
    whole, chance, compared = random_game(GAMES[rules], 3), random.Random(0), 0
    saved = store.add(fresh(part_of(whole, 0), "otto", OWNER))
    client.post(f"/api/games/{saved.id}/resume")
    for length in range(len(whole.actions)):
        game = part_of(whole, length)
        state = game.state
        throwing = state.phase is Phase.THROW and not state.thrown[YOU]
        if state.deal <= 3 and (throwing or (state.phase is Phase.PLAY and state.turn == YOU)):
            other = with_other_secrets(game, chance)
            compared += other.state != state
            sent = everything_sent(client, store, saved, game)
            assert everything_sent(client, store, saved, other) == sent
    assert compared >= 8
