"""Names, households, links to other devices, erasing a person, and visitors who never play."""

import pytest

from pegwise.app.core import OWNER, App, Limits
from pegwise.app.store import sweep
from pegwise.app.store.links import MOST_LINKS
from pegwise.app.store.people import MOST_MEMBERS
from pegwise.app.store.saved import now
from tests.app.devices import Device, Refused, meet, play, throwing, token_of
from tests.app.moves import events, position


def rows(store):
    """How many there are in each table."""
    with store.database.reading() as sql:
        names = sql.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {
            name: sql.execute(f"SELECT count(*) FROM {name}").fetchone()[0]
            for (name,) in names
            if name not in ("sqlite_sequence", "revoked")  # hashes, kept so no restore revives them
        }


def swept_after(days, store, monkeypatch):
    monkeypatch.setattr(sweep, "now", lambda days_ago: now(days_ago=days_ago - days))
    later = App(store.database)
    while later.work(reviews=False):
        pass


def add_player(device, name):
    return device.post("household", name=name)["household"][-1]["person"]


def test_each_person_has_their_own_table_settings_and_history(ann, bob):
    ann.patch("settings", opponent="simple", sound=True)
    (hers,) = play(ann, until=throwing)
    assert (bob.table["opponent"], bob.get("settings")["sound"], bob.games) == ("otto", False, [])
    assert "format:" not in bob.get("history/export")
    game = hers["game"]
    for route in (
        *(f"GET games/{game}/{part}" for part in ("record", "review", "review/1?cards=5H")),
        *(f"POST games/{game}/{part}" for part in ("resume", "swap")),
        f"GET tables/{game}",
        f"DELETE history/games/{game}",
    ):
        with pytest.raises(Refused, match=f"404: There is no saved game {game}"):
            bob.ask(*route.split())
    for attempt in (
        lambda: bob.step(hers),
        lambda: bob.post("table/rematch", **position(hers)),
        *(lambda to=to: bob.post(f"table/{to}", game=game) for to in ("resign", "abandon", "pass")),
    ):
        with pytest.raises(Refused, match="409"):
            attempt()
    assert ann.table == hers


@pytest.mark.parametrize(
    "name", ["<b>Zoë</b>", "'); DROP TABLE people; --", 'a, "b" # c', "👩‍👩‍👧"]
)
def test_a_name_stays_text_at_the_table_and_in_a_record(ann, bob, cy, name):
    meet(ann, bob)
    play(ann, bob, until=throwing)
    bob.patch("me", name=name)
    assert ann.table["players"] == ["Ann", name]
    cy.ask("POST", "history/import", ann.get("history/export").encode())
    assert cy.games[0]["players"] == ["Ann", name]


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "x" * 41, "a\0b", "\ud800", "\u202eAnn", "YOU"]
)
def test_a_name_that_cannot_be_shown_is_refused(ann, name):
    with pytest.raises(Refused, match="422"):
        ann.patch("me", name=name)


def test_a_household_switches_between_its_own_players_only(ann, bob):
    first, gran = ann.who.person, add_player(ann, "Gran")
    with pytest.raises(Refused, match="called Gran"):
        add_player(ann, "GRAN")
    play(ann, until=throwing)
    assert ann.post(f"household/{gran}/switch")["name"] == "Gran"
    assert ann.games == []
    with pytest.raises(Refused, match="404"):
        bob.post(f"household/{gran}/switch")
    with pytest.raises(Refused, match="404"):
        bob.post("table/new", opponent="household", players=[gran])
    ann.post(f"household/{first}/switch")
    assert len(ann.games) == 1


@pytest.mark.parametrize(
    ("rules", "counting", "others"),
    [
        ("six-card", "auto", 1),
        ("five-card", "muggins", 1),
        *(("three-handed", "self", n) for n in (1, 2)),
    ],
)
def test_one_device_is_passed_round_for_a_whole_game(ann, rules, counting, others):
    people = [ann.who.person, *(add_player(ann, name) for name in ("Gran", "Pat")[:others])]
    table = ann.post(
        "table/new", opponent="household", players=people[1:], rules=rules, counting=counting
    )
    while table["ask"] != "over":
        if table["ask"] == "wait":
            holder = table["holder"]
            table = ann.post("table/pass", game=table["game"])
            assert (table["seat"], ann.who.person) == (holder, people[holder])
        assert table["holder"] == (None if table["ask"] in ("cut", "continue") else table["seat"])
        for dealt in events(table, "Dealt"):
            assert [seat for seat, hand in enumerate(dealt["hands"]) if hand] == [table["seat"]]
        table = ann.step(table)
    (won,) = events(table, "Won")
    for seat, person in enumerate(people):
        ann.post(f"household/{person}/switch")
        assert ann.games[0]["won"] == (won["seat"] == seat)


def test_nobody_sits_down_under_the_name_of_a_housemate(ann, bob):
    ann.patch("me", name="Ann")
    add_player(ann, "Gran")
    invite = token_of(bob.post("table/new", opponent="friend")["invite"])
    with pytest.raises(Refused, match="called Gran"):
        ann.post("table/new", name="gran", opponent="friend")
    assert ann.post(f"invites/{invite}", name="gran")["players"][1] == "Gran"  # Gran herself
    assert [member["name"] for member in ann.get("me")["household"]] == ["Ann", "Gran"]


def test_a_household_game_needs_other_players(ann):
    gran = add_player(ann, "Gran")
    for players in ([], [ann.who.person], [gran, gran], [gran, add_player(ann, "Pat")]):
        with pytest.raises(Refused, match=r"422.*other player"):
            ann.post("table/new", opponent="household", players=players)


