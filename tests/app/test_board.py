"""The board for real cards: score sheets, what they leave in the history, and Count it."""

from itertools import combinations_with_replacement, product

import pytest

from pegwise.app.store import sweep
from pegwise.app.store.saved import now
from pegwise.notation.cards import parse_cards
from pegwise.rules.scoring import score_hand, total
from tests.app.devices import Device, Refused

SCORES = [(14, 9), (30, 33), (52, 47), (70, 71), (95, 80), (110, 88), (121, 90)]
# Fives and a jack are thrown to the other's crib.
BLUNDER = {
    "seat": 0,
    "dealer": 1,
    "cards": ["5H", "5C", "JD", "9S", "2C", "KD"],
    "thrown": ["5H", "5C"],
}


@pytest.fixture
def players(ann):
    ann.patch("me", name="Ann")
    household = ann.post("household", name="Bob")["household"]
    return [{"name": each["name"], "person": each["person"]} for each in household]


def send(device, players, scores=SCORES, hands=None, **more):
    deals = [{"scores": each, "hands": (hands or {}).get(at, [])} for at, each in enumerate(scores)]
    sheet = {"key": "one", "players": players, "dealer": 0, "deals": deals}
    return device.post("board/sheet", **sheet | more)


def games_of(device, player):
    return device.get(f"history/games?as={player['person']}")["games"]


def against(device):
    return [(each["name"], each["won"], each["lost"]) for each in device.get("friends")["friends"]]


def work(core):
    while core.work():
        pass


def test_a_won_game_is_in_each_history_once_and_on_nobodys_table(ann, players):
    ruling = send(ann, players)
    assert (ruling["winner"], ruling["skunk"], ruling["next_dealer"]) == (0, 1, 1)
    assert send(ann, players) == ruling
    for player, won in zip(players, (True, False), strict=True):
        (game,) = games_of(ann, player)
        assert (game["game"], game["scores"], game["won"]) == (ruling["game"], [121, 90], won)
        assert (game["counted"], game["real_cards"], game["resumable"]) == (True, True, False)
    assert against(ann) == [("Bob", 1, 0)]
    assert "real cards" in ann.get("history/export")
    assert ann.core.store.open_tables(ann.who.person) == []


def test_a_win_can_be_corrected_or_taken_back_and_a_late_request_changes_nothing(ann, players):
    send(ann, players, revision=1)
    assert send(ann, players, [*SCORES[:-1], (119, 121)], revision=2)["skunk"] == 0
    assert against(ann) == [("Bob", 0, 1)]
    assert send(ann, players, [], revision=3)["game"] is None
    with pytest.raises(Refused, match="409"):
        send(ann, players, revision=2)
    assert [games_of(ann, player) for player in players] == [[], []]
    assert against(ann) == []


def test_a_hand_is_stored_nowhere_until_the_game_is_won(ann, players):
    def seen():
        return ann.get(f"history/export?as={players[1]['person']}")

    assert "5H" not in str(send(ann, players, SCORES[:2], {1: [BLUNDER]})) + seen()
    send(ann, players, SCORES, {1: [BLUNDER]}, revision=1)
    assert "(5H 5C)" in seen()
    send(ann, players, [], revision=2)
    assert "5H" not in seen()


def test_a_noted_throw_is_judged_at_its_score_and_practised(core, ann, players):
    game = send(ann, players, hands={1: [BLUNDER]})["game"]
    ((view, _),) = core.store.load(game).game.known_throws()
    assert (view.scores, view.dealer) == (SCORES[0], 1)
    work(core)
    left = [ann.get(f"practice/mistake?as={each['person']}")["left"] for each in players]
    assert left == [1, 0]


@pytest.mark.parametrize(
    "hands",
    [[BLUNDER, BLUNDER | {"seat": 1}], [BLUNDER | {"dealer": 0}]],
    ids=["one card in two hands", "noted for the wrong crib"],
)
def test_a_hand_that_cannot_be_right_is_left_out_and_the_result_stands(core, ann, players, hands):
    ruling = send(ann, players, hands={1: hands, 3: [BLUNDER]})
    assert (ruling["left_out"], ruling["winner"]) == ([2], 0)
    assert [view.scores for view, _ in core.store.load(ruling["game"]).game.known_throws()] == [
        SCORES[2]
    ]


def test_a_guest_is_known_again_by_name_even_after_a_backup(core, ann, players):
    send(ann, [players[0], {"name": "Gran"}])
    send(ann, [{"name": " gran"}, players[0]], key="two")
    assert against(ann) == [("gran", 1, 1)]
    assert len(ann.get("me")["household"]) == 2
    restored = Device(core)
    restored.ask("POST", "history/import", ann.get("history/export").encode())
    work(core)
    me = {"name": "Ann", "person": restored.who.person}
    send(restored, [me, {"name": "gran"}], [(121, 100)])
    assert against(restored) == [("gran", 2, 1)]


def test_nobody_outside_the_household_is_given_a_game(ann, bob, players):
    stranger = {"name": "Bob", "person": bob.who.person}
    game = send(ann, [players[0], stranger])["game"]
    assert bob.games == []
    assert send(bob, [players[0], {"name": "Cy"}], revision=1)["game"] is None
    assert [each["game"] for each in ann.games] == [game]


