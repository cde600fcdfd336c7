"""Links that hold a game or a position, and playing on from a position."""

import re
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from pegwise.app.study.links import LONGEST, packed, unpacked
from pegwise.rules.cards import codes
from pegwise.rules.variants import FOUR_HANDED, SIX_CARD
from tests.app.devices import Refused, meet, play, throwing
from tests.app.past_games import keep, part_of, played

LINKS = Path(__file__).parent.parent / "fixtures" / "links.txt"


def code_of(device, game):
    return device.get(f"games/{game}/link")["path"].removeprefix("review.html#game=").encode()


def everything(core):
    with core.store.database.reading() as sql:
        return list(sql.iterdump())


@pytest.mark.parametrize("rules", [SIX_CARD, FOUR_HANDED])
def test_a_shared_game_is_the_senders_review_and_stores_nothing(core, ann, bob, rules):
    game = played(1, rules, (90,) * rules.seats)
    saved = keep(core.store, game, person=ann.who.person)
    own, before = ann.get(f"games/{saved.id}/review"), everything(core)
    shared = bob.ask("POST", "share/review", code_of(ann, saved.id))
    assert everything(core) == before
    assert shared["scores"] == own["scores"] == list(game.state.scores)
    mine, theirs = (review["sides"][0] for review in (own, shared))
    assert theirs["story"]["players"][:2] == ["Friend", "Otto"]
    assert [d["why"] for d in theirs["decisions"]] == [d["why"] for d in mine["decisions"]]
    first = theirs["decisions"][0]
    target = f"share/review/{first['at']}?cards={','.join(first['best'])}"
    assert bob.ask("POST", target, code_of(ann, saved.id))["verdict"] == "best"


def test_a_link_holds_no_card_that_its_sender_has_not_seen(core, ann, bob):
    game = meet(ann, bob)
    play(ann, bob, until=throwing)
    play(ann, bob, until=lambda table: table["ask"] == "lay")
    with pytest.raises(Refused, match="once it is over"):
        code_of(bob, game)
    bob.post("table/resign", game=game)
    state = core.store.load(game).game.state
    cards = set(re.findall(r"\b[2-9ATJQK][CDHS]\b", unpacked(code_of(bob, game))))
    assert cards == set(codes((*state.dealt[1], state.starter)))
    assert ann.ask("POST", "share/review", code_of(bob, game))["seat"] == 1


def test_a_link_that_is_cut_or_changed_anywhere_is_refused(core, ann):
    code = code_of(ann, keep(core.store, played(1), person=ann.who.person).id)
    assert len(code) < 1200
    for at in range(0, len(code) - 1, 7):
        changed = code[:at] + (b"B" if code[at : at + 1] == b"A" else b"A") + code[at + 1 :]
        for damaged in code[:at], changed:
            with pytest.raises(Refused, match="damaged or cut short"):
                ann.ask("POST", "share/review", damaged)


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("A" * (LONGEST + 1), "too much for a link"),
        (urlsafe_b64encode(zlib.compress(b"#" * 10**6)).decode(), "too much for a link"),
        ("héllo ♠", "damaged"),
        (packed("3\nscore: 121-97"), "damaged"),
        (packed("1\nformat: pegwise 99\ndealer: 1"), "A newer one may"),
    ],
    ids=["long", "swollen", "words", "seat", "newer"],
)
def test_a_bad_link_says_what_is_wrong(ann, code, message):
    with pytest.raises(Refused, match=message):
        ann.ask("POST", "share/review", code.encode())


def test_links_of_the_first_kind_still_open(ann):
    game, position = (line.partition("=")[2].encode() for line in LINKS.read_text().split())
    review = ann.ask("POST", "share/review", game)
    assert (review["scores"], review["sides"][0]["story"]["players"]) == ([61, 44], ["Ann", "Bob"])
    query = ann.ask("POST", "share/position", position)["query"]
    assert query == "cards=5H-5C-JD-4S-9C-KD&role=pone&score=60-64"
    assert ann.post("share/link", query=query)["path"].startswith("analyse.html#position=")


@pytest.mark.parametrize("rules", [SIX_CARD, SIX_CARD.played_to(61)], ids=["121", "61"])
def test_each_decision_of_a_review_can_be_played_from(core, ann, rules):
    game = played(3, rules, (rules.target - 35,) * 2)
    sides = ann.get(f"games/{keep(core.store, game, person=ann.who.person).id}/review")["sides"]
    for decision in (each for side in sides for each in side["decisions"]):
        query = dict(parse_qsl(decision["analyser"]))
        mine, theirs = map(int, re.findall(r"\d+", query.pop("score")))
        table = ann.post("table/position", **{"mode": "throws"} | query, mine=mine, theirs=theirs)
        view = core.store.load(table["game"]).game.view(0)
        assert (table["ask"], table["counted"]) == ("lay" if query.get("mode") else "throw", False)
        assert [score - 121 + rules.target for score in view.scores] == decision["scores"]
        assert (sorted(codes(view.hand)), view.count) == (
            sorted(decision["hand"]),
            decision["count"],
        )


@pytest.mark.parametrize(
    "position",
    [
        {"mode": "board", "role": "pone"},
        {"mode": "throws", "role": "dealer", "cards": "5 5 5 5H J 4"},
        {"mode": "play", "role": "dealer", "cards": "4 5 6 10"},
        {"mode": "play", "role": "pone", "cards": "4 5 6H T", "played": "4 4", "starter": "J"},
    ],
)
def test_a_position_is_played_out_outside_the_statistics(core, ann, position):
    left = keep(core.store, part_of(played(1), 4), person=ann.who.person)
    ann.post(f"games/{left.id}/resume")
    ann.post("table/position", **position, mine=108, theirs=110)
    play(ann)
    assert [(game["origin"], game["counted"]) for game in ann.games] == [
        ("position", False),
        ("table", True),
    ]
    assert ann.get("history/statistics")["all"]["games"] == 0
    assert "origin: position" in ann.get("history/export")


def test_a_position_that_no_game_reaches_is_refused(ann):
    position = {"mode": "play", "role": "pone", "cards": "4 5 6 T"}
    with pytest.raises(Refused, match="have pegged 0-2, so the score cannot be 0-0"):
        ann.post("table/position", **position, played="4 4")
    with pytest.raises(Refused, match="at your turn"):
        ann.post("table/position", **position, played="4")
