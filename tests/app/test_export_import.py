"""Exporting everything, and importing it without duplicates."""

import re
from dataclasses import replace

import pytest

from pegwise.app.history import calls
from pegwise.app.history.importer import MOST_FAULTS
from pegwise.app.store.saved import Ending, Origin
from pegwise.records import MAX_FILE_SIZE, Record, write_record
from pegwise.rules.cards import codes
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD, THREE_HANDED, Match
from tests.app.owner import work
from tests.app.past_games import ending, keep, part_of, played
from tests.rules.games import EVERY_VARIANT, play_on
from tests.server.inside import another_machine


@pytest.fixture
def elsewhere(tmp_path):
    """Another machine, with an empty database."""
    with another_machine(tmp_path / "elsewhere") as client:
        yield client


def export(client):
    return client.get("/api/history/export").content


def imported(client, data):
    assert client.post("/api/history/import", content=data).status_code == 200
    work(client.app, reviews=False)
    return client.get("/api/history/import").json()


def outcome(client, data):
    report = imported(client, data)
    assert (report["faults"], report["stopped"]) == ([], None)
    return report["added"], report["advanced"], report["present"]


def games(client):
    return client.get("/api/history/games").json()["games"]


def every_statistic(client):
    ways = ({"rules": rules.name, "counting": rules.counting.value} for rules in EVERY_VARIANT)
    return [client.get("/api/history/statistics", params=way).json() for way in ways]


def text_of(game, players=("You", "Otto")):
    return write_record(Record(players, game))


def test_a_whole_history_moves_and_is_never_doubled(client, store, elsewhere):
    for day, rules in enumerate(EVERY_VARIANT, 1):
        keep(store, played(day, rules), day)
    keep(store, played(20), 20, "master")
    for day, origin in enumerate((Origin.LESSON, Origin.SWAPPED, Origin.RECORD), 21):
        keep(store, played(day), day, origin=origin)
    for seed, actions in enumerate((3, 5, 9, 15, 16, 17, 18, 40), 30):
        keep(store, part_of(played(seed), actions), 25)
    keep(store, part_of(played(1, THREE_HANDED), 9), 26)
    file = export(client)
    total = client.get("/api/history/games").json()["total"]
    assert total == len(EVERY_VARIANT) + 13
    assert outcome(client, file) == (0, 0, total)
    assert outcome(elsewhere, file) == (total, 0, 0)
    assert outcome(elsewhere, file) == (0, 0, total)
    assert outcome(client, export(elsewhere)) == (0, 0, total)
    assert every_statistic(elsewhere) == every_statistic(client)
    about = ("started", "players", "rules", "counted", "winner")
    for theirs, ours in zip(games(elsewhere), games(client), strict=True):
        assert [theirs[key] for key in about] == [ours[key] for key in about]


@pytest.mark.parametrize("rules", [SIX_CARD, THREE_HANDED], ids=lambda rules: rules.name)
def test_the_export_of_a_deal_in_progress_holds_no_hidden_card(client, store, rules):
    whole = played(1, rules)
    saved = keep(store, part_of(whole, 1))
    for action in whole.actions[1:40]:
        saved = store.update(saved, saved.game.after(action))
        state = saved.game.state
        if state.phase in (Phase.THROW, Phase.STARTER, Phase.PLAY, Phase.SHOW):
            last_deal = export(client).decode().rpartition("dealer:")[2]
            written = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", last_deal))
            seen = (*state.dealt[0], *(laid.card for laid in state.laid), state.starter)
            assert set(codes(state.dealt[0])) <= written <= set(codes(seen))


def test_an_old_export_adds_nothing_once_the_game_has_gone_on(client, store):
    saved = keep(store, part_of(played(1), 25))
    old = export(client)
    store.update(saved, played(1))
    assert outcome(client, old) == (0, 0, 1)


def test_a_game_finished_elsewhere_takes_the_place_of_its_beginning(client, store, elsewhere):
    saved = keep(store, part_of(played(1), 25))
    beginning = export(client)
    store.update(saved, played(1))
    assert outcome(elsewhere, beginning) == (1, 0, 0)
    assert outcome(elsewhere, export(client)) == (0, 1, 0)
    assert every_statistic(elsewhere) == every_statistic(client)
    assert len(games(elsewhere)) == 1


