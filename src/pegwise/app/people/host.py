"""What the application is told of the host that it runs under."""

from collections import Counter
from dataclasses import dataclass, field

from pegwise.app.errors import AppError
from pegwise.app.store.people import Identity


@dataclass(frozen=True, slots=True)
class Limits:
    people: int = 100_000
    open_games: int = 50  # one person's unfinished games with other people
    games: int = 50_000  # one person's of every kind; their export must fit in MAX_FILE_SIZE


@dataclass(slots=True)
class Host:
    secret: bytes | None  # signs invitations; a host that others cannot reach has none
    limits: Limits
    address: str = "http://127.0.0.1/"  # where links start
    reachable: bool = False  # whether another device can open them
    # How many are open. Person 0 stands for whoever is the device's player at the time.
    streams: Counter[Identity] = field(default_factory=Counter)

    def require_online(self) -> None:
        if self.secret is None:
            raise AppError("That needs a Pegwise server, which other devices can reach.")
