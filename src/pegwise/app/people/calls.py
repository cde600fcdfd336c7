"""Who is playing: their name, their household, their other devices, and erasing them."""

from pegwise.app.people.asker import Asker
from pegwise.app.people.people import Link, Member
from pegwise.app.protocol import Body, Nothing, Shape, call
from pegwise.app.table import company, invitations
from pegwise.app.table.seating import NAMES, able
from pegwise.rules.variants import GAMES


class Me(Shape, frozen=True):
    person: int
    name: str | None
    household: list[Member]
    links: list[Link]
    online: bool  # this host has invitations and links
    reachable: bool  # and another device can open them
    opponents: dict[str, list[str]]  # the games that each computer player plays


class Naming(Body, frozen=True):
    name: str


class NewLink(Shape, frozen=True):
    link: int
    address: str


class Carried(Shape, frozen=True):
    """Whom a link carries."""

    name: str | None


@call("GET me")
def who(me: Asker) -> Me:
    return _me(me, me.person)


@call("PATCH me")
def rename(me: Asker, body: Naming) -> Me:
    company.rename(me, body.name)
    return who(me)


@call("DELETE me", slow=True)
def erase(me: Asker) -> Nothing:
    me.app.imports.require_none(me.person)
    with me.store.database.writing():
        for game in me.store.unfinished_with_people(me.person):
            company.walk_out(me, game)
    me.app.people.erase(me.person)
    me.app.imports.latest.pop(me.person, None)
    return Nothing()


@call("POST household")
def add_player(me: Asker, body: Naming) -> Me:
    with me.store.database.writing():
        name = company.unused_name(me, body.name)
        me.app.people.add_member(me.device, name, me.app.limits.people)
    return who(me)


@call("POST household/{person}/switch")
def switch(me: Asker, person: int) -> Me:
    me.changed.update(me.app.people.watched(me.device))  # who is connected changes with it
    me.app.people.switch(me.device, person)
    me.changed.update(me.app.people.watched(me.device))
    return _me(me, person)


@call("POST me/links")
def make_link(me: Asker) -> NewLink:
    invitations.require_online(me.app)
    link, token = me.app.people.add_link(me.person)
    return NewLink(link, f"{me.app.address}link/{token}")


@call("DELETE me/links/{link}")
def revoke(me: Asker, link: int) -> Nothing:
    me.app.people.revoke(me.person, link)
    return Nothing()


@call("GET links/{token}", anyone=True)
def carried(me: Asker, token: str) -> Carried:
    _, person = me.app.people.linked(token)
    return Carried(me.app.people.name(person))


@call("POST links/{token}", anyone=True)
def follow(me: Asker, token: str) -> Me:
    return _me(me, me.app.people.follow_link(me.device, token))


def _me(me: Asker, person: int) -> Me:
    people = me.app.people
    return Me(
        person=person,
        name=people.name(person),
        household=people.household(me.device),
        links=people.links(person),
        online=me.app.secret is not None,
        reachable=me.app.reachable,
        opponents={
            name: [game for game, rules in GAMES.items() if able(name, rules) == name]
            for name in NAMES
        },
    )
