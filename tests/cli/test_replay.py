"""`pegwise replay`."""

import io
import json
from pathlib import Path

import pytest

from pegwise import read_record, write_record

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
TYPED = (RECORDS / "typed.txt").read_text(encoding="utf-8")


@pytest.fixture
def replay(pegwise, tmp_path):
    def run(text, *flags):
        file = tmp_path / "game.txt"
        file.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
        return pegwise("replay", str(file), *flags)

    return run


def test_a_finished_game_as_json(pegwise):
    result = json.loads(pegwise("replay", str(RECORDS / "match.txt"), "--json").out)
    assert [deal["scores"] for deal in result.pop("deals")] == [
        [99, 71],
        [110, 83],
        [114, 94],
        [121, 94],
    ]
    assert result == {
        "players": ["Ann", "Otto"],
        "rules": "six-card",
        "scores": [121, 94],
        "winner": 1,
        "skunk": 0,
        "standing": [4, 3],
        "uncertain_from": None,
        "notes": [],
    }


def test_a_deal_that_stops_midway_counts_as_far_as_it_goes(replay):
    text = TYPED.rpartition("Play:")[0]
    result = json.loads(replay(text, "--json").out)
    assert (result["winner"], result["deals"]) == (None, [{"scores": [0, 1]}])
    assert "stops in deal 1, at 0–1" in replay(text).out


def test_the_sheet_has_totals_and_names_a_skunk(replay):
    lines = replay("start: 20-112\n" + TYPED).out.splitlines()
    assert [line.split() for line in lines[-4:-2]] == [
        ["All", "Zoë", "0", "6", "0", "0", "26"],
        ["Otto", "2", "6", "1", "0", "121"],
    ]
    assert lines[-1] == "Otto wins 121–26, a double skunk."


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("five-card", "five-card to 61"),
        ("three-handed", "Ann v Otto v Zoë"),
        ("muggins", "muggins"),
        ("self", "players count"),
        ("match", "match to 5"),
        ("four-handed", "Ann and Zoë v Otto and Bo"),
        ("best-of", "best of 3"),
    ],
)
def test_the_heading_says_how_it_was_played(pegwise, name, heading):
    assert heading in pegwise("replay", str(RECORDS / f"{name}.txt")).out.splitlines()[0]


def test_names_cannot_steer_the_terminal(replay):
    out = replay('players: "\\u001b]0;x\\u0007\\u202e", [red]Bo[/red]\ndealer: 1').out
    assert out.startswith("?]0;x?? v [red]Bo[/red]:")


def test_a_record_can_be_piped_in(pegwise, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TYPED.encode())))
    assert json.loads(pegwise("replay", "-", "--json").out)["scores"] == [6, 10]


def test_a_file_that_cannot_be_replayed_exits_2_with_its_cause(pegwise, replay, tmp_path):
    for done, cause in [
        (pegwise("replay", str(tmp_path / "missing")), "No such file"),
        (pegwise("replay", str(tmp_path)), "Cannot open"),
        (replay("#" * 1_000_000), "the limit is 1 MB"),
        (replay(TYPED.replace("two of clubs", "5H")), "Line 8: The five of hearts"),
    ]:
        assert (done.code, done.out) == (2, "")
        assert cause in done.err


def test_you_win_rather_than_wins(replay):
    text = (RECORDS / "match.txt").read_text(encoding="utf-8").replace("Ann", "You")
    out = replay(text.replace("match: 5", "match: 4")).out
    assert "You win 121–94." in out
    assert "You win the match." in out
    written = write_record(read_record(text))
    assert "# You win\n" in written
    assert "You says" not in written


def test_a_crib_with_unknown_cards_is_said_not_to_be_counted(replay):
    out = replay("\n".join(line for line in TYPED.splitlines() if "HAND2" not in line)).out
    assert "at 6–8." in out
    assert "Not counted: the crib, which holds unknown cards." in out


@pytest.mark.parametrize(
    ("text", "scores", "winner", "skunk"),
    [
        ("players: Ann, Bob\nscore: 121-97", [121, 97], 1, 0),
        ("rules: partners\nscore: 88-121", [88, 121, 88, 121], 2, 1),
        ("dealer: 1\nscore: 70-30\ndealer: 2\nscore: 124-55", [121, 55], 1, 2),
        ("players: Ann, Bob\ndealer: Bob\nAnn: 7 8 8 K (2 Q)\nscore: 6-10", [6, 10], None, 0),
    ],
)
def test_notes_without_the_play_give_a_result(replay, text, scores, winner, skunk):
    result = json.loads(replay(text, "--json").out)
    assert (result["scores"], result["winner"], result["skunk"]) == (scores, winner, skunk)
    assert (" win" in replay(text).out) == bool(winner)


def test_a_score_from_ranks_alone_is_said_to_be_uncertain(replay):
    text = "dealer: 2\nhand 1: 7 8 8 K (2 Q)\nhand 2: 5 5 J 4 (9 K)\ncut: 2\nplay: 7 J 8 4 8 5 K 5"
    assert json.loads(replay(text, "--json").out)["uncertain_from"] == 3
    assert "uncertain from line 3" in replay(text).out
    assert "ncertain" not in replay(text + "\nscore: 6-11").out


def test_one_game_is_picked_from_a_file_of_several(replay):
    text = "dealer: 9\nGame 2\n" + TYPED
    assert json.loads(replay(text, "--game", "2", "--json").out)["scores"] == [6, 10]
    assert "1 to 2, not 3" in replay(text, "--game", "3").err
