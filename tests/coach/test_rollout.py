"""Rollouts: the hidden cards that are drawn, the figures, and what is made of them."""

import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

import pegwise
from pegwise import parse_card, parse_cards, play_view, throw_view
from pegwise.coach.judgement import options_from
from pegwise.coach.rollout import Experiment
from pegwise.engine.players import master
from pegwise.engine.rollout.figures import figures
from pegwise.engine.rollout.hidden import HiddenCards
from pegwise.engine.rollout.trials import Trial
from pegwise.rules.view import view_of

THROW = throw_view(parse_cards("4H 5H 6H 8D JS KH"), dealer=False, scores=(60, 64))


def in_play(kept, thrown, starter, played, dealer=False, scores=(60, 64)):
    turned = parse_card(starter) if starter else None
    cards = parse_cards(kept), parse_cards(thrown), turned, parse_cards(played)
    return play_view(*cards, dealer=dealer, scores=scores)


def views_of_a_game(seed):
    game = pegwise.play_game([pegwise.player("otto")] * 2, seed=seed)
    for state, action, _ in game.steps():
        if isinstance(action, pegwise.Throw | pegwise.Lay):
            yield view_of(state, action.seat)


def test_every_layout_shows_its_seat_the_view_that_it_was_drawn_for():
    for view in views_of_a_game(3):
        state, starter = HiddenCards(view).draw(random.Random(1))
        drawn = view_of(state, view.seat)
        assert replace(drawn, hand=view.hand) == view
        assert sorted(drawn.hand) == sorted(view.hand)
        assert len({*state.in_use, starter}) == 13


@pytest.mark.parametrize("kept", ["2C 3D 8S KH", "2 3 8 K"])
def test_hands_are_drawn_as_the_cards_laid_and_a_go_make_them_likely(kept):
    view = in_play(kept, "", "", "K 9 8")
    assert view.ruled_out(1) == 4
    hidden, chance = HiddenCards(view), random.Random(1)
    hands = [hidden.draw(chance).state.hands[1] for _ in range(1500)]
    held = Counter(rank for hand in hands for rank in {card.rank for card in hand})
    assert min(held) == 5
    for rank, expected in master().forecast(view).holds.items():
        assert held[rank] / len(hands) == pytest.approx(expected, abs=0.04)
    assert all(bool(card.suit) == (kept == "2C 3D 8S KH") for hand in hands for card in hand)


def test_the_intervals_cover_the_truth_and_taking_off_luck_narrows_them():
    chance, moves, covered = np.random.default_rng(1), [(), ()], Counter()
    for _ in range(400):
        luck = chance.normal(0, 0.15, (60, 2))
        wins = luck + chance.normal((0.5, 0.45), 0.05, (60, 2))
        first, second = figures(moves, list(map(Trial, wins, wins, luck)))
        covered["win"] += abs(first.win - 0.5) <= first.interval
        covered["behind"] += abs(second.behind - 0.05) <= second.behind_interval
        assert first.interval < 0.02  # with the luck left in, 0.04
    assert 365 <= min(covered.values()) <= max(covered.values()) <= 392


def test_a_clear_verdict_is_confirmed_and_agrees_with_masters_figures():
    rolled = pegwise.rollout(THROW, 60, chosen="4H 5H")
    advised = {option.throw: option.win for option in master().throw_options(THROW)}
    assert [move.cards for move in rolled.moves] == [*list(advised)[:3], parse_cards("4H 5H")]
    assert rolled.finding == "confirmed"
    assert str(rolled).startswith("Confirmed: 8♦ J♠ did better than 4♥ 5♥, by ")
    for move in rolled.moves:
        assert move.win == pytest.approx(advised[move.cards], abs=2 * move.interval)
        assert move.behind == pytest.approx(rolled.moves[0].win - move.win)


def test_wrong_advice_is_overturned():
    backwards = options_from(master(), THROW)[2::-1]
    rolled = Experiment(THROW, backwards, (), "win", 0).after(40)
    assert rolled.finding == "overturned"
    assert str(rolled).startswith("Overturned: 8♦ J♠ did better than ")


def test_a_few_trials_or_moves_that_end_alike_are_too_close_to_call():
    assert pegwise.rollout(THROW, 5).finding == "too close to call"
    both_win = in_play("5C 7D 8S KH", "2C 3C", "9H", "", scores=(120, 91))
    rolled = pegwise.rollout(both_win, 30)
    assert rolled.finding == "too close to call"
    assert all(move.win == 1 and move.interval > 0.03 for move in rolled.moves)


def test_the_game_stops_when_someone_pegs_out():
    view = in_play("7H 2C 4D KS", "2D QS", "2H", "7C", dealer=True, scores=(119, 120))
    seven, *others = pegwise.rollout(view, 40).moves
    assert (seven.cards, seven.win) == (parse_cards("7H"), 1)
    assert all(move.behind > move.behind_interval for move in others)


def test_where_skunks_count_a_move_is_behind_by_them_too():
    view = throw_view(THROW.hand, dealer=False, scores=(80, 113))
    last = pegwise.rollout(view, 30, chosen="4H 5H", scoring="match").moves[-1]
    assert last.win < 0.01 < 0.1 < last.behind


def test_moves_that_differ_only_in_idle_suits_are_played_once():
    view = in_play("5C 5D 4S 4H", "KC QD", "9H", "")
    moves = pegwise.rollout(view, 1, chosen="5C").moves
    assert sorted(move.cards[0].rank for move in moves) == [4, 5]
    assert parse_cards("5C") in [move.cards for move in moves]


def test_what_cannot_be_rolled_out_is_refused():
    with pytest.raises(pegwise.PegwiseError, match="from 1 to 100,000 trials, not 0"):
        pegwise.rollout(THROW, 0)
    with pytest.raises(pegwise.IllegalError, match="Throw 2 of the cards in that hand"):
        pegwise.rollout(THROW, 1, chosen="AC 2C")
