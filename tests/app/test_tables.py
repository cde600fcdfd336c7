"""What a table says about its people, and what none of them can do to the others."""

from dataclasses import replace

import pytest

from pegwise.app.store.saved import now
from pegwise.rules.actions import Show
from pegwise.rules.variants import SIX_CARD, Match
from tests.app.devices import Device, Refused, meet, play, seat_at, throwing, token_of
from tests.app.moves import events
from tests.app.past_games import ending, part_of, played


def dealt(*devices, **terms):
    game = meet(*devices, **terms)
    play(*devices, until=throwing)
    return game


def stages(device):
    tables = device.get("tables")["tables"]
    return [(each["stage"], each["yours"]) for each in tables if each["opponent"] == "friend"]


def age(store, days):
    with store.database.writing() as sql:
        then = now(days_ago=days)
        sql.execute("UPDATE games SET moved = ?, finished = iif(finished, ?, NULL)", (then, then))


def results(device):
    record = device.get("history/statistics")["all"]
    return record["won"], record["games"] - record["won"]


def test_an_open_invitation_is_nobodys_turn(ann):
    ann.post("table/new", opponent="friend")
    assert stages(ann) == [("inviting", False)]


def test_an_end_waits_until_it_has_been_seen(store, ann, bob):
    game = dealt(ann, bob)
    bob.post("table/resign", game=game)
    assert stages(bob) == [("finished", False)]
    age(store, 30)
    assert (stages(ann), stages(bob)) == ([("ended", True)], [])
    ann.post("table/seen", game=game)
    assert stages(ann) == []


def test_a_match_between_games_stays_in_the_list_and_binds_its_players(store, ann, bob):
    game = ending(1, 0, rules=replace(SIX_CARD, match=Match(9)))
    saved = seat_at(part_of(game, -1), ann, bob)
    play(ann, bob)
    for device in (ann, bob):
        device.post("table/seen", game=saved.id)
    age(store, 30)
    assert stages(ann) == stages(bob) == [("between-games", False)]
    assert ann.rematch()["ask"] == "throw"
    assert stages(bob) == [("playing", True)]


def test_a_match_with_the_computer_stays_in_the_list_between_games(ann):
    ann.post("table/new", rules="five-card", match={"target": 9})
    play(ann)
    ann.post("table/new")
    assert [each["stage"] for each in ann.get("tables")["tables"]] == ["between-games"]


def test_a_friend_at_another_table_is_not_connected_to_this_one(core, ann, bob):
    game = meet(ann, bob)
    core.connect(bob.who)
    assert ann.table["seats"][1]["connected"]
    bob.post("table/new")
    assert game in bob.changed
    assert not ann.table["seats"][1]["connected"]


def test_a_guest_who_leaves_before_the_deal_only_frees_their_seat(ann, bob, cy):
    game = meet(ann, bob)
    before = ann.table
    assert bob.post("table/abandon", game=game)["opponent"] == "otto"
    after = ann.table
    assert (after["ask"], after["players"]) == ("wait", ["Ann", "Friend"])
    assert after["revision"] > before["revision"]
    assert cy.post(f"invites/{token_of(after['invite'])}", name="Cy")["ask"] == "cut"


def test_a_rematch_deals_nobody_in_until_they_accept(ann, bob):
    bob.post("table/resign", game=dealt(ann, bob))
    asking = ann.rematch()
    assert (asking["ask"], asking["events"], stages(ann)) == ("wait", [], [("inviting", False)])
    assert stages(bob) == [("asked", True)]
    assert bob.rematch()["ask"] == ann.table["ask"] == "throw"


@pytest.mark.parametrize("who", ["asker", "asked"])
def test_a_rematch_that_is_called_off_is_no_longer_offered(ann, bob, who):
    first = dealt(ann, bob)
    ann.post("table/resign", game=first)
    second = bob.rematch()["game"]
    assert ann.table["rematch"]
    (bob if who == "asker" else ann).post("table/abandon", game=second)
    assert not ann.table["rematch"]
    assert ann.rematch()["game"] > second
    assert (results(ann), results(bob)) == ((0, 1), (1, 0))


