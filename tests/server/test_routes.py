"""Every route, tried by a stranger, someone at another table, the opponent and the owner."""

import json
import re
from dataclasses import replace
from datetime import date

import pytest

import pegwise
from pegwise.app.core import all_endpoints
from pegwise.app.study.links import packed
from pegwise.app.table.seating import fresh
from pegwise.rules.player import automatic_action, choice, to_move
from tests.app.moves import events, look, step
from tests.server.inside import LAN, PUBLIC, app_of, browser, invitation, join, phone

OK, NONE, CLOSED, MISSING, STALE, ILLEGAL = 200, 204, 403, 404, 409, 422
AT = {"game": "{shared}", "revision": "{revision}"}
THROWN = AT | {"cards": "{throw}"}
HAND = ["5H", "5C", "JD", "4S", "9C", "KD"]


def anyone(query="", body=None, status=OK):
    """It concerns only the asker, or nobody."""
    return query, body, (status,) * 3


def owner(query="", body=None, status=OK):
    """Its path names something that is the owner's alone."""
    return query, body, (MISSING, MISSING, status)


def seated(query="", body=None, statuses=(OK, OK)):
    """It names the game that the owner and the opponent are playing."""
    return query, body, (STALE, *statuses)


# The query and body, and the status for another table's player, the opponent and the owner.
ROUTES = {
    "GET analyse/count": anyone("cards=5H 5C JD 4S 9C"),
    "GET analyse/board": anyone(),
    "GET analyse/play": anyone("cards=5H 5C JD 4S&role=dealer"),
    "GET analyse/position": anyone("role=pone"),
    "GET analyse/rollout": anyone(f"cards={' '.join(HAND)}&role=dealer&trials=1"),
    "GET analyse/throws": anyone(f"cards={' '.join(HAND)}&role=dealer"),
    "GET board/count": anyone("cards=5 5 J 4 9"),
    "GET board/play": anyone("cards=7 9 8"),
    "POST board/sheet": anyone(body={"key": "k", "players": [{"name": "Di"}, {"name": "Ed"}]}),
    "GET friends": anyone(),
    "GET games/{game}/link": owner(),
    "GET games/{game}/record": owner(),
    "POST games/{game}/resume": owner(),
    "GET games/{game}/review": owner(),
    "GET games/{game}/review/{at}": owner("cards={past_throw}"),
    "GET games/{game}/summary": owner(),
    "POST games/{game}/swap": owner(),
    "GET history/export": anyone(),
    "GET history/games": anyone(),
    "DELETE history/games/{game}": owner(status=NONE),
    "DELETE history/import": anyone(status=NONE),
    "GET history/import": anyone(),
    "POST history/import": anyone(body="dealer: 1"),
    "POST history/preview": anyone(body="score: 121-97"),
    "GET history/rating": anyone(),
    "GET history/statistics": anyone(),
    "POST household": anyone(body={"name": "Di"}),
    "POST household/{person}/switch": owner(),
    "GET invites/{token}": anyone(),
    "POST invites/{token}": ("", None, (STALE, OK, OK)),  # whoever has a seat returns to it
    "GET links/{token}": anyone(status=MISSING),
    "POST links/{token}": anyone(status=MISSING),
    "DELETE me": anyone(status=NONE),
    "GET me": anyone(),
    "PATCH me": anyone(body={"name": "Di"}),
    "DELETE me/devices/{device}": owner(status=STALE),
    "POST me/links": anyone(),
    "DELETE me/links/{link}": owner(status=NONE),
    "GET practice/count": anyone(),
    "POST practice/count": anyone(
        body={"hand": HAND[:4], "starter": "9C", "crib": False, "points": 2}
    ),
    "GET practice/daily": anyone(f"date={date.today()}"),
    "POST practice/daily": anyone(body={"date": str(date.today()), "cards": []}, status=ILLEGAL),
    "GET practice/habits": anyone(),
    "GET practice/mistake": anyone(),
    "POST practice/mistake": anyone(
        body={"game": "{game}", "at": "{at}", "cards": "{past_throw}"}, status=MISSING
    ),
    "GET practice/play": anyone(),
    "POST practice/play": anyone(
        body={"kept": HAND[:4], "thrown": HAND[4:], "starter": "2C", "played": []}
        | {"dealer": False, "scores": [0, 0], "cards": HAND[:1]}
    ),
    "GET practice/throw": anyone(),
    "POST practice/throw": anyone(
        body={"hand": HAND, "dealer": True, "scores": [0, 0], "cards": HAND[4:]}
    ),
    "POST qr": anyone(body={"link": PUBLIC}),
    "GET settings": anyone(),
    "PATCH settings": anyone(body={"sound": True}),
    "POST share/link": anyone(body={"query": "role=pone"}),
    "POST share/position": anyone(body=packed("role=pone")),
    "POST share/review": anyone(body=packed("1\nscore: 121-97")),
    "POST share/review/{at}": anyone("cards=5H", packed("1\nscore: 121-97"), MISSING),
    "GET table": anyone(),
    "POST table/abandon": seated(body={"game": "{shared}"}),
    "POST table/forfeit": seated(body={"game": "{shared}"}, statuses=(ILLEGAL, ILLEGAL)),
    "GET table/hint": seated("game={shared}&revision={revision}", statuses=(CLOSED, CLOSED)),
    "POST table/lesson": anyone(),
    "POST table/move": seated(body=THROWN | {"move": "throw"}, statuses=(ILLEGAL, OK)),
    "POST table/new": anyone(body={}),
    "POST table/open": anyone(body="dealer: 1"),
    "POST table/pass": seated(body={"game": "{shared}"}),
    "POST table/position": anyone(body={"mode": "board", "role": "pone"}),
    "POST table/rematch": seated(body=AT, statuses=(ILLEGAL, ILLEGAL)),
    "POST table/reseat": seated(body={"game": "{shared}", "seat": 2}, statuses=(ILLEGAL, ILLEGAL)),
    "POST table/resign": seated(body={"game": "{shared}"}, statuses=(OK, ILLEGAL)),
    "POST table/seen": seated(body={"game": "{shared}"}, statuses=(NONE, NONE)),
    "POST table/warning": seated(body=THROWN, statuses=(CLOSED, CLOSED)),
    "GET tables": anyone(),
    "GET tables/{game}": owner(),
}
WITH_A_TOKEN = {
    "GET invites/{token}",
    "POST invites/{token}",
    "GET links/{token}",
    "POST links/{token}",
}
ENDS_THE_GAME = {"DELETE me", "POST table/abandon", "POST table/resign"}