def test_an_export_carries_a_deal_in_progress_as_far_as_it_has_gone(client, store, elsewhere):
    whole = played(1)
    lead = next(at for at, (state, *_) in enumerate(whole.steps()) if state.phase is Phase.PLAY)
    saved = keep(store, part_of(whole, lead + 2))
    early = export(client)
    saved = store.update(saved, part_of(whole, lead + 9))
    assert outcome(elsewhere, early) == (1, 0, 0)
    assert outcome(elsewhere, export(client)) == (0, 1, 0)
    assert outcome(elsewhere, early) == outcome(elsewhere, export(client)) == (0, 0, 1)
    assert outcome(client, export(elsewhere)) == (0, 0, 1)
    assert export(elsewhere) == export(client)
    assert games(elsewhere)[0]["scores"] == list(saved.game.state.scores)


def test_a_resigned_game_keeps_its_result(client, store, elsewhere):
    saved = keep(store, part_of(played(1), 25))
    assert outcome(elsewhere, export(client)) == (1, 0, 0)
    store.change(saved, replace(saved, ended=Ending("resigned", 0)))
    assert outcome(elsewhere, export(client)) == (0, 1, 0)
    assert outcome(elsewhere, export(client)) == (0, 0, 1)
    assert games(elsewhere)[0]["winner"] == 1
    assert every_statistic(elsewhere) == every_statistic(client)


def test_a_title_between_games_is_passed_over(client):
    assert outcome(client, f"{text_of(played(1))}Game 2\n{text_of(played(2))}") == (2, 0, 0)


def test_a_game_begun_here_is_finished_by_an_import(client, store):
    saved = keep(store, part_of(played(1), 25))
    assert outcome(client, text_of(played(1))) == (0, 1, 0)
    assert text_of(store.load(saved.id).game) == text_of(played(1))


def test_the_game_on_the_table_carries_on_from_where_an_import_leaves_it(client, store):
    deal = "players: You, Otto\ndealer: 1\nhand 1: 7C 8D 8S KH (2D QS)\n"
    deal += "hand 2: 5H 5C JD 4S (9C 6D)\nstarter: 2C\n"
    imported(client, deal)
    client.post(f"/api/games/{games(client)[0]['game']}/resume")
    further = deal + "play: JD 7C 4S 8D 5H 8S 5C KH\ndealer: 2\nhand 1: AC 2C 3C 4C (5C 6C)"
    assert outcome(client, further) == (0, 1, 0)
    table = client.get("/api/table").json()
    assert (len(table["sheet"]), table["ask"]) == (1, "lay")


def test_an_opponent_is_one_opponent_in_any_letter_case(client):
    names = ("Bob", "BOB", "Bob")
    imported(client, "".join(text_of(ending(n, 0), ("Ann", name)) for n, name in enumerate(names)))
    (bob,) = every_statistic(client)[0]["opponents"]
    assert (bob["name"], bob["games"], bob["won"]) == ("Bob", 3, 3)


@pytest.mark.parametrize(
    "header",
    [
        r'players: "\u0000", "a\nformat: pegwise 1"',
        r'players: Ann, "\ud800"',
        "players: '); DROP TABLE games; --, 🂡",
        "date: 0001-01-01 00:00+14:00",
        "date: 9999-12-31 23:59-12:00",
    ],
)
def test_odd_names_and_dates_never_break_the_history(client, header):
    body = text_of(ending(1, 0)).split("rules: six-card")[1]
    report = imported(client, header + body)
    assert (report["added"] + report["refused"], report["stopped"]) == (1, None)
    assert len(games(client)) == every_statistic(client)[0]["all"]["games"] == report["added"]
    assert imported(client, export(client))["present"] == report["added"]


def test_dates_from_any_time_zone_are_put_in_order(client):
    dates = ("2025-03-01 23:00+09:00", "2025-03-01 12:00-08:00")
    body = (
        text_of(ending(1, winner)).replace("rules:", f"date: {date}\nrules:")
        for winner, date in enumerate(dates)
    )
    imported(client, "".join(body))
    assert [row["started"][11:16] for row in games(client)] == ["20:00", "14:00"]


def test_games_that_began_alike_and_parted_are_both_kept(client):
    fork = play_on(part_of(played(1), 25), 99)
    assert outcome(client, text_of(played(1)) + text_of(fork)) == (2, 0, 0)


def test_the_same_seeded_game_on_two_days_is_two_games(client, store, elsewhere):
    for day in (1, 2):
        keep(store, played(1), day)
    assert outcome(elsewhere, export(client) * 2) == (2, 0, 2)


