"""Who is answered. Every request here stays in this process."""

import pytest
from starlette.testclient import TestClient

from tests.app.moves import look, next_move
from tests.server.inside import HOME, LAN, app_of

PATHS = ["/", "/play/main.js", "/api/table", "/api/history/export", "/nothing"]


def phone(store, lan):
    app = app_of(store, lan=lan)
    host = HOME if lan else "127.0.0.1"
    return TestClient(app, base_url=f"http://{host}:8121", client=("192.168.1.99", 5000))


@pytest.mark.parametrize("path", PATHS)
def test_every_answer_has_the_security_policy(client, path):
    assert "default-src 'self'" in client.get(path).headers["content-security-policy"]


@pytest.mark.parametrize("host", ["localhost:8121", "LOCALHOST", "127.0.0.1:9", "[::1]:8121"])
def test_loopback_names_are_answered(client, host):
    assert client.get("/", headers={"host": host, "origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "rebound.example"},
        {"host": "127.0.0.1.rebound.example"},
        {"host": HOME},
        {"origin": "http://elsewhere.example"},
        {"origin": "http://127.0.0.1:3000"},
        {"origin": "null"},
    ],
)
def test_another_site_cannot_move(client, headers):
    table = look(client)
    answer = client.post("/api/table/move", json=next_move(table), headers=headers)
    assert answer.status_code == 403
    assert f"wrong {next(iter(headers)).title()}" in answer.json()["error"]
    assert look(client) == table


def test_a_body_of_unstated_length_is_held_to_the_limit(client):
    assert client.post("/api/table/open", content=iter([b"dealer: 1"])).status_code == 200
    answer = client.post("/api/table/new", content=iter([b" " * 3000] * 2))
    assert answer.status_code == 413
    assert answer.json() == {"error": "That is too large: the limit is 4,096 bytes."}


@pytest.mark.parametrize("lan", [None, LAN])
@pytest.mark.parametrize("query", ["", "?key=", "?key=wrong", "?key=sécret"])
def test_another_machine_gets_nothing_without_the_secret(store, lan, query):
    client = phone(store, lan)
    claims = {"x-forwarded-for": "127.0.0.1", "cookie": "pegwise-key="}
    assert {client.get(path + query, headers=claims).status_code for path in PATHS} == {403}


def test_the_link_lets_a_phone_play_and_leaves_the_address_bar(store):
    client = phone(store, LAN)
    page = client.get(f"/?key={LAN.new_code()}")
    assert (page.status_code, str(page.url)) == (200, f"http://{HOME}:8121/")
    assert "HttpOnly" in page.history[0].headers["set-cookie"]
    assert look(client)["ask"] == "cut"


def test_only_the_page_is_served_from_disk(client):
    assert client.get("/%2e%2e/server/app.py").status_code == 404
