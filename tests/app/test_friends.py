"""Games between people, each on a device of their own."""

import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest

from pegwise.app.core import App, Limits
from pegwise.records import Record, write_record
from pegwise.rules.actions import Show
from pegwise.rules.variants import SIX_CARD, Match
from tests.app.devices import Device, Refused, meet, play, seat_at, throwing, token_of
from tests.app.moves import events, next_move, position
from tests.app.past_games import part_of, played
from tests.rules.games import EVERY_VARIANT, way


def showing(table):
    return table["ask"] == "continue" and events(table, "Laid")


def test_an_invitation_seats_one_friend(core, ann, bob, cy):
    waiting = ann.post("table/new", opponent="friend", name="Ann")
    assert (waiting["ask"], [seat["kind"] for seat in waiting["seats"]]) == (
        "wait",
        ["person", "open"],
    )
    invite = f"invites/{token_of(waiting['invite'])}"
    preview = json.loads(core.handle(None, "GET", invite).body)
    assert (preview["host"], preview["open"], preview["seated"]) == ("Ann", True, False)
    assert ann.post(invite) == ann.table == waiting  # her own link takes no second seat
    with pytest.raises(Refused, match=r"422.*waiting"):
        ann.post("table/move", **position(waiting), move="cut")
    joined = bob.post(invite, name=" Bob ")
    assert (joined["seat"], joined["players"], joined["ask"]) == (1, ["Ann", "Bob"], "cut")
    told = ann.get(f"table?game={waiting['game']}&revision={waiting['revision']}")
    assert (told["ask"], told["invite"]) == ("cut", None)
    assert bob.get(invite)["game"] == joined["game"]
    with pytest.raises(Refused, match="409"):
        cy.post(invite, name="Cy")
    assert cy.get("me")["name"] is None


def test_only_the_whole_token_is_an_invitation_and_none_is_stored(store, ann, bob):
    token = token_of(ann.post("table/new", opponent="friend")["invite"])
    game, _, signature = token.partition("-")
    for wrong in (game, f"{game}-", token[:-1], f"0{token}", f"{int(game) + 1}-{signature}", "é"):
        with pytest.raises(Refused, match="404"):
            bob.post(f"invites/{wrong}")
    stored = b"".join(file.read_bytes() for file in store.database.path.parent.iterdir())
    assert not any(secret.encode() in stored for secret in (signature, ann.token, bob.token))
    assert bob.post(f"invites/{token}")["players"] == ["Player 1", "Player 2"]


def test_an_invitation_can_be_withdrawn(ann, bob):
    waiting = ann.post("table/new", opponent="friend")
    assert ann.post("table/abandon", game=waiting["game"])["opponent"] == "otto"
    with pytest.raises(Refused, match="404"):
        bob.post(f"invites/{token_of(waiting['invite'])}")


def test_a_host_that_nobody_can_reach_offers_no_links(store):
    alone = Device(App(store.database))
    assert not alone.get("me")["online"]
    for target, body in (("table/new", {"opponent": "friend"}), ("me/links", {})):
        with pytest.raises(Refused, match="needs a Pegwise server"):
            alone.post(target, **body)


def test_a_link_has_its_qr_code(ann):
    link = ann.post("table/new", opponent="friend")["invite"]
    assert ann.post("qr", link=link)["image"].startswith("data:image/svg+xml")


@pytest.mark.parametrize("rules", EVERY_VARIANT, ids=way)
def test_every_way_to_play_goes_into_both_histories(ann, bob, rules):
    meet(ann, bob, rules=rules.name, counting=rules.counting)
    tables = play(ann, bob)
    (won,) = events(tables[0], "Won")
    winners = rules.side_of(won["seat"])
    assert tables[0]["sheet"] == tables[1]["sheet"]
    for seat, device in enumerate((ann, bob)):
        (line,) = device.games
        assert line["players"][line["seat"]] == ("Ann", "Bob")[seat]
        assert (line["scores"], line["won"]) == (won["scores"], seat in winners)
        assert device.get("history/statistics")["all"]["won"] == (seat in winners)
    assert tables[1]["score"] == [seat in winners for seat in range(rules.seats)]


def test_three_friends_wait_for_the_third_and_throw_at_once(ann, bob, cy):
    meet(ann, bob, rules="three-handed", third="friend")
    assert ann.table["ask"] == bob.table["ask"] == "wait"
    cy.post(f"invites/{token_of(bob.table['invite'])}", name="Cy")
    tables = play(ann, bob, cy, until=throwing)
    assert len({table["revision"] for table in tables}) == 1
    for device, table in zip((cy, ann, bob), (tables[2], *tables[:2]), strict=True):
        device.step(table)
    assert events(ann.table, "Turned")


def test_two_throws_from_one_revision_are_both_taken_and_neither_twice(ann, bob):
    meet(ann, bob)
    hers, his = play(ann, bob, until=throwing)
    assert hers["revision"] == his["revision"]
    assert [seat["awaited"] for seat in hers["seats"]] == [True, True]
    assert bob.step(his)["ask"] == "wait"
    with pytest.raises(Refused, match="409"):
        bob.step(his)
    assert events(ann.step(hers), "Turned")
    with pytest.raises(Refused, match="409"):
        ann.step(hers)


