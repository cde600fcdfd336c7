"""A port to listen on, and this machine's addresses for a phone."""

import os
import secrets
import socket
from ipaddress import IPv4Address

import ifaddr

from pegwise.app.store import Store
from pegwise.rules.errors import PegwiseError
from pegwise.server.guard import Lan

DEFAULT_PORT = 8121
_NEARBY = 20


def listen(port: int | None, *, lan: bool) -> socket.socket:
    """A port that was asked for is insisted on; otherwise the nearest free one is taken."""
    # Nearby ports come before "any", so that a restart returns to where an open page is waiting.
    wanted = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEARBY), 0] if port is None else [port]
    for candidate in wanted:
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", candidate))
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else str(error)
        else:
            # Accepted sockets inherit this; without it each answer waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise PegwiseError(f"Port {candidate} cannot be used ({cause}). Choose another with --port.")


def open_lan(store: Store) -> Lan:
    """The secret is kept, so a phone's page carries on after a restart."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    addresses = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise PegwiseError("--lan needs a network, and this machine is not on one.")
    # Home routers mostly hand out 192.168 or 10; containers and VPNs use the rest.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip))
    key = store.recall("lan key") or secrets.token_urlsafe(16)
    store.keep("lan key", key)
    return Lan(tuple(usable), key)
