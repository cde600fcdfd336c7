"""Moves at the table, and the ones that are refused."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from pegwise.rules.cards import PACK, codes
from tests.app.moves import dealt_to_you, events, look, next_move, play_until, position, step
from tests.browser.sitting import dealt, sit
from tests.rules.games import EVERY_VARIANT, way
from tests.server.inside import another_machine


def test_a_first_visit_is_asked_to_cut(client):
    table = look(client)
    assert (table["ask"], table["players"], table["events"]) == ("cut", ["You", "Otto"], [])
    assert client.get("/api/table", params=position(table)).status_code == 204


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=way)
def test_a_whole_game_adds_up_on_its_sheet(client, rules):
    client.post("/api/table/new", json={"rules": rules.name, "counting": rules.counting})
    table = play_until(client, "over")
    final = table["sheet"][-1]["scores"]
    assert final[events(table, "Won")[0]["seat"]] == rules.target
    for seat, score in enumerate(final):
        pegged = (row["pegged"][each] for row in table["sheet"] for each in rules.side_of(seat))
        assert sum(sum(points.values()) for points in pegged) == score
    refused = client.post("/api/table/move", json=position(table) | {"move": "continue"})
    assert "The game is over" in refused.json()["error"]


@pytest.mark.parametrize(
    ("terms", "names"),
    [
        ({"rules": "five-card"}, ["Master"]),
        ({"rules": "three-handed", "seats": ["otto", "master"]}, ["Otto", "Master"]),
        ({"rules": "four-handed"}, ["Master", "Mentor", "Maven"]),
    ],
)
def test_master_takes_any_seat_and_gives_hints_in_every_game(client, terms, names):
    client.patch("/api/settings", json={"opponent": "master", "hints": "master"})
    assert client.post("/api/table/new", json=terms).json()["players"] == ["You", *names]
    for ask in ("throw", "lay"):
        hint = client.get("/api/table/hint", params=position(play_until(client, ask))).json()
        assert hint["from"] == "master"
        assert 0 < hint["options"][0]["win"] < 1
    assert play_until(client, "continue")["seats"][-1]["player"] == "master"


def test_the_loser_deals_the_rematch(client):
    ended = play_until(client, "over")
    again = client.post("/api/table/rematch", json=position(ended))
    assert events(again.json(), "Dealt")[0]["dealer"] == 1 - events(ended, "Won")[0]["seat"]
    assert client.post("/api/table/rematch", json=position(ended)).status_code == 409


def test_there_is_no_rematch_before_the_end(client):
    table = play_until(client, "lay")
    assert client.post("/api/table/rematch", json=position(table)).status_code == 422
    assert look(client) == table


@pytest.mark.parametrize("american", [False, True])
def test_a_match_runs_to_its_target(client, american):
    client.post("/api/table/new", json={"match": {"target": 4, "american": american}})
    standing = [0, 0]
    while True:
        table = play_until(client, "over")
        (won,) = events(table, "Won")
        standing[won["seat"]] += 1 + american + bool(won["skunk"])
        assert table["match"]["standing"] == table["match"]["games"][-1]["standing"] == standing
        assert table["match"]["over"] == (max(standing) >= 4)
        following = client.post("/api/table/rematch", json=position(table)).json()
        if table["match"]["over"]:
            break
    assert len(table["match"]["games"]) > 1
    assert following["match"]["standing"] == [0, 0]


def test_a_win_by_his_heels_is_recorded(client):
    game = dealt("AC 2C 3C 4C 5C 6C", "AH 2H 3H 4H 5H 6H", "JD", dealer=0, scores=(119, 120))
    sit(client.app, game)
    assert look(client)["ask"] == "over"
    assert client.get("/api/history/statistics").json()["all"]["won"] == 1


def test_a_move_sent_many_times_at_once_is_made_once(client):
    table = play_until(client, "lay")
    with ThreadPoolExecutor(8) as pool:
        sent = pool.map(lambda _: client.post("/api/table/move", json=next_move(table)), range(8))
        assert sorted(answer.status_code for answer in sent) == [200] + [409] * 7
    assert [laid["seat"] for laid in events(look(client), "Laid")].count(0) == 1


@pytest.mark.parametrize(
    ("change", "status", "cause"),
    [
        ({"revision": 0}, 409, "moved on"),
        ({"game": 10**30}, 409, "moved on"),
        ({"move": "lay"}, 422, "It is time to throw"),
        ({"cards": ["5H"]}, 422, "2"),
        ({"cards": ["5H", "5H"]}, 422, "five of hearts"),
        ({"cards": ["5H", "KS"]}, 422, "king of spades"),
        ({"cards": ["5H", "1X"]}, 422, "1X"),
        ({"cards": "5H 6H"}, 400, "cards"),
        ({"move": "cheat"}, 400, "move"),
        ({"revision": "1"}, 400, "revision"),
        ({"seat": 1}, 400, "seat"),
        ({"cards": ["5H" * 3000]}, 413, "4,096 bytes"),
    ],
)
def test_a_bad_throw_is_refused_and_changes_nothing(client, change, status, cause):
    sit(client.app, dealt("5H 6H 9C KD 2S 3S", "AH 2H 3H 4H 7H 8H", dealer=0))
    table = look(client)
    answer = client.post("/api/table/move", json=next_move(table) | change)
    assert answer.status_code == status
    assert cause in answer.json()["error"]
    assert look(client) == table


@pytest.mark.parametrize("body", [b"", b"{", b"[]", b"null", b"\xff\xfe", b"[" * 4000])
def test_a_body_that_is_no_move_is_refused(client, body):
    table = look(client)
    headers = {"content-type": "application/json"}
    answer = client.post("/api/table/move", content=body, headers=headers)
    assert answer.status_code == 400
    assert answer.json()["error"]
    assert look(client) == table


def test_half_a_character_is_refused_like_any_other_bad_card(client):
    table = play_until(client, "lay")
    body = '{"game": %d, "revision": %d, "move": "lay", "cards": ["\\ud800"]}'
    headers = {"content-type": "application/json"}
    content = body % (table["game"], table["revision"])
    assert client.post("/api/table/move", content=content, headers=headers).status_code == 422


def test_a_card_cannot_pass_31(client):
    game = dealt("KD 9C 6H AS 2S 3S", "KH QH JH TH 7H 8H", "4C", dealer=0, play="KH KD QH")
    sit(client.app, game)
    table = look(client)
    assert table["playable"] == ["AS"]
    answer = client.post("/api/table/move", json=next_move(table) | {"cards": ["9C"]})
    assert "31" in answer.json()["error"]
    assert look(client) == table


@pytest.mark.parametrize(
    ("terms", "cause"),
    [
        ({"match": {"target": 0}}, "match"),
        ({"rules": "seven-card"}, "rules"),
    ],
)
def test_an_impossible_game_leaves_the_old_one(client, terms, cause):
    table = play_until(client, "lay")
    assert cause in client.post("/api/table/new", json=terms).json()["error"]
    assert look(client) == table


def test_a_game_that_is_left_can_be_resumed(client):
    left = step(client, play_until(client, "lay"))
    assert client.post("/api/table/new", json={}).json()["ask"] == "cut"
    assert client.post(f"/api/games/{left['game']}/resume").json() == left
    assert client.post("/api/games/999/resume").status_code == 404


def test_a_new_opponent_takes_the_seat_only_before_the_deal(client):
    client.patch("/api/settings", json={"opponent": "simple"})
    assert play_until(client, "throw")["players"] == ["You", "Simple"]
    changed = client.patch("/api/settings", json={"opponent": "master", "sound": True}).json()
    assert (changed["sound"], changed["hints"]) == (True, "otto")
    ended = play_until(client, "over")
    assert ended["opponent"] == "simple"
    assert client.post("/api/table/rematch", json=position(ended)).json()["opponent"] == "master"


@pytest.mark.parametrize(("seed", "alike"), [(7, True), (None, False)])
def test_only_a_seed_repeats_the_deals(tmp_path, seed, alike):
    hands = []
    for name in "ab":
        with another_machine(tmp_path / name, seed) as client:
            hands.append(dealt_to_you(play_until(client, "throw")))
    assert (hands[0] == hands[1]) == alike
    assert set(hands[0]) < set(codes(PACK))
