"""The application, as a host sees it: hand it requests, step its jobs, carry its messages."""

import json
import random
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from importlib import import_module
from urllib.parse import parse_qsl, unquote

from pegwise.app import board, history, people, study, table
from pegwise.app.errors import (
    AppError,
    DatabaseError,
    MalformedError,
    MethodError,
    NotFoundError,
    status_of,
)
from pegwise.app.history.imports import Imports
from pegwise.app.history.recorder import record_next
from pegwise.app.jobs import Job, Repeated, Step
from pegwise.app.people.devices import kind_of
from pegwise.app.people.host import Host, Limits
from pegwise.app.protocol import DECLARED, Download, Endpoint, Nothing, Steps, finish, to_json
from pegwise.app.store import erasure
from pegwise.app.store.backlog import Backlog
from pegwise.app.store.database import Database
from pegwise.app.store.games import Store
from pegwise.app.store.people import Identity, People
from pegwise.app.store.schema import LOCAL, OWNER
from pegwise.app.store.sweep import sweep
from pegwise.app.study.caller import StudyCaller
from pegwise.app.study.review_cache import ReviewCache
from pegwise.app.table.packs import Packs
from pegwise.app.table.turns import Ask
from pegwise.app.table.view import Pushed, Table, table_for
from pegwise.rules.errors import PegwiseError

__all__ = ["OWNER", "App", "Identity", "Limits", "Response", "all_endpoints", "refusal"]

_NOBODY = Identity(0, 0)
_SWEEP_EVERY = 3600  # seconds


@dataclass(frozen=True, slots=True)
class Response:
    """What an endpoint gave, or a refusal, ready to be sent."""

    status: int
    body: bytes = b""
    media_type: str = "application/json"
    filename: str | None = None
    changed: tuple[int, ...] = ()  # the games whose players should be told: see `App.messages`
    chunks: Iterator[bytes] | None = None  # a download, in place of the body
    stream: Identity | None = None  # that of the page which asked, if it listens
    game_over: bool = False  # it shows a table whose game has ended


def refusal(error: PegwiseError) -> Response:
    body = {"error": str(error)}
    if isinstance(error, AppError) and error.code:
        body["code"] = error.code
    # A message may quote half a character, which only an escape can carry.
    return Response(status_of(error), json.dumps(body).encode())


def all_endpoints() -> Iterator[Endpoint]:
    """Each module is loaded as it is reached, so that a first move waits for no more."""
    for folder in people, table, board, history, study:
        for name in folder.ENDPOINTS:
            yield from DECLARED[import_module(f"{folder.__name__}.{name}").__name__]


@lru_cache(maxsize=256)
def find_endpoint(method: str, path: str) -> tuple[Endpoint, dict[str, str]]:
    """The endpoint at a path under `api/`, and the arguments that the path holds."""
    known = False
    for each in all_endpoints():
        if found := each.pattern.fullmatch(path):
            if each.method == method:
                return each, found.groupdict()
            known = True
    raise MethodError("Method Not Allowed.") if known else NotFoundError("Not Found.")


