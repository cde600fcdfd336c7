"""What the table, the coach and the arena rely on."""

import random
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from math import comb
from statistics import mean

import pytest

from pegwise.engine.builtin import Otto, Random
from pegwise.engine.packed import cards_moved, packed_view
from pegwise.engine.players import master
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import PACK
from pegwise.rules.errors import IllegalError
from pegwise.rules.player import play_game
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import score_hand, score_play, total
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from tests.engine.master.positions import decisions, laying, options, throwing


class Contrary:
    """Makes the worst moves, which Master least expects."""

    def throw(self, view):
        return Otto().throw_options(view)[-1].throw

    def play(self, view):
        return master().play_options(view)[-1].card


@pytest.fixture(scope="module")
def views():
    return decisions(play_game([master(), Otto()], seed=1))


def check_options(view):
    found = options(master(), view)
    worths = [option.worth for option in found]
    assert worths == sorted(worths, reverse=True), view
    for option in found:
        assert option.worth == pytest.approx(
            option.win + (option.skunk - option.skunked) / 200, abs=3e-5
        )
        assert max(option.skunk, option.pegs_out) <= option.win + 1e-5
        assert max(option.skunked, option.pegged_out) <= 1 - option.win + 1e-5
    assert all(0 <= option.win <= 1 and abs(option.value) < 60 for option in found), view
    if view.phase is Phase.THROW:
        assert len({frozenset(option.throw) for option in found}) == comb(6, 2)
    else:
        assert sorted(option.card for option in found) == sorted(view.playable)


def test_every_option_has_a_chance_and_expected_points_and_he_plays_the_best(views):
    for view in views:
        check_options(view)
        best = options(master(), view)[0]
        if view.phase is Phase.THROW:
            move = master().throw(view)
            chosen = master().chosen_throw(view)
            assert (move, chosen in options(master(), view)) == (chosen.throw, True)
            assert chosen.worth > best.worth - 0.003
        else:
            move = (master().play(view),)
            assert move == (best.card,)
            assert best.points == total(score_play((*view.sequence, best.card)))
        assert cards_moved(view.hand, master().packed_move(packed_view(view, view.phase))) == move


@pytest.mark.parametrize("dealer", [False, True])
def test_a_throws_points_are_hand_crib_and_play(dealer):
    view = throwing("5H 6H JH 9H 5C KD", (40, 50), dealer=dealer)
    ottos = {option.throw: option for option in Otto().throw_options(view)}
    starters = [card for card in PACK if card not in view.hand]
    for option in master().throw_options(view):
        hand = mean(total(score_hand(option.keep, starter)) for starter in starters)
        crib = option.crib if dealer else -option.crib
        assert option.value == pytest.approx(hand + crib + option.play)
        assert option.crib == pytest.approx(ottos[option.throw].crib, abs=0.8)
        assert (option.play > 0) == dealer


def test_a_cards_expected_points_run_to_the_end_of_the_play():
    """The card scores nothing itself, but it is the last."""
    view = laying("KC QD 9H 5S", "2C 3D", "7S", "TC KC TD QD TH 9H 6S", (40, 50), dealer=True)
    [option] = master().play_options(view)
    assert (option.points, option.value) == (0, pytest.approx(1))


def test_a_position_has_one_answer_whatever_was_asked_before_and_on_any_thread(views):
    answers = [options(master(), view) for view in views]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(partial(options, master()), views[::-1])) == answers[::-1]


def test_the_order_of_his_cards_changes_nothing(views):
    chance = random.Random(0)
    for view in views:
        sorted_anew = replace(view, hand=tuple(chance.sample(view.hand, len(view.hand))))
        if view.phase is Phase.THROW:
            assert set(master().throw(sorted_anew)) == set(master().throw(view))
        else:
            assert master().play_options(sorted_anew) == master().play_options(view)


@pytest.mark.parametrize("opponent", [Contrary, partial(Random, 5)], ids=["contrary", "random"])
def test_odd_moves_never_break_his_reading_of_the_opponent(opponent):
    for seed in range(3):
        game = play_game([master(), opponent()], seed=seed)
        for view in decisions(game):
            if view.phase is Phase.PLAY:
                check_options(view)
        assert game.state.scores[0] >= 121


def test_he_carries_on_after_they_pass_up_the_winning_card():
    """They hold a five, yet did not make fifteen for the game."""
    view = laying("KC 9D 2H 3S", "7C 8D", "QS", "KC 4D 9D 5H", (118, 119), dealer=False)
    check_options(view)
    assert 0 < master().play_options(view)[0].win <= 1


def test_his_moves_in_ten_games_are_as_they_were():
    """A change here must be meant, and must come with new figures in docs/master.md."""
    moves = [
        action
        for seed in range(10)
        for _, action, _ in play_game([master(), Otto()], seed=seed).steps()
        if isinstance(action, Throw | Lay) and action.seat == 0
    ]
    cards = [card for move in moves for card in getattr(move, "cards", None) or [move.card]]
    assert (len(moves), zlib.crc32(" ".join(map(str, cards)).encode())) == (444, 1898428198)


def test_a_chance_before_the_deal_is_one_less_the_opponents():
    as_dealer = master().win_chance((70, 85), dealer=True)
    assert as_dealer + master().win_chance((85, 70), dealer=False) == pytest.approx(1)
    assert master().win_chance((125, 120), dealer=False) == 1
    assert master().win_chance((120, 121), dealer=True) == 0


@pytest.mark.parametrize("scores", [(-1, 0), (121, 121)])
def test_an_impossible_score_is_refused(scores):
    with pytest.raises(IllegalError, match="No game of six-card cribbage stands at"):
        master().win_chance(scores, dealer=True)


def test_a_game_to_61_is_the_second_half_of_one_to_121():
    whole = throwing("5H 6H JH 9H 5C KD", (112, 88), dealer=False)
    half = replace(whole, rules=SIX_CARD.played_to(61), scores=(52, 28))
    assert master().throw_options(half) == master().throw_options(whole)
    assert master().throw(half) == master().throw(whole)


def test_a_game_of_ones_own_making_is_refused():
    with pytest.raises(IllegalError, match="to 61 or 121, and no other game"):
        master().throw(throw_view(PACK[:6], dealer=True, rules=replace(SIX_CARD, target=91)))
