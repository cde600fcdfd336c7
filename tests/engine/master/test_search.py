import random
from dataclasses import replace

import numpy as np
import pytest

from pegwise.engine.builtin import Random
from pegwise.engine.master import searcher
from pegwise.engine.master.workspace import ENDS, new_workspace
from pegwise.engine.players import master
from pegwise.rules.actions import Lay
from pegwise.rules.cards import Card
from pegwise.rules.player import play_game
from pegwise.rules.state import Phase
from pegwise.rules.view import view_of
from tests.engine.master.positions import throwing
from tests.engine.master.reference import Reference


def without_suits(view):
    def bare(cards):
        return tuple(Card(card.rank) for card in cards)

    return replace(
        view,
        hand=bare(view.hand),
        thrown=bare(view.thrown),
        starter=Card(view.starter.rank),
        sequence=bare(view.sequence),
        laid=tuple(replace(laid, card=Card(laid.card.rank)) for laid in view.laid),
    )


def positions(seed):
    """From a game of random cards, with the scores as each deal began, moved near home."""
    chance = random.Random(seed)
    game = play_game([Random(seed), Random(seed + 1)], seed=seed)
    for state, action, _ in game.steps():
        if state.phase is Phase.THROW:
            start = state.scores
            lift = [chance.choice([60, 84, 88, 100, 112, 116, 118]) - score for score in start]
        elif isinstance(action, Lay) and len(state.laid) >= (
            3 if state.deal == 2 and seed == 1 else 4
        ):
            seat, scores = action.seat, tuple(map(sum, zip(state.scores, lift, strict=True)))
            if max(scores) < 121:
                view = without_suits(replace(view_of(state, seat), scores=scores))
                yield view, (start[seat] + lift[seat], start[1 - seat] + lift[1 - seat])


@pytest.mark.parametrize(
    ("seed", "scoring"),
    [
        pytest.param(0, "win", marks=pytest.mark.slow),
        (1, "match"),
        pytest.param(2, "american", marks=pytest.mark.slow),
    ],
)
def test_every_chance_in_the_play_is_what_plain_enumeration_gives(seed, scoring):
    checked = 0
    for view, start in positions(seed):
        reference = Reference(master(scoring), view, start)
        for option in master(scoring).play_options(view):
            chances = reference.chances(option.card.rank)
            stakes = master(scoring).stakes(view)
            assert option.worth == pytest.approx(stakes.worth(*chances[:3]), abs=3e-5), view
            assert [option.win, option.skunk, option.skunked] == pytest.approx(
                chances[:3], abs=2e-3
            )
            checked += 1
    assert checked > 30


@pytest.mark.parametrize("hand", ["7C 9D TH QS 8C KD", "6C 7D 8H 9S TC JD"])
def test_the_log_has_room_to_spare_for_the_keeps_with_most_gos(hand, monkeypatch):
    monkeypatch.setattr(searcher, "_idle", [work := new_workspace()])
    master().throw_options(throwing(hand, (106, 104), dealer=True))
    assert 10_000 < np.flatnonzero(work["best_for"]).max() < ENDS / 2
