"""This machine on its network: what it may be called there, and the owner's code for a phone."""

import secrets
import socket
import time
from collections.abc import Callable
from ipaddress import IPv4Address

import ifaddr
import segno

from pegwise.rules.errors import PegwiseError

CODE_MINUTES = 10
REFRESH_SECONDS = 2  # between looks at the machine's addresses


def _present_addresses() -> list[str]:
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    addresses = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    # Home routers mostly hand out 192.168 or 10; containers and VPNs use the rest.
    return sorted(
        usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip)
    )


class Lan:
    def __init__(self, port: int, look: Callable[[], list[str]] = _present_addresses) -> None:
        self._look = look
        self._port = port
        self._addresses = look()
        if not self._addresses:
            raise PegwiseError("--lan needs a network, and this machine is not on one.")
        self._looked = time.monotonic()
        self._code, self._expires = "", 0.0

    def names(self) -> tuple[str, ...]:
        """Its addresses, the likeliest first, and then the name that outlasts them."""
        if time.monotonic() >= self._looked + REFRESH_SECONDS:
            self._looked = time.monotonic()
            self._addresses = self._look()
        return (*self._addresses, f"{socket.gethostname().partition('.')[0].lower()}.local")

    def urls(self) -> list[str]:
        return [f"http://{name}:{self._port}/" for name in self.names()]

    def new_code(self) -> str:
        """It takes the place of the last."""
        # By the calendar, since the other clock stops while a laptop sleeps.
        self._code, self._expires = secrets.token_hex(16), time.time() + 60 * CODE_MINUTES
        return self._code

    def accepts(self, code: str) -> bool:
        fresh = time.time() < self._expires
        return fresh and secrets.compare_digest(code.encode(), self._code.encode())

    def print_code(self) -> None:
        code = self.new_code()
        links = [f"{url}?key={code}" for url in self.urls()]
        print("To play on your phone, on this network, scan this.")
        picture = segno.make(links[0], micro=False)
        try:
            picture.terminal(compact=True)
        except UnicodeEncodeError:  # a console without block characters
            picture.terminal()
        print(*links, sep="\n")
        print(f"For {CODE_MINUTES} minutes, anyone who opens it can sign in as you.", flush=True)
