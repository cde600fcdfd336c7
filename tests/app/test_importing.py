"""A file of anyone's games gives what is yours, once, however its import is interrupted."""

import sqlite3

import pytest

from pegwise.app.core import App
from pegwise.app.history import calls, contents
from pegwise.app.store.database import Database, prepare
from pegwise.records import Record, write_record
from tests.app.backups import FIXTURES, export, imported, named, new_host, portrait, store_game
from tests.app.devices import Device, Refused
from tests.app.past_games import ending, keep


def test_someone_elses_backup_asks_and_gives_only_your_own_games(anns_file):
    bob = named(new_host(), "Bob")
    asked = imported(bob, anns_file)
    assert [(each["name"], each["games"]) for each in asked["players"]] == [("Ann", 3), ("Bob", 1)]
    assert bob.games == []
    with pytest.raises(Refused, match="not one of the players"):
        imported(bob, anns_file, "player=Cy")
    report = imported(bob, anns_file, f"player={asked['players'][1]['player']}")
    assert (report["added"], report["others"]) == (1, 2)
    assert [(game["seat"], game["won"]) for game in bob.games] == [(1, False)]
    (ann,) = bob.get("friends")["friends"]
    assert (ann["name"], ann["lost"], ann["person"]) == ("Ann", 1, None)
    assert (bob.get("me")["name"], bob.get("settings")["sound"]) == ("Bob", False)


def test_saying_that_a_backup_is_yours_adds_its_games_and_leaves_your_settings(anns_file):
    annie = named(new_host(), "Annie")
    hers = imported(annie, anns_file)["players"][0]["player"]
    assert imported(annie, anns_file, f"player={hers}")["added"] == 3
    assert imported(annie, anns_file)["present"] == 3  # and she is not asked again
    assert (annie.get("me")["name"], annie.get("settings")["sound"]) == ("Annie", False)


def test_without_names_only_a_preview_asks():
    phone, laptop = Device(new_host()), Device(new_host())
    for seed, device in enumerate((phone, laptop)):
        keep(device.core.store, ending(seed, 0), person=device.who.person)
    phone.patch("settings", sound=True)
    assert len(laptop.ask("POST", "history/preview", export(phone))["players"]) == 1
    assert imported(laptop, export(phone))["added"] == 1
    assert not laptop.get("settings")["sound"]


def test_records_of_other_names_ask_too():
    lineups = [("Ann", "Bob"), ("You", "Otto"), ("Bob", "Cy")]
    file = "".join(write_record(Record(names, ending(n, 0))) for n, names in enumerate(lineups))
    bob = named(new_host(), "Bob")
    offered = {each["name"]: each for each in imported(bob, file.encode())["players"]}
    assert (offered["Bob"]["games"], bob.games) == (2, [])
    assert imported(bob, file.encode(), f"player={offered['Bob']['player']}")["others"] == 1
    assert sorted(game["won"] for game in bob.games) == [False, True]


def test_an_export_of_an_earlier_release_imports_whole():
    bob = Device(new_host())
    file = (FIXTURES / "exports/records.txt").read_bytes()
    assert imported(bob, file)["added"] == file.count(b"format:")
    assert [(game["scores"], game["won"]) for game in bob.games] == [
        ([4, 15], None),
        ([121, 96], True),
    ]


def test_it_is_recognised_where_it_came_from_though_it_put_its_person_first(tmp_path):
    sample = sqlite3.connect(f"file:{FIXTURES}/databases/version-2.sqlite3?immutable=1", uri=True)
    sample.backup(copy := sqlite3.connect(":memory:"))
    sample.close()
    bob = Device(App(Database(lambda: prepare(copy), "memory")), token="sample-2")
    report = imported(bob, (FIXTURES / "exports/records.txt").read_bytes())
    assert (report["present"], report["read"]) == (2, 2)


@pytest.mark.parametrize("sample", ["notes.txt", "result.txt"])
def test_a_game_without_its_cards_has_a_result_and_no_averages(sample):
    ann, file = Device(new_host()), (FIXTURES / "records" / sample).read_bytes()
    assert imported(ann, file)["added"] == 1
    assert imported(ann, file)["present"] == imported(ann, export(ann))["present"] == 1
    assert {row["yours"]["counted"] for row in ann.get("history/statistics")["averages"]} == {0}


def test_bare_results_of_other_days_or_scores_are_other_games():
    results = [("03-01", "121-97"), ("03-01", "121-98"), ("03-02", "121-97")]
    text = "format: pegwise 3\nplayers: Ann, Bob\ndate: 2026-{}\nscore: {}\n"
    ann = Device(new_host())
    assert imported(ann, "".join(text.format(*each) for each in results).encode())["added"] == 3
    assert ann.get("history/statistics")["all"]["won"] == 3


def test_a_score_that_missing_suits_leave_uncertain_is_reported():
    deal = b"dealer: 2\nhand 1: 7 8 8 J (2 Q)\nhand 2: 5 5 K 4 (9 K)\nstarter: 2\n"
    report = imported(Device(new_host()), deal + b"play: 7 K 8 4 8 5 J 5")
    assert (report["added"], "uncertain" in report["faults"][0]) == (1, True)


def test_an_import_is_carried_on_after_a_restart_and_by_two_at_once(monkeypatch):
    monkeypatch.setattr(calls, "_QUICK_STEPS", 2)
    monkeypatch.setattr(contents, "_PART", 900)
    home, ann = named(new_host(), "Ann"), Device(new_host())
    for seed in range(12):
        store_game(home, ending(seed, seed % 2), home.who.person, "otto", day=seed + 1)
    assert ann.ask("POST", "history/import", export(home))["read"] == 2
    tabs = [App(ann.core.store.database) for _ in range(2)]
    ann.core = tabs[0]
    assert ann.get("history/import")["running"]
    while sum(tab.work(reviews=False) for tab in tabs):
        pass
    report = ann.get("history/import")
    assert (report["running"], report["added"], report["read"]) == (False, 12, 12)
    assert portrait(ann, ann.who.person) == portrait(home, home.who.person)
    assert ann.core.store.database.rows("SELECT 1 FROM import_parts") == []


def test_imports_take_turns_and_each_can_be_stopped(monkeypatch):
    monkeypatch.setattr(calls, "_QUICK_STEPS", 0)
    core = new_host()
    file = "".join(write_record(Record(("You", "Otto"), ending(n, 0))) for n in range(3)).encode()
    devices = [Device(core) for _ in range(9)]
    assert all(each.ask("POST", "history/import", file)["running"] for each in devices)
    for _ in devices:
        core.work(reviews=False)
    assert [each.get("history/import")["read"] for each in devices] == [1] * 9
    devices[0].delete("history/import")
    while core.work(reviews=False):
        pass
    assert [len(each.games) for each in devices] == [1] + [3] * 8
