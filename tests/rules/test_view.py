"""What a view says of the Gos and the match."""

from dataclasses import replace

import pytest

from pegwise import Game, Match, View
from pegwise.rules.events import Dealt, Laid, SaidGo
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD
from pegwise.rules.view import Go, view_of
from tests.rules.games import dealt, lay, random_game, way


@pytest.mark.parametrize("rules", GAMES.values(), ids=way)
def test_a_view_knows_every_go_that_was_said_and_rules_out_no_card_that_is_held(rules):
    said, heard = [], 0
    for seed in range(4):
        for state, _, events in random_game(rules, seed).steps():
            if state.phase in (Phase.PLAY, Phase.SHOW):
                view = view_of(state, 0)
                assert view.said_go == state.said_go
                assert set(said) <= set(view.gos)
                for seat, hand in enumerate(state.hands):
                    assert all(card.value > view.ruled_out(seat) for card in hand)
            for event in events:
                if isinstance(event, Dealt):
                    said = []
                elif isinstance(event, Laid):
                    count = event.count
                elif isinstance(event, SaidGo):
                    said.append(Go(event.seat, count, len(state.laid) + 1))
                    heard += 1
    assert heard > 10


def test_whoever_takes_the_go_has_shown_that_they_cannot_lay_either():
    view = lay(dealt("KH QH 2H 9H", "5S JS TS 8S", "AC"), "KH 5S QH 2H").view(1)
    assert view.gos == (Go(1, 25, 3), Go(0, 27, 4))
    assert (view.ruled_out(0), view.ruled_out(1), view.said_go) == (4, 6, frozenset())


def test_a_view_made_without_a_standing_is_level_and_knows_the_gos():
    real = lay(dealt("KH QH 2H 9H", "5S JS TS 8S", "AC"), "KH 5S QH").view(0)
    made = View(
        SIX_CARD, 0, 1, Phase.PLAY, real.scores, real.hand, real.thrown, real.starter,
        real.laid, real.sequence, 0,
    )  # fmt: skip
    assert made == real
    assert (made.said_go, made.standing) == ({1}, (0, 0))


def test_a_view_has_the_standing_of_its_match():
    assert Game.new(replace(SIX_CARD, match=Match(5)), standing=(3, 1)).view(1).standing == (3, 1)