def test_names_layout_and_encoding_do_not_make_a_game_new(client):
    text = text_of(played(1))
    assert outcome(client, text) == (1, 0, 0)
    retyped = re.sub(r"#.*\n", "", text).replace("You", "Ann").lower().replace("\n", "\r\n")
    assert outcome(client, retyped.encode("utf-16")) == (0, 0, 1)


def test_a_game_opened_at_the_table_counts_once_it_is_imported(client, store):
    keep(store, played(1), origin=Origin.RECORD)
    assert outcome(client, text_of(played(1))) == (1, 0, 0)
    assert [row["counted"] for row in games(client)] == [True]
    assert every_statistic(client)[0]["all"]["games"] == 1


def test_so_does_a_resigned_game(client):
    record = "ended: resigned by 1\ndealer: 1\nhand 1: KH 3D 4C 6S 2S 2H"
    assert client.post("/api/table/open", content=record).status_code == 200
    assert outcome(client, record) == (1, 0, 0)
    assert [row["counted"] for row in games(client)] == [True]


def test_an_imported_match_has_its_sheet(client, store, elsewhere):
    first = ending(1, 0, rules=replace(SIX_CARD, match=Match(5)))
    keep(store, first, 1)
    keep(store, played(3), 2)
    keep(store, play_on(first.rematch(), 2), 3)
    imported(elsewhere, export(client))
    table = elsewhere.post(f"/api/games/{games(elsewhere)[0]['game']}/resume").json()
    assert len(table["match"]["games"]) == 2


def test_an_imported_unfinished_game_can_be_played_on(client, store, elsewhere):
    saved = keep(store, part_of(played(1), 25))
    imported(elsewhere, export(client))
    table = elsewhere.post(f"/api/games/{games(elsewhere)[0]['game']}/resume").json()
    dealt = [event for event in table["events"] if event["type"] == "Dealt"]
    assert dealt[-1]["hands"][0] != []
    assert set(dealt[-1]["hands"][0]) == set(codes(saved.game.state.dealt[0]))


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("play: 1X", "1X"),
        ("hello there", "has no colon"),
        ("starter: 5H", 'has its "starter" on line'),
    ],
)
def test_a_bad_game_is_reported_with_its_line_and_the_rest_are_kept(client, line, reason):
    first, second, third = (text_of(played(seed)) for seed in (1, 2, 3))
    report = imported(client, f"{first}{second}{line}\n{third}")
    assert (report["added"], report["refused"], report["stopped"]) == (2, 1, None)
    (fault,) = report["faults"]
    assert fault.startswith(f"Line {(first + second).count(chr(10)) + 1}: ")
    assert reason in fault
    assert outcome(client, first + second + third) == (1, 0, 2)


def test_only_so_many_faults_are_spelled_out(client):
    report = imported(client, "format: pegwise 1\ndealer: 9\n" * 50)
    assert (report["refused"], len(report["faults"])) == (50, MOST_FAULTS)


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"", "no game in this record"),
        (b"\x89PNG\r\n\x1a\n\0\0\0", "is not text"),
        (b"players: Ann, Bob", "No cards have been dealt"),
    ],
)
def test_a_file_without_games_says_so(client, data, reason):
    report = imported(client, data)
    assert reason in (report["stopped"] or report["faults"][0])
    assert games(client) == []


def test_the_size_limit_is_far_above_ten_thousand_games(client):
    assert 20_000 * len(text_of(played(1))) < MAX_FILE_SIZE
    assert outcome(client, "# a long comment\n" * 10_000 + text_of(played(1))) == (1, 0, 0)
    too_large = {"Content-Length": str(MAX_FILE_SIZE + 1)}
    assert client.post("/api/history/import", content=b"x", headers=too_large).status_code == 413


def test_one_file_is_imported_at_a_time_and_moves_go_on_meanwhile(client, monkeypatch):
    monkeypatch.setattr(calls, "_QUICK_STEPS", 1)
    file = text_of(played(1)) + text_of(played(2))
    report = client.post("/api/history/import", content=file).json()
    assert (report["running"], report["read"], report["expected"]) == (True, 1, 2)
    assert client.post("/api/history/import", content=text_of(played(3))).status_code == 409
    assert client.post("/api/table/new", json={}).status_code == 200
    work(client.app, reviews=False)
    assert not client.get("/api/history/import").json()["running"]
    assert len(games(client)) == 2
