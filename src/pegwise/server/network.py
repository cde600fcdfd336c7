"""A port to listen on, and this machine's addresses for a phone."""

import os
import socket
from ipaddress import IPv4Address

import ifaddr

from pegwise.app.core import App
from pegwise.rules.errors import PegwiseError
from pegwise.server.access import Lan, signed

DEFAULT_PORT = 8121
_NEARBY = 20


def listen(host: str, port: int | None) -> socket.socket:
    """A port that was asked for is insisted on; otherwise the nearest free one is taken."""
    # Nearby ports come before "any", so that a restart returns to where an open page is waiting.
    wanted = [*range(DEFAULT_PORT, DEFAULT_PORT + _NEARBY), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in wanted:
        try:
            listener = socket.create_server((host, candidate), family=family)
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno and error.errno > 0 else str(error)
        else:
            # Accepted sockets inherit this; without it each answer waits 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise PegwiseError(
        f"Port {candidate} cannot be used on {host} ({cause}). Choose another with --port."
    )


def open_lan(core: App) -> Lan:
    """The code stays the same, so a phone's page carries on after a restart."""
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips}
    addresses = [IPv4Address(ip) for ip in found if isinstance(ip, str)]
    usable = [str(ip) for ip in addresses if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise PegwiseError("--lan needs a network, and this machine is not on one.")
    # Home routers mostly hand out 192.168 or 10; containers and VPNs use the rest.
    usable.sort(key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."), ip))
    key = core.store.recall("lan key") or signed(core, "owner")  # version 1 stored its code
    return Lan(tuple(usable), key)
