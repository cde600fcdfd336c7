from dataclasses import replace

import pytest

from pegwise.app.store.saved import Origin
from pegwise.app.study.review_cache import ReviewCache
from pegwise.engine.players import player
from pegwise.records import read_record
from pegwise.rules.cards import codes
from pegwise.rules.events import Dealt, Turned
from pegwise.rules.game import Game
from pegwise.rules.player import play_game
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, SIX_CARD, Match
from tests.app import past_games
from tests.app.devices import seat_at
from tests.app.moves import events
from tests.app.owner import work
from tests.coach.reviewed import (
    ONE_DEAL,
    each_game,
    first_round,
    in_progress,
    one_deal,
    short_game,
    without_suits,
)
from tests.rules.games import play_on


@pytest.fixture
def keep(store):
    return lambda game: past_games.keep(store, game).id


@each_game
def test_a_review_has_a_side_for_each_seat(client, keep, rules):
    game = short_game("muggins", rules=rules)
    review = client.get(f"/api/games/{keep(game)}/review").json()
    assert review["winner"] == game.state.winner
    assert review["miscounts"][0]["lost"] > 0
    assert len(review["sides"]) == rules.seats
    for seat, side in enumerate(review["sides"]):
        assert side["story"]["seat"] == seat
        assert side["chances"][-1][1] == (game.state.winner in rules.side_of(seat))
        for decision in side["decisions"]:
            assert side["story"]["events"][decision["at"]]["seat"] == seat
            assert set(decision["best"]) <= set(decision["hand"])


def test_no_byte_of_a_review_depends_on_a_hidden_card(client, keep):
    games = in_progress("5H 5C JD", "QH QD"), in_progress("7H 8C 8D", "AH 2D")
    first, second = (client.get(f"/api/games/{keep(game)}/review") for game in games)
    assert first.status_code == 200
    assert first.content == second.content
    assert not first.json()["swappable"]


@each_game
def test_nor_in_any_other_game_where_no_other_seat_is_shown(client, keep, rules):
    games = first_round(rules, 1), first_round(rules, 2)
    first, second = (client.get(f"/api/games/{keep(game)}/review") for game in games)
    assert first.content == second.content
    assert [len(side["decisions"]) for side in first.json()["sides"]][:2] == [3, 0]


def test_the_opponents_open_decisions_cannot_be_tried(client, keep):
    game = in_progress("5H 5C JD", "QH QD")
    number = keep(game)
    for at in range(len(one_deal().events), len(game.events)):
        if getattr(game.events[at], "seat", 0) == 1:
            for cards in ("QH QD", "AH 2D", "5H"):
                answer = client.get(f"/api/games/{number}/review/{at}", params={"cards": cards})
                assert answer.status_code == 404
    assert client.post(f"/api/games/{number}/swap").status_code == 422


def test_trying_again_judges_the_new_move_and_stores_nothing(client, keep, store):
    number = keep(one_deal())
    throw = client.get(f"/api/games/{number}/review").json()["sides"][0]["decisions"][0]
    path = f"/api/games/{number}/review/{throw['at']}"
    assert client.get(path, params={"cards": " ".join(throw["best"])}).json()["verdict"] == "best"
    assert client.get(path, params={"cards": "5D 5S"}).json()["loss"] == throw["loss"]
    assert client.get(path, params={"cards": "AH"}).status_code == 422
    assert store.load(number).game == one_deal()


@pytest.mark.parametrize("rules", [FIVE_CARD, FOUR_HANDED], ids=lambda rules: rules.name)
def test_another_game_has_its_move_worth_a_look_but_is_not_rated_or_practised(client, keep, rules):
    number = keep(short_game(rules=rules))
    moves = client.get(f"/api/games/{number}/review").json()["sides"][0]["decisions"]
    worst = max(moves, key=lambda move: move["loss"] - move["noise"])
    summary = client.get(f"/api/games/{number}/summary").json()
    assert (summary["move"]["at"], summary["rating"]) == (worst["at"], None)
    better = client.get(f"/api/games/{number}/review/{worst['at']}?cards={','.join(worst['best'])}")
    assert better.json()["verdict"] == "best"
    work(client.app)
    assert client.get("/api/history/rating").json()["games"] == 0
    assert client.get("/api/practice/mistake").json()["mistake"] is None
    assert client.get("/api/games/999/review").status_code == 404


def test_a_game_without_suits_is_reviewed_but_not_offered_for_the_table(client, keep):
    game = read_record("start: 0-118\n" + without_suits(ONE_DEAL)).game
    assert game.state.winner == 1
    review = client.get(f"/api/games/{keep(game)}/review").json()
    assert review["sides"][0]["decisions"][0]["chosen"] == ["5", "5"]
    assert not review["swappable"]