def test_every_route_is_in_the_table(store):
    assert {f"{call.method} {call.path}" for call in all_endpoints()} == set(ROUTES)
    api, *others = app_of(store).routes
    assert [route.path for route in others] == ["/join/{token}", "/link/{token}", ""]
    assert len(api.routes) == len(ROUTES) + 1  # and the pushed messages, in test_push.py


def last_deal():
    game, pack = pegwise.Game.new(dealer=0, scores=(119, 119)), pegwise.rules.dealing.shuffled(1)
    while (state := game.state).winner is None:
        chance = to_move(state) is None
        game = game.after(
            automatic_action(state, pack) if chance else choice(state, pegwise.player("otto"))
        )
    return game


class World:
    """Ann has a past game, a household and a link, and is playing Bob. Cy is at another table."""

    def __init__(self, store, public):
        app = app_of(store, seed=1, lan=LAN, public=PUBLIC if public else None)
        self.arrive = lambda: browser(app, PUBLIC) if public else phone(app)
        self.ann = ann = self.arrive() if public else browser(app)
        self.bob, self.cy = self.arrive(), self.arrive()
        join(self.cy, invitation(ann), "Cy")
        self.cy.post("/api/table/new", json={}).raise_for_status()
        token = invitation(ann)
        join(self.bob, token)
        for player in (ann, self.bob):
            while (table := look(player))["ask"] != "throw":
                step(player, table)
        self.hand = events(look(ann), "Dealt")[-1]["hands"][0]
        self.cut = [card for event in events(table, "CutMade") for card in event["cards"]]
        me = ann.post("/api/household", json={"name": "Private"}).json()
        past = last_deal()
        saved = replace(fresh(past, "otto", me["person"]), players=("Private", "Otto"))
        self.values = {
            "game": store.add(saved).id,
            "at": 1,
            "past_throw": " ".join(map(str, past.state.thrown[0])),
            "person": me["household"][-1]["person"],
            "link": ann.post("/api/me/links").json()["link"],
            "device": me["devices"][0]["device"],
            "token": token,
            "shared": table["game"],
            "revision": table["revision"],
            "throw": self.hand[:2],
        }

    def ask(self, client, route):
        (method, path), (query, body, _) = route.split(), ROUTES[route]
        if isinstance(body, dict):
            body = json.dumps({name: self.filled(value) for name, value in body.items()})
        return client.request(method, f"/api/{path}?{query}".format_map(self.values), content=body)

    def filled(self, value):
        if value == "{past_throw}":
            return self.values["past_throw"].split()
        return self.values[value[1:-1]] if str(value).startswith("{") else value

    def what_is_anns(self):
        paths = "me", "settings", f"games/{self.values['game']}/record"
        return [self.ann.get(f"/api/{path}").text for path in paths], look(self.ann)["events"]


@pytest.mark.parametrize("public", [False, True], ids=["lan", "public"])
@pytest.mark.parametrize("route", ROUTES)
def test_a_route_gives_each_person_only_what_is_theirs(store, route, public):
    world = World(store, public)
    elsewhere, opponent, own = ROUTES[route][2]
    stranger = elsewhere if public or route in WITH_A_TOKEN else CLOSED
    before = world.what_is_anns()
    for client, status in (world.arrive(), stranger), (world.cy, elsewhere), (world.bob, opponent):
        answer = world.ask(client, route)
        assert answer.status_code == status, answer.text
        assert "Private" not in answer.text
        # A drill or a new deal may hold the same cards by chance; a refusal quotes its request.
        if not re.search("analyse|practice|lesson|open|table/position", route) and status == OK:
            assert not (set(world.hand) - set(world.cut)) & set(
                re.findall(r"\b\w\w\b", answer.text)
            )
        if client is not world.bob or route not in ENDS_THE_GAME:
            assert world.what_is_anns() == before
    answer = world.ask(world.ann, route)
    assert answer.status_code == own, answer.text
