import random
import subprocess
import sys
from datetime import date, timedelta

import pytest

from pegwise.app.protocol import finish
from pegwise.coach.daily import hand_of_the_day, longest_streak, streak
from pegwise.coach.drills import Stage, habit_drill, play_drill, throw_drill
from pegwise.coach.habits import Habit, habit_of
from pegwise.coach.judgement import judge, judge_all
from pegwise.rules.cards import without
from pegwise.rules.scoring import score_hand, total

DAY = date(2027, 1, 1)


def test_a_throw_near_the_finish_is_in_a_game_that_either_can_win():
    chance = random.Random(1)
    assert throw_drill(chance, Stage.START).scores == (0, 0)
    for _ in range(2):
        view = throw_drill(chance, Stage.FINISH)
        assert min(view.scores) > 100
        assert 0.1 < judge_all(view)[0].option.win < 0.9


@pytest.mark.parametrize("drill", [throw_drill, play_drill])
def test_in_the_middle_game_the_score_often_changes_the_move(drill):
    chance = random.Random(2)
    views = [drill(chance, Stage.MIDDLE) for _ in range(15)]
    assert all(30 < score < 115 for view in views for score in view.scores)
    on_points = [max(judge_all(view), key=lambda move: move.option.value) for view in views]
    assert sum(move.is_error for move in on_points) >= 1


@pytest.mark.parametrize("stage", list(Stage))
def test_a_card_to_lay_can_be_got_wrong(stage):
    chance = random.Random(3)
    for _ in range(2):
        assert judge_all(play_drill(chance, stage))[-1].is_error


def test_where_skunks_count_some_drills_are_at_the_skunk_line():
    chance = random.Random(4)
    views = (throw_drill(chance, Stage.MIDDLE, "match") for _ in range(20))
    assert any(min(view.scores) < 91 and max(view.scores) > 107 for view in views)


@pytest.mark.parametrize("habit", Habit)
def test_each_habit_has_a_drill_in_which_it_is_an_error(habit):
    moves = judge_all(finish(habit_drill(random.Random(5), habit)))
    assert moves[0].kind == habit.kind
    assert any(move.is_error and habit_of(move) is habit for move in moves)


def check_days(days):
    hands = set()
    for day in range(days):
        puzzle = hand_of_the_day(DAY + timedelta(day))
        judged = judge(puzzle.view, without(puzzle.view.hand, puzzle.obvious))
        as_they_stand = [total(score_hand(option.keep)) for option in judged.options]
        assert total(score_hand(puzzle.obvious)) == max(as_they_stand) > as_they_stand[0]
        assert judged.is_error
        hands.add(puzzle.view.hand)
    assert len(hands) == days


def test_the_obvious_keep_of_the_day_is_wrong():
    check_days(5)


@pytest.mark.slow
def test_the_obvious_keep_is_wrong_for_months():
    check_days(120)


@pytest.mark.slow
def test_a_days_hand_is_the_same_in_another_process():
    program = (
        "from datetime import date; from pegwise.coach.daily import hand_of_the_day;"
        f"print(hand_of_the_day(date.fromisoformat('{DAY}')))"
    )
    printed = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert printed.strip() == str(hand_of_the_day(DAY))


@pytest.mark.parametrize(
    ("days", "now", "longest"),
    [("", 0, 0), ("yyy", 3, 3), ("yyy.", 3, 3), ("yyy..", 0, 3), ("yyyn", 0, 3), ("yyny.yy", 2, 2)],
)
def test_a_streak_is_days_in_a_row_answered_rightly(days, now, longest):
    """The last letter is today's: right, wrong or not answered."""
    marks = {DAY - timedelta(ago): mark for ago, mark in enumerate(reversed(days))}
    answers = {day: mark == "y" for day, mark in marks.items() if mark != "."}
    assert (streak(answers, DAY), longest_streak(answers)) == (now, longest)
