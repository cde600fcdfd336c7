"""An export gives the same people back, and someone else's file gives only what is yours."""

import datetime as dt
import re
import sqlite3
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pegwise.app.core import App, Limits
from pegwise.app.history import calls, contents
from pegwise.app.history.backup import moves_of
from pegwise.app.store import practice
from pegwise.app.store.database import Database, prepare
from pegwise.app.store.saved import Ending, Origin, Saved, Seat
from pegwise.app.table.seating import NAMES
from pegwise.records import MAX_FILE_SIZE, Record, read_records, write_record
from pegwise.rules.actions import Show
from pegwise.rules.cards import codes
from pegwise.rules.variants import FOUR_HANDED, GAMES, SIX_CARD, Counting, Match
from tests.app.devices import Device, Refused, meet, play, token_of
from tests.app.past_games import ending, keep, part_of, played
from tests.rules.games import EVERY_VARIANT

FIXTURES = Path(__file__).parents[1] / "fixtures"


def new_host(**options):
    connection = prepare(sqlite3.connect(":memory:"))
    return App(Database(lambda: connection, "memory"), secret=b"for tests", **options)


def export(device, query=""):
    return device.get(f"history/export?{query}").encode()


def imported(device, file, query=""):
    device.ask("POST", f"history/import?{query}", file)
    while device.core.work(reviews=False):
        pass
    return device.get("history/import")


def named(core, name):
    device = Device(core)
    device.patch("me", name=name)
    return device


def add_player(device, name):
    return device.post("household", name=name)["household"][-1]["person"]


def store_game(device, game, *sitters, day=1, **more):
    """Each sitter is a computer player or a person. Those of other devices came by a link."""
    core, household = device.core, {each["person"] for each in device.get("me")["household"]}
    seats, labels = [], []
    for each in sitters:
        computer = each in NAMES
        seats.append(Seat(computer=each) if computer else Seat(each, invited=each not in household))
        labels.append(each.title() if computer else core.people.name(each) or "You")
    started = f"2026-03-{day:02}T19:30:00+00:00"
    return core.store.add(Saved(game, tuple(labels), tuple(seats), started=started, **more))


def portrait(device, person):
    """All that a person can see of themselves, without the ids, which are each host's own."""
    core = device.core
    while core.work(reviews=False):
        pass

    def get(target):
        return device.get(f"{target}{'&' if '?' in target else '?'}as={person}")

    def without(row, *keys):
        return {key: value for key, value in row.items() if key not in keys}

    def practised(game):
        saved = core.store.load(game)
        moves = moves_of(saved.game, saved.seat_of(person))
        retried = practice.retried(core.store.database, person).get(game, [])
        return [(saved.game.events[each.at], moves.index(each.at), each.wait) for each in retried]

    games = get("history/games")["games"]
    variants = get("history/statistics")["ways"]
    return {
        "name": get("me")["name"],
        "settings": get("settings"),
        "friends": sorted(
            tuple(without(each, "person", "mark").values()) for each in get("friends")["friends"]
        ),
        "games": [without(each, "game", "origin") for each in games],
        "statistics": [
            get("history/statistics?rules={rules}&counting={counting}".format(**each))
            for each in variants
        ],
        "days": practice.days_answered(core.store.database, person),
        "practice": [[place[1:] for place in practised(each["game"])] for each in games],
    }


GAME = st.fixed_dictionaries(
    {
        "rules": st.sampled_from(EVERY_VARIANT),
        "match": st.sampled_from([None, Match(1), Match(3, american=True)]),
        "sitters": st.permutations(range(7)),
        "actions": st.none() | st.integers(3, 14),
        "ended": st.sampled_from([None, None, "resigned", "abandoned"]),
        "origin": st.sampled_from([Origin.TABLE, Origin.TABLE, Origin.SWAPPED]),
        "practised": st.booleans(),
    }
)
FRIEND = st.sampled_from(["Bob", "Otto", "Zoë, “Jr.” #1", "# game: {}", "format: 1", "张伟"])


