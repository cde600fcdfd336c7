"""A port to listen on."""

import os
import socket

from pegwise.rules.errors import PegwiseError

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