class App:
    """Requests may be handled on several threads at once, if each has a connection of its own."""

    def __init__(
        self,
        database: Database,
        *,
        seed: int | None = None,
        secret: bytes | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.host = Host(secret, limits or Limits())
        self.store = Store(database)
        self.people = People(database)
        self.backlog = Backlog(database)
        self.imports = Imports(database, self.backlog, self.caller)
        self._jobs: tuple[Step, ...] = (
            Repeated(lambda: sweep(self.store, self.people), _SWEEP_EVERY).step,
            lambda: erasure.carry_on(self.store, self.people),
            self.imports.take_turn,
            lambda: record_next(self.store, self.backlog),
        )
        self._in_spare_time = Repeated(self._review_next)
        self.packs = Packs(seed)
        self.drills = random.Random(seed)
        self.reviews = ReviewCache()

    def local(self) -> Identity:
        """Whoever is playing on the device that Pegwise runs on."""
        return Identity(self.people.player_on(LOCAL), LOCAL)

    def identify(self, token: str) -> Identity | None:
        return self.people.identify(token)

    def welcome(self, person: int | None = None, user_agent: str = "") -> str:
        """The token of a new device, for this person or for a new one."""
        return self.people.welcome(person, kind_of(user_agent), self.host.limits.people)

    def caller(self, identity: Identity) -> StudyCaller:
        """It suits the endpoints of every folder, each of which knows only its own part."""
        return StudyCaller(
            person=identity.person,
            device=identity.device,
            changed=set(),
            host=self.host,
            people=self.people,
            store=self.store,
            packs=self.packs,
            backlog=self.backlog,
            imports=self.imports,
            drills=self.drills,
            reviews=self.reviews,
        )

    def handle(
        self, identity: Identity | None, method: str, target: str, body: bytes = b""
    ) -> Response:
        """`begin`, all at once, and with the whole of a download in the body."""
        response = finish(self.begin(identity, method, target, body))
        if response.chunks is None:
            return response
        try:
            return replace(response, body=b"".join(response.chunks), chunks=None)
        except PegwiseError as error:
            return refusal(error)

    def begin(
        self, identity: Identity | None, method: str, target: str, body: bytes = b""
    ) -> Steps[Response]:
        """A target is such as "table?game=1". Only an endpoint for `anyone` needs no identity."""
        path, _, query = target.partition("?")
        try:
            endpoint, arguments = find_endpoint(method, unquote(path))
            arguments = dict(parse_qsl(query, keep_blank_values=True)) | arguments
            identity, person = identity or _NOBODY, arguments.get("as")
            if endpoint.anyone and not self.member_named(identity.device, person):
                person = None  # a host may take whoever brings a link for a newcomer
            me = self.caller(self._acting(identity, person))
            value = endpoint.function(me, **endpoint.read(arguments, body))
            if isinstance(value, Generator):
                value = yield from value
        except PegwiseError as error:
            return refusal(error)
        if method in ("POST", "PATCH") and not endpoint.reads_only:
            with suppress(DatabaseError):  # what was asked has been done
                self.people.mark_active(me.identity)
        changed = tuple(me.changed)
        match value:
            case Nothing():
                return Response(204, changed=changed)
            case Download(name, chunks):
                return Response(200, b"", "text/plain; charset=utf-8", name, chunks=iter(chunks))
        stream = Identity(me.person if "as" in arguments else 0, me.device)
        over = isinstance(value, Table) and value.ask is Ask.OVER
        return Response(200, to_json(value), changed=changed, stream=stream, game_over=over)

    def member_named(self, device: int, person: str | None) -> int | None:
        """The person in a request's `as`, if they are of its device."""
        members = () if person is None else self.people.household(device)
        return next((each.person for each in members if str(each.person) == person), None)

    def _acting(self, identity: Identity, person: str | None) -> Identity:
        """Whom a request is for: the `person` of its device that it names, or else its player."""
        if person is not None:
            try:
                identity = Identity(int(person), identity.device)
            except ValueError:
                raise MalformedError("The request is malformed at as: it takes a number.") from None
        if identity != _NOBODY:
            self.people.require_member(identity.device, identity.person)
        return identity

    def work(self, *, reviews: bool = True) -> bool:
        """Take one short step of the jobs, and say whether there was one. One thread at a time."""
        with suppress(DatabaseError):  # the calls report it, and a full disk may pass
            busy = [step() for step in self._jobs]
            return any(busy) or (reviews and self._in_spare_time.step())
        return False

    def _review_next(self) -> Job:
        from pegwise.app.history.reviewer import review_next  # it loads the coach

        return review_next(self.store, self.backlog)

    def stream(self, identity: Identity, person: str | None) -> Identity:
        """What a listener is known by, given its `as`. Raises if that is refused."""
        if person is None:
            return Identity(0, identity.device)
        return self._acting(identity, person)

    def connect(self, stream: Identity) -> tuple[int, ...]:
        """A page has begun to listen. Gives the games at which that will show."""
        self.host.streams[stream] += 1
        return self._watched(stream) if self.host.streams[stream] == 1 else ()

    def disconnect(self, stream: Identity) -> tuple[int, ...]:
        self.host.streams[stream] -= 1
        if self.host.streams[stream] > 0:
            return ()
        del self.host.streams[stream]
        return self._watched(stream)

    def _watched(self, stream: Identity) -> tuple[int, ...]:
        return self.people.watched(stream.person or self.people.player_on(stream.device))

    def messages(
        self, changed: Iterable[int], but: Identity | None = None
    ) -> Iterator[tuple[Identity, bytes]]:
        """What to push to each stream, `but` one whose page has its response already."""
        for game in changed:
            with suppress(NotFoundError, DatabaseError):  # the change stands, told or not
                saved = self.store.load(game)
                for seat in saved.seats:
                    if not (seat.person and seat.held):
                        continue
                    viewer = self.caller(Identity(seat.person, 0))
                    if streams := set(viewer.streams_of(seat.person)) - {but}:
                        current = self.people.current(seat.person) == game
                        message = to_json(Pushed(game, current, table_for(viewer, saved)))
                        yield from ((stream, message) for stream in streams)
