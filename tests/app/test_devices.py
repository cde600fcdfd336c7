"""Whom a request is for, a person's several devices, and erasing someone with many games."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from pegwise.app.core import OWNER, App, Identity
from pegwise.app.store import erasure
from pegwise.server.database import FILE_NAME, DatabaseFile
from tests.app.devices import Device, Refused, meet, play, throwing, token_of
from tests.app.test_people import add_player, rows


def linked(device):
    """A new device that has followed a new link of this one's, and that link."""
    link, other = device.post("me/links"), Device(device.core)
    other.post(f"links/{token_of(link['address'])}")
    return other, link


def test_a_request_acts_for_the_player_that_it_names(ann, bob):
    first, gran = ann.who.person, add_player(ann, "Gran")
    (hers,) = play(ann, until=throwing)
    ann.post(f"household/{gran}/switch")
    assert (ann.games, ann.get(f"table?as={first}")) == ([], hers)
    ann.patch(f"settings?as={first}", sound=True)
    assert (ann.get("settings")["sound"], ann.who.person) == (False, gran)
    for other in (bob.who.person, 0, 10**30):
        refused = ann.answer("DELETE", f"me?as={other}")
        assert (refused.status, json.loads(refused.body)["code"]) == (403, "signed-out")
    with pytest.raises(Refused, match="400"):
        ann.get("me?as=Gran")


def test_each_tab_is_pushed_its_own_players_cards(core, ann, bob):
    first, gran = ann.who.person, add_player(ann, "Gran")
    game = ann.post("table/new", opponent="household", players=[gran])["game"]
    streams = [core.stream(ann.who, person) for person in (str(first), str(gran), None)]
    for stream in streams:
        core.connect(stream)

    def seats():
        pushed = dict(core.messages([game]))
        return [json.loads(pushed[stream])["table"]["seat"] for stream in streams]

    assert seats() == [0, 1, 0]
    ann.post(f"household/{gran}/switch")
    assert seats() == [0, 1, 1]
    with pytest.raises(ValueError, match="not signed in"):
        core.stream(bob.who, str(gran))


def test_revoking_a_link_keeps_the_device_that_asks(ann):
    person = ann.who.person
    laptop, link = linked(ann)
    laptop.delete(f"me/devices/{ann.who.device}")
    assert (ann.who, laptop.who.person, laptop.get("me")["links"]) == (None, person, [])
    phone, link = linked(laptop)
    phone.delete(f"me/links/{link['link']}")
    assert len(phone.get("me")["devices"]) == 2


@pytest.mark.parametrize("covers_its_tracks", [False, True])
def test_what_came_from_a_revoked_device_goes_with_it(core, ann, covers_its_tracks):
    second, first_link = linked(ann)
    third, later_link = linked(second)
    stream = core.stream(third.who, str(ann.who.person))
    core.connect(stream)
    if covers_its_tracks:
        second.delete(f"me/devices/{second.who.device}")
        assert third.who
    ann.delete(f"me/links/{first_link['link']}")
    assert (second.who, third.who, ann.get("me")["links"]) == (None, None, [])
    assert list(core.messages([ann.table["game"]])) == []
    with pytest.raises(Refused, match="404"):
        Device(core).post(f"links/{token_of(later_link['address'])}")


def test_a_persons_last_device_cannot_be_signed_out(ann, bob):
    for device, status in (ann, 409), (bob, 404):
        with pytest.raises(Refused, match=str(status)):
            ann.delete(f"me/devices/{device.who.device}")


def test_the_owner_lists_their_phones_and_signs_one_out(core):
    agent = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/131.0.0.0 Mobile"
    phone = Device(core, token=core.welcome(OWNER, agent))
    gran = add_player(phone, "Gran")
    computer, own = phone.get("me")["devices"]
    assert (computer["local"], own["here"], own["kind"]) == (True, True, "Android")
    with pytest.raises(Refused, match="409"):
        phone.delete(f"me/devices/{computer['device']}")
    assert core.handle(core.local(), "DELETE", f"me/devices/{own['device']}").status == 204
    assert phone.who == Identity(gran, own["device"])


def test_a_phone_that_scanned_the_first_versions_code_is_a_device(tmp_path):
    sample = Path(__file__).parent.parent / "fixtures/databases/version-1.sqlite3"
    with closing(sqlite3.connect(shutil.copy(sample, tmp_path / FILE_NAME))) as sql, sql:
        sql.execute("""INSERT OR REPLACE INTO kept VALUES ('lan key', '"the code"')""")
    with closing(DatabaseFile(tmp_path)) as database:
        phone = Device(App(database), token="the code")
        assert phone.who.person == OWNER
        phone.delete(f"me/devices/{phone.who.device}")
        assert phone.who is None


@pytest.mark.parametrize("person", [None, OWNER])
def test_an_erasure_is_done_in_steps_and_outlasts_a_restart(store, core, person, monkeypatch):
    monkeypatch.setattr(erasure, "BATCH", 2)
    empty, ann, bob = rows(store), Device(core, person), Device(core)
    for _ in range(5):
        game = meet(ann, bob)
        play(ann, bob, until=throwing)
        bob.post("table/resign", game=game)
    erased, link = ann.who.person, ann.post("me/links")
    steps = core.begin(ann.who, "DELETE", "me")
    next(steps)
    steps.close()
    assert (ann.who, store.count(erased)) == (None, 3)
    assert core.handle(None, "GET", f"links/{token_of(link['address'])}").status == 404
    assert core.handle(core.local(), "GET", "history/games").status == (409 if person else 200)
    restarted = App(store.database)
    while restarted.work(reviews=False):
        pass
    assert (store.count(erased), len(bob.games)) == (0, 5)
    bob.delete("me")
    assert rows(store) == empty
