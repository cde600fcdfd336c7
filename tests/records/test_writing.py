"""Whatever is written reads back the same."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from pegwise.records import (
    MAX_NAME,
    Record,
    read_record,
    read_records,
    write_record,
)
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game
from pegwise.rules.sheet import score_sheet
from pegwise.rules.state import Phase
from pegwise.rules.variants import FOUR_HANDED, SIX_CARD, THREE_HANDED, Match
from tests.rules.games import EVERY_VARIANT, play_on, random_game, way

every_way = pytest.mark.parametrize("rules", EVERY_VARIANT, ids=way)


def record_of(game):
    return Record(("Ann", "Otto", "Zoë", "Bo")[: game.rules.seats], game)


def moments(rules):
    """A game after each action of its first two deals."""
    game = Game.new(rules)
    for action in random_game(rules, 0).actions:
        game = game.after(action)
        if game.state.deal > 2:
            return
        yield game


@every_way
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_game_round_trips(rules, seed):
    game = random_game(rules, seed)
    text = write_record(record_of(game))
    read = read_record(text)
    assert score_sheet(read.game.events) == score_sheet(game.events)
    assert (read.game.rules, read.game.state.back_pegs) == (rules, game.state.back_pegs)
    assert write_record(read) == text


@every_way
def test_a_game_in_progress_is_taken_up_where_it_stopped(rules):
    for game in moments(rules):
        if game.state.phase in (Phase.SHOW, Phase.CLAIM):
            continue  # a count that is due is made by reading
        read = read_record(write_record(record_of(game))).game
        for seat in range(rules.seats):
            assert read.view(seat) == game.view(seat)


def test_a_best_of_match_keeps_its_terms_and_partners_their_standing():
    rules = replace(FOUR_HANDED, match=Match.best_of(5))
    game = play_on(Game.new(rules, dealer=1, scores=(110, 40) * 2, standing=(1, 2) * 2), 1)
    state = read_record(write_record(record_of(game), comments=False)).game.state
    assert (state.rules, state.skunk, state.standing) == (rules, 2, (2, 2, 2, 2))


def test_a_match_keeps_its_standing_and_a_game_its_start():
    rules = replace(SIX_CARD, match=Match(7, american=True))
    game = play_on(Game.new(rules, dealer=1, scores=(100, 40), standing=(4, 5)), 1)
    state = read_record(write_record(record_of(game))).game.state
    assert (state.rules, state.standing, state.match_over) == (rules, (7, 5), True)


@pytest.mark.parametrize(
    "date",
    [datetime(2025, 3, 31), datetime(2025, 3, 31, 19, 30), datetime(2025, 3, 31, tzinfo=UTC)],
)
def test_the_date_and_the_origin_round_trip(date):
    record = replace(record_of(Game.new(dealer=0)), date=date, origin="lesson")
    read = read_record(write_record(record))
    assert (read.date, read.origin) == (date, "lesson")


@settings(derandomize=True, deadline=None, database=None, max_examples=150)
@given(st.tuples(*[st.text(max_size=MAX_NAME) | st.text('a #,:"\\\n\ufeff')] * 3))
@example(("Ann\ndealer: 1", "# Bo, Jr.", '<b>"Cy"</b>'))
@example(("2", "", "Salt and Pepper"))
@example(("\U000e0001" * MAX_NAME,) * 3)
def test_any_names_round_trip(names):
    game = Game.new(THREE_HANDED).after(*random_game(THREE_HANDED, 0).actions[:12])
    read = read_record(write_record(Record(names, game)))
    assert (read.players, read.game.state.scores) == (names, game.state.scores)


def test_many_games_share_a_file():
    games = [random_game(rules, 0) for rules in EVERY_VARIANT[::3]]
    read = read_records("".join(write_record(record_of(game)) for game in games))
    assert [record.game.state.scores for record in read] == [game.state.scores for game in games]


def test_rules_that_a_record_cannot_name_are_refused():
    with pytest.raises(IllegalError, match="only these games"):
        write_record(record_of(Game.new(replace(SIX_CARD, target=91))))