NOTES = """
dealer: 2
hand 1: 7C 8D 8S KH (2D QS)
score: 6-10

dealer: 1
score: 100-110

dealer: 2
hand 1: 5C 5D 6S JH (2C 3C)
hand 2: 4C 9D TS KD (AC 3D)
score: 121-115
"""


def test_notes_of_a_real_game_have_their_throws_reviewed(client, keep):
    review = client.get(f"/api/games/{keep(read_record(NOTES).game)}/review").json()
    assert [len(side["decisions"]) for side in review["sides"]] == [2, 1]
    assert (review["winner"], review["swappable"]) == (0, False)
    assert any("only its throws" in note for note in review["notes"])


def test_swapped_deals_have_the_same_cards_from_the_other_seat(client, keep, store):
    opening = Game.new(replace(SIX_CARD, match=Match(3)), dealer=0, scores=(60, 70))
    game = play_on(opening, 3)
    table = client.post(f"/api/games/{keep(game)}/swap").json()
    assert (table["origin"], table["start"], table["match"]) == (Origin.SWAPPED, [70, 60], None)
    while table["ask"] != "over":
        hand = [str(card) for card in store.load(table["game"]).game.view(0).hand]
        cards = {"throw": hand[:2], "lay": table["playable"][:1]}.get(table["ask"], [])
        move = {"game": table["game"], "revision": table["revision"], "move": table["ask"]}
        table = client.post("/api/table/move", json=move | {"cards": cards}).json()

    def both(kind):
        games = game, store.load(table["game"]).game
        found = ([event for event in each.events if isinstance(event, kind)] for each in games)
        return list(zip(*found, strict=False))

    assert len(both(Dealt)) >= 3
    for first, again in both(Dealt):
        assert (again.dealer, again.hands) == (1 - first.dealer, first.hands[::-1])
    assert all(first == again for first, again in both(Turned))


def test_an_error_that_otto_would_make_too_is_marked(client, keep):
    game = play_game([player("otto"), player("random")], seed=1)
    sides = client.get(f"/api/games/{keep(game)}/review").json()["sides"]
    ottos, randoms = (
        {each["like_otto"] for each in side["decisions"] if each["loss"] > 0.003} for side in sides
    )
    assert ottos == {True}
    assert False in randoms


def test_friends_each_read_the_review_and_swap_from_their_own_seat(ann, bob):
    game = play_on(Game.new(dealer=0, scores=(88, 99)), 1)
    saved = seat_at(game, ann, bob)
    anns, bobs = (each.get(f"games/{saved.id}/review") for each in (ann, bob))
    assert (anns["seat"], bobs["seat"]) == (0, 1)
    for one, other in zip(anns["sides"], bobs["sides"], strict=True):
        assert one["decisions"] == other["decisions"]
        assert dict(one["chances"]) == pytest.approx(dict(other["chances"]))
    assert bobs["luck"]["whole"]["after"] == game.state.winner == 1 - anns["luck"]["whole"]["after"]
    assert bobs["luck"]["whole"]["choices"] == anns["luck"]["whole"]["choices"][::-1]
    assert "Bob" not in bobs["luck"]["words"]
    table = bob.post(f"games/{saved.id}/swap")
    first, again = next(e for e in game.events if isinstance(e, Dealt)), events(table, "Dealt")[0]
    assert (table["start"], again["dealer"]) == ([88, 99], table["seat"])
    assert again["hands"][table["seat"]] == codes(first.hands[0])


def test_the_second_seat_is_kept_from_the_firsts_open_cards(ann, bob):
    game = in_progress("5H 5C JD", "QH QD")
    saved = seat_at(game, ann, bob, coaching=True)
    sides = bob.get(f"games/{saved.id}/review")["sides"]
    assert [{each["deal"] for each in side["decisions"]} for side in sides] == [{1}, {1, 2}]
    assert len(sides[0]["story"]["events"]) == len(one_deal().events)


def test_a_review_takes_a_step_for_each_decision_and_none_when_it_is_asked_for_again(core, ann):
    saved = past_games.keep(core.store, one_deal(), person=ann.who.person)

    def steps():
        return sum(1 for _ in core.begin(ann.who, "GET", f"games/{saved.id}/review"))

    first = steps()
    review = ann.get(f"games/{saved.id}/review")
    assert (first, steps()) == (sum(len(side["decisions"]) for side in review["sides"]), 0)
    core.store.update(saved, in_progress("5H 5C JD", "QH QD"))
    assert steps() == first + 2


def test_the_reviews_asked_for_longest_ago_make_room():
    cache = ReviewCache(most_bytes=10)
    cache.put("a", b"aaaa")
    cache.put("b", b"bbbb")
    cache.get("a")
    cache.put("c", b"cccc")
    assert [cache.get(key) for key in "abc"] == [b"aaaa", None, b"cccc"]
