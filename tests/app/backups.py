"""Hosts in memory, and the files that go between them."""

import sqlite3
from pathlib import Path

from pegwise.app.core import App
from pegwise.app.history.backup import moves_of
from pegwise.app.store import practice
from pegwise.app.store.database import Database, prepare
from pegwise.app.store.saved import Saved, Seat
from pegwise.app.table.seating import NAMES
from tests.app.devices import Device

FIXTURES = Path(__file__).parents[1] / "fixtures"


def new_host(**options):
    connection = prepare(sqlite3.connect(":memory:"))
    return App(Database(lambda: connection, "memory"), secret=b"for tests", **options)


def export(device, query=""):
    return device.get(f"history/export?{query}").encode()


def imported(device, file, query=""):
    device.ask("POST", f"history/import?{query}", file)
    while device.core.work(reviews=False):
        pass
    return device.get("history/import")


def named(core, name):
    device = Device(core)
    device.patch("me", name=name)
    return device


def add_player(device, name):
    return device.post("household", name=name)["household"][-1]["person"]


def store_game(device, game, *sitters, day=1, **more):
    """Each sitter is a computer player or a person. Those of other devices came by a link."""
    core, household = device.core, {each["person"] for each in device.get("me")["household"]}
    seats, labels = [], []
    for each in sitters:
        computer = each in NAMES
        seats.append(Seat(computer=each) if computer else Seat(each, invited=each not in household))
        labels.append(each.title() if computer else core.people.name(each) or "You")
    started = f"2026-03-{day:02}T19:30:00+00:00"
    return core.store.add(Saved(game, tuple(labels), tuple(seats), started=started, **more))


def portrait(device, person):
    """All that a person can see of themselves, without the ids, which are each host's own."""
    core = device.core
    while core.work(reviews=False):
        pass

    def get(target):
        return device.get(f"{target}{'&' if '?' in target else '?'}as={person}")

    def without(row, *keys):
        return {key: value for key, value in row.items() if key not in keys}

    def practised(game):
        saved = core.store.load(game)
        moves = moves_of(saved.game, saved.seat_of(person))
        retried = practice.retried(core.store.database, person).get(game, [])
        return [(saved.game.events[each.at], moves.index(each.at), each.wait) for each in retried]

    games = get("history/games")["games"]
    variants = get("history/statistics")["ways"]
    return {
        "name": get("me")["name"],
        "settings": get("settings"),
        "friends": sorted(
            tuple(without(each, "person", "mark").values()) for each in get("friends")["friends"]
        ),
        "games": [without(each, "game", "origin") for each in games],
        "statistics": [
            get("history/statistics?rules={rules}&counting={counting}".format(**each))
            for each in variants
        ],
        "days": practice.days_answered(core.store.database, person),
        "practice": [[place[1:] for place in practised(each["game"])] for each in games],
    }
