"""Records as people really type them: the same game, or a refusal with the line's number."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from pegwise.records import (
    MAX_GAME_SIZE,
    Record,
    read_record,
    read_records,
    sift_records,
    write_record,
)
from pegwise.rules.errors import PegwiseError
from tests.records.test_reading import CLEAN

PLAY = "play: 7C JD 8D 4S 8S 5H KH 5C"
BARE = CLEAN.removeprefix("format: pegwise 1\n")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dealer: 2", "Dealer - Otto"),
        ("dealer: 2", "dealer = player 2"),
        ("dealer: 2", "Deal 1\nDealer—Otto"),
        ("hand 1:", "Zoë:"),
        ("hand 1:", "Zoë -"),
        ("hand 1:", "Zoë’s hand:"),
        ("hand 1:", "hand #1:"),
        ("hand 1:", "Pone:"),
        ("hand 2:", "Dealer's hand:"),
        ("starter:", "cut:"),
        ("starter:", "Cut card -"),
        ("play:", "pegging:"),
        ("play:", "The play:\n "),
        ("4S 8S", "4S\n      8S"),
        ("4S 8S", "4S\n(29-1) go, 8S -"),
        ("KH 5C\n", "\nking of hearts, five\n"),
        ("4S 8S 5H KH", "4S\neight, five of hearts\nking,"),
        ("start: 0-0", "start: 0-0*"),
        ("start: 0-0", "Score: 0-0\n-----"),
        ("six-card", "six card cribbage"),
        ("six-card", "6-Card Crib"),
        ("Zoë, Otto", "“Zoë” v ‘Otto’"),
        (PLAY, PLAY + "\nScore: 6-10"),
        (PLAY, PLAY + "\ncrib: 2"),
        (PLAY, PLAY + "\ncrib: 9C KD 2D QS"),
        (PLAY, "play: 7 X 8d 4 (29-1) 8 5h X 5 (28 for 1)"),
        (PLAY, "play: 7 (7) J (17) 8d (25) 4 (1) 8 5h K 5 (28-0)"),
        (PLAY, "play: 7 (J) 8d (4) 8 (5h) K (5)"),
        (PLAY, "play: (7 J 8d 4 go) (8 5h K 5)"),
    ],
    ids=lambda value: value[-24:],
)
def test_another_way_of_writing_a_line_gives_the_same_record(old, new):
    assert old in CLEAN
    assert read_record(CLEAN.replace(old, new)) == read_record(CLEAN)


@pytest.mark.parametrize(
    "title",
    [
        "Tuesday at the club",
        "Game 2",
        "GAME #2: Zoë v Otto",
        "Club night, 31 March 2025, 19:30\n=====\n\nTable 4",
        "March 2025 league: round 3",
        "Match against Otto",
        "Six-card cribbage",
        "League match 5",
        "Cribbage scores 2025-03-31",
        "2025-03-31",
        "火曜日の対局",
    ],
)
@pytest.mark.parametrize("text", [CLEAN, BARE], ids=["format", "no format"])
def test_a_title_is_passed_over_at_the_top_and_between_games(title, text):
    titled = f"{title}\n{text}"
    assert read_record(titled) == read_record(CLEAN)
    assert list(read_records(titled * 2)) == [read_record(CLEAN)] * 2


@pytest.mark.parametrize(
    "line",
    [
        "dealer 2", "delaer 2", "Dealer Otto", "plyers: Ann, Otto", "players Ann and Otto",
        "player names: Ann, Otto", "rules five-card", "rlues 5 card", "game type: five-card",
        "counting muggins", "muggins", "mtach 5", "start 97-104", "97-104",
        "starting score: 97-104",
        "date 2025-03-31", "format pegwise 1", "stakes: high", "hand 1 7C 8D 8S KH (2D QS)",
        "stater 2C", "cut 2", "claim crib 4", "5 KZ", "five of herats", "socre 6-10",
    ],
)  # fmt: skip
def test_a_mistyped_line_is_never_taken_for_a_title(line):
    with pytest.raises(PegwiseError, match=r"^Line 1: "):
        read_record(f"{line}\n{BARE}")
    (_, first), (_, second) = sift_records(f"{CLEAN}{line}\n{CLEAN}")
    assert str(first).startswith("Line 11: ")
    assert second == read_record(CLEAN)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("start: 0-0", "a good game", 4, "no colon"),
        ("starter: 2C", "starter: 2C\nwhat a cut", 10, "no colon"),
        (PLAY, PLAY + "\nhello there\nformat: pegwise 1", 11, "no colon"),
        ("4S 8S", "4S\n8Z", 11, '"8Z"'),
        ("4S 8S", "4S (28-1) 8S", 10, "the four of spades makes 29"),
        ("JD 8D", "JD (17-1) 8D", 10, "makes 17 and scores 0"),
        (PLAY, PLAY + "\nscore: 10-6", 11, "6-10 here, by seat, not 10-6"),
        (PLAY, PLAY + "\ncrib: 4", 11, "worth 2, not 4"),
        ("start: 0-0", "score: 6-10", 4, "may be the score before the deals"),
        ("start: 0-0", "score: 121-98", 4, "6-10 here"),
        ("start: 0-0", "start: 0*-0", 4, "seat 2 deals"),
        ("1\nplayers", "2\nended: Otto gave up\nplayers", 2, "resigned by 1"),
        ("hand 1:", "Zoe:", 7, '"zoe" is not a line of a deal, nor a player'),
        ("KH (2D", "X (2D", 7, "which ten-card"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_cannot_be_so_is_refused_with_its_line(old, new, line, cause):
    with pytest.raises(PegwiseError, match=f"^Line {line}: .*{cause}"):
        read_record(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("old", "new"), [("start: 0-0", "Score: 97-104"), ("dealer: 2", "dealer: 2\nscore: 97-104*")]
)
def test_a_score_before_the_cards_is_the_start(old, new):
    assert read_record(CLEAN.replace(old, new)).game.state.scores == (103, 114)


def test_a_game_that_was_stopped_short_says_by_whom():
    record = read_record("ended: Resigned by Otto\n" + BARE)
    assert read_record(write_record(record)).ended == record.ended == ("resigned", 1)
    with pytest.raises(PegwiseError, match=r"Line 1: .*played to its end"):
        read_record("ended: abandoned by 1\n" + BARE.replace("0-0", "116-0"))


def test_hands_that_go_by_name_need_no_players_line():
    text = CLEAN.replace("players: Zoë, Otto\n", "").replace("dealer: 2", "Dealer - Otto")
    text = text.replace("hand 1", "Zoë's hand").replace("hand 2", "Otto")
    assert read_record(text) == read_record(CLEAN)


def test_the_figures_of_a_printed_play_are_checked():
    text = (
        "dealer: 2\nhand 1: 2 5 Q Q (9 K)\nhand 2: 8 4 3 7 (6 K)\nstarter: A\n"
        "play: 2 8 5 (15-2) 4 Q (29-1) 3 Q 7 (20-1)"
    )
    assert len(read_record(text).game.state.laid) == 8
    with pytest.raises(PegwiseError, match=r"Line 5: .*makes 15 and scores 2"):
        read_record(text.replace("15-2", "15-3"))


@pytest.mark.parametrize(
    ("value", "names"),
    [
        ("“Ann, Jr.”, Otto", ("Ann, Jr.", "Otto")),
        ("„Ann, Jr.“, «Otto #1»", ("Ann, Jr.", "Otto #1")),
        ("'O'Neil, Jr.', Otto", ("O'Neil, Jr.", "Otto")),
        ("“Ann #1”, Otto  # me", ("Ann #1", "Otto")),
        ("Salt and Pepper, Otto", ("Salt and Pepper", "Otto")),
        ("Ann, Bo and Cy", ("Ann", "Bo", "Cy")),
        ("Ann, Bo, and Cy", ("Ann", "Bo", "Cy")),
        *(
            (value, ("Ann", "Bo", "Cy", "Di"))
            for value in (
                "Ann, Bo, Cy and Di",
                "Ann & Cy v Bo & Di",
                "Ann and Cy, Bo and Di",
                "Ann/Cy vs. Bo/Di",
            )
        ),
    ],
)
def test_names_are_read_with_any_quotation_marks(value, names):
    rules = ("six-card", "3 players", "partners")[len(names) - 2]
    assert read_record(f"players: {value}\nrules: {rules}").players == names


DAY = datetime(2025, 3, 31)
EVENING = DAY.replace(hour=19, minute=30)


@pytest.mark.parametrize(
    ("value", "date"),
    [
        *((day, DAY) for day in ("31/03/2025", "3/31/2025", "31.03.2025", "2025/03/31")),
        *((day, DAY) for day in ("March 31, 2025", "Monday 31st March 2025", "31-Mar-2025")),
        ("2025/03/04", datetime(2025, 3, 4)),
        ("4 March 2025", datetime(2025, 3, 4)),
        ("03/03/2025", datetime(2025, 3, 3)),
        ("2025-03-31 7:30", DAY.replace(hour=7, minute=30)),
        *(
            (f"2025-03-31 {time}", EVENING)
            for time in (
                "19.30",
                "19:30-21:00",
                "19.30 – 21.00",
                "7:30pm",
                "7:30-9pm",
                "19:30 to 21:00",
            )
        ),
        ("31.03.2025, 19.30", EVENING),
        ("2025-03-31T19.30-21.00", EVENING),
        *((f"{day} 03/04/2025", datetime(2025, 4, 3)) for day in ("Thursday", "Thurs", "Thur.")),
        ("Tues 03/04/2025", datetime(2025, 3, 4)),
        ("Weds, 2 April 2025", datetime(2025, 4, 2)),
        ("2025-03-31 19:30 UTC", EVENING.replace(tzinfo=UTC)),
        ("2025-03-31 19:30-05:00", EVENING.replace(tzinfo=timezone(timedelta(hours=-5)))),
        ("31/3/2025 19:30 GMT+2", EVENING.replace(tzinfo=timezone(timedelta(hours=2)))),
        ("2025-03-31 07:30:00-09:00", datetime(2025, 3, 31, 16, 30, tzinfo=UTC)),
    ],
    ids=str,
)
def test_a_date_is_read_as_it_was_meant(value, date):
    assert read_record(f"date: {value}").date == date


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("03/04/2025", "2025-03-04 or 2025-04-03"),
        ("2025-03-31 07:30-09:00", "ended, or a time zone"),
        ("Tuesday 31 March 2025", "day of the week"),
        ("2025-03-31 19:30 CEST", '"CEST" in hours'),
        *((value, "whole year") for value in ("31/03/25", "March 2025", "31 March", "today")),
        *((value, "whole year") for value in ("2025-02-30", "2025-03-31 19.5", "2025-31-03")),
    ],
)
def test_a_date_that_is_unclear_is_refused(value, cause):
    with pytest.raises(PegwiseError, match=f"^Line 1: .*{cause}"):
        read_record(f"date: {value}")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16-be"])
def test_a_name_far_into_a_file_is_read_in_its_encoding(encoding):
    data = (CLEAN.replace("Zoë", "Ann") * 100 + CLEAN * 100).encode(encoding)
    assert {record.players[0] for record in read_records(data)} == {"Ann", "Zoë"}


@pytest.mark.parametrize(
    "filler", ["# " + "x" * 2 * MAX_GAME_SIZE + "\n", "play:\n" * 10_001], ids=["size", "lines"]
)
@pytest.mark.parametrize("following", [CLEAN, "Game 3\n" + BARE], ids=["format", "title"])
def test_an_oversized_game_spoils_only_itself(filler, following):
    read = [found for _, found in sift_records((CLEAN + CLEAN + filler + following).encode())]
    assert [isinstance(found, Record) for found in read] == [True, False, True]
    assert "at most 1 MB" in str(read[1])
