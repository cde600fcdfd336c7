"""What each seat is shown, and who sits in it."""

import json
import threading
from dataclasses import replace

import pytest

from pegwise.engine.arena import PlayerError, match
from pegwise.engine.arena.guests import view_from
from pegwise.engine.builtin import Otto
from pegwise.engine.players import master
from pegwise.engine.protocol import answer, card_in, cards_in, request_for, view_asked
from pegwise.engine.stakes import Scoring
from pegwise.engine.thinking import OTTO, RANDOM
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import GAMES
from tests.engine.test_compiled import EVERY_GAME, in_step

every_game = pytest.mark.parametrize(
    "rules", EVERY_GAME, ids=lambda rules: f"{rules.name}-{rules.target}"
)


class Remembering(Otto):
    """It goes wrong if it is shown another seat's cards between its throw and its last card."""

    def throw(self, view):
        self.dealt = view.hand
        return super().throw(view)

    def play(self, view):
        assert {*view.kept, *view.thrown} == set(self.dealt)
        return super().play(view)


def seated_first(view):
    def moved(seat):
        return (seat - view.seat) % view.rules.seats

    return replace(
        view,
        seat=0,
        dealer=moved(view.dealer),
        scores=view.scores[view.seat :] + view.scores[: view.seat],
        laid=tuple(replace(laid, seat=moved(laid.seat)) for laid in view.laid),
        turn=None if view.turn is None else 0,
    )


@every_game
def test_every_kind_of_player_is_shown_its_own_view_and_nothing_more(rules):
    for stream in range(4):
        for packed, view in in_step(rules, (RANDOM, OTTO), stream):
            asked = view_asked(json.loads(json.dumps(request_for(view))))
            assert view_from(packed, rules) == asked == seated_first(view)


@every_game
def test_an_object_holds_one_seat_and_plays_the_same_games_as_compiled_code(rules):
    for players in (Remembering(), "toby"), ("toby", Remembering()):
        compiled = [player if player == "toby" else "otto" for player in players]
        assert match(*players, 6, 5, rules=rules) == match(*compiled, 6, 5, rules=rules)


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_master_is_the_same_player_compiled_and_through_the_protocol(rules):
    class Asking:
        def __init__(self):
            self.players = {Scoring.MATCH: master("match")}

        def ask(self, view):
            return answer(self.players, json.dumps(request_for(view, Scoring.MATCH)).encode())

        def throw(self, view):
            return cards_in(self.ask(view), "cards")

        def play(self, view):
            return card_in(self.ask(view), "card")

    terms = {"rules": rules.played_to(61), "scoring": "match", "timeout": 600}
    assert match(Asking(), "otto", 1, 2, **terms) == match("master", "otto", 1, 2, **terms)


def test_an_object_that_cannot_be_copied_may_hold_only_one_seat():
    player = Remembering()
    player.lock = threading.Lock()
    assert match(player, "otto", 1, rules="three-handed").games == 3
    with pytest.raises(PegwiseError, match=r"Remembering holds two seats.*__deepcopy__"):
        match("otto", player, 1, rules="three-handed")


def test_a_foul_names_the_seat():
    class Greedy(Otto):
        def throw(self, view):
            return view.hand[:2] if view.dealer == 1 else super().throw(view)

    with pytest.raises(PlayerError, match=r'game 1 .* B, "Greedy", in seat 4, .* throw one of'):
        match("otto", Greedy(), 2, rules="four-handed")