def test_a_match_adds_up_and_begins_again(ann, players):
    terms = {"match": {"target": 3}}
    first = send(ann, players, **terms)
    assert (first["standing"], first["match_over"]) == ([2, 0], False)
    earlier = [SCORES[-1]]
    last = send(ann, players, [(121, 120)], key="two", follows="one", earlier=earlier, **terms)
    assert (last["opening_standing"], last["standing"], last["match_over"]) == (
        [2, 0],
        [3, 0],
        True,
    )
    assert ann.core.store.load(last["game"]).follows == first["game"]
    after = send(ann, players, [], key="three", earlier=[*earlier, (121, 120)], **terms)
    assert after["standing"] == [0, 0]


@pytest.mark.parametrize(
    ("rules", "guests", "scores", "by_seat", "skunk"),
    [
        ("three-handed", ["Cy"], (20, 61, 40), [20, 61, 40], 0),
        ("four-handed", ["Cy", "Di"], (30, 61), [30, 61, 30, 61], 1),
    ],
)
def test_three_players_and_two_pairs(ann, players, rules, guests, scores, by_seat, skunk):
    everyone = [*players, *({"name": name} for name in guests)]
    assert send(ann, everyone, [scores], rules=rules, target=61)["skunk"] == skunk
    assert [(game["scores"], game["won"]) for game in games_of(ann, players[1])] == [
        (by_seat, True)
    ]


def test_a_bare_result_has_its_date_and_is_never_swept(core, ann, players, monkeypatch):
    send(ann, players, [], dealer=None, result=[97, 121], started="2025-03-31T12:00:00+02:00")
    monkeypatch.setattr(sweep, "now", lambda days_ago: now(days_ago=days_ago - 400))
    list(sweep.sweep(core.store, core.people))
    assert [(game["started"], game["won"]) for game in ann.games] == [
        ("2025-03-31T10:00:00+00:00", False)
    ]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"result": [120, 97]}, "The winner has 121"),
        ({"result": [121, 121]}, "Only one side"),
        ({"result": [121, 50], "target": 61}, "A game to 61 cannot end at 121"),
        ({"result": [121]}, "each of 2 sides"),
        ({"result": [121, 9], "started": "0001-01-01T00:00:00+09:00"}, "Check its year"),
        ({"players": [{"name": "Al"}, {"name": "al"}]}, "players are the same"),
        ({"players": [{"name": "Al"}, {"name": " "}]}, "A name has"),
        ({"rules": "three-handed"}, "for 3 players"),
        ({"target": 100}, "61 or 121"),
        ({"deals": [{"scores": [9, 9]}, {"scores": [8, 121]}]}, "never falls"),
    ],
)
def test_a_sheet_that_is_wrong_is_refused_with_its_cause(ann, players, sheet, cause):
    with pytest.raises(Refused, match=cause):
        ann.post("board/sheet", **{"key": "one", "players": players, "dealer": 0} | sheet)
    assert ann.games == []


@pytest.mark.parametrize(
    ("query", "question", "answers"),
    [
        ("7 7 8 8 9", None, {None: 24}),
        ("J J J J 2", None, {None: 13}),
        ("5 5 5 J 5", "Is the jack the same suit as the starter?", {"No": 28, "Yes": 29}),
        (
            "2 4 6 8 K",
            "Are your four cards one suit?",
            {"No": 0, "Yes": 4, "Yes, and the starter too": 5},
        ),
        ("2 4 6 8 K&crib=true", "Are all five cards one suit?", {"No": 0, "Yes": 5}),
        ("2 4 6 8 8&crib=true", None, {None: 2}),
        (
            "2 4 6 J K",
            "Do the suits match?",
            {
                "No": 0,
                "The jack matches the starter": 1,
                "My four cards match": 4,
                "All five match": 6,
            },
        ),
    ],
)
def test_count_it_asks_one_question(ann, query, question, answers):
    counted = ann.get(f"board/count?cards={query}")
    assert counted["question"] == question
    assert {each["answer"]: each["points"] for each in counted["worths"]} == answers


@pytest.mark.parametrize("crib", [False, True])
def test_count_it_offers_just_what_some_suits_would_score(ann, crib):
    for hand, starter in product(combinations_with_replacement("456J", 4), "5JK"):
        ranks, worths = (*hand, starter), set()
        for suits in product("CDHS", repeat=4):  # the starter's suit makes no difference
            codes = list(map(str.__add__, ranks, (*suits, "C")))
            if len(set(codes)) == len(codes):
                *held, turned = parse_cards(" ".join(codes))
                worths.add(total(score_hand(held, turned, crib=crib)))
        if worths:
            counted = ann.get(f"board/count?cards={' '.join(ranks)}&crib={crib}")
            assert [each["points"] for each in counted["worths"]] == sorted(worths), ranks


def test_count_it_settles_the_play(ann):
    (worth,) = ann.get("board/play?cards=4 6 5")["worths"]
    assert worth["points"] == 5
    assert worth["words"] == "the count is 15: fifteen for two and a run of three for three"
    assert ann.get("board/play?cards=4 5 5 6")["worths"][0]["points"] == 0
    with pytest.raises(Refused, match="never passes 31"):
        ann.get("board/play?cards=K Q J 2")