def test_no_result_needs_the_others_consent(ann, bob):
    game = dealt(ann, bob)
    asked = bob.post("table/abandon", game=game)
    assert (asked["ended"], asked["must_agree"]) == (None, [0])
    assert stages(ann) == [("abandoning", True)]
    ann.step()  # to play on is to refuse
    assert ann.post("table/abandon", game=game)["ended"] is None
    assert bob.post("table/abandon", game=game)["ended"] == {
        "how": "abandoned",
        "seat": 0,
        "winner": None,
    }
    assert results(ann) == results(bob) == (0, 0)


def test_a_week_of_absence_frees_only_the_one_who_waited(store, ann, bob):
    game = dealt(ann, bob)
    ann.step()
    age(store, 6.9)
    assert ann.table["must_agree"] == [1]
    age(store, 7.1)
    assert bob.table["must_agree"] == [0]
    assert ann.post("table/abandon", game=game)["ended"]["how"] == "abandoned"


def test_whoever_has_waited_a_week_can_claim_the_game(core, store, ann, bob, cy):
    game = dealt(ann, bob)
    age(store, 8)
    assert ann.table["overdue"] == bob.table["overdue"] == []  # neither has thrown
    ann.step()
    age(store, 6.9)
    with pytest.raises(Refused, match="a week"):
        ann.post("table/forfeit", game=game)
    age(store, 7.1)
    with pytest.raises(Refused, match="a week"):
        bob.post("table/forfeit", game=game)
    assert (ann.table["overdue"], stages(ann)) == ([1], [("overdue", False)])
    ended = {"how": "forfeited", "seat": 1, "winner": 0}
    assert ann.post("table/forfeit", game=game)["ended"] == ended
    assert (results(ann), results(bob), stages(bob)) == ((1, 0), (0, 1), [("ended", True)])
    cy.ask("POST", "history/import?player=name:Ann", ann.get(f"games/{game}/record").encode())
    assert (cy.games[0]["ended"], results(cy)) == (ended, (1, 0))


def test_nobody_claims_a_game_that_waits_for_their_partner(store, ann, bob):
    table = ann.post("table/new", rules="four-handed", seats=["otto", "friend", "otto"])
    bob.post(f"invites/{token_of(table['invite'])}", name="Bob")
    play(ann, bob, until=throwing)
    ann.step()
    age(store, 8)
    assert (ann.table["overdue"], ann.table["must_agree"]) == ([], [])


def test_a_host_cannot_begin_the_week_afresh_by_offering_the_seat(ann, bob):
    game = dealt(ann, bob)
    bob.step()
    with pytest.raises(Refused, match="It is your move"):
        ann.post("table/reseat", game=game, seat=1)


def replaced(host, friend, newcomer):
    """Gives the friend's copy of the game."""
    link = host.post("table/reseat", game=dealt(host, friend), seat=1)["invite"]
    play(host)
    newcomer.post(f"invites/{token_of(link)}", name="Bob")
    assert stages(friend) == [("replaced", True)]
    return friend.get("tables")["tables"][0]["game"]


def test_a_host_who_takes_a_friends_seat_must_still_finish_the_game_with_them(ann, bob, cy):
    copy = replaced(ann, bob, cy)
    sheet = ann.table["sheet"]
    cy.post("table/resign", game=cy.table["game"])
    assert len(ann.games) == 1
    with pytest.raises(Refused, match="409"):
        ann.post("table/abandon", game=copy)
    bob.post(f"games/{copy}/resume")
    assert play(bob, until=throwing)[0]["sheet"] == sheet
    assert ("playing", True) in stages(ann)
    assert ann.post("table/abandon", game=copy)["ended"] is None
    ann.post("table/resign", game=copy)
    assert (results(ann), results(bob)) == ((1, 1), (1, 0))


@pytest.mark.parametrize("declines", [True, False])
def test_a_replaced_friend_who_does_not_play_on_leaves_the_host_nothing(ann, bob, cy, declines):
    copy = replaced(ann, bob, cy)
    bob.post("table/abandon", game=copy) if declines else bob.delete("me")
    assert (len(ann.games), stages(ann), results(ann)) == (1, [("playing", True)], (0, 0))


