"""Who a request is from, at home and in public."""

import pytest

from pegwise.app.core import Limits
from pegwise.rules.errors import PegwiseError
from pegwise.server import rates
from pegwise.server.access import DEVICE, public_address
from pegwise.server.network import open_lan
from tests.app.moves import look
from tests.server.inside import LAN, PUBLIC, app_of, browser, invitation, join, phone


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
    assert not guest.get(f"/api/invites/{token}").json()["seated"]
    assert join(guest, token)["seat"] == 1
    assert [look(each)["seat"] for each in (owner, guest, browser(app))] == [0, 1, 0]


@pytest.mark.parametrize("cookies", [{}, {DEVICE: "of a guest who is gone, or of another port"}])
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
    guest.get("/?key=secret")
    me = guest.get("/api/me").json()
    assert (me["name"], [each["name"] for each in me["household"]]) == ("Ann", ["Ann", "Bob"])


def test_a_phone_that_scanned_an_earlier_release_is_still_the_owner(store, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [Adapter])
    store.keep("lan key", "from version 1")
    app = app_of(store, lan=open_lan(app_of(store).state.core))
    old = phone(app)
    old.cookies.set("pegwise-key", "from version 1")
    assert person(old) == person(browser(app))


class Adapter:
    ips = (type("Ip", (), {"ip": LAN.addresses[0]}),)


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
    token = one.cookies[DEVICE]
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
    answer = client.post("/api/history/import", headers={"content-length": "50000001"})
    assert answer.status_code == 413
    assert "50,000,000 bytes" in answer.json()["error"]
