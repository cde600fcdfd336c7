"""Who a request is from: at home the owner or a guest, and in public whoever has the cookie."""

import hmac
import secrets
from abc import ABC, abstractmethod
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.responses import RedirectResponse, Response

from pegwise.app.core import OWNER, App, Identity
from pegwise.app.errors import ForbiddenError
from pegwise.app.protocol import Endpoint
from pegwise.rules.errors import PegwiseError

DEVICE = "pegwise"  # the cookie that holds a device's token
_KEY = "pegwise-key"  # the owner's code, on a phone that scanned it
_PLAYED = "pegwise-played"  # a browser on this computer that has played as the owner
_INVITED = "pegwise-invited"  # lets a guest load the page before they have joined
_COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers keep one
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "::1")
_STRANGER = (
    "To play from this device, open an invitation, or scan the code that `pegwise --lan` prints."
)


@dataclass(frozen=True, slots=True)
class Lan:
    """This machine's addresses on the network, and the owner's code for other devices."""

    addresses: tuple[str, ...]
    key: str


@dataclass(frozen=True, slots=True)
class Visit:
    who: Identity | None
    newcomer: bool = False  # the call is to be made as a new person
    owner: bool = False  # no rate is limited for them


class Access(ABC):
    names: tuple[str, ...] = _LOOPBACK_NAMES  # by which the server may be called
    path = "/"
    secure = False

    def __init__(self, core: App) -> None:
        self.core = core

    @abstractmethod
    def origin(self, host: str) -> str:
        """That of Pegwise's own page."""

    @abstractmethod
    def visit(self, request: HTTPConnection, call: Endpoint | None) -> Visit:
        """Who is making a call, or with None, who is listening. Raises ForbiddenError."""

    @abstractmethod
    def greet(self, request: HTTPConnection) -> Response | None:
        """An answer in place of a file of the page, if there is to be one."""

    @abstractmethod
    def invite(self, request: HTTPConnection, response: Response, target: str) -> None:
        """Let in someone who has followed a link, which the call at `target` can check."""

    def remember(self, request: HTTPConnection, response: Response, call: Endpoint) -> None:
        """After a call has been answered. Each visit renews the cookie, so only absence ends it."""
        if call.path == "me" and (token := request.cookies.get(DEVICE)):
            self.set_cookie(response, DEVICE, token)

    def set_cookie(self, response: Response, name: str, value: str) -> None:
        # Lax, because an invitation is opened from another site, and must find the same person.
        response.set_cookie(
            name, value, _COOKIE_SECONDS, path=self.path, secure=self.secure, httponly=True
        )

    def known(self, request: HTTPConnection) -> Identity | None:
        token = request.cookies.get(DEVICE)
        return self.core.identify(token) if token else None


class Home(Access):
    """This computer, and a phone that has scanned the code, are the owner. Others are invited."""

    def __init__(self, core: App, lan: Lan | None = None) -> None:
        super().__init__(core)
        self.names = (*_LOOPBACK_NAMES, *(lan.addresses if lan else ()))
        self._key = lan.key if lan else None
        self._invited = signed(core, "invited") if lan else None

    def origin(self, host: str) -> str:
        return f"http://{host}"

    def visit(self, request: HTTPConnection, call: Endpoint | None) -> Visit:
        owner = self._is_owner(request)
        if who := self.known(request):
            return Visit(who, owner=owner)
        # A second browser on this computer may take up an invitation, as someone else.
        if call and call.anyone and not (owner and request.cookies.keys() & {_PLAYED, _KEY}):
            return Visit(None, newcomer=call.method == "POST", owner=owner)
        if owner:
            return Visit(self.core.local(), owner=True)
        raise ForbiddenError(_STRANGER)

    def greet(self, request: HTTPConnection) -> Response | None:
        if self._key and _same(request.query_params.get("key"), self._key):
            # Trade the link for cookies, so that the code leaves the address bar.
            welcome = RedirectResponse("/", 303)
            self.set_cookie(welcome, _KEY, self._key)
            if who := self.known(request):
                self.core.people.admit(who.device, OWNER)
            else:
                agent = request.headers.get("user-agent", "")
                self.set_cookie(welcome, DEVICE, self.core.welcome(OWNER, agent))
            return welcome
        invited = _same(request.cookies.get(_INVITED), self._invited)
        if self._is_owner(request) or invited or self.known(request):
            return None
        raise ForbiddenError(_STRANGER)

    def invite(self, request: HTTPConnection, response: Response, target: str) -> None:
        if self._invited and self.core.handle(None, "GET", target).status == 200:
            self.set_cookie(response, _INVITED, self._invited)
        elif not self._is_owner(request) and not self.known(request):
            raise ForbiddenError("This link is not known. Ask whoever sent it for a new one.")

    def remember(self, request: HTTPConnection, response: Response, call: Endpoint) -> None:
        super().remember(request, response, call)
        playing = call.method != "GET" and not call.anyone
        if playing and _PLAYED not in request.cookies and not self.known(request):
            self.set_cookie(response, _PLAYED, "1")

    def _is_owner(self, request: HTTPConnection) -> bool:
        return _is_loopback(request) or _same(request.cookies.get(_KEY), self._key)


class Public(Access):
    """Each browser is a person. Loopback is not trusted, since a proxy's requests come from it."""

    def __init__(self, core: App, address: str) -> None:
        super().__init__(core)
        url = urlsplit(address)
        self.names = (*_LOOPBACK_NAMES, url.hostname or "")
        self.path, self.secure = url.path, url.scheme == "https"
        self._origin = f"{url.scheme}://{url.netloc}"

    def origin(self, host: str) -> str:
        return self._origin

    def visit(self, request: HTTPConnection, call: Endpoint | None) -> Visit:
        who = self.known(request)
        if not who and not call:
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


def signed(core: App, purpose: str) -> str:
    """A code that follows from the server's secret, and so is stored nowhere."""
    assert core.host.secret is not None
    return hmac.digest(core.host.secret, purpose.encode(), "sha256")[:16].hex()


def _same(offered: str | None, wanted: str | None) -> bool:
    return bool(offered and wanted and secrets.compare_digest(offered.encode(), wanted.encode()))


def _is_loopback(request: HTTPConnection) -> bool:
    try:
        return request.client is not None and ip_address(request.client.host).is_loopback
    except ValueError:
        return False
