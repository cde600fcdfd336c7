"""A position that is described must be the one that is reached by playing."""

import pytest

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import view_of
from tests.rules.games import random_game


@pytest.mark.parametrize("seed", range(8))
def test_the_gos_and_the_turns_follow_from_the_cards(seed):
    for state, _, _ in random_game(SIX_CARD, seed).steps():
        if state.phase is Phase.PLAY:
            real = view_of(state, state.turn)
            played = [laid.card for laid in real.laid]
            told = play_view(real.kept, real.thrown, real.starter, played, dealer=real.is_dealer)
            assert (told.sequence, told.playable) == (real.sequence, real.playable)
            assert [laid.seat == 0 for laid in told.laid] == [
                laid.seat == real.seat for laid in real.laid
            ]


@pytest.mark.parametrize(
    ("played", "dealer", "cause"),
    [
        ("", True, "opponent's turn"),
        ("5H", True, "out of turn"),
        ("7C", False, "cannot come next"),
        ("9C", True, "more than once"),
        ("KH JD 3S 4S 9H 5H 2H", True, "said Go"),
    ],
)
def test_a_play_that_could_not_happen_is_refused(played, dealer, cause):
    cards = parse_cards("5H 5C JD 4S"), parse_cards("9C KD"), parse_card("2C"), parse_cards(played)
    with pytest.raises(IllegalError, match=cause):
        play_view(*cards, dealer=dealer)


@pytest.mark.parametrize(
    ("cards", "scores", "cause"),
    [("2 3 4 5 6", None, "not 5"), ("2 3 4 5 6 7", (121, 0), "0 to 120")],
)
def test_a_throw_that_could_not_happen_is_refused(cards, scores, cause):
    with pytest.raises(IllegalError, match=cause):
        throw_view(parse_cards(cards), dealer=True, scores=scores)