@settings(max_examples=20, deadline=None, phases=[Phase.reuse, Phase.generate])  # shrinking is slow
@given(
    name=st.sampled_from([None, "Ann", "Otto", "# End of backup"]),
    friends=st.lists(FRIEND, min_size=3, max_size=3),
    renamed=FRIEND,
    chosen=st.fixed_dictionaries(
        {"sound": st.booleans(), "pace": st.sampled_from(["slow", "fast"])}
    ),
    days=st.lists(st.booleans(), max_size=4),
    games=st.lists(GAME, max_size=8),
    everyone=st.booleans(),
    same_host=st.booleans(),
)
def test_export_then_import_gives_the_same_people_back(
    name, friends, renamed, chosen, days, games, everyone, same_host
):
    core = new_host()
    home = named(core, name) if name else Device(core)
    me, gran = home.who.person, add_player(home, "Gran")
    away = [named(core, each) for each in friends]
    home.patch("settings", **chosen)
    home.patch(f"settings?as={gran}", quick=True)
    answers = [
        practice.DayAnswered(dt.date(2026, 3, day), "5H JD", right)
        for day, right in enumerate(days, 1)
    ]
    practice.add_days(core.store.database, me, answers)
    pool = [me, gran, *(each.who.person for each in away), "otto", "simple"]
    for seed, drawn in enumerate(games):
        rules = replace(drawn["rules"], match=drawn["match"])
        sitters = [pool[each] for each in drawn["sitters"][: rules.seats]]
        if gran not in sitters and me not in sitters:
            sitters[seed % rules.seats] = me
        game = played(seed, rules, (rules.target - 25,) * rules.seats)
        game = part_of(game, drawn["actions"]) if drawn["actions"] else game
        if not game.state.deal:
            continue
        stopped = drawn["ended"] and game.state.winner is None
        ended = Ending(drawn["ended"], seed % rules.seats) if stopped else None
        saved = store_game(home, game, *sitters, day=seed + 1, ended=ended, origin=drawn["origin"])
        if drawn["practised"] and me in sitters and game.state.winner is not None:
            for at in moves_of(game, sitters.index(me))[:2]:
                practice.add_try(core.store.database, me, saved.id, at, 3)
    core.people.rename(away[0].who.person, renamed)

    file = export(home, f"everyone={str(everyone).lower()}")
    again = Device(core if same_host else new_host())
    report = imported(again, file)

    assert (report["faults"], report["stopped"], report["others"]) == ([], None, 0)
    assert portrait(again, again.who.person) == portrait(home, me)
    if everyone:
        (new_gran,) = (each for each in again.get("me")["household"] if each["name"] == "Gran")
        assert portrait(again, new_gran["person"]) == portrait(home, gran)
    for device in (home, again):
        second = imported(device, file)
        assert (second["present"], second["players"]) == (report["read"], [])
    if report["read"]:
        assert len(list(read_records(file))) == report["read"]


@pytest.mark.parametrize("rules", GAMES.values(), ids=lambda rules: rules.name)
def test_a_backup_holds_no_card_that_its_person_has_not_seen(rules):
    home = named(new_host(), "Ann")
    others = [add_player(home, name) for name in ("Bob", "Cy", "Di")[: rules.seats - 1]]
    whole, seat = played(1, rules), rules.seats - 1
    saved = store_game(home, part_of(whole, 1), *others, home.who.person)
    for action in takewhile(lambda action: not isinstance(action, Show), whole.actions[1:]):
        saved = home.core.store.update(saved, saved.game.after(action))
        state = saved.game.state
        written = set(re.findall(r"\b[A2-9TJQK][CDHS]\b", export(home, "everyone=true").decode()))
        seen = (*state.dealt[seat], *(laid.card for laid in state.laid), state.starter)
        assert set(codes(state.dealt[seat])) <= written <= set(codes(filter(None, seen)))


@pytest.fixture
def anns_file():
    """She beat Bob, lost to Otto, and has a game going with Bob."""
    core = new_host()
    ann, bob = named(core, "Ann"), named(core, "Bob")
    ann.patch("settings", sound=True)
    people = ann.who.person, bob.who.person
    store_game(ann, ending(1, 0), *people)
    store_game(ann, ending(2, 1), people[0], "otto", day=2)
    saved = store_game(ann, part_of(played(3), 6), *people, day=3)
    ann.post(f"games/{saved.id}/resume")
    return export(ann)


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


def test_a_restored_game_with_a_friend_waits_for_them_and_is_played_out(anns_file):
    core = new_host()
    ann, bob = Device(core), Device(core)
    imported(ann, anns_file)
    table = ann.table
    assert table["players"] == ["Ann", "Bob"]
    assert [seat["kind"] for seat in table["seats"]] == ["person", "person"]
    play(ann)
    link = ann.post("table/reseat", game=table["game"], seat=1)["invite"]
    play(ann)
    bob.post(f"invites/{token_of(link)}", name="Bob")
    assert [table["ask"] for table in play(ann, bob)] == ["over", "over"]


