"""The rating's arithmetic, the habits that it finds and the run of the cards."""

import random
from statistics import fmean, stdev

import pytest

from benchmarks.rating import assessed
from benchmarks.rating.players import Simulated, five_or_21, never_scores, wrong_crib
from pegwise import match
from pegwise.coach import run_of_cards
from pegwise.coach.assessment import costliest_habits
from pegwise.coach.habits import Habit, habit_of
from pegwise.coach.judgement import judge
from pegwise.coach.rating import (
    COMPUTERS,
    OTTO,
    Estimate,
    Form,
    Tally,
    against_otto,
    better_opponent,
    chance_against_otto,
    form_of,
    tally_of,
)
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.cards import PACK
from pegwise.rules.position import play_view, throw_view


def thrown(hand, throw, dealer=False, scores=(0, 0)):
    return judge(throw_view(parse_cards(hand), dealer=dealer, scores=scores), parse_cards(throw))


def laid(kept, played, card):
    played = parse_cards(played) if played else ()
    own = parse_cards(kept), parse_cards("AS KS"), parse_card("QS")
    return judge(play_view(*own, played, dealer=len(played) % 2 == 1), parse_cards(card))


def test_the_same_error_costs_the_same_however_close_the_game_is():
    moves = [thrown("5H 5C JD 4S 9C KD", "4S KD", scores=at) for at in ((0, 0), (60, 64), (30, 55))]
    assert moves[1].loss > 2 * moves[2].loss
    for move in moves:
        tally = tally_of(move)
        assert tally.points / tally.moves == pytest.approx(move.points_lost, rel=0.25)


def test_a_move_in_a_game_that_is_decided_counts_for_nothing():
    tally = tally_of(thrown("5H 5C JD 4S 9C KD", "5H 5C", scores=(110, 20)))
    assert (tally.points, tally.moves) == pytest.approx((0, 0), abs=0.01)


@pytest.mark.parametrize(
    ("habit", "move"),
    [
        (None, lambda: thrown("5H 5C JD 4S 9C KD", "4S 9C", dealer=True)),
        (Habit.FEEDING, lambda: thrown("2H 3C 7D 8S KC KD", "7D 8S")),
        (Habit.BREAKING_UP, lambda: thrown("5H 5C JD 4S 9C KD", "JD KD", dealer=True)),
        (Habit.THROW_SCORE, lambda: thrown("AH 2C 4D TS JC QD", "AH 2C", scores=(119, 119))),
        (Habit.MISSING_POINTS, lambda: laid("5H QC QD JS", "KH", "JS")),
        (Habit.FIVE_OR_21, lambda: laid("5H 4C 9D JH", "", "5H")),
        (Habit.RUNS, lambda: laid("8H 2C KD QH", "9C", "8H")),
    ],
)
def test_an_error_is_put_down_to_its_habit(habit, move):
    assert habit_of(move()) is habit


@pytest.mark.slow
@pytest.mark.parametrize(
    ("habit", "simulated"),
    [
        (Habit.FEEDING, Simulated(throws=wrong_crib)),
        (Habit.FIVE_OR_21, Simulated(plays=five_or_21)),
        (Habit.MISSING_POINTS, Simulated(plays=never_scores)),
    ],
)
def test_a_player_with_one_bad_habit_is_told_that_one(habit, simulated):
    games = assessed(simulated, first_seed=0, games=10)
    assert costliest_habits(games)[0][0] is habit
    form = form_of(each.form for each in games)
    weak, sound = (form.of_throws, form.of_plays)[:: 1 if habit.kind == "throw" else -1]
    assert weak.rating < sound.rating
    assert sound.interval[0] < OTTO < sound.interval[1]


@pytest.mark.parametrize("name", ["simple", "toby"])
def test_the_computer_players_are_marked_where_their_results_put_them(name):
    wins = match(name, "otto", games=20_000, seed=3).win_rate
    assert wins == pytest.approx(chance_against_otto(COMPUTERS[name]), abs=0.01)


def test_a_rating_in_words():
    said = [against_otto(rating) for rating in (700, 1100, 1430, 1575)]
    assert said == ["less than 1 game in 20", "about 1 game in 10"] + [
        f"about {games} games in 10" for games in (4, 6)
    ]


def test_a_dreadful_game_is_rated_no_lower_than_moving_at_random():
    estimate = Form(Tally(90, 1000, 6), Tally(20, 60, 12)).whole
    assert (estimate.rating, estimate.interval[0]) == (600, 0)


def test_no_other_opponent_is_suggested_while_there_is_doubt():
    assert better_opponent(Estimate.about(1440, 20), "otto") == "toby"
    assert better_opponent(Estimate.about(1440, 40), "otto") is None
    assert better_opponent(Estimate.about(1440, 20), "toby") is None


def test_a_fair_pack_gives_the_hands_that_chance_is_said_to():
    chance = random.Random(1)
    deals = (chance.sample(PACK, 7) for _ in range(5000))
    points = [run_of_cards.hand_dealt(tuple(cards[:6]), cards[6]) for cards in deals]
    expected = run_of_cards.AVERAGE, run_of_cards.DEVIATION
    assert (fmean(points), stdev(points)) == pytest.approx(expected, abs=0.15)


def test_cards_are_called_unusual_only_when_they_are():
    assert "ordinary" in run_of_cards.in_words(7.4, 9.2, deals=25)
    assert run_of_cards.in_words(7.4, 8.3, deals=100) == (
        "Your cards have been worse than usual, as a fair pack deals them to about 1 player in 120."
    )
    assert "opponents’ cards have been better" in run_of_cards.in_words(8.3, 20, deals=1000)
