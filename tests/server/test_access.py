"""Who a request is from, at home and in public."""

import shutil
import socket
import sqlite3
from contextlib import closing
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from starlette.routing import Mount, Router

from pegwise.app.core import Limits
from pegwise.app.store.games import Store
from pegwise.rules.errors import PegwiseError
from pegwise.server import lan, rates
from pegwise.server.access import public_address
from pegwise.server.database import FILE_NAME, DatabaseFile
from tests.app.moves import look
from tests.server.inside import HOME, LAN, PUBLIC, app_of, browser, invitation, join, phone


def person(client):
    return client.get("/api/me").json()["person"]


def stored(store):
    with store.database.reading() as sql:
        return "\n".join(sql.iterdump())


def test_a_second_browser_on_this_computer_joins_as_a_guest(store):
    app = app_of(store)
    owner, guest = browser(app), browser(app)
    token = invitation(owner)
    assert person(guest) == person(owner)
    invite = f"/api/invites/{token}?as={person(guest)}"  # as its page, which shows the owner
    assert not guest.get(invite).json()["seated"]
    assert guest.post(invite, json={"name": "Bob"}).json()["seat"] == 1
    assert [look(each)["seat"] for each in (owner, guest, browser(app))] == [0, 1, 0]


@pytest.mark.parametrize("cookies", [{}, {"pegwise": "of a guest who is gone, or of another port"}])
def test_the_owner_who_opens_their_own_invitation_stays_the_owner(store, cookies):
    owner = browser(app_of(store))
    owner.cookies.update(cookies)
    token = invitation(owner)
    assert owner.get(f"/api/invites/{token}").json()["seated"]
    assert join(owner, token, "Ann")["seat"] == 0
    assert look(owner)["invite"]


def test_following_an_invitation_shows_the_page_and_stores_nothing(store):
    app = app_of(store, lan=LAN)
    token, guest = invitation(browser(app)), phone(app)
    before = stored(store)
    page = guest.get(f"/join/{token}")
    assert (page.status_code, page.url.query) == (200, f"invite={token}".encode())
    assert guest.get("/shared/main.js").status_code == 200
    assert guest.get(f"/api/invites/{token}").json()["host"] == "Ann"
    assert guest.get("/api/table").status_code == 403
    assert stored(store) == before


def test_a_link_that_does_not_work_makes_no_guest(store):
    app = app_of(store, lan=LAN)
    token, late = invitation(browser(app)), phone(app)
    join(phone(app), token)
    assert late.get("/join/1-wrong").status_code == 403
    assert late.post("/api/invites/1-wrong").status_code == 404
    assert late.post(f"/api/invites/{token}").status_code == 409
    assert late.get("/api/table").status_code == 403
    assert stored(store).count('INSERT INTO "people"') == 2


def test_a_guest_who_scans_the_owners_code_keeps_their_own_player(store):
    app = app_of(store, lan=LAN)
    owner, guest = browser(app), phone(app)
    join(guest, invitation(owner))
    guest.get(f"/?key={LAN.new_code()}")
    me = guest.get("/api/me").json()
    assert (me["name"], [each["name"] for each in me["household"]]) == ("Ann", ["Ann", "Bob"])


def test_a_phone_that_used_the_owners_code_can_be_signed_out(store):
    app = app_of(store, lan=LAN)
    owner, lent = browser(app), phone(app)
    lent.get(f"/?key={LAN.new_code()}")
    device = next(each for each in lent.get("/api/me").json()["devices"] if each["here"])
    assert owner.delete(f"/api/me/devices/{device['device']}").is_success
    assert {lent.get(path).status_code for path in ("/", "/api/table")} == {403}


def test_a_phone_that_scanned_the_code_of_database_1_is_still_the_owner(tmp_path):
    sample = Path(__file__).parents[1] / "fixtures/databases/version-1.sqlite3"
    with closing(sqlite3.connect(shutil.copy(sample, tmp_path / FILE_NAME))) as sql, sql:
        sql.execute("""INSERT OR REPLACE INTO kept VALUES ('lan key', '"old"')""")
    with closing(DatabaseFile(tmp_path)) as database:
        app = app_of(Store(database), lan=LAN)
        old = phone(app)
        old.cookies.set("pegwise-key", "old")
        assert person(old) == person(browser(app))
        old.cookies.clear()
        old.cookies.update({"pegwise-key": "old", "pegwise": "a device that was signed out"})
        assert old.get("/api/me").status_code == 403


def test_the_owners_code_stops_working_and_a_phone_that_used_it_does_not(store, monkeypatch):
    app = app_of(store, lan=LAN)
    early, replaced = phone(app), LAN.new_code()
    early.get(f"/?key={replaced}")
    monkeypatch.setattr(lan, "CODE_MINUTES", 0)
    for code in replaced, LAN.new_code():
        refused = phone(app).get(f"/?key={code}")
        assert (refused.status_code, "press Enter" in refused.text) == (403, True)
        assert early.get(f"/?key={code}").status_code == 200
    assert person(early) == person(browser(app))


def test_the_lan_follows_the_machine_to_a_new_address(store, monkeypatch):
    monkeypatch.setattr(lan, "REFRESH_SECONDS", 0)
    monkeypatch.setattr(socket, "gethostname", lambda: "Den")
    addresses = [HOME]
    app = app_of(store, lan=lan.Lan(8121, addresses.copy))
    owner, guest = browser(app), browser(app, "http://den.local:8121/", "192.168.1.99")
    join(guest, invitation(owner))
    addresses[:] = ["10.0.0.7"]
    assert look(guest)["seat"] == 1
    token = invitation(owner)
    assert look(owner)["invite"] == f"http://10.0.0.7:8121/join/{token}"
    assert join(browser(app, "http://10.0.0.7:8121/", "10.0.0.8"), token)["seat"] == 1
    assert "wrong Host" in phone(app).get("/").text


