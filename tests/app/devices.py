"""People on devices of their own, asking the application with no HTTP between."""

import json

from pegwise.app.store.saved import Saved, Seat
from tests.app.moves import next_move, position


class Refused(Exception):
    def __init__(self, answer):
        super().__init__(f"{answer.status}: {json.loads(answer.body)['error']}")


class Device:
    """A refusal is raised, as "409: The game has moved on…"."""

    def __init__(self, core, person=None, token=None):
        self.core = core
        self.token = token or core.welcome(person)
        self.changed = ()

    @property
    def who(self):
        return self.core.identify(self.token)

    def answer(self, method, target, body=b""):
        return self.core.handle(self.who, method, target, body)

    def ask(self, method, target, body=b""):
        answer = self.answer(method, target, body)
        if answer.status >= 400:
            raise Refused(answer)
        self.changed = answer.changed
        return answer.body.decode() if answer.filename else json.loads(answer.body or "null")

    def get(self, target):
        return self.ask("GET", target)

    def delete(self, target):
        return self.ask("DELETE", target)

    def post(self, target, /, **body):
        return self.ask("POST", target, json.dumps(body).encode())

    def patch(self, target, **body):
        return self.ask("PATCH", target, json.dumps(body).encode())

    @property
    def table(self):
        return self.get("table")

    @property
    def games(self):
        return self.get("history/games")["games"]

    def step(self, table=None):
        return self.post("table/move", **next_move(table or self.table))

    def rematch(self):
        return self.post("table/rematch", **position(self.table))


def token_of(link):
    return link.rpartition("/")[2]


def meet(host, *guests, names=("Ann", "Bob", "Cy", "Di"), **terms):
    """Seat them at a new table, and give its id."""
    table = host.post("table/new", opponent="friend", name=names[0], **terms)
    for guest, name in zip(guests, names[1:], strict=False):
        guest.post(f"invites/{token_of(table['invite'])}", name=name)
    return table["game"]


def seat_at(game, *devices, **more):
    """Put friends at a game that is under way, and give it as it is stored."""
    seats = tuple(Seat(each.who.person, invited=each is not devices[0]) for each in devices)
    names = ("Ann", "Bob", "Cy", "Di")[: len(seats)]
    saved = devices[0].core.store.add(Saved(game, names, seats, **more))
    for device in devices:
        device.post(f"games/{saved.id}/resume")
    return saved


def play(*devices, until=lambda table: table["ask"] == "over"):
    """Each moves when asked, until every one of their tables has come to this."""
    while True:
        moved = False
        for device in devices:
            table = device.table
            while not until(table) and table["ask"] not in ("wait", "over"):
                table, moved = device.step(table), True
        if not moved:
            return [device.table for device in devices]


def throwing(table):
    return table["ask"] == "throw"
