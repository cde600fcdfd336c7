"""How fast anyone but the owner may ask."""

import math
import time
from collections import Counter
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from pegwise.app.protocol import Endpoint
from pegwise.server.access import Visit

REQUESTS = 3000  # a minute, from one device
SLOW_REQUESTS = 300  # among those: hints, reviews, the history
NEW_PEOPLE = 1200  # an hour, from one address, which a whole club may share
_SECONDS = {"a minute": 60, "an hour": 3600}


class _Rate:
    """Counts that all start again together, so that nothing is kept for long."""

    def __init__(self, what: str, most: int, period: str) -> None:
        self._most, self._seconds = most, _SECONDS[period]
        self._refusal = f"That is too many {what}: the limit is {most:,} {period}."
        self._counts: Counter[int | str] = Counter()
        self._until = 0.0

    def count(self, asker: int | str) -> None:
        if (now := time.monotonic()) >= self._until:
            self._counts.clear()
            self._until = now + self._seconds
        self._counts[asker] += 1
        if self._counts[asker] > self._most:
            wait = str(math.ceil(self._until - now))
            message = f"{self._refusal} Try again in {wait} seconds"
            raise HTTPException(429, message, {"Retry-After": wait})


class Rates:
    def __init__(self) -> None:
        self._all = _Rate("requests", REQUESTS, "a minute")
        self._slow = _Rate("hints, reviews and other long requests", SLOW_REQUESTS, "a minute")
        self._people = _Rate("new players from one address", NEW_PEOPLE, "an hour")

    def count(self, request: HTTPConnection, visit: Visit, endpoint: Endpoint | None) -> None:
        """Raises a 429 if this request is one too many."""
        if visit.owner:
            return
        asker = visit.who.device if visit.who else address_of(request)
        self._all.count(asker)
        if endpoint and endpoint.slow:
            self._slow.count(asker)
        adds = endpoint and (endpoint.method, endpoint.path) == ("POST", "household")
        if visit.newcomer or adds:
            self._people.count(address_of(request))


def address_of(request: HTTPConnection) -> str:
    host = request.client.host if request.client else ""
    with suppress(ValueError):  # with IPv6, one home has a whole network
        return str(IPv6Address(host).ipv4_mapped or IPv6Network(f"{host}/64", strict=False))
    return host
