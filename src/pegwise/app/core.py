"""The application, as a host sees it: ask it something, step its jobs, carry its messages."""

import json
import random
from collections import Counter
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from urllib.parse import parse_qsl, unquote

import msgspec

from pegwise.app.errors import DatabaseError, NotFoundError, status_of
from pegwise.app.history.imports import Imports
from pegwise.app.history.index import Index
from pegwise.app.jobs import Job, Jobs
from pegwise.app.people.asker import Asker
from pegwise.app.people.people import People, Who
from pegwise.app.people.sweep import sweep
from pegwise.app.protocol import Download, Nothing, Steps, find, finish
from pegwise.app.store.database import Database
from pegwise.app.store.games import Store
from pegwise.app.store.schema import OWNER
from pegwise.app.table.packs import Packs
from pegwise.app.table.shown import Pushed, Table, shown
from pegwise.app.table.turns import Ask
from pegwise.rules.errors import PegwiseError

__all__ = ["OWNER", "Answer", "App", "Limits", "Who", "refusal"]

_SWEEP_EVERY = 3600  # seconds


@dataclass(frozen=True, slots=True)
class Limits:
    people: int = 100_000
    open_games: int = 50  # one person's unfinished games with other people
    games: int = 1_000_000  # one person's games of every kind
    imports: int = 4  # under way at once; each holds its file in memory


@dataclass(frozen=True, slots=True)
class Answer:
    """A reply or a refusal, ready to be sent."""

    status: int
    body: bytes = b""
    media_type: str = "application/json"
    filename: str | None = None
    changed: tuple[int, ...] = ()  # the games whose players should be told: see `App.messages`
    chunks: Iterator[bytes] | None = None  # a download, in place of the body
    game_over: bool = False  # it shows a table whose game has ended


def refusal(error: PegwiseError) -> Answer:
    # A message may quote half a character, which only an escape can carry.
    return Answer(status_of(error), json.dumps({"error": str(error)}).encode())


class App:
    """Calls may be made on several threads at once, if each has a connection of its own."""

    def __init__(
        self,
        database: Database,
        *,
        seed: int | None = None,
        secret: bytes | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.secret = secret  # signs invitations; a host that others cannot reach has none
        self.address = "http://127.0.0.1/"  # where links start
        self.reachable = False  # whether another device can open them
        self.limits = limits or Limits()
        self.store = Store(database)
        self.people = People(database)
        self.index = Index(self.store)
        self.jobs = Jobs()
        self.imports = Imports(self.jobs)
        self.jobs.every(_SWEEP_EVERY, lambda: sweep(self.store, self.people))
        self.jobs.drain(self.index.enter_next)
        self.jobs.in_spare_time(self._review_next)
        self.packs = Packs(seed)
        self.drills = random.Random(seed)
        self.streams: Counter[int] = Counter()  # open, by device

    def local(self) -> Who:
        """Whoever is playing on the device that Pegwise runs on."""
        return self.people.local()

    def identify(self, token: str) -> Who | None:
        return self.people.identify(token)

    def welcome(self, person: int | None = None) -> str:
        """The token of a new device, for this person or for a new one."""
        return self.people.welcome(person, self.limits.people)

    def answer(self, who: Who | None, method: str, target: str, body: bytes = b"") -> Answer:
        """`begin`, all at once, and with the whole of a download in the body."""
        answer = finish(self.begin(who, method, target, body))
        if answer.chunks is None:
            return answer
        try:
            return replace(answer, body=b"".join(answer.chunks), chunks=None)
        except PegwiseError as error:
            return refusal(error)

    def begin(self, who: Who | None, method: str, target: str, body: bytes = b"") -> Steps[Answer]:
        """Answer a target such as "table?game=1". Only a call for `anyone` can do without who."""
        path, _, query = target.partition("?")
        me = Asker(self, *(who or Who(0, 0)))
        try:
            call, arguments = find(method, unquote(path))
            arguments = dict(parse_qsl(query, keep_blank_values=True)) | arguments
            value = call.function(me, **call.read(arguments, body))
            if isinstance(value, Generator):
                value = yield from value
        except PegwiseError as error:
            return refusal(error)
        changed = tuple(me.changed)
        match value:
            case Nothing():
                return Answer(204, changed=changed)
            case Download(name, chunks):
                return Answer(200, b"", "text/plain; charset=utf-8", name, chunks=iter(chunks))
        over = isinstance(value, Table) and value.ask is Ask.OVER
        return Answer(200, msgspec.json.encode(value), changed=changed, game_over=over)

    def work(self, *, reviews: bool = True) -> bool:
        """Take one short step of the jobs, and say whether there was one. One thread at a time."""
        with suppress(DatabaseError):  # the calls report it, and a full disk may pass
            return self.jobs.step(spare=reviews)
        return False

    def _review_next(self) -> Job:
        from pegwise.app.history.reviewer import review_next  # it loads the coach

        return review_next(self.index)

    def connect(self, device: int) -> tuple[int, ...]:
        """A device has begun to listen. Gives the games at which that will show."""
        self.streams[device] += 1
        return self.people.watched(device) if self.streams[device] == 1 else ()

    def disconnect(self, device: int) -> tuple[int, ...]:
        self.streams[device] -= 1
        if self.streams[device] > 0:
            return ()
        del self.streams[device]
        return self.people.watched(device)

    def messages(
        self, changed: Iterable[int], but: int | None = None
    ) -> Iterator[tuple[int, bytes]]:
        """What to push to each device that is listening, `but` one that has its answer already."""
        for game in changed:
            with suppress(NotFoundError, DatabaseError):  # the change stands, told or not
                listeners = self.people.listeners(game)
                for device, seat, current in listeners:
                    if device != but and device in self.streams:
                        table = shown(self, self.store.load(game), seat)
                        yield device, msgspec.json.encode(Pushed(game, current, table))