def test_moves_sent_at_the_same_instant_are_each_made_once(ann, bob):
    meet(ann, bob, rules="five-card")
    with ThreadPoolExecutor(4) as pool:
        while len((hers := ann.table)["sheet"]) < 2:
            due = [(d, t) for d, t in ((ann, hers), (bob, bob.table)) if t["ask"] != "wait"]
            sent = [(device, json.dumps(next_move(table)).encode()) for device, table in due] * 2
            answers = pool.map(lambda each: each[0].answer("POST", "table/move", each[1]), sent)
            assert sorted(answer.status for answer in answers) == sorted([200, 409] * len(due))


def test_nobody_waits_on_a_continue_and_nobody_misses_a_count(store, ann, bob):
    meet(ann, bob)
    _, left = play(ann, bob, until=showing)
    (ahead,) = play(ann)
    assert (ahead["ask"], len(events(ahead, "Dealt"))) == ("wait", 2)  # she has even thrown
    bob.core = App(store.database)  # and a restart loses nothing
    assert bob.table == left
    for counts in (1, 2, 3):
        table = bob.step()
        assert (table["ask"], len(events(table, "Shown"))) == ("continue", counts)
    assert bob.step()["ask"] == "throw"


def test_the_end_is_not_given_away_to_someone_with_counts_to_see(ann, bob):
    games = (played(seed, replace(SIX_CARD, match=Match(9))) for seed in count())
    seat_at(part_of(next(game for game in games if game.actions[-1] == Show()), -1), ann, bob)
    assert ann.step()["ask"] == "over"
    behind = bob.table
    assert behind["ask"] == "continue"
    ann.rematch()
    assert bob.table == behind
    assert (behind["score"], behind["match"]["standing"]) == ([0, 0], [0, 0])
    assert bob.get("tables")["tables"][0]["yours"]
    assert play(bob)[0]["rematch"]


def test_a_rematch_is_one_game_for_both_and_carries_the_match_on(ann, bob):
    meet(ann, bob, rules="five-card", match={"target": 9})
    hers, _ = play(ann, bob)
    second = bob.rematch()
    assert ann.table["rematch"]
    assert ann.post("table/rematch", **position(hers))["game"] == second["game"]
    assert (second["match"]["number"], second["match"]["opening"]) == (2, hers["match"]["standing"])
    hers, _ = play(ann, bob)
    assert [game["number"] for game in hers["match"]["games"]] == [1, 2]
    (friend,) = ann.get("friends")["friends"]
    assert [friend[key] for key in ("name", "games", "won", "lost")] == ["Bob", 2, *hers["score"]]


def resigned(loser, winner):
    game = meet(winner, loser)
    play(winner, loser, until=throwing)
    loser.post("table/resign", game=game)
    return game


def test_a_rematch_has_the_names_that_people_have_now(ann, bob):
    resigned(bob, ann)
    bob.patch("me", name="Rob")
    assert (ann.table["players"], ann.rematch()["players"]) == (["Ann", "Bob"], ["Ann", "Rob"])


def test_a_rematch_that_was_deleted_can_be_begun_again(ann, bob):
    first, deleted = resigned(bob, ann), ann.rematch()["game"]
    ann.delete(f"history/games/{deleted}")
    ann.post(f"games/{first}/resume")
    assert ann.rematch()["game"] == bob.rematch()["game"] > deleted


def test_a_deleted_game_leaves_one_persons_score_and_stays_in_the_others(ann, bob):
    first, _ = resigned(bob, ann), resigned(bob, ann)
    ann.delete(f"history/games/{first}")
    assert [device.table["score"] for device in (ann, bob)] == [[1, 0], [2, 0]]
    assert [device.get("friends")["friends"][0]["games"] for device in (ann, bob)] == [1, 2]


@pytest.mark.parametrize(("how", "winner"), [("resign", 0), ("abandon", None)])
def test_a_game_can_be_stopped_short(ann, bob, how, winner):
    game = meet(ann, bob)
    hers, _ = play(ann, bob, until=throwing)
    bob.post(f"table/{how}", game=game)
    if how == "abandon":
        ann.post("table/abandon", game=game)
    ended = ann.table
    assert (ended["ask"], ended["ended"]["seat"], ended["ended"]["winner"]) == ("over", 1, winner)
    assert ended["revision"] > hers["revision"]
    with pytest.raises(Refused, match="409"):
        ann.step(hers)
    with pytest.raises(Refused, match="over already"):
        ann.post("table/resign", game=game)
    results = [device.get("history/statistics")["all"] for device in (ann, bob)]
    assert [(r["games"], r["won"]) for r in results] == (
        [(1, 1), (1, 0)] if how == "resign" else [(0, 0), (0, 0)]
    )
    assert (bob.games[0]["ended"]["seat"], bob.games[0]["resumable"]) == (1, False)
    assert ann.rematch()["game"] == bob.rematch()["game"] != game


