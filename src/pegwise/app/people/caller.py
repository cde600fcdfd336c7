"""The person whom a request is for. Each folder above extends this with what it needs."""

from dataclasses import dataclass

from pegwise.app.people.host import Host
from pegwise.app.store.people import Identity, People
from pegwise.app.store.settings import Settings


@dataclass(frozen=True)
class Caller:
    person: int
    device: int
    changed: set[int]  # the games that this request has changed, whose players will be told
    host: Host
    people: People

    @property
    def identity(self) -> Identity:
        return Identity(self.person, self.device)

    def streams_of(self, person: int) -> list[Identity]:
        """The open streams that listen for someone: by name, or as their device's player."""
        streams = []
        for player, device in self.people.devices_of(person):
            streams.append(Identity(person, device))
            if player == person:
                streams.append(Identity(0, device))
        return [stream for stream in streams if stream in self.host.streams]

    def settings(self) -> Settings:
        return self.people.settings(self.person)
