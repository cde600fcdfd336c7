"""Who a request is from: at home the owner or a guest, and in public whoever has the cookie."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from pegwise.app.core import OWNER, App, Identity
from pegwise.app.errors import ForbiddenError, SignedOutError
from pegwise.app.protocol import Endpoint
from pegwise.rules.errors import PegwiseError
from pegwise.server.cookies import Cookies
from pegwise.server.lan import CODE_MINUTES, Lan

_PLAYED = "played"  # marks a browser on this computer that has played as the owner
_FIRST_PLAYED = "pegwise-played"  # the cookie in which release 1 said so
_INVITED = "invited"  # lets a guest load the page before they have joined
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_STRANGER = (
    "To play from this device, open an invitation, or scan the code that `pegwise --lan` prints."
)
_OLD_CODE = (
    f"That code no longer works: each lasts {CODE_MINUTES} minutes. For a new one, press Enter in "
    "the terminal where Pegwise is running."
)


@dataclass(frozen=True, slots=True)
class Visit:
    who: Identity | None
    newcomer: bool = False  # the call is to be made as a new person
    owner: bool = False  # no rate is limited for them


class Access(ABC):
    def __init__(self, core: App, cookies: Cookies) -> None:
        self.core = core
        self.cookies = cookies

    @abstractmethod
    def answers_to(self, name: str) -> bool:
        """Whether the server may be called by this host name."""

    @abstractmethod
    def origin(self, host: str) -> str:
        """That of Pegwise's own page."""

    @abstractmethod
    def visit(self, request: HTTPConnection, endpoint: Endpoint | None) -> Visit:
        """Who is making a call, or with None, who is listening. Raises ForbiddenError."""

    @abstractmethod
    def greet(self, request: HTTPConnection) -> Response | None:
        """An answer in place of a file of the page, if there is to be one."""

    @abstractmethod
    def invite(self, request: HTTPConnection, response: Response, target: str) -> None:
        """Let in someone who has followed a link, which the call at `target` can check."""

    def remember(self, request: HTTPConnection, response: Response, endpoint: Endpoint) -> None:
        """After a call has been answered. Each visit renews the cookie, so only absence ends it."""
        if endpoint.path == "me" and (device := self.cookies.device(request)):
            self.cookies.set_device(request, response, device[0])

    def known(self, request: HTTPConnection) -> Identity | None:
        device = self.cookies.device(request)
        return device[1] if device else None


class Home(Access):
    """This computer, and a phone that has scanned the code, are the owner. Others are invited."""

    def __init__(self, core: App, lan: Lan | None = None) -> None:
        super().__init__(core, Cookies(core))
        self._lan = lan

    def answers_to(self, name: str) -> bool:
        return name in _LOOPBACK_NAMES or bool(self._lan and name in self._lan.names())

    def origin(self, host: str) -> str:
        return f"http://{host}"

    def visit(self, request: HTTPConnection, endpoint: Endpoint | None) -> Visit:
        if self._lan:  # links begin with the address that the machine has now
            self.core.host.address = self._lan.urls()[0]
        here = _is_loopback(request)
        if who := self.known(request):
            return Visit(who, owner=here or self.core.people.is_member(who.device, OWNER))
        # A second browser on this computer may take up an invitation, as someone else.
        if endpoint and endpoint.anyone and not (here and self._has_played(request)):
            return Visit(None, newcomer=endpoint.method == "POST", owner=here)
        if here:
            return Visit(self.core.local(), owner=True)
        raise SignedOutError(_STRANGER)

    def greet(self, request: HTTPConnection) -> Response | None:
        code = request.query_params.get("key")
        if code and self._lan and self._lan.accepts(code):
            # From now on it is one of the owner's devices, and can be signed out as any other.
            welcome = RedirectResponse("/", 303)
            if who := self.known(request):
                self.core.people.admit(who.device, OWNER)
            else:
                token = self.core.welcome(OWNER, request.headers.get("user-agent", ""))
                self.cookies.set_device(request, welcome, token)
            return welcome
        who = self.known(request)
        owner = _is_loopback(request) or (who and self.core.people.is_member(who.device, OWNER))
        if code and not owner:
            raise ForbiddenError(_OLD_CODE)
        if owner or who or self.cookies.has_mark(request, _INVITED):
            return None
        raise SignedOutError(_STRANGER)

    def invite(self, request: HTTPConnection, response: Response, target: str) -> None:
        if self._lan and self.core.handle(None, "GET", target).status == 200:
            self.cookies.set_mark(request, response, _INVITED)
        elif not _is_loopback(request) and not self.known(request):
            raise ForbiddenError("This link is not known. Ask whoever sent it for a new one.")

    def remember(self, request: HTTPConnection, response: Response, endpoint: Endpoint) -> None:
        super().remember(request, response, endpoint)
        playing = endpoint.method != "GET" and not (endpoint.anyone or endpoint.reads_only)
        if playing and not self._has_played(request) and not self.known(request):
            self.cookies.set_mark(request, response, _PLAYED)

    def _has_played(self, request: HTTPConnection) -> bool:
        return _FIRST_PLAYED in request.cookies or self.cookies.has_mark(request, _PLAYED)


class Public(Access):
    """Each browser is a person. Loopback is not trusted, since a proxy's requests come from it."""

    def __init__(self, core: App, address: str) -> None:
        url = urlsplit(address)
        super().__init__(core, Cookies(core, url.path, secure=url.scheme == "https"))
        self._names = (*_LOOPBACK_NAMES, url.hostname)
        self._origin = f"{url.scheme}://{url.netloc}"

    def answers_to(self, name: str) -> bool:
        return name in self._names

    def origin(self, host: str) -> str:
        return self._origin

    def visit(self, request: HTTPConnection, endpoint: Endpoint | None) -> Visit:
        who = self.known(request)
        if not who and not endpoint:
            raise ForbiddenError("Make a call first, which sets the cookie.")
        return Visit(who, newcomer=not who)

    def greet(self, request: HTTPConnection) -> None:
        """The page is for anyone."""

    def invite(self, request: HTTPConnection, response: Response, target: str) -> None:
        """The page checks the link itself."""


def public_address(typed: str) -> str:
    """The address as a browser gives it in an Origin, with its path and a final slash."""
    try:
        url = urlsplit(typed.strip())
        usual = {"http": 80, "https": 443}[url.scheme]
        name = (url.hostname or "").encode("idna").decode()
        if not name or url.username or url.query or url.fragment:
            raise ValueError
        port = "" if url.port in (None, usual) else f":{url.port}"
    except (KeyError, ValueError):
        raise PegwiseError(
            f"--public takes the address that people type, such as https://cards.example.org, "
            f"not {typed!r}."
        ) from None
    return f"{url.scheme}://{f'[{name}]' if ':' in name else name}{port}{url.path.rstrip('/')}/"


def _is_loopback(request: HTTPConnection) -> bool:
    try:
        return request.client is not None and ip_address(request.client.host).is_loopback
    except ValueError:
        return False
