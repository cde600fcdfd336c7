"""Who is playing: their name, their household, their settings and their other devices."""

from dataclasses import replace

from pegwise.app.people.caller import Caller
from pegwise.app.people.names import unused_name
from pegwise.app.protocol import Body, Nothing, Payload, endpoint
from pegwise.app.store import links
from pegwise.app.store.links import Device, Link
from pegwise.app.store.people import Member
from pegwise.app.store.settings import Settings


class Me(Payload, frozen=True):
    person: int
    name: str | None
    household: list[Member]
    links: list[Link]
    devices: list[Device]
    active: bool  # has done more than look
    has_games: bool  # finished or with other people, and so has something to lose
    online: bool  # this host has invitations and links
    reachable: bool  # and another device can open them


class Naming(Body, frozen=True):
    name: str


class NewLink(Payload, frozen=True):
    link: int
    address: str


class Carried(Payload, frozen=True):
    """Whom a link carries."""

    name: str | None


@endpoint("GET me")
def who(me: Caller) -> Me:
    return Me(
        person=me.person,
        name=me.people.name(me.person),
        household=me.people.household(me.device),
        links=links.links_of(me.people, me.person),
        devices=links.devices_of(me.people, me.identity),
        active=me.people.is_active(me.person),
        has_games=me.people.has_games(me.person),
        online=me.host.secret is not None,
        reachable=me.host.reachable,
    )


@endpoint("GET settings")
def settings(me: Caller) -> Settings:
    return me.settings()


@endpoint("POST household")
def add_player(me: Caller, body: Naming) -> Me:
    with me.people.database.writing():
        name = unused_name(me, body.name)
        me.people.join(me.device, me.people.add(name, me.host.limits.people))
    return who(me)


@endpoint("POST household/{person}/switch")
def switch(me: Caller, person: int) -> Me:
    """A request that does not say whom it is for will be for them."""
    me.people.switch(me.device, person)
    me.changed.update(me.people.watched(me.person), me.people.watched(person))
    return who(replace(me, person=person))


@endpoint("POST me/links")
def make_link(me: Caller) -> NewLink:
    me.host.require_online()
    link, token = links.add(me.people, me.identity)
    return NewLink(link, f"{me.host.address}link/{token}")


@endpoint("DELETE me/links/{link}")
def revoke(me: Caller, link: int) -> Nothing:
    links.revoke(me.people, me.identity, link)
    return Nothing()


@endpoint("DELETE me/devices/{device}")
def sign_out(me: Caller, device: int) -> Nothing:
    links.sign_out(me.people, me.identity, device)
    return Nothing()


@endpoint("GET links/{token}", anyone=True)
def carried(me: Caller, token: str) -> Carried:
    _, person = links.find(me.people, token)
    return Carried(me.people.name(person))


@endpoint("POST links/{token}", anyone=True)
def follow(me: Caller, token: str) -> Me:
    with me.people.database.writing():
        link, person = links.find(me.people, token)
        me.people.admit(me.device, person, link)
    return who(replace(me, person=person))
