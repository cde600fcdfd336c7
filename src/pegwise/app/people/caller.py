"""The person whom a request is for. Each folder above extends this with what it needs."""

from dataclasses import dataclass
from typing import Any

from pegwise.app.people.host import Host
from pegwise.app.people.people import People
from pegwise.app.people.settings import Settings


@dataclass(frozen=True)
class Caller:
    person: int
    device: int
    changed: set[int]  # the games that this request has changed, whose players will be told
    host: Host
    people: People

    def recall(self, name: str) -> Any:
        return self.people.recall(self.person, name)

    def keep(self, name: str, value: object) -> None:
        self.people.keep(self.person, name, value)

    def settings(self) -> Settings:
        return self.people.settings(self.person)
