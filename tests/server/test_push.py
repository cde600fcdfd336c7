"""What is pushed, and to whom."""

import json
import re

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.app.moves import events, look, next_move, step
from tests.server.inside import HOME, LAN, app_of, browser, invitation, join, phone

EVENTS = "ws://127.0.0.1/api/events"


@pytest.fixture
def pair(store):
    app = app_of(store, seed=3)
    ann, bob = browser(app), browser(app)
    join(bob, invitation(ann))
    return ann, bob


def connected(message):
    return [seat["connected"] for seat in message["table"]["seats"]]


def test_a_player_is_told_who_comes_and_goes(pair):
    ann, bob = pair
    with ann.websocket_connect(EVENTS) as heard:
        with bob.websocket_connect(EVENTS):
            assert connected(heard.receive_json()) == [True, True]
        assert connected(heard.receive_json()) == [True, False]


def test_each_move_is_pushed_with_no_card_that_the_seat_has_not_seen(pair, store):
    ann, bob = pair
    pushed = 0
    with bob.websocket_connect(EVENTS) as heard:
        while len(events(look(ann), "Dealt")) < 3:
            mover = ann if look(ann)["ask"] != "wait" else bob
            step(mover, look(mover))
            text = heard.receive_text()
            assert json.loads(text)["table"] == look(bob)
            state = store.load(json.loads(text)["game"]).game.state
            if state.deal == 1 and not state.shown:
                hidden = {str(card) for card in (*state.hands[0], *state.thrown[0])}
                cut = {card for each in events(look(bob), "CutMade") for card in each["cards"]}
                assert not (hidden - cut) & set(re.findall(r'"(\w\w)"', text))
                pushed += 1
    assert pushed >= 10


def test_a_page_is_not_pushed_its_own_move_but_a_second_tab_is(pair):
    ann, bob = pair
    listening = {"pegwise-listening": "1"}
    with ann.websocket_connect(EVENTS) as tab:
        ann.post("/api/table/move", json=next_move(look(ann)), headers=listening)
        bob.patch("/api/me", json={"name": "Rob"})
        assert tab.receive_json()["table"]["players"] == ["Ann", "Rob"]
        with ann.websocket_connect(EVENTS) as other:
            moved = ann.post("/api/table/move", json=next_move(look(ann)), headers=listening)
            assert other.receive_json()["table"]["revision"] == moved.json()["revision"]


def test_neither_a_stranger_nor_another_site_can_listen(store):
    app = app_of(store, lan=LAN)
    for client, address, headers in (
        (phone(app), f"ws://{HOME}:8121/api/events", {}),
        (browser(app), EVENTS, {"origin": "http://elsewhere.example"}),
    ):
        with pytest.raises(WebSocketDisconnect), client.websocket_connect(address, headers=headers):
            pass
