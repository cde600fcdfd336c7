"""How many uploads or downloads one person may have under way."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from pegwise.app.errors import LimitError

Holder = int | str  # the person whom a request is for, or a newcomer's address


class Shares:
    def __init__(self, most: int, what: str) -> None:
        self._most = most
        self._refusal = f"You have {most} {what} under way, which is the limit. Let one finish."
        self._taken: Counter[Holder] = Counter()

    @contextmanager
    def one(self, holder: Holder) -> Iterator[None]:
        if self._taken[holder] >= self._most:
            raise LimitError(self._refusal)
        self._taken[holder] += 1
        try:
            yield
        finally:
            self._taken[holder] -= 1
            if not self._taken[holder]:
                del self._taken[holder]
