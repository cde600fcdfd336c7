"""The latest reviews, as they were sent."""

from collections.abc import Hashable

_MOST_BYTES = 16_000_000  # about a hundred ordinary games


class ReviewCache:
    """Those asked for longest ago make room. A race between threads costs at most a miss."""

    def __init__(self, most_bytes: int = _MOST_BYTES) -> None:
        self._most_bytes = most_bytes
        self._reviews: dict[Hashable, bytes] = {}  # the latest last

    def get(self, key: Hashable) -> bytes | None:
        if review := self._reviews.pop(key, None):
            self._reviews[key] = review
        return review

    def put(self, key: Hashable, review: bytes) -> None:
        self._reviews[key] = review
        room = self._most_bytes
        for older, sent in reversed(self._reviews.copy().items()):
            room -= len(sent)
            if room < 0:
                self._reviews.pop(older, None)
