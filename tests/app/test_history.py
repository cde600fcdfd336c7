"""The list of past games and the statistics."""

from dataclasses import replace

import pytest

from pegwise.app.history import reviewer
from pegwise.app.history.listing import PAGE
from pegwise.app.store import backlog
from pegwise.app.store.saved import Origin
from pegwise.coach.statistics import counts
from pegwise.rules.events import Source
from pegwise.rules.variants import FIVE_CARD, SIX_CARD, Counting, Match
from tests.app.owner import work
from tests.app.past_games import ending, keep, part_of, played
from tests.rules.games import EVERY_VARIANT, play_on
from tests.server.inside import app_of


def listing(client, page=1):
    return client.get("/api/history/games", params={"page": page}).json()


def statistics(client, **way):
    return client.get("/api/history/statistics", params=way).json()


def rating(client):
    return client.get("/api/history/rating").json()


def test_a_game_that_was_never_dealt_is_no_history(client):
    client.get("/api/table")
    assert listing(client)["games"] == []
    assert statistics(client)["all"]["games"] == 0
    assert "format:" not in client.get("/api/history/export").text


def test_a_game_at_the_table_is_listed_as_it_goes_and_counted_once_it_ends(client, store):
    whole = played(1)
    saved = keep(store, part_of(whole, 30))
    (row,) = listing(client)["games"]
    assert (row["winner"], row["scores"]) == (None, list(saved.game.state.scores))
    assert statistics(client)["all"]["games"] == 0
    store.update(saved, whole)
    (row,) = listing(client)["games"]
    assert (row["winner"], row["scores"]) == (whole.state.winner, list(whole.state.scores))
    assert statistics(client)["all"]["games"] == 1


def test_games_are_paged_newest_first(client, store):
    days = [*range(5, PAGE + 5), 1, 2]
    for day in days:
        keep(store, ending(1, 0), day)
    first, second = listing(client), listing(client, 2)
    assert (first["pages"], first["total"], len(second["games"])) == (2, len(days), 2)
    shown = [int(row["started"][8:10]) for row in first["games"] + second["games"]]
    assert shown == sorted(days, reverse=True)
    assert listing(client, 10**30) == second


@pytest.mark.parametrize("path", ["games?page=0", "games?page=x", "statistics?rules=poker"])
def test_a_bad_question_is_refused(client, path):
    answer = client.get(f"/api/history/{path}")
    assert answer.status_code == 400
    assert "malformed" in answer.json()["error"]


def test_wins_skunks_and_streaks_go_by_opponent_and_by_date(client, store):
    win, loss, skunk, skunked = ending(1, 0), ending(1, 1), ending(1, 0, 40), ending(1, 1, 70)
    for day, game in {6: loss, 1: win, 2: skunk, 3: win, 5: skunked, 7: win}.items():
        keep(store, game, day)
    keep(store, loss, 4, "master")
    figures = statistics(client)
    otto, master = figures["opponents"]
    assert otto == {
        "name": "Otto",
        "partner": None,
        "people": False,
        "games": 6,
        "won": 4,
        "skunks_won": 1,
        "skunks_lost": 1,
        "matches": 0,
        "matches_won": 0,
        "streaks": {"current": 1, "wins": 3, "losses": 2},
    }
    assert (master["name"], master["won"], master["streaks"]["current"]) == ("Master", 0, -1)
    assert figures["all"]["streaks"] == {"current": 1, "wins": 3, "losses": 3}


def test_averages_are_over_what_was_counted(client, store):
    games = [played(1), played(2)]
    for game in games:
        keep(store, game)
    rows = statistics(client)["averages"]
    assert len(rows) == 5
    for row in rows:
        for seat, whose in enumerate(("yours", "theirs")):
            kind = (seat, row["dealer"], Source(row["source"]))
            found = (count for game in games for count in counts(game))
            points = [c.points for c in found if (c.seat, c.dealer, c.source) == kind]
            assert row[whose] == {"average": sum(points) / len(points), "counted": len(points)}


