"""Claims that include the go, the numbers of a match's games, and which games will count."""

import pytest

from tests.app.devices import Refused, play, throwing
from tests.app.moves import events, position

# The other hand, the cards laid, and the card that the person lays next.
LAST_CARD = ("KD 9S AD TD", "KD KH 9S 2D TD 3C AD", "AS")  # makes 15, and a pair
GO = ("KD 9S QS TD", "KD KH 9S", "AS")  # makes 30, and neither can go on
NO_GO = ("KD 9S AD TD", "KD KH 9S", "AS")  # the other has an ace for 31


def opened(device, text):
    return device.ask("POST", "table/open", text.encode())


@pytest.mark.parametrize("counting", ["self", "muggins"])
@pytest.mark.parametrize(
    ("deal", "claim", "stored", "pegged", "given"),
    [
        (LAST_CARD, 4, 4, 5, 0),
        (LAST_CARD, 5, 4, 5, 0),
        (LAST_CARD, 6, 5, 5, 1),
        (GO, 0, 0, 1, 0),
        (GO, 1, 0, 1, 0),
        (NO_GO, 1, 1, 0, 1),
    ],
)
def test_a_claim_may_include_the_go(ann, store, counting, deal, claim, stored, pegged, given):
    theirs, laid, card = deal
    hands = f"hand 1: KH 2D 3C AS (7S 7H)\nhand 2: {theirs} (JS JH)"
    table = opened(ann, f"counting: {counting}\ndealer: 1\n{hands}\nstarter: 8C\nplay: {laid}")
    before = ann.post("table/move", **position(table), move="lay", cards=[card])
    after = ann.post("table/move", **position(before), move="claim", points=claim)
    new = {"events": after["events"][len(before["events"]) :]}
    assert events(new, "Claimed")[0]["points"] == stored
    holes = [
        (each["seat"], each["source"], each["after"] - each["before"])
        for each in events(new, "Pegged")
    ]
    assert sum(moved for seat, _, moved in holes if seat == 0) == pegged
    assert sum(moved for _, source, moved in holes if source == "other") == given


def test_a_record_that_claimed_the_go_replays_as_it_was_played(ann):
    hands = f"hand 1: KH 2D 3C AS (7S 7H)\nhand 2: {GO[0]} (JS JH)"
    text = f"counting: self\ndealer: 1\n{hands}\nstarter: 8C\nplay: {GO[1]} AS\nclaim card 4: 1"
    kinds = [
        score["kind"] for each in events(opened(ann, text), "Pegged") for score in each["scores"]
    ]
    assert "overclaim" in kinds


def test_a_match_keeps_its_numbers_when_a_game_is_deleted(ann):
    ann.post("table/new", rules="five-card", match={"target": 9})
    played = []
    for _ in range(3):
        played.append(play(ann)[0]["game"])
        ann.rematch()
    ann.delete(f"history/games/{played[1]}")
    assert ann.table["match"]["number"] == 4
    assert [row["number"] for row in play(ann)[0]["match"]["games"]] == [1, 3, 4]


@pytest.mark.parametrize(
    ("match", "standing", "number"),
    [("9", "0-0", 1), ("9", "1-1", 3), ("9", "2-1", None), ("9 american", "3-2", 3)],
)
def test_a_record_of_a_match_is_numbered_only_where_its_standing_tells(
    ann, match, standing, number
):
    deal = "start: 118-118\ndealer: 1\nhand 1: 5H 5C 5D JS 2D QS"
    opened(ann, f"match: {match}\nstanding: {standing}\n{deal}")
    assert [row["number"] for row in play(ann)[0]["match"]["games"]] == [number]


def test_the_table_says_whether_its_game_will_count(ann):
    assert ann.table["counted"]
    assert not ann.post("table/lesson")["counted"]
    assert not opened(ann, "dealer: 1\nhand 1: 5H 5C 5D JS 2D QS")["counted"]
    assert ann.post("table/new")["counted"]


def test_another_opponent_for_one_game_leaves_the_saved_one_alone(ann):
    ann.patch("settings", opponent="master")
    assert ann.post("table/new", rules="five-card", opponent="simple")["opponent"] == "simple"
    assert ann.post("table/new")["opponent"] == ann.get("settings")["opponent"] == "master"


def test_a_game_resigned_to_the_computer_ends_its_match_and_has_a_rematch(ann):
    ann.post("table/new", match={"target": 9})
    with pytest.raises(Refused, match="nothing to resign"):
        ann.post("table/resign", game=ann.table["game"])
    ended = ann.post("table/resign", game=play(ann, until=throwing)[0]["game"])
    assert (ended["ended"]["winner"], ended["match"]["over"]) == (1, True)
    again = ann.rematch()
    assert (again["match"]["number"], events(again, "Dealt")[0]["dealer"]) == (1, 0)
