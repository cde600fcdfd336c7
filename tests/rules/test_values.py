"""However they are made, the library's values are ordinary frozen dataclasses."""

import copy
import pickle
from dataclasses import FrozenInstanceError, fields, replace

import pytest

from pegwise import SIX_CARD, Card, IllegalError, Lay, NotationError, Show, parse_card, score
from pegwise.rules.cards import UNKNOWN, unknown
from pegwise.rules.dealing import shuffled
from pegwise.rules.events import Pegged
from pegwise.rules.step import Referee
from tests.rules.games import dealt, lay, of_kind, play_out, random_game

GAME = lay(dealt("KH QH 2H 9H", "5S JS TS 8S", "AC"), "KH 5S")
VALUES = [
    GAME, GAME.state, GAME.view(0), of_kind(GAME, Pegged)[0],
    score("5 5 5 J 5"), random_game(SIX_CARD, 0),
]  # fmt: skip


@pytest.mark.parametrize("value", VALUES, ids=lambda value: type(value).__name__)
def test_a_value_equals_its_copies_and_cannot_be_changed(value):
    rebuilt = type(value)(*(getattr(value, field.name) for field in fields(value)))
    for other in rebuilt, replace(value), pickle.loads(pickle.dumps(value)), copy.deepcopy(value):
        assert (other, hash(other)) == (value, hash(value))
    with pytest.raises(FrozenInstanceError):
        setattr(value, fields(value)[0].name, None)


def test_a_card_is_a_rank_and_a_suit():
    assert Card(13, "H") is parse_card("KH") is copy.deepcopy(Card(13, "H"))
    with pytest.raises(AttributeError):
        Card(5, "H").rank = 6
    assert Card(5) < Card(5, "C") <= Card(5, "S") < Card(6)
    with pytest.raises(NotationError):
        Card(14, "H")


def test_an_unknown_card_survives_pickling():
    assert pickle.loads(pickle.dumps((UNKNOWN, unknown(3)))) == (UNKNOWN, unknown(3))


def test_a_refused_action_leaves_a_referee_as_it_was():
    for game, action in (GAME, Lay(0, parse_card("8S"))), (play_out(GAME), Show(19)):
        referee = Referee(game.state)
        with pytest.raises(IllegalError):
            referee.take(action)
        assert (referee.state(), referee.events) == (game.state, [])


def test_the_top_of_a_pack_is_the_same_however_much_is_asked_for():
    assert all(shuffled(seed, 11) == shuffled(seed)[:11] for seed in range(20))