def test_every_way_to_play_is_kept_apart(client, store):
    for rules in EVERY_VARIANT:
        keep(store, played(1, rules))
    keep(store, played(2, FIVE_CARD))
    assert len(statistics(client)["ways"]) == len(EVERY_VARIANT)
    assert statistics(client)["rules"] == "five-card"  # the most played comes first
    for rules in EVERY_VARIANT:
        figures = statistics(client, rules=rules.name, counting=rules.counting.value)
        assert figures["all"]["games"] == 1 + (rules == FIVE_CARD)
        assert (figures["miscounted"] is None) == (rules.counting is Counting.AUTO)
        (against,) = figures["opponents"]
        names = {2: ("Otto", None), 3: ("Otto and Olive", None), 4: ("Otto and Oscar", "Olive")}
        assert (against["name"], against["partner"]) == names[rules.seats]
    for row in listing(client)["games"]:
        assert row["reviewable"]


def test_a_match_is_counted_when_it_ends(client, store):
    first = ending(1, 0, rules=replace(SIX_CARD, match=Match(2)))
    keep(store, first)
    assert statistics(client)["all"]["matches"] == 0
    game = first
    while not game.state.match_over:
        game = play_on(game.rematch(), 1)
        keep(store, game, 2)
    results = statistics(client)["all"]
    assert (results["matches"], results["matches_won"]) == (1, game.state.winner == 0)
    last, *_, earliest = (row["match"] for row in listing(client)["games"])
    assert (earliest["standing"], earliest["over"], last["over"]) == ([1, 0], False, True)


@pytest.mark.parametrize("origin", [Origin.LESSON, Origin.SWAPPED, Origin.RECORD])
def test_games_with_known_cards_are_listed_but_not_counted(client, store, origin):
    keep(store, played(1), origin=origin)
    assert [row["counted"] for row in listing(client)["games"]] == [False]
    assert statistics(client)["ways"] == []


def test_a_later_run_finishes_the_reviews_in_the_background(client, store):
    keep(store, played(1))
    statistics(client)
    for _ in range(3):  # this run is cut off in the middle of the review
        assert client.app.state.core.work()
    assert statistics(client)["unreviewed"] == 1
    work(app_of(store))
    assert rating(client)["games"] == 1


def test_a_review_that_fails_is_logged_and_holds_up_no_other(client, store, monkeypatch, caplog):
    keep(store, ending(1, 0))
    bad = keep(store, ending(2, 0))
    moves = reviewer.moves_known_to
    monkeypatch.setattr(
        reviewer,
        "moves_known_to",
        lambda game, seat: 1 / 0 if game == bad.game else moves(game, seat),
    )
    work(client.app)
    figures = rating(client)
    assert (figures["games"], figures["unreviewed"]) == (1, 0)
    assert f"Game {bad.id} could not be reviewed" in caplog.text


def test_a_new_version_works_everything_out_again(client, store, monkeypatch):
    keep(store, played(1))
    before = statistics(client)
    with store.database.writing() as sql:
        sql.execute("UPDATE results SET (won, points) = (NOT won, NULL)")
    monkeypatch.setattr(backlog, "VERSION", backlog.VERSION + 1)
    app_of(store)
    assert statistics(client) == before


def test_the_pages_replay_no_finished_game(client, store, monkeypatch):
    keep(store, played(1))
    work(client.app, reviews=False)
    before = listing(client), statistics(client), client.get("/api/history/export").text
    monkeypatch.delattr(type(store), "load")
    assert (listing(client), statistics(client), client.get("/api/history/export").text) == before


def test_a_damaged_game_is_reported_and_does_not_hide_the_rest(client, store):
    keep(store, played(1))
    damaged = keep(store, part_of(played(2), 20))
    with store.database.writing() as sql:
        sql.execute("UPDATE games SET actions = '[[\"deal\"]]' WHERE id = ?", (damaged.id,))
    assert (listing(client)["total"], listing(client)["damaged"]) == (1, [damaged.id])
    assert statistics(client)["unlisted"] == 0
    assert "# Damaged saved games that are left out: 1" in client.get("/api/history/export").text