@pytest.mark.parametrize("target", ["history/games/{}", "me"])
def test_deleting_a_dealt_game_resigns_it(ann, bob, target):
    bob.delete(target.format(dealt(ann, bob)))
    assert (ann.table["ended"]["how"], results(ann)) == ("resigned", (1, 0))


def test_a_restored_match_invites_its_absent_friend_to_the_next_game(core, ann, bob, cy):
    seat_at(ending(1, 0, rules=replace(SIX_CARD, match=Match(9))), ann, bob)
    backup = ann.get("history/export").encode()
    for device in (ann, bob):
        device.delete("me")
    cy.ask("POST", "history/import", backup)
    while core.work(reviews=False):
        pass
    first = cy.post(f"games/{cy.games[0]['game']}/resume")
    second = cy.rematch()
    assert second["match"]["opening"] == first["match"]["standing"]
    assert Device(core).post(f"invites/{token_of(second['invite'])}")["ask"] == "throw"


def test_a_friend_is_asked_to_play_with_no_link(ann, bob, cy):
    bob.post("table/resign", game=dealt(ann, bob))
    with pytest.raises(Refused, match="404"):
        ann.post("table/new", seats=[cy.who.person])
    asking = ann.post("table/new", seats=[bob.who.person])
    assert (asking["ask"], asking["invite"], asking["players"]) == ("wait", None, ["Ann", "Bob"])
    assert stages(bob)[0] == ("asked", True)
    assert bob.post(f"games/{asking['game']}/resume")["ask"] == ann.table["ask"] == "cut"


def test_the_best_of_three_ends_at_two_wins_whatever_the_skunks(ann):
    table = ann.post("table/new", rules="five-card", match={"best_of": 3})
    while not play(ann)[0]["match"]["over"]:
        ann.rematch()
    match = ann.table["match"]
    assert table["rules"]["match"] == {"target": 2, "american": False, "skunks": False}
    assert (max(match["standing"]), sum(match["standing"])) == (2, len(match["games"]))
    for terms in ({"best_of": 4}, {"best_of": 3, "target": 2}, {}):
        with pytest.raises(Refused, match="422"):
            ann.post("table/new", match=terms)


@pytest.mark.parametrize("name", ["Bob", None])
def test_a_new_name_on_an_invitation_is_a_new_player(ann, bob, name):
    if name:
        bob.patch("me", name=name)
    play(bob, until=throwing)
    owner = bob.who.person
    invite = f"invites/{token_of(ann.post('table/new', opponent='friend', name='Ann')['invite'])}"
    assert bob.get(invite)["has_games"]
    assert bob.post(invite, name="Cy", newcomer=name is None)["players"] == ["Ann", "Cy"]
    assert [member["name"] for member in bob.get("me")["household"]] == [name, "Cy"]
    assert (bob.who.person != owner, bob.games) == (True, [])


def test_a_lost_seat_is_given_again_without_its_cards_or_its_history(ann, bob, cy):
    bob.post("table/resign", game=dealt(ann, bob))
    invite = f"invites/{token_of(ann.post('table/new', opponent='friend')['invite'])}"
    game = bob.post(invite)["game"]
    play(ann, bob, until=throwing)
    with pytest.raises(Refused, match="host"):
        bob.post("table/reseat", game=game, seat=0)
    assert token_of(ann.post("table/reseat", game=game, seat=1)["invite"]) in invite
    assert (cy.get(invite)["soon"], cy.get(invite)["open"]) == (True, False)
    with pytest.raises(Refused, match="409"):
        cy.post(invite, name="Bob")
    assert ann.post("table/abandon", game=game)["ended"] is None
    (waiting,) = play(ann)
    assert (waiting["ask"], len(waiting["sheet"]), len(events(waiting, "Dealt"))) == ("wait", 1, 1)
    assert cy.get(invite)["vacant"] == [{"seat": 1, "former": "Bob", "partner": None}]
    assert cy.post(invite, name="Bob")["sheet"] == waiting["sheet"]
    assert [table["ask"] for table in play(ann, cy, until=throwing)] == ["throw", "throw"]
    assert (results(bob), results(cy), bob.table["opponent"]) == ((0, 1), (0, 0), "otto")


