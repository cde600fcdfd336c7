import pytest

from pegwise import FIVE_CARD, FOUR_HANDED, THREE_HANDED, rank_throws
from tests.cli.calling import as_json, printed, refusal

HAND = "5H 5C JD 4S 9C KD"


@pytest.mark.parametrize(("role", "sign"), [("--dealer", 1), ("--pone", -1)])
def test_all_fifteen_throws_best_first(pegwise, role, sign):
    options = as_json(pegwise, "discard", *HAND.split(), role)["options"]
    assert len({frozenset(option["throw"]) for option in options}) == 15
    assert options == sorted(options, key=lambda option: -round(option["value"], 9))
    for option in options:
        assert option.keys() == {"keep", "throw", "hand", "least", "most", "crib", "value"}
        assert sorted(option["keep"] + option["throw"]) == sorted(HAND.split())
        assert option["crib"] > 0
        assert option["value"] == pytest.approx(option["hand"] + sign * option["crib"])
    best = options[0]
    assert (best["throw"], best["least"], best["most"]) == (["4S", "9C"], 10, 21)
    assert best["hand"] == pytest.approx(571 / 46)


def test_cards_as_people_type_them_give_the_same_answer(pegwise):
    clean = as_json(pegwise, "discard", HAND, "--pone")
    for typed in ("5h,5c,jd,4s,9c,kd", "♥5 ♣5 jack of diamonds 4♠ (9♣ K♦)"):
        assert as_json(pegwise, "discard", typed, "--pone") == clean


def test_the_table_shows_the_reading_and_marks_a_bracketed_throw(pegwise):
    lines = printed(pegwise, "discard", "5H 5C JD 4S (9C KD)", "--pone").splitlines()
    assert lines[0] == "Hand 5♥ 5♣ J♦ 4♠ 9♣ K♦   Opponent's crib   Advice from Otto"
    assert len(lines) == 3 + 15
    (marked,) = (line.split() for line in lines if line.endswith("<--"))
    assert marked[4:9] == ["9♣", "K♦", "9.80", "6", "17"]
    assert marked[9].startswith("-")


def test_ranks_alone_get_no_suits(pegwise):
    answer = as_json(pegwise, "discard", "2-3-3-5-J-Q", "--dealer", "--starters")
    assert answer["notes"] == ["No suits were given, so flush and nob were not counted."]
    for option in answer["options"]:
        starters = [starter["card"] for starter in option["starters"]]
        assert {len(card) for card in option["keep"] + option["throw"] + starters} == {1}
        points = [starter["points"] for starter in option["starters"]]
        assert option["hand"] == pytest.approx(sum(points) / 46)
    assert "flush and nob were not" in printed(pegwise, "discard", "2H 3 3 5 J Q", "--dealer")


def test_a_throw_that_two_cards_of_a_rank_can_make_is_printed_once(pegwise):
    asked = "discard", "5 5 5 5 K K", "--dealer"
    assert len(as_json(pegwise, *asked)["options"]) == 15
    rows = printed(pegwise, *asked).splitlines()[3:-1]
    assert sorted(" ".join(row.split()[4:6]) for row in rows) == ["5 5", "5 K", "K K"]


def test_the_breakdown_by_starter(pegwise):
    out = printed(pegwise, "discard", "5H 5C 5D 5S JH 2C", "--dealer", "--starters")
    rows = [" ".join(line.split()) for line in out.splitlines()]
    assert "With starter A 2 3 4 5 6 7 8 9 10 J Q K" in rows
    assert "5♣ 5♦ 5♥ J♥ 14+ 14+ 14+ 14+ – 14+ 14+ 14+ 14+ 20+ 22 20+ 20+" in rows


@pytest.mark.parametrize(
    ("game", "throws"), [("five-card", 10), ("5 card", 10), ("Three-Handed", 5)]
)
def test_the_other_games(pegwise, game, throws):
    answer = as_json(pegwise, "discard", "5H 5C JD 4S 9C", "--pone", "--rules", game)
    assert len(answer["options"]) == throws


@pytest.mark.parametrize(
    ("rules", "told", "dealer", "scores"),
    [
        (FIVE_CARD, ["--score", "40-52*"], False, (40, 52)),
        (THREE_HANDED, ["--score", "97-104*-88"], "left", (97, 104, 88)),
        (THREE_HANDED, ["--score", "97-104-88", "--pone"], "right", (97, 104, 88)),
        (FOUR_HANDED, ["--score", "97*-104", "--dealt-by", "Partner"], "partner", (97, 104)),
        (FOUR_HANDED, ["--score", "97*-104"], True, (97, 104)),
    ],
)
def test_master_advises_in_every_game_and_shows_his_ties(pegwise, rules, told, dealer, scores):
    hand = "2H 5C 6D KS KC"
    asked = "discard", hand, "--rules", rules.name, "--scoring", "match", *told
    answer = as_json(pegwise, *asked)
    options = rank_throws(hand, dealer=dealer, scores=scores, rules=rules, scoring="match")
    assert [each["win"] for each in answer["options"]] == [each.win for each in options]
    assert answer["dealer"] == (dealer in (True, "partner"))
    ties = [0 < each.noise >= options[0].worth - each.worth for each in options]
    assert [each.get("tie", False) for each in answer["options"]] == ties
    rows = printed(pegwise, *asked).splitlines()[3 : 3 + len(options)]
    assert [row.endswith("tie") for row in rows] == ties


def test_a_score_asks_master_unless_otto_is_named(pegwise):
    answer = as_json(pegwise, "discard", HAND, "--pone", "--score", "110-115")
    wins = [option["win"] for option in answer["options"]]
    assert answer["player"] == "master"
    assert 1 >= wins[0] == pytest.approx(max(wins), abs=1e-3)
    assert wins[0] > wins[-1] >= 0
    assert "Win" in printed(pegwise, "discard", HAND, "--pone", "--score", "110–115")
    out = printed(pegwise, "discard", HAND, "--pone", "--score", "110-115", "--player", "Otto")
    assert "Otto takes no notice of the score" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([HAND], "--dealer"),
        ([HAND, "--dealer", "--pone"], "either"),
        (["5H 5C JD", "--pone"], "6 cards, not 3"),
        ([HAND, "2C", "--pone"], "6 cards, not 7"),
        (["5H 5H JD 4S 9C KD", "--pone"], "five of hearts appears more than once"),
        (["5 5 5 5 5 K", "--pone"], "a pack has four"),
        (["5H 5C JD 4S 9C | KD", "--pone"], "marked as the starter"),
        ([HAND, "--pone", "--score", "lots"], "such as 97-104"),
        ([HAND, "--pone", "--score", "121-3"], "0 to 120"),
        ([HAND, "--pone", "--player", "simple"], "otto or master"),
        ([HAND, "--pone", "--rules", "poker"], "six-card, five-card"),
        (["A 2 3 4 5", "--pone", "--rules", "three-handed", "--score", "1-2"], "97-104-88"),
        (["A 2 3 4 5", "--dealt-by", "partner", "--rules", "three-handed"], "left or right"),
        (["A 2 3 4 5", "--dealt-by", "left", "--dealer", "--rules", "partners"], "disagree"),
        (["A 2 3 (4 5)", "--pone", "--rules", "three-handed"], "one card, not 2"),
    ],
)
def test_bad_input_names_its_cause(pegwise, arguments, cause):
    assert cause in refusal(pegwise, "discard", *arguments)
