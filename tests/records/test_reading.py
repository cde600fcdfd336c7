"""Records as people type and save them, and the reasons for refusing one."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pegwise.records import MAX_GAME_SIZE, Record, lines, read_record, read_records, write_record
from pegwise.records.grammar import is_title
from pegwise.rules.errors import IllegalError, NotationError, PegwiseError

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
CLEAN = """\
format: pegwise 1
players: Zoë, Otto
rules: six-card
start: 0-0

dealer: 2
hand 1: 7C 8D 8S KH (2D QS)
hand 2: 5H 5C JD 4S (9C KD)
starter: 2C
play: 7C JD 8D 4S 8S 5H KH 5C
"""
seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)


def test_a_deal_is_scored_from_its_cards():
    # Zoë: 6 in hand. Otto: a go, last card, 6 in hand and a pair in the crib.
    assert read_record(CLEAN).game.state.scores == (6, 10)


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("six-card", (121, 109)),
        ("five-card", (52, 61)),
        ("three-handed", (119, 121, 119)),
        ("self", (112, 121)),
        ("muggins", (116, 121)),
        ("match", (121, 94)),
    ],
)
def test_records_of_format_1_will_always_open(name, scores):
    """These files stand for the ones that people have saved: add to them, never change them."""
    assert read_record((RECORDS / f"{name}.txt").read_bytes()).game.state.scores == scores


@pytest.mark.parametrize(
    ("name", "scores"),
    [
        ("four-handed", (121, 109, 121, 109)),
        ("best-of", (121, 94)),
        ("notes", (61, 44)),
        ("result", (121, 97)),
    ],
)
def test_records_of_format_3_will_always_open(name, scores):
    text = (RECORDS / f"{name}.txt").read_text(encoding="utf-8")
    assert read_record(text).game.state.scores == scores
    assert write_record(read_record(text)) == text


def test_one_typed_by_hand_reads_as_a_clean_one():
    assert read_record((RECORDS / "typed.txt").read_bytes()) == read_record(CLEAN)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_it_does_not_matter_how_it_was_saved(encoding, line_end):
    assert read_record(CLEAN.replace("\n", line_end).encode(encoding)) == read_record(CLEAN)


@pytest.mark.parametrize(
    "name", ["José", "Müller", "O’Neil", "Łukasz", "Ольга", "李明", "שרה", "An÷", "Ann😀"]
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("suits", ["CDHS", "♣♦♥♠"])
def test_no_name_is_garbled(name, encoding, suits):
    text = CLEAN.replace("Zoë", name).translate(str.maketrans("CDHS", suits))
    assert read_record(text.encode(encoding)).players[0] == name


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.lower(),
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(" ", "\t").replace("-", "–"),
        CLEAN.replace("\n", "  # note: 5H\n\n   "),
        CLEAN[CLEAN.index("dealer") :].strip(),
        "\ufeff" + CLEAN + "\x1a",
    ],
    ids=["upper", "lower", "no-break", "tabs", "comments", "no header", "marks"],
)
def test_it_does_not_matter_how_it_was_laid_out(text):
    assert read_record(text).game == read_record(CLEAN).game


def test_ranks_alone_are_played_without_suits():
    game = read_record(re.sub(r"\b([2-9JQK])[CDHS]\b", r"\1", CLEAN)).game
    assert game.state.scores == (6, 10)
    assert not any(card.suit for card in game.state.in_use)


def test_the_last_deal_may_stop_after_any_line_or_card():
    stops = [found.end() for found in re.finditer(r"\n|play:| \w\w(?=[^:]*$)", CLEAN)]
    assert len(stops) > 15
    for stop in stops:
        record = read_record(CLEAN[:stop])
        assert read_record(write_record(record)) == record


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("pegwise 1", "pegwise 4", 1, "formats 1 to 3, not 4"),
        ("Zoë, Otto", "Zoë, Otto, Bo", 2, "2 players, not 3"),
        ("Zoë", "Z" * 101, 2, "at most 100"),
        ("six-card", "seven-card", 3, "six-card, five-card, three-handed"),
        ("0-0", "121-0", 4, "0 to 120"),
        ("0-0", "-5-0", 4, "a number for each side"),
        ("start: 0-0", "date: 1/2/2025", 4, "year first"),
        ("start: 0-0", "standing: 1-0", 4, "belongs to a match"),
        ("start: 0-0", "rules: five-card", 4, "given on line 3"),
        ("dealer: 2", "dealer: 3", 6, "seats of this game are 1, 2"),
        ("dealer: 2", "dealer 2", 6, "no colon"),
        ("KH (2D", "(2D", 7, "dealt 6 cards, not 5"),
        ("KH (2D QS)", "KH 2D (QS)", 7, "throws 2, not 1"),
        ("KH (2D", "KX (2D", 7, '"KX"'),
        ("(9C KD)", "(9C KH)", 8, "king of hearts appears more than once"),
        ("hand 2", "hand 1", 8, "on line 7"),
        ("(9C KD)", "9C KD", 9, "hand 2 has no throw"),
        ("starter: 2C", "starter: 2D", 9, "more than once"),
        ("starter: 2C", "stater: 2C", 9, "not a line of a deal"),
        ("starter: 2C", "crib card: 2C", 9, "three-handed"),
        ("starter: 2C", "starter: 2C\nclaim heels: 2", 10, "counting: self"),
        ("starter: 2C", "", 10, '"starter" line is missing'),
        ("play: 7C JD", "play: JD 7C", 10, "seat 1's turn"),
        ("play: 7C", "play: 2D", 10, "in the crib"),
        ("play: 7C", "play: 2C", 10, "never laid"),
        ("8D 4S 8S 5H", "8D 5H 8S 4S 3S", 10, "three of spades"),
        ("7C JD 8D 4S 8S 5H KH 5C", "KH JD 7C 5H", 10, "would make 32"),
        ("KH 5C\n", "KH 5C AS\n", 10, "play is over"),
        ("KH 5C\n", "KH 5C\ndealer: 2\n", 11, "seat 1 deals now"),
        ("KH 5C\n", "KH\ndealer: 1\n", 6, "stops after 7 cards"),
        ("0-0", "0-120", 10, "already over"),
        ("KH 5C\n", "KH 5C\nformat: pegwise 1\n", 11, "second game"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_gives_the_line_and_the_reason(old, new, line, cause):
    assert old in CLEAN
    with pytest.raises(PegwiseError, match=f"^Line {line}: .*{re.escape(cause)}"):
        read_record(CLEAN.replace(old, new))


def test_malformed_is_told_from_illegal():
    with pytest.raises(NotationError):
        read_record(CLEAN.replace("2C", "2X"))
    with pytest.raises(IllegalError):
        read_record(CLEAN.replace("2C", "2D"))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"# nothing\n", "no game"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not text"),
        (CLEAN.encode("utf-16")[:-1], "damaged"),
        (b"#" * (MAX_GAME_SIZE + 1), "1 MB"),
        (b"dealer: 1\n" + b"play:\n" * 10_000, "10,000 lines"),
        (b"dealer: 1\n" + b"play: 2 3 4\n" * 1000, "Line 19: .*more cards"),
        (b"dealer: " + b"1" * 5000, "5,000 characters"),
    ],
    ids=["empty", "picture", "cut short", "size", "lines", "cards", "line"],
)
def test_what_is_no_record_is_refused(data, cause):
    with pytest.raises(PegwiseError, match=cause):
        read_record(data)


@pytest.mark.parametrize("rows", [10_000, 100_000], ids=["small", "large"])
@pytest.mark.parametrize(
    "row", ["Ann Smith,Leeds,dealer\n", '{"score": 12},\n', "12:00 up\n", "format: a4\n"]
)
def test_a_file_of_another_kind_is_refused_from_its_first_lines(row, rows, monkeypatch):
    looked_at = []
    monkeypatch.setattr(lines, "is_title", lambda text: looked_at.append(text) or is_title(text))
    with pytest.raises(NotationError):
        list(read_records(((row + " " * 10) * rows).encode()))
    assert len(looked_at) <= lines.MAX_STRAY_LINES + 1


def test_a_file_of_games_gives_the_good_ones_before_a_bad_one():
    records = read_records(CLEAN + CLEAN.replace("2C", "2D"))
    assert next(records) == read_record(CLEAN)
    with pytest.raises(IllegalError, match="Line 19"):
        next(records)


@st.composite
def damaged(draw):
    """A real record with a stretch replaced, which gets much further than noise does."""
    name = draw(st.sampled_from(["typed", "muggins", "match", "three-handed", "five-card"]))
    text = re.sub("#.*", "", (RECORDS / f"{name}.txt").read_text(encoding="utf-8"))[:600]
    text = text.rpartition("\n")[0]
    start = draw(st.integers(0, len(text)))
    patch = draw(st.text(max_size=4) | st.text('123 5JHS:()|,"\\\n-²٣', max_size=4))
    return text[:start] + patch + text[start + draw(st.integers(0, 12)) :]


@seeded
@given(st.text() | st.binary() | damaged() | damaged())
def test_anything_gives_a_record_or_a_clear_error(data):
    try:
        result = read_record(data)
    except PegwiseError as error:
        result = str(error)
    if isinstance(result, Record):
        assert read_record(write_record(result)).game.state.scores == result.game.state.scores
    else:
        assert result.endswith(".")
        assert result.isprintable()
