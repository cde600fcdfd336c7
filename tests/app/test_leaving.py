"""Games that are left, taken up again, or deleted."""

import threading
from dataclasses import replace

import pytest

from pegwise.app.core import Limits
from pegwise.app.store.saved import Origin, Saved, Seat
from pegwise.app.table import seating
from pegwise.engine.players import player
from pegwise.rules.variants import SIX_CARD, Match
from tests.app.devices import seat_at
from tests.app.moves import look, play_until, position
from tests.app.owner import work
from tests.app.past_games import ending, keep, part_of

GRANDAD = """players: Ann, Grandad
start: 118-60
dealer: 2
hand 1: 5h 5c 5d js (2d qs)
hand 2: 6h 7c kd 4s (9c kh)
starter: 5s
"""


def listed(client):
    return client.get("/api/history/games").json()["games"]


def statistics(client):
    return client.get("/api/history/statistics").json()


def imported(client, text):
    client.post("/api/history/import", content=text)
    work(client.app, reviews=False)
    return client.get("/api/history/import").json()


def next_game(client, ended):
    client.post(f"/api/games/{ended['game']}/resume")
    return client.post("/api/table/rematch", json=position(ended)).json()


def test_a_match_left_between_games_can_be_played_on_but_never_forks(client):
    client.post("/api/table/new", json={"match": {"target": 9}})
    first = play_until(client, "over")
    client.post("/api/table/new", json={})
    assert [game["resumable"] for game in listed(client)] == [True]
    second = next_game(client, first)
    assert second["match"]["opening"] == first["match"]["standing"]
    assert [game["resumable"] for game in listed(client)] == [True, False]
    assert next_game(client, first) == second


def test_a_game_that_otto_finishes_for_someone_is_no_result_against_them(client):
    imported(client, GRANDAD)
    client.post(f"/api/games/{listed(client)[0]['game']}/resume")
    play_until(client, "over")
    assert statistics(client)["opponents"] == []


def test_a_record_with_you_in_the_second_seat_is_yours_in_that_seat(client):
    imported(client, GRANDAD.replace("You", "Ann").replace("Grandad", "you"))
    assert [row["seat"] for row in listed(client)] == [1]


def test_two_games_run_together_are_read_as_two(client):
    report = imported(client, GRANDAD * 2)
    assert (report["added"], report["present"], report["faults"]) == (1, 1, [])


def test_deleting_a_game_puts_the_statistics_back(client, store):
    keep(store, ending(1, 0))
    before = statistics(client)
    for opponent in ("otto", "master"):
        extra = keep(store, ending(2, 1, 50), 2, opponent)
        assert statistics(client) != before
        assert client.delete(f"/api/history/games/{extra.id}").status_code == 204
        assert statistics(client) == before
    assert client.delete(f"/api/history/games/{extra.id}").status_code == 404


def test_deleting_games_of_a_match_leaves_a_table_to_play_at(client):
    client.post("/api/table/new", json={"match": {"target": 9}})
    first = play_until(client, "over")
    second = next_game(client, first)
    client.delete(f"/api/history/games/{first['game']}")
    assert look(client) == second
    client.delete(f"/api/history/games/{second['game']}")
    assert (look(client)["ask"], listed(client)) == ("cut", [])


def test_the_database_is_free_while_the_computer_thinks(client, store, monkeypatch):
    free = []

    def computer(name):
        reader = threading.Thread(target=store.remove, args=(0,))
        reader.start()
        reader.join(10)
        free.append(not reader.is_alive())
        return player(name)

    monkeypatch.setattr(seating, "computer", computer)
    client.post("/api/table/open", content="dealer: 2\nhand 1: 7C 8D 8S KH (2D QS)")
    assert free == [True]


@pytest.mark.parametrize("deleted", ["history/games/{game}", "me"])
def test_deleting_between_the_games_of_a_match_resigns_it(core, ann, bob, deleted):
    game = ending(1, 0, rules=replace(SIX_CARD, match=Match(3)))
    saved = seat_at(part_of(game, 1), ann, bob)
    core.store.update(saved, game)
    core.host.limits = Limits(games=1, open_games=0)
    bob.delete(deleted.format(game=saved.id))
    table = ann.rematch()
    assert (table["ask"], table["match"]["over"]) == ("over", True)
    assert [each["won"] for each in ann.games] == [True, True]
    assert ann.get("history/statistics")["all"]["matches_won"] == 1


def test_deleting_an_imported_match_of_a_household_resigns_nothing(core, ann):
    gran = ann.post("household", name="Gran")["household"][-1]["person"]
    game, seats = ending(1, 0, rules=replace(SIX_CARD, match=Match(3))), (ann.who.person, gran)
    saved = core.store.add(Saved(game, ("Ann", "Gran"), tuple(map(Seat, seats)), Origin.IMPORT))
    ann.delete(f"history/games/{saved.id}")
    assert ann.games == []