@pytest.mark.parametrize("coaching", [False, True])
def test_the_coach_waits_until_the_end_unless_the_table_allows_it(ann, bob, coaching):
    game = meet(ann, bob, coaching=coaching)
    _, his = play(ann, bob, until=throwing)
    assert his["coaching"] == coaching
    throw = json.dumps(position(his) | {"cards": next_move(his)["cards"]}).encode()
    answers = [
        bob.answer("GET", f"table/hint?game={game}&revision={his['revision']}"),
        bob.answer("POST", "table/warning", throw),
        bob.answer("GET", f"games/{game}/review"),
    ]
    assert {answer.status for answer in answers} == {200 if coaching else 403}
    if coaching:
        assert set(json.loads(answers[0].body)["cards"]) < set(events(his, "Dealt")[0]["hands"][1])
    ann.post("table/resign", game=game)
    assert bob.get(f"games/{game}/review")["seat"] == 1


def test_each_is_reviewed_from_their_own_seat(core, ann, bob):
    game = meet(ann, bob)
    play(ann, bob)
    while core.work():
        pass
    reviews = [device.get(f"games/{game}/review")["sides"] for device in (ann, bob)]
    losses = [[sum(d["loss"] for d in side["decisions"]) for side in sides] for sides in reviews]
    assert losses[0] == pytest.approx(losses[1])
    for device, side in (ann, reviews[0][0]), (bob, reviews[0][1]):
        worst = max(side["decisions"], key=lambda decision: decision["loss"])
        assert device.get(f"games/{game}/summary")["move"]["at"] == worst["at"]
    assert bob.get("practice/mistake")["mistake"]["story"]["seat"] == 1
    assert bob.post(f"games/{game}/swap")["players"] == ["You", "Otto"]


def test_several_games_go_on_and_those_that_wait_come_first(ann, bob, cy):
    first = meet(ann, bob)
    play(ann, bob, until=throwing)
    second = meet(ann, cy, names=("Ann", "Cy"))
    play(ann)
    ann.post("table/new")
    alone = play(ann, until=throwing)[0]["game"]
    tables = ann.get("tables")["tables"]
    assert [(each["game"], each["yours"], each["current"]) for each in tables] == [
        (alone, True, True),
        (first, True, False),
        (second, False, False),
    ]
    assert ann.step(ann.get(f"tables/{first}"))["ask"] == "wait"
    assert ann.table["game"] == alone


def test_open_games_are_limited(core, ann, bob):
    core.host.limits = Limits(open_games=2)
    games = [meet(ann, bob) for _ in range(2)]
    with pytest.raises(Refused, match=r"429.*2 games"):
        meet(ann, bob)
    bob.post("table/abandon", game=games[0])
    ann.post("table/abandon", game=games[0])
    assert meet(ann, bob)


def test_a_move_is_pushed_to_whoever_listens_and_shows_who_does(core, ann, bob, cy):
    game = meet(ann, bob)

    def pushed(changed, but=None):
        return {device: json.loads(sent) for device, sent in core.messages(changed, but)}

    for device in (ann, cy):
        core.connect(device.who)
    assert [seat["connected"] for seat in ann.table["seats"]] == [True, False]
    assert pushed(core.connect(bob.who))[ann.who]["table"]["seats"][1]["connected"]
    play(ann, bob, until=throwing)
    ann.step()
    message = {"game": game, "current": True, "table": bob.table}
    assert pushed(ann.changed, but=ann.who) == {bob.who: message}
    assert core.connect(bob.who) == core.disconnect(bob.who) == ()  # a second tab
    (left,) = pushed(core.disconnect(bob.who)).values()
    assert not left["table"]["seats"][1]["connected"]


def test_an_import_cannot_move_a_game_between_people(ann, bob):
    seat_at(part_of(played(1), 25), ann, bob)
    before, finished = ann.table, write_record(Record(("Ann", "Bob"), played(1)))
    report = ann.ask("POST", "history/import", finished.encode())
    assert (report["present"], ann.table) == (1, before)


def test_a_guests_export_opens_elsewhere_with_them_in_their_seat(ann, bob, cy):
    meet(ann, bob, rules="five-card", counting="muggins")
    play(ann, bob)
    export = bob.get("history/export").encode()
    assert cy.ask("POST", "history/import", export)["added"] == 1
    while bob.core.work():
        pass
    assert cy.get("history/statistics") == bob.get("history/statistics")
    assert bob.ask("POST", "history/import", export)["present"] == 1


def test_friends_are_told_apart_by_who_they_are_and_not_by_name(ann, bob, cy):
    for friend in (bob, cy, bob):
        game = meet(ann, friend, names=("Ann", "Otto"))
        play(ann, friend, until=throwing)
        friend.post("table/resign", game=game)
    ann.post("table/new")
    ann.post("table/resign", game=play(ann, until=throwing)[0]["game"])
    opponents = ann.get("history/statistics")["opponents"]
    assert sorted((each["games"], each["won"]) for each in opponents) == [(1, 0), (1, 1), (2, 2)]
    assert [friend["won"] for friend in ann.get("friends")["friends"]] == [2, 1]
