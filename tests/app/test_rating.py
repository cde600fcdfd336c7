"""The rating in a person's history, and at the end of a game."""

import msgspec
import pytest

from pegwise.app.store.saved import Origin
from pegwise.coach.assessment import Assessment
from pegwise.coach.judgement import judge_all
from pegwise.coach.rating import COMPUTERS, Tally
from pegwise.coach.review import decisions
from pegwise.rules.cards import codes, labels
from pegwise.rules.game import Game
from pegwise.rules.variants import FIVE_CARD
from tests.app.devices import play, throwing
from tests.app.moves import next_move, position
from tests.app.past_games import ending, keep, played, rate

LATE = (85, 85)  # two or three deals from the end


def work(core):
    while core.work():
        pass


def stored(device, game):
    query = "SELECT assessment FROM assessments WHERE person = ? AND game = ?"
    ((text,),) = device.core.store.database.rows(query, device.who.person, game)
    return msgspec.json.decode(text, type=Assessment)


def rated_at(device, ratings):
    core, person = device.core, device.who.person
    games = [keep(core.store, ending(1, 0), person=person) for _ in ratings]
    rate(core, games, ratings, person)
    return games


def test_a_newcomer_has_no_rating(ann):
    found = ann.get("history/rating")
    assert (found["games"], found["current"], found["habits"], found["cards"]) == (
        0,
        None,
        [],
        None,
    )


def test_the_end_of_a_game_gives_its_worst_move_and_the_rating_without_waiting(core, ann):
    first, second = (played(seed, scores=LATE) for seed in (1, 2))
    saved = keep(core.store, first, person=ann.who.person)
    summary = ann.get(f"games/{saved.id}/summary")
    worst = max(decisions(first, 0), key=lambda decision: decision.loss)
    assert summary["move"]["at"] == worst.at
    assert summary["move"]["words"].endswith(f"Better was {labels(sorted(worst.best))}.")
    assert summary["rating"]["before"] is None
    assert summary == ann.get(f"games/{saved.id}/summary")

    saved = keep(core.store, second, 2, person=ann.who.person)
    change, found = ann.get(f"games/{saved.id}/summary")["rating"], ann.get("history/rating")
    assert change["before"] == summary["rating"]["after"]
    assert change["after"] == found["current"]["estimate"]["rating"]
    assert (found["games"], found["unreviewed"], found["current"]["settled"]) == (2, 0, False)
    example = found["habits"][0]["examples"][0]
    game = {saved.id: second}.get(example["game"], first)
    assert next(each for each in decisions(game, 0) if each.at == example["at"]).is_error


def test_only_counted_six_card_games_are_rated(core, ann):
    person = ann.who.person
    five = keep(core.store, played(1, FIVE_CARD), person=person)
    assert ann.get(f"games/{five.id}/summary")["rating"] is None
    swapped = keep(core.store, played(1, scores=LATE), origin=Origin.SWAPPED, person=person)
    summary = ann.get(f"games/{swapped.id}/summary")
    assert (bool(summary["move"]), summary["rating"]) == (True, None)
    work(core)
    assert ann.get("history/rating")["games"] == 0


def at_a_throw(device):
    saved = keep(device.core.store, Game.new(dealer=0, scores=LATE), person=device.who.person)
    device.post(f"games/{saved.id}/resume")
    (table,) = play(device, until=throwing)
    return table


def test_moves_made_after_a_hint_are_not_rated_here_or_after_an_import(core, ann, bob):
    table = at_a_throw(ann)
    while table["ask"] != "over":
        move = next_move(table)
        if table["ask"] == "throw":
            hint = ann.get("table/hint?game={game}&revision={revision}".format(**table))
            move["cards"] = hint["cards"]
        table = ann.post("table/move", **move)
    work(core)
    form = stored(ann, table["game"]).form
    assert form.throws == Tally()
    assert form.plays.moves > 1
    assert ann.get("history/rating")["current"] is None

    bob.ask("POST", "history/import", ann.get("history/export").encode())
    work(core)
    assert stored(bob, bob.games[0]["game"]).form == form


def test_a_throw_that_a_warning_stopped_is_rated_as_if_it_had_been_made(core, ann):
    table = at_a_throw(ann)
    best, *_, worst = judge_all(core.store.load(table["game"]).game.view(0))
    assert ann.post("table/warning", **position(table), cards=codes(worst.chosen))
    ann.post("table/move", **position(table), move="throw", cards=codes(best.chosen))
    play(ann, until=lambda table: table["ask"] == "lay")
    ann.post("table/resign", game=table["game"])
    work(core)
    assessment = stored(ann, table["game"])
    assert assessment.form.throws.points == pytest.approx(worst.points_lost, rel=0.5)
    assert assessment.worst is None  # nothing says that they made it


def test_the_line_rises_for_a_player_who_improves(ann):
    rated_at(ann, range(1250, 1550, 5))
    current = ann.get("history/rating")["current"]
    line = [point["estimate"]["rating"] for point in current["line"]]
    assert line == sorted(set(line))
    assert (len(line), line[-1]) == (56, current["estimate"]["rating"])
    assert current["trend"].startswith(
        "You are improving. Your last 30 games were rated 150 higher"
    )


@pytest.mark.parametrize("name", COMPUTERS)
def test_the_nearest_opponent_is_suggested_once_that_is_clear(ann, name):
    rated_at(ann, [COMPUTERS[name]] * 9)
    ann.patch("settings", opponent="simple")
    assert ann.get("history/rating")["current"]["suggestion"] is None
    ann.patch("settings", opponent="otto")
    games = rated_at(ann, [COMPUTERS[name]] * 40)
    suggestion = ann.get("history/rating")["current"]["suggestion"]
    assert (suggestion["opponent"] if suggestion else "otto") == name
    assert ann.get(f"games/{games[-1].id}/summary")["suggestion"] is None  # it is no longer news


def test_the_game_that_first_calls_for_another_opponent_says_so(ann):
    games = rated_at(ann, [1300] * 10)
    assert ann.get(f"games/{games[-1].id}/summary")["suggestion"]["opponent"] == "simple"
