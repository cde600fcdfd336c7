import json
import re
from pathlib import Path

import pytest

from pegwise.records import Record, write_record
from pegwise.rules.variants import FOUR_HANDED, GAMES
from tests.cli.calling import as_json, printed
from tests.coach.reviewed import ONE_DEAL, in_progress, short_game, without_suits


@pytest.fixture
def review(pegwise, tmp_path):
    def run(record, *flags):
        text = record if isinstance(record, str) else write_record(Record(("Ann", "Otto"), record))
        (tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return pegwise("review", str(tmp_path / "game.txt"), *flags)

    return run


def test_json_lists_both_seats_unforced_moves(review):
    decisions = json.loads(review(ONE_DEAL, "--json").out)["decisions"]
    listed = [(each["deal"], each["seat"], each["kind"], each["chosen"]) for each in decisions]
    assert listed == [
        (1, 1, "throw", ["5D", "5S"]),
        (1, 2, "throw", ["9C", "KD"]),
        (1, 1, "play", ["7D"]),
        (1, 2, "play", ["4H"]),
        (1, 1, "play", ["KH"]),
        (1, 2, "play", ["JD"]),
        (1, 1, "play", ["8S"]),
        (1, 2, "play", ["6C"]),
    ]
    assert all(0 <= each["loss"] <= 1 for each in decisions)
    assert decisions[0]["loss"] > 0.1
    assert decisions[0]["best"] != decisions[0]["chosen"]


def test_people_get_the_errors_with_their_reasons(review):
    out = review(ONE_DEAL).out
    assert "Deal 1, 0–0: Ann threw 5♦ 5♠ as pone, from 3♣ 5♦ 5♠ 7♦ 8♠ K♥: blunder" in out
    assert "is safer than K♥, which leaves 21" in out
    assert ": best" not in out
    assert ": best" in review(ONE_DEAL, "--all").out


@pytest.mark.parametrize("seat", [1, 2])
def test_the_printed_parts_add_up_to_the_result(review, seat):
    game = short_game("muggins")
    out = review(game, "--seat", str(seat)).out
    table = out[out.index("At the start") :]
    *parts, end = (round(10 * float(figure)) for figure in re.findall(r"([-+\d.]+)%", table))
    assert sum(parts) == end == 1000 * (game.state.winner == seat - 1)
    assert "Points lost to miscounts by Ann: " in out


def test_an_unfinished_deal_tells_nothing_of_the_other_hand(review):
    games = in_progress("5H 5C JD", "QH QD"), in_progress("7H 8C 8D", "AH 2D")
    for flags in (["--json"], ["--all"]):
        first, second = (review(game, *flags).out for game in games)
        assert first == second
        assert "only moves by Ann are judged" in first
    other = json.loads(review(games[0], "--json", "--seat", "2").out)["decisions"]
    assert {each["seat"] for each in other if each["deal"] == 2} == {2}


def test_ranks_alone_are_reviewed_with_a_note(review):
    assert "Flush and nob were not counted" in review(without_suits(ONE_DEAL)).out


def test_a_record_with_no_deal_has_nothing_to_judge(review):
    result = json.loads(review("players: Ann, Otto\ndealer: 1", "--json").out)
    assert (result["decisions"], result["luck"]) == ([], None)


@pytest.mark.parametrize("rules", ["five-card", "three-handed"])
def test_a_record_of_another_game_is_reviewed(pegwise, request, rules):
    record = str(request.config.rootpath / f"tests/fixtures/records/{rules}.txt")
    decisions = as_json(pegwise, "review", record)["decisions"]
    assert {each["seat"] for each in decisions} == set(range(1, GAMES[rules].seats + 1))
    assert all(each["loss"] == 0 or each["loss"] > each["noise"] for each in decisions)


def test_partners_are_named_together_and_a_seat_that_the_game_lacks_is_refused(review):
    record = Record(("Ann", "Bob", "Cy", "Di"), short_game(rules=FOUR_HANDED))
    out = review(write_record(record), "--seat", "4", "--all").out
    assert out.startswith("Ann & Cy v Bob & Di: ")
    assert "to Bob's crib" in out
    assert "Errors by Di and Bob" in out
    assert "This game has 2 seats" in review(ONE_DEAL, "--seat", "3").err


def test_one_players_notes_are_reviewed_from_that_seat(pegwise):
    notes = str(Path(__file__).parents[1] / "fixtures" / "records" / "unknown.txt")
    answer = as_json(pegwise, "review", notes)
    assert {decision["seat"] for decision in answer["decisions"]} == {1}
    assert "unknown cards are not judged" in answer["notes"][0]
    text = printed(pegwise, "review", notes)
    assert "Luck cannot be told from skill" in text
    assert "played better" not in text


def test_the_stakes_come_from_the_flag_or_from_the_match(pegwise, tmp_path):
    def reviewed(header, *flags):
        file = tmp_path / "game.txt"
        file.write_text(f"{header}start: 83-116\ndealer: 2\nhand 1: 3C 3D 8D TS (AS 2D)")
        return as_json(pegwise, "review", str(file), *flags)

    plain, club = reviewed(""), reviewed("", "--scoring", "american")
    in_match = reviewed("match: 7\n", "--scoring", "american")
    assert [each["scoring"] for each in (plain, club, in_match)] == ["win", "american", "match"]
    assert plain["decisions"][0]["loss"] < 0.001
    assert club["decisions"][0]["verdict"] == in_match["decisions"][0]["verdict"] == "blunder"
    assert "sets the stakes" in " ".join(in_match["notes"])


def test_each_throw_of_notes_without_the_play_is_judged_at_the_true_score(review):
    last = "dealer: Bob\nAnn: 3C 3D 8D TS (AS 2D)\n"
    notes = (
        "players: Ann, Bob\ndealer: Bob\nAnn: 3 7 8 K (5 5)\nscore: 40-60\n"
        f"dealer: Ann\nscore: 83-116\n{last}score: 90-121"
    )
    first, second = json.loads(review(notes, "--json").out)["decisions"]
    [alone] = json.loads(review(f"players: Ann, Bob\nstart: 83-116\n{last}", "--json").out)[
        "decisions"
    ]
    assert (first["deal"], first["verdict"]) == (1, "blunder")
    assert second == alone | {"deal": 3}
    assert "only its throws are judged" in review(notes).out


def test_a_play_is_judged_without_its_starter_and_a_bare_result_has_nothing_to_judge(review):
    notes = re.sub("starter:.*\n", "", ONE_DEAL) + "\nscore: 20-20"
    assert "play" in {each["kind"] for each in json.loads(review(notes, "--json").out)["decisions"]}
    assert "as the play of some deals is not known" in review(notes).out
    assert "only the result" in review("score: 121-97").out
