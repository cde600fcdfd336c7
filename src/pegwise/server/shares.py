"""How many uploads or downloads one person may have under way."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from pegwise.app.errors import LimitError


class Shares:
    def __init__(self, most: int, what: str) -> None:
        self._most = most
        self._refusal = f"You have {most} {what} under way, which is the limit. Let one finish."
        self._taken: Counter[int | str] = Counter()

    @contextmanager
    def one(self, holder: int | str) -> Iterator[None]:
        if self._taken[holder] >= self._most:
            raise LimitError(self._refusal)
        self._taken[holder] += 1
        try:
            yield
        finally:
            self._taken[holder] -= 1
            if not self._taken[holder]:
                del self._taken[holder]
