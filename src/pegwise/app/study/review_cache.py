"""The latest reviews, as they were sent."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock

_MOST_BYTES = 16_000_000  # about a hundred ordinary games


class ReviewCache:
    """Those asked for longest ago make room. Threads may share it."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._reviews: OrderedDict[Hashable, bytes] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> bytes | None:
        with self._lock:
            if key in self._reviews:
                self._reviews.move_to_end(key)
            return self._reviews.get(key)

    def put(self, key: Hashable, review: bytes) -> None:
        with self._lock:
            self._reviews[key] = review
            size = sum(map(len, self._reviews.values()))
            while size > self._most_bytes:
                size -= len(self._reviews.popitem(last=False)[1])
