import pytest

import pegwise as library
from tests.cli.calling import as_json, printed, refusal

EXPERT = ("lay", "4H 5C 6D TS", "--played", "3C TS TD 6D 2C", "--starter", "KS")


def test_a_lead_needs_only_four_cards_and_the_role(pegwise):
    answer = as_json(pegwise, "lay", "4H", "5C", "JD", "KS", "--pone")
    options = answer["options"]
    assert [each["card"] for each in options] == [
        str(each.card) for each in library.rank_plays("4H 5C JD KS", dealer=False)
    ]
    assert options[0]["card"] != "5C"
    assert all(0 < each["win"] < 1 and each["points"] == 0 for each in options)
    assert "averaged over every starter and every throw" in answer["notes"][0]
    after_five = next(each for each in options if each["card"] == "5C")["replies"]
    assert after_five[0]["points"] == 2


def test_the_figures_the_reason_and_the_opponents_cards_are_printed(pegwise):
    text = printed(pegwise, *EXPERT, "--dealer", "--score", "118-119")
    for words in ("Hand 4♥ 5♣", "To lead", "Likely replies", "likeliest to hold", "every throw"):
        assert words in text


def test_a_go_rules_out_the_cards_that_would_have_fitted(pegwise):
    answer = as_json(pegwise, "lay", "KH 5H 2C 3D", "--pone", "--played", "KH QD 5H")
    assert [answer["holds"].get(rank, 0) for rank in "A23456"] == pytest.approx([0] * 6, abs=1e-6)
    assert all(each["replies"] == [] for each in answer["options"])
    assert "The opponent has said Go." in answer["notes"]


def test_a_written_go_says_whose_the_next_card_is(pegwise):
    theirs, mine = (
        as_json(pegwise, "lay", "K 5 2 A", "--pone", "--played", played)
        for played in ("K Q 5 2", "K Q 5 go 2")
    )
    assert (theirs["hand"], mine["hand"]) == (["2", "A"], ["A"])
    assert any('write "go"' in note for note in theirs["notes"])


def test_the_star_marks_the_dealer(pegwise):
    for command in (EXPERT, ("discard", "AD 4C 5S 6D 7C 7H")):
        plain = as_json(pegwise, *command, "--dealer", "--score", "119-113")
        assert as_json(pegwise, *command, "--score", "119*-113") == plain
        assert as_json(pegwise, *command, "--dealer", "--score", "119*-113") == plain
        assert "disagree" in refusal(pegwise, *command, "--pone", "--score", "119*-113")
    assert not as_json(pegwise, "lay", "4 5 6 T", "--score", "119-113*")["dealer"]


def test_the_throw_and_the_starter_may_be_marked_in_the_hand(pegwise):
    apart = as_json(pegwise, "lay", "4H 5C 6D TS", "--pone", "--thrown", "5D QH", "--starter", "KS")
    assert as_json(pegwise, "lay", "4H 5C 6D TS (5D QH) | KS", "--pone") == apart


@pytest.mark.parametrize(("scoring", "loss"), [("match", -2), ("american", -3)])
def test_the_stakes_rank_the_options(pegwise, scoring, loss):
    asked = ("--pone", "--score", "83-116", "--scoring", scoring)
    throws = as_json(pegwise, "discard", "AS 2D 3C 3D 8D TS", *asked)["options"]
    assert sorted(throws[0]["keep"]) == ["2D", "3C", "3D", "AS"]
    for options in throws, as_json(pegwise, "lay", "3C 3D 8D TS", *asked)["options"]:
        equities = [each["equity"] for each in options]
        assert equities == pytest.approx(sorted(equities, reverse=True), abs=1e-6)
        assert equities[-1] == pytest.approx(loss + 1 - options[-1]["skunked"], abs=0.01)
    assert "Skunked" in printed(pegwise, "discard", "AS 2D 3C 3D 8D TS", *asked)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["4 5 6 T"], "--dealer"),
        (["4 5 6", "--pone"], "keeps 4 cards, not 3"),
        (["4 5 6 T", "--dealer"], "the opponent's turn"),
        (["4H 5C 6D TS", "--pone", "--played", "7C"], "cannot come next"),
        (["4H 5C 6D TS", "--pone", "--starter", "4H"], "more than once"),
        (["4H 5C 6D TS", "--pone", "--thrown", "KH"], "throws 2"),
        (["4H 5C 6D TS (2C 3C)", "--pone", "--thrown", "KH QH"], "Two different throws"),
        (["A 2 3 4", "--pone", "--played", "A 5 2 5 3 6 4"], "no card to play"),
        (["K 5 2 A", "--pone", "--played", "K Q go 5"], "has a card that fits"),
        (["K 5 2 A", "--pone", "--played", "K go 5"], "Nobody can say Go on 10"),
        (["4 5 6 T", "--pone", "--score", "121-3"], "from 0 to 120"),
        (["4 5 6 T", "--pone", "--scoring", "money"], "american"),
        (["4 5 6", "--pone", "--rules", "five-card"], "six-card only"),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(pegwise, arguments, cause):
    assert cause in refusal(pegwise, "lay", *arguments)
