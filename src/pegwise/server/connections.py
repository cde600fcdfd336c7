"""Cutting off connections that ask for nothing, and those that do not read what they are sent.

Uvicorn times only the pause after an answer. And it closes a connection by first sending all that
is left, which to a peer that has stopped reading takes for ever.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

IDLE_SECONDS = 150  # with no request; longer than a proxy keeps a spare connection
UNREAD_SECONDS = 60  # with nothing taken of what waits to be sent
MOST_IDLE = 64  # from one address


class _State(NamedTuple):
    request: object  # the latest
    idle: bool
    unsent: int  # bytes


class Watchdog:
    def __init__(self, *, proxied: bool) -> None:
        self._proxied = proxied
        self._seen: dict[Any, tuple[_State, float]] = {}  # by connection, and since when

    def look(self, connections: Iterable[Any], now: float) -> None:
        """At Uvicorn's connections. Those that speak HTTP have a `cycle`, the latest request."""
        earlier, self._seen = self._seen, {}
        idle = defaultdict(list)
        for each in list(connections):
            transport, http = each.transport, hasattr(each, "cycle")
            request = each.cycle if http else None
            done = http and (request is None or request.response_complete)
            state = _State(request, done, transport.get_write_buffer_size())
            before, since = earlier.get(each, (None, now))
            since = since if state == before else now
            self._seen[each] = state, since
            if not http and transport.is_closing():  # such as one whose ping went unanswered
                transport.abort()
            elif state.unsent:
                if now - since > UNREAD_SECONDS:
                    transport.abort()
            elif state.idle:
                if now - since > IDLE_SECONDS:
                    transport.close()
                # A proxy's used connections are everybody's, so they count against nobody.
                elif since < now and each.client and not (self._proxied and request):
                    idle[each.client[0]].append((since, transport))
        for waiting in idle.values():
            for _, transport in sorted(waiting, key=lambda each: each[0])[:-MOST_IDLE]:
                transport.close()
