"""The table of calls, and the page's types that are made from it."""

import subprocess
import sys

import pytest

from pegwise.app.core import all_endpoints
from pegwise.app.errors import DatabaseError
from pegwise.app.protocol import Download, Endpoint, Steps
from pegwise.app.store.settings import Settings
from pegwise.app.table.person_calls import SettingsChange
from scripts.page_types import PATH, page_types


def test_the_pages_types_are_up_to_date():
    assert PATH.read_text(encoding="utf-8") == page_types(), "Run: python -m scripts.page_types"


def test_no_route_is_declared_twice():
    routes = [(call.method, call.path) for call in all_endpoints()]
    assert len(set(routes)) == len(routes)


@pytest.mark.parametrize(
    ("method", "path", "status", "cause"),
    [
        ("GET", "nothing", 404, "Not Found"),
        ("POST", "table/new", 400, "body"),
        ("POST", "invites/unknown", 404, "invitation"),
        ("DELETE", "table", 405, "Method"),
        ("GET", "table?game=x", 400, "game"),
        ("GET", "analyse/count", 400, "cards: it is required"),
        ("GET", "analyse/count?cards=5H&crib=maybe", 400, "crib"),
        ("GET", "games/x/record", 400, "game"),
        ("GET", f"games/{10**30}/record", 404, "no saved game"),
    ],
)
def test_a_call_that_cannot_be_read_is_refused_with_its_cause(client, method, path, status, cause):
    answer = client.request(method, f"/api/{path}")
    assert answer.status_code == status
    assert cause in answer.json()["error"]


@pytest.mark.parametrize("yes", ["true", "True", "1"])
def test_a_flag_is_read_in_its_usual_spellings(client, yes):
    flush = {"cards": "2H 4H 6H 8H KS"}
    assert client.get("/api/analyse/count", params=flush).json()["result"]["total"] == 4
    in_crib = client.get("/api/analyse/count", params=flush | {"crib": yes})
    assert in_crib.json()["result"]["total"] == 0


def declare(monkeypatch, function):
    declared = Endpoint("GET", "it", function, slow=True, anyone=False, file_limit=None)
    monkeypatch.setattr("pegwise.app.core.find_endpoint", lambda *_: (declared, {}))
    monkeypatch.setattr("scripts.page_types.all_endpoints", lambda: [declared])


def test_an_endpoint_may_take_steps(core, ann, monkeypatch):
    def count(me, to: int) -> Steps[int]:
        yield from [None] * to
        return to

    declare(monkeypatch, count)
    assert len(list(core.begin(ann.who, "GET", "it?to=3"))) == 3
    assert ann.get("it?to=3") == 3
    assert '"GET it": { takes: { to: number }; gives: number }' in page_types()


def test_a_download_that_fails_part_of_the_way_is_a_refusal(ann, monkeypatch):
    def chunks():
        yield b"a game"
        raise DatabaseError("The disk has gone.")

    declare(monkeypatch, lambda me: Download("games.txt", chunks()))
    answer = ann.answer("GET", "it")
    assert (answer.status, answer.filename) == (503, None)


def test_every_setting_can_be_changed():
    assert SettingsChange.__struct_fields__ == Settings.__struct_fields__


def test_a_game_starts_without_the_coach_the_records_or_numpy():
    """On a phone, each module that is loaded delays the first move."""
    program = """
import sys
from pegwise.browser.host import Host
from types import SimpleNamespace

host, nothing = Host(":memory:"), SimpleNamespace(to_bytes=bytes)
assert [host.handle("GET", path, nothing)[0] for path in ("settings", "me", "table")] == [200] * 3
print(*{"pegwise.coach", "pegwise.records", "numpy"} & sys.modules.keys(), end="")
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("", "")
