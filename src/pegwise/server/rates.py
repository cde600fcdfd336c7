"""How fast anyone but the owner may ask."""

import math
import time
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from pegwise.app.protocol import Call
from pegwise.server.access import Visit

REQUESTS = parse("3000 per minute")  # from one device
SLOW_REQUESTS = parse("300 per minute")  # among those: hints, reviews, the history
NEW_PEOPLE = parse("1200 per hour")  # from one address, which a whole club may share


class Rates:
    def __init__(self) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, request: HTTPConnection, visit: Visit, call: Call | None) -> None:
        """Raises a 429 if this request is one too many."""
        if visit.owner:
            return
        asker = f"device {visit.who.device}" if visit.who else _address(request)
        self._hit(REQUESTS, asker, "requests")
        if call and call.slow:
            self._hit(SLOW_REQUESTS, asker, "hints, reviews and other long requests")
        if visit.newcomer or (call and (call.method, call.path) == ("POST", "household")):
            self._hit(NEW_PEOPLE, _address(request), "new players from one address")

    def _hit(self, rate: RateLimitItem, asker: str, what: str) -> None:
        if not self._limiter.hit(rate, asker):
            reset = self._limiter.get_window_stats(rate, asker).reset_time
            wait = max(1, math.ceil(reset - time.time()))
            raise HTTPException(
                429,
                f"That is too many {what}: the limit is {rate.amount:,} each "
                f"{rate.GRANULARITY.name}. Try again in {wait} seconds",
                {"Retry-After": str(wait)},
            )


def _address(request: HTTPConnection) -> str:
    host = request.client.host if request.client else ""
    with suppress(ValueError):  # with IPv6, one home has a whole network
        return str(IPv6Address(host).ipv4_mapped or IPv6Network(f"{host}/64", strict=False))
    return host
