"""A backup gives the same people back, or says why it cannot."""

import datetime as dt
import re
from dataclasses import replace
from itertools import takewhile

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from pegwise.app.core import Limits
from pegwise.app.history.backup import moves_of
from pegwise.app.store import practice
from pegwise.app.store.saved import Ending, Origin
from pegwise.records import MAX_FILE_SIZE, read_records
from pegwise.rules.actions import Show
from pegwise.rules.cards import codes
from pegwise.rules.variants import FOUR_HANDED, GAMES, SIX_CARD, Counting, Match
from tests.app.backups import (
    FIXTURES,
    add_player,
    export,
    imported,
    named,
    new_host,
    portrait,
    store_game,
)
from tests.app.devices import Device, meet, play, token_of
from tests.app.past_games import ending, part_of, played
from tests.rules.games import EVERY_VARIANT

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


def test_backup_1_opens_whole():
    zoe = Device(new_host())
    report = imported(zoe, (FIXTURES / "exports/backup-1.txt").read_bytes())
    assert (report["faults"], report["stopped"], report["restored"]) == ([], None, ["Zoë", "Gran"])
    assert (len(zoe.games), zoe.get("settings")["quick"]) == (5, True)
    scores = [(each["name"], each["won"], each["lost"]) for each in zoe.get("friends")["friends"]]
    assert scores == [("Bob", 0, 1), ("Cy", 1, 0)]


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
