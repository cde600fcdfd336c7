"""Who is playing: their name, their household, their settings and their other devices."""

from typing import get_args

from pegwise.app.people.caller import Caller
from pegwise.app.people.names import unused_name
from pegwise.app.people.people import Link, Member
from pegwise.app.people.settings import Computer, Settings
from pegwise.app.protocol import Body, Nothing, Payload, endpoint
from pegwise.engine.players import supports
from pegwise.rules.variants import GAMES


class Me(Payload, frozen=True):
    person: int
    name: str | None
    household: list[Member]
    links: list[Link]
    online: bool  # this host has invitations and links
    reachable: bool  # and another device can open them
    opponents: dict[str, list[str]]  # the games that each computer player plays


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
    return _me(me, me.person)


@endpoint("GET settings")
def settings(me: Caller) -> Settings:
    return me.settings()


@endpoint("POST household")
def add_player(me: Caller, body: Naming) -> Me:
    with me.people.database.writing():
        name = unused_name(me, body.name)
        me.people.add_member(me.device, name, me.host.limits.people)
    return who(me)


@endpoint("POST household/{person}/switch")
def switch(me: Caller, person: int) -> Me:
    me.changed.update(me.people.watched(me.device))  # who is connected changes with it
    me.people.switch(me.device, person)
    me.changed.update(me.people.watched(me.device))
    return _me(me, person)


@endpoint("POST me/links")
def make_link(me: Caller) -> NewLink:
    me.host.require_online()
    link, token = me.people.add_link(me.person)
    return NewLink(link, f"{me.host.address}link/{token}")


@endpoint("DELETE me/links/{link}")
def revoke(me: Caller, link: int) -> Nothing:
    me.people.revoke(me.person, link)
    return Nothing()


@endpoint("GET links/{token}", anyone=True)
def carried(me: Caller, token: str) -> Carried:
    _, person = me.people.linked(token)
    return Carried(me.people.name(person))


@endpoint("POST links/{token}", anyone=True)
def follow(me: Caller, token: str) -> Me:
    return _me(me, me.people.follow_link(me.device, token))


def _me(me: Caller, person: int) -> Me:
    people = me.people
    return Me(
        person=person,
        name=people.name(person),
        household=people.household(me.device),
        links=people.links(person),
        online=me.host.secret is not None,
        reachable=me.host.reachable,
        opponents={
            name: [game for game, rules in GAMES.items() if supports(name, rules)]
            for name in get_args(Computer)
        },
    )