def test_a_seat_that_was_not_lost_stays_its_players(core, ann, bob):
    game = dealt(ann, bob)
    core.connect(bob.who)
    with pytest.raises(Refused, match="Bob has this table open"):
        ann.post("table/reseat", game=game, seat=1)
    core.disconnect(bob.who)
    ann.post("table/reseat", game=game, seat=1)
    assert stages(bob) == [("lost", True)]
    assert bob.post(f"games/{game}/resume")["ask"] == "throw"
    assert ann.table["invite"] is None


@pytest.mark.parametrize("counting", ["auto", "muggins"])
def test_four_people_play_partners_and_see_only_their_own_cards(core, ann, bob, cy, counting):
    di = Device(core)
    new = {"rules": "four-handed", "counting": counting, "seats": ["friend"] * 3}
    invite = f"invites/{token_of(ann.post('table/new', name='Ann', **new)['invite'])}"
    assert [each["partner"] for each in cy.get(invite)["vacant"]] == [None, "Ann", None]
    cy.post(invite, name="Cy", seat=2)
    bob.post(invite, name="Bob")
    assert di.post(invite, name="Di")["players"] == ["Ann", "Bob", "Cy", "Di"]
    tables = play(ann, bob, cy, di)
    for seat, table in enumerate(tables):
        for deal in events(table, "Dealt"):
            assert [bool(hand) for hand in deal["hands"]] == [each == seat for each in range(4)]
    (won,) = events(tables[0], "Won")
    assert won["scores"][:2] == won["scores"][2:]
    assert tables[3]["score"] == [seat % 2 == won["seat"] for seat in range(4)]


def test_partners_resign_together_and_the_losing_side_deals_the_rematch(ann, bob):
    new = {"rules": "four-handed", "seats": ["otto", "friend", "simple"], "name": "Ann"}
    table = ann.post("table/new", **new)
    bob.post(f"invites/{token_of(table['invite'])}", name="Bob")
    play(ann, bob, until=throwing)
    assert bob.post("table/resign", game=table["game"])["ended"]["winner"] == 1
    ann.rematch()
    again = bob.rematch()
    assert again["players"] == ["Ann", "Otto", "Bob", "Simple"]
    assert events(again, "Dealt")[0]["dealer"] in (0, 2)


def test_one_person_plays_a_match_with_three_computers(ann):
    table = ann.post("table/new", rules="four-handed", match={"target": 5})
    assert table["players"] == ["You", "Otto", "Olive", "Oscar"]
    (first,) = play(ann)
    assert ann.rematch()["match"]["opening"] == first["match"]["standing"]
    assert first["match"]["standing"][:2] == first["match"]["standing"][2:]


def test_two_on_one_device_play_a_friend_on_another(ann, bob):
    gran = ann.post("household", name="Gran")["household"][1]["person"]
    new = {"rules": "four-handed", "seats": ["friend", gran, "otto"], "name": "Ann"}
    table = ann.post("table/new", **new)
    bob.post(f"invites/{token_of(table['invite'])}", name="Bob")
    while not (table := play(ann, bob, until=lambda table: table["sheet"])[0])["sheet"]:
        assert (table["holder"] in (0, 2), bob.table["holder"]) == (True, None)
        ann.post("table/pass", game=table["game"])
    assert [seat["here"] for seat in table["seats"]] == [True, False, True, False]


def test_no_move_or_new_game_costs_more_as_a_history_grows(store, ann, bob):
    def steps():
        """Of SQLite's machine, for a game's whole life. Its last count ends it."""
        taken = []
        saved = seat_at(part_of(game, -1), ann, bob)
        with store.database.reading() as sql:
            sql.set_progress_handler(lambda: taken.append(1), 1)
        play(ann, bob)
        ann.post("table/seen", game=saved.id)
        ann.post("table/abandon", game=ann.rematch()["game"])
        ann.post("table/abandon", game=ann.post("table/new", seats=[bob.who.person])["game"])
        ann.post("table/new")
        ann.get("tables")
        sql.set_progress_handler(None, 1)
        return len(taken)

    def after(games):
        for _ in range(games):
            store.add(replace(saved, id=0, game=game))
        steps()
        return steps()

    game = next(each for seed in range(99) if Show() in (each := played(seed)).actions[-1:])
    saved = seat_at(game, ann, bob)
    assert after(30) == after(300)
