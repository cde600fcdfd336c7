import random
from dataclasses import replace

import pytest

from pegwise.engine.builtin import Random
from pegwise.engine.master import Master, player
from pegwise.engine.master.tables import shipped_arrays, tables_from
from pegwise.rules.actions import Lay
from pegwise.rules.cards import Card
from pegwise.rules.player import play_game
from pegwise.rules.state import Phase
from pegwise.rules.view import view_of
from tests.engine.master.reference import Reference


@pytest.fixture(scope="module")
def tables():
    tables = tables_from(shipped_arrays())
    tables["negligible"] = 0
    return tables


def without_suits(view):
    def plain(cards):
        return tuple(Card(card.rank) for card in cards)

    return replace(
        view,
        hand=plain(view.hand),
        thrown=plain(view.thrown),
        starter=Card(view.starter.rank),
        sequence=plain(view.sequence),
        laid=tuple(replace(laid, card=Card(laid.card.rank)) for laid in view.laid),
    )


def positions(seed):
    """From a game of random cards, with the scores as each deal began, moved near home."""
    chance = random.Random(seed)
    game = play_game([Random(seed), Random(seed + 1)], seed=seed)
    for state, action, _ in game.steps():
        if state.phase is Phase.THROW:
            start = state.scores
            lift = [chance.choice([60, 100, 112, 116, 118]) - score for score in start]
        elif isinstance(action, Lay) and len(state.laid) >= 3:
            seat, scores = action.seat, tuple(map(sum, zip(state.scores, lift, strict=True)))
            if max(scores) < 121:
                view = without_suits(replace(view_of(state, seat), scores=scores))
                yield view, (start[seat] + lift[seat], start[1 - seat] + lift[1 - seat])


@pytest.mark.parametrize("seed", range(3))
def test_every_chance_in_the_play_is_what_plain_enumeration_gives(tables, seed, monkeypatch):
    monkeypatch.setattr(player, "HOPE", 0)
    checked = 0
    for view, start in positions(seed):
        reference = Reference(tables, view, start)
        for option in Master(tables).play_options(view):
            assert option.win == pytest.approx(reference.win(option.card.rank), abs=2e-4), view
            checked += 1
    assert checked > 30
