import json
import os
import pty
import select
import signal
import subprocess
import sys

import pytest

from pegwise.engine.arena import match
from tests.cli.calling import as_json, printed, refusal


def test_json_has_the_figures_and_what_repeats_them(pegwise):
    answer = as_json(pegwise, "match", "otto", "simple", "--games", "200", "--skip", "10")
    again = match("otto", "simple", 200, answer["seed"], skip=10)
    assert answer["games_per_second"] > 0
    assert answer["games"] == 200
    assert answer["interval"] == list(again.interval)
    assert answer["averages"].keys() >= {"hand", "crib", "dealer_play", "pone_play"}
    for name in ("win_rate", "first_dealer_win_rate", "hands_per_game", "averages"):
        assert answer[name] == getattr(again, name)


def test_the_report_for_people(pegwise):
    out = printed(pegwise, "match", "random", "OTTO", "--games", "99", "--seed", "1")
    assert "99 was rounded up" in out
    assert "of 100 games against Otto." in out
    assert "Otto is the stronger" in out
    out = printed(pegwise, "match", "otto", "otto", "--games", "2")
    assert "Otto won 50.0% of 2 games" in out
    assert "too close to call" in out


def test_three_handed_is_judged_against_a_third(pegwise):
    arguments = "match", "otto", "otto", "--rules", "3 player"
    answer, out = as_json(pegwise, *arguments), printed(pegwise, *arguments)
    assert (answer["rules"], answer["games"], sum(answer["rounds"])) == ("three-handed", 1002, 334)
    assert answer["interval"][0] < 1 / 3 < answer["interval"][1] < 1 / 2
    assert "rounds of three, so 1,000 was rounded up" in out
    assert "an equal wins 33.3%: too close to call" in out
    assert "Skunks" not in out


def test_partners_once_round_the_board(pegwise):
    out = printed(pegwise, "match", "otto", "otto", "--rules", "partners", "--target", "61")
    assert "won 50.0% of 1,000 four-handed games to 61" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["otto", "bob"], "no player called 'bob'"),
        (["otto", "otto", "--games", "-4"], "number of games"),
        (["otto", "otto", "--jobs", "0"], "number of jobs"),
        (["otto", "otto", "--rules", "noddy"], "or four-handed"),
        (["otto", "otto", "--target", "91"], "61 or 121"),
        (["exec:false", "otto"], "exited with status 1"),
    ],
)
def test_bad_input_names_its_cause(pegwise, arguments, cause):
    assert cause in refusal(pegwise, "match", *arguments, "--json")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "kill"])
def test_a_progress_bar_on_a_terminal_and_the_result_so_far(stop):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-m", "pegwise", "match", "otto", "simple", "--games=999999998", "--json"],
        stdout=subprocess.PIPE,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm"},
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),  # a background run ignores Ctrl-C
    ) as process:
        try:
            shown = b""
            while b"% won" not in shown:
                assert select.select([screen], [], [], 120)[0]
                shown += os.read(screen, 4096)
            process.send_signal(stop)
            answer = json.loads(process.communicate(timeout=60)[0])
        finally:
            process.kill()
            os.close(screen)
            os.close(terminal)
    assert process.returncode == 130
    assert answer["interrupted"]
    assert answer["games"] >= 1000
    assert answer["win_rate"] == pytest.approx(0.7, abs=0.1)


def test_it_says_why_and_saves_games_that_can_be_replayed(pegwise, tmp_path):
    file = str(tmp_path / "games.txt")
    arguments = "otto", "simple", "--games", "20", "--seed", "1", "--scoring", "american"
    answer = as_json(pegwise, "match", *arguments, "--save", file)
    again = match("otto", "simple", 20, 1, scoring="american")
    assert (answer["margin"], answer["sides"]) == (again.margin, list(again.sides))
    assert answer["margin_interval"][0] < answer["margin"] < answer["margin_interval"][1]
    out = printed(pegwise, "match", *arguments)
    assert f"Margin {again.margin:+.3f} match points a game" in out
    assert "Skunks given" in out
    assert "Simple" in printed(pegwise, "replay", file, "--game", "20")