def test_a_link_carries_one_person_until_it_is_revoked(core, ann, bob, cy):
    gran = add_player(ann, "Gran")
    (hers,) = play(ann, until=throwing)
    play(cy, until=throwing)
    own, link = cy.who.person, ann.post("me/links")
    target = f"links/{token_of(link['address'])}"
    assert core.handle(None, "GET", target).status == 200
    for device in (bob, cy):
        household = [member["person"] for member in device.post(target)["household"]]
        assert device.table == hers
        assert household == [ann.who.person] + [own] * (device is cy)
        with pytest.raises(Refused, match="404"):
            device.post(f"household/{gran}/switch")
    assert ann.get("me")["links"][0]["devices"] == 2
    with pytest.raises(Refused, match="404"):
        Device(core).delete(f"me/links/{link['link']}")
    ann.delete(f"me/links/{link['link']}")
    assert (bob.who, cy.who.person, ann.table) == (None, own, hers)
    with pytest.raises(Refused, match="404"):
        cy.post(target)


def test_people_households_links_and_games_have_limits(core, ann):
    for _ in range(MOST_LINKS):
        ann.post("me/links")
    for number in range(MOST_MEMBERS - 1):
        add_player(ann, str(number))
    for attempt in (lambda: ann.post("me/links"), lambda: add_player(ann, "One more")):
        with pytest.raises(Refused, match="429"):
            attempt()
    core.host.limits = Limits(people=MOST_MEMBERS, games=1)
    with pytest.raises(ValueError, match="its limit"):
        core.welcome()
    play(ann, until=throwing)
    with pytest.raises(Refused, match="429"):
        ann.post("table/new")
    report = ann.ask("POST", "history/import", b"dealer: 1\nhand 1: 7C 8D 8S KH (2D QS)")
    assert "the limit" in report["stopped"]


def test_deleting_a_shared_game_leaves_it_to_the_other(store, ann, bob):
    game = meet(ann, bob, rules="five-card")
    play(ann, bob)
    his = bob.games, bob.get("history/statistics"), bob.get(f"games/{game}/record")
    assert ann.games
    ann.delete(f"history/games/{game}")
    assert (ann.games, ann.get("history/statistics")["ways"]) == ([], [])
    assert ann.table["game"] != game
    assert (bob.games, bob.get("history/statistics"), bob.get(f"games/{game}/record")) == his
    with pytest.raises(Refused, match="Not everyone"):
        bob.rematch()
    bob.delete(f"history/games/{game}")
    with pytest.raises(ValueError, match="no saved game"):
        store.load(game)


def test_an_erased_person_leaves_only_what_a_friend_has(store, core):
    empty, ann, bob = rows(store), Device(core), Device(core)
    meet(ann, bob, rules="five-card", match={"target": 9})
    play(ann, bob)
    ann.rematch()
    bob.rematch()
    ann.post("table/new", rules="five-card", match={"target": 9})
    play(ann)
    ann.rematch()
    ann.post("me/links")
    ann.patch("settings", sound=True)
    assert len(ann.games) == 4
    ann.delete("me")
    assert ann.who is None
    assert bob.table["ended"]["how"] == "resigned"
    assert (len(bob.games), bob.get("friends")["friends"][0]["name"]) == (2, "Ann")
    bob.delete("me")
    assert rows(store) == empty


def test_an_erased_owner_starts_afresh(core, bob):
    phone = Device(core, OWNER)
    play(phone, until=throwing)
    game = meet(phone, bob)
    play(phone, bob, until=throwing)
    bob.post("table/resign", game=game)
    phone.delete("me")
    assert (phone.who, core.local().person) == (None, OWNER)
    again = Device(core, OWNER)
    assert again.games == again.get("friends")["friends"] == []
    meet(again, bob)
    assert (again.table["score"], bob.table["score"]) == ([0, 0], [0, 0])  # to Bob too, someone new


def test_a_visitor_who_only_looks_is_forgotten_after_a_day(store, core, ann, monkeypatch):
    monkeypatch.setattr(sweep, "_BATCH", 2)
    gran = add_player(ann, "Gran")
    swept_after(0, store, monkeypatch)
    before = rows(store)
    visitors = [Device(core) for _ in range(5)]
    assert all(visitor.table for visitor in visitors)
    swept_after(0.9, store, monkeypatch)
    assert all(visitor.who for visitor in visitors)
    swept_after(1.1, store, monkeypatch)
    assert rows(store) == before
    assert ann.post(f"household/{gran}/switch")


def test_a_finished_game_or_one_with_a_friend_is_something_to_lose(ann, bob, cy):
    play(ann, until=throwing)
    assert not ann.get("me")["has_games"]
    play(ann)
    meet(bob, cy, names=("Bob", "Cy"))
    assert all(each.get("me")["has_games"] for each in (ann, bob, cy))


def test_whoever_has_done_anything_stays(store, ann, bob, cy, monkeypatch):
    (table,) = play(ann, until=throwing)
    ann.delete(f"history/games/{table['game']}")
    link = bob.post("me/links")
    cy.patch("settings", sound=True)
    swept_after(400, store, monkeypatch)
    assert all(each.get("me")["active"] for each in (ann, bob, cy))
    assert ann.post(f"links/{token_of(link['address'])}")["person"] == bob.who.person


def test_an_invitation_lasts_a_month_and_a_dealt_game_for_good(store, ann, bob, cy, monkeypatch):
    meet(ann, bob)
    tables = play(ann, bob, until=throwing)
    waiting = cy.post("table/new", opponent="friend")
    swept_after(29, store, monkeypatch)
    assert cy.table == waiting
    swept_after(31, store, monkeypatch)
    assert cy.table["game"] != waiting["game"]
    assert [ann.table, bob.table] == tables