@pytest.mark.parametrize("other", [f"{PUBLIC}club/", "https://cards.example:8443/"])
def test_two_servers_on_one_host_name_each_know_the_same_browser(store, tmp_path, other):
    jar = CookieJar()
    with closing(DatabaseFile(tmp_path / "other")) as database:
        first = browser(app_of(store, public=PUBLIC), PUBLIC)
        proxy = Mount(urlsplit(other).path, app_of(Store(database), public=other))
        second = browser(Router([proxy]), other)
        first.cookies = second.cookies = jar
        seen = [[tab.get("api/me").json()["person"] for tab in (first, second)] for _ in range(3)]
    assert seen == [seen[0]] * 3


@pytest.mark.parametrize(
    "cookies", ["pegwise={}", "pegwise={}; pegwise=x", "pegwise=x; pegwise={}"]
)
def test_a_cookie_of_the_first_release_still_works_and_is_renewed(store, cookies):
    app = app_of(store, public=PUBLIC)
    token, returning = app.state.core.welcome(), browser(app, PUBLIC)
    me = returning.get("/api/me", headers={"cookie": cookies.format(token)}).json()
    assert me["person"] == person(returning) == app.state.core.identify(token).person


@pytest.mark.parametrize(("address", "secure"), [(PUBLIC, True), ("http://127.0.0.1:9/", False)])
def test_in_public_each_browser_is_a_person_by_a_guarded_cookie(store, address, secure):
    app = app_of(store, public=address)
    one, other = browser(app, address), browser(app, address)
    assert "set-cookie" not in one.get("/").headers
    cookie = one.get("/api/table").headers["set-cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=lax" in cookie
    assert ("Secure" in cookie) == secure
    assert len({person(one), person(one), person(other), app.state.core.local().person}) == 3
    (token,) = one.cookies.values()
    assert len(token) >= 32
    assert token not in stored(store)
    assert token.encode().hex().upper() not in stored(store)


@pytest.mark.parametrize(
    "headers",
    [
        {"host": "elsewhere.example"},
        {"origin": "http://cards.example"},
        {"origin": "https://elsewhere.example"},
        {"sec-fetch-site": "cross-site"},
    ],
)
def test_in_public_another_site_cannot_call_or_replace_the_cookie(store, headers):
    answer = browser(app_of(store, public=PUBLIC), PUBLIC).get("/api/me", headers=headers)
    assert answer.status_code == 403
    assert "set-cookie" not in answer.headers


def test_a_private_link_carries_a_person_until_it_is_revoked(store):
    app = app_of(store, public=PUBLIC)
    first, second = browser(app, PUBLIC), browser(app, PUBLIC)
    link = first.post("/api/me/links").json()
    token = link["address"].rpartition("/")[2]
    assert second.get(f"/link/{token}").url.query == f"link={token}".encode()
    assert second.post(f"/api/links/{token}").json()["person"] == person(first) == person(second)
    first.delete(f"/api/me/links/{link['link']}")
    assert person(second) != person(first)


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("https://Cards.Example.org", "https://cards.example.org/"),
        (" https://example.org:443/crib ", "https://example.org/crib/"),
        ("http://[::1]:8000/", "http://[::1]:8000/"),
        ("https://bücher.example", "https://xn--bcher-kva.example/"),
    ],
)
def test_the_public_address_is_read_as_a_browser_would_send_it(typed, address):
    assert public_address(typed) == address


@pytest.mark.parametrize("typed", ["", "example.org", "ftp://a", "https://", "https://a:b"])
def test_a_public_address_that_is_none_is_refused(typed):
    with pytest.raises(PegwiseError, match="the address that people type"):
        public_address(typed)


@pytest.mark.parametrize(("rate", "path"), [("REQUESTS", "me"), ("SLOW_REQUESTS", "friends")])
def test_one_device_that_asks_too_fast_is_slowed_and_no_other(store, monkeypatch, rate, path):
    monkeypatch.setattr(rates, rate, 3)
    app = app_of(store, public=PUBLIC)
    hasty, calm = browser(app, PUBLIC), browser(app, PUBLIC)
    person(hasty), person(calm)
    *allowed, refused = (hasty.get(f"/api/{path}") for _ in range(4))
    assert [each.status_code for each in (*allowed, refused)] == [200, 200, 200, 429]
    assert "the limit is 3 a minute" in refused.json()["error"]
    assert int(refused.headers["retry-after"]) > 0
    assert calm.get(f"/api/{path}").status_code == 200


def test_the_owner_is_never_slowed(store, monkeypatch):
    monkeypatch.setattr(rates, "REQUESTS", 1)
    client = browser(app_of(store))
    assert {client.get("/api/me").status_code for _ in range(3)} == {200}


def test_new_people_are_limited_by_address_and_in_all(store, monkeypatch):
    monkeypatch.setattr(rates, "NEW_PEOPLE", 2)
    app = app_of(store, public=PUBLIC, limits=Limits(people=4))
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8::3", "192.0.2.1", "192.0.2.2"]
    answers = [browser(app, PUBLIC, address).get("/api/me") for address in addresses]
    assert [answer.status_code for answer in answers] == [200, 200, 429, 200, 429]
    assert "has 4 players" in answers[-1].json()["error"]


def test_a_public_import_that_is_too_large_is_refused_unread(store):
    client = browser(app_of(store, public=PUBLIC), PUBLIC)
    answer = client.post("/api/history/import", headers={"content-length": "200000001"})
    assert answer.status_code == 413
    assert "200,000,000 bytes" in answer.json()["error"]