def test_friends_who_both_move_keep_their_score():
    old, new = new_host(), new_host()
    ann, bob = named(old, "Ann"), named(old, "Bob")
    store_game(ann, ending(1, 0), ann.who.person, bob.who.person)
    moved = Device(new), Device(new)
    for before, after in zip((ann, bob), moved, strict=True):
        imported(after, export(before))
    meet(*moved)
    assert [each.table["score"] for each in moved] == [[1, 0], [1, 0]]


def test_a_household_plays_on_after_one_of_them_is_restored():
    home, again = named(new_host(), "Ann"), Device(new_host())
    first = ending(1, 0, rules=replace(SIX_CARD, match=Match(5)))
    store_game(home, first, home.who.person, add_player(home, "Gran"))
    imported(again, export(home))
    again.post(f"games/{again.games[0]['game']}/resume")
    table = again.rematch()
    assert (table["players"], table["match"]["standing"]) == (["Ann", "Gran"], [1, 0])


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


def test_backup_1_opens_whole():
    zoe = Device(new_host())
    report = imported(zoe, (FIXTURES / "exports/backup-1.txt").read_bytes())
    assert (report["faults"], report["stopped"], report["restored"]) == ([], None, ["Zoë", "Gran"])
    assert (len(zoe.games), zoe.get("settings")["quick"]) == (5, True)
    scores = [(each["name"], each["won"], each["lost"]) for each in zoe.get("friends")["friends"]]
    assert scores == [("Bob", 0, 1), ("Cy", 1, 0)]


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


def test_a_backup_that_is_cut_off_anywhere_says_so_and_is_finished_by_the_whole(anns_file):
    for end in range(20, len(anns_file) - 2, 211):
        ann = Device(new_host())
        report = imported(ann, anns_file[:end])
        assert ("cut off" in report["stopped"], report["refused"]) == (True, 0)
        assert imported(ann, anns_file)["present"] == report["added"]
        assert (ann.get("me")["name"], len(ann.games)) == ("Ann", 3)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b"backup 1", b"backup 2", "newer Pegwise"),
        (b'"pace": "normal"', b'"pace": 7', "Line 3: This note of the backup is damaged"),
        (b'"name": "Ann"', b'"name": "\\u202eAnn"', "cannot be shown"),
        (b'"seat": 1', b'"seat": 3', "There is no seat 3"),
    ],
)
def test_a_backup_that_cannot_be_read_says_why_and_adds_nothing(anns_file, old, new, reason):
    ann = Device(new_host())
    answer = ann.answer("POST", "history/import", anns_file.replace(old, new))
    assert (reason in answer.body.decode(), ann.games) == (True, [])


def test_a_title_above_a_backup_changes_nothing_and_a_game_copied_out_is_a_record(anns_file):
    ann, bob = Device(new_host()), Device(new_host())
    assert imported(ann, b"# My games\n" + anns_file)["restored"] == ["Ann"]
    assert imported(bob, anns_file[anns_file.rindex(b"# game:") :])["added"] == 1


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


def test_the_most_games_that_a_person_may_hold_fit_in_a_file_and_come_back():
    core = new_host(limits=Limits(games=5))
    names = [letter * 40 for letter in "😀😁😂😃"]
    four = [named(core, name) for name in names]
    rules = replace(FOUR_HANDED, counting=Counting.MUGGINS, match=Match(99))
    for seed in range(5):  # random players, who need more deals than any others
        store_game(four[0], played(seed, rules), *(each.who.person for each in four), day=seed + 1)
    file = export(four[0])
    assert len(file) / 5 * Limits().games < MAX_FILE_SIZE
    again = Device(core)
    again.get("table")  # a visitor has a game on the table before they import
    assert imported(again, file)["added"] == 5


def test_the_score_between_friends_is_not_summed_again_at_each_move():
    core = new_host()
    ann, bob = named(core, "Ann"), named(core, "Bob")

    def steps_for_a_table(games):
        for _ in range(games):
            store_game(ann, ending(1, 0), ann.who.person, bob.who.person)
        assert ann.table["score"] == bob.table["score"]
        steps = []
        with core.store.database.reading() as sql:
            sql.set_progress_handler(lambda: steps.append(1), 1)
        meet(ann, bob)
        ann.step()
        sql.set_progress_handler(None, 1)
        return len(steps)

    meet(ann, bob)
    assert steps_for_a_table(3) * 1.2 > steps_for_a_table(300)
    ann.delete(f"history/games/{ann.games[-1]['game']}")
    assert (ann.table["score"], bob.table["score"]) == ([302, 0], [303, 0])
