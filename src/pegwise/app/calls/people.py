"""Who is playing: their name, their household, their other devices, and erasing them."""

from pegwise.app import company, invitations
from pegwise.app.asker import Asker
from pegwise.app.errors import AppError
from pegwise.app.people import Link, Member
from pegwise.app.protocol import Body, Nothing, Shape, call
from pegwise.app.seating import NAMES, able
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
    _require_new(me, body.name, but=me.person)
    company.rename(me, body.name)
    return who(me)


@call("DELETE me", slow=True)
def erase(me: Asker) -> Nothing:
    me.app.jobs.require_no_import(me.person)
    with me.store.database.writing():
        for game in me.store.unfinished_with_people(me.person):
            company.walk_out(me, game)
    me.app.people.erase(me.person)
    me.app.jobs.imports.pop(me.person, None)
    return Nothing()


@call("POST household")
def add_player(me: Asker, body: Naming) -> Me:
    with me.store.database.writing():
        me.app.people.add_member(me.device, _require_new(me, body.name), me.app.limits.people)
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


def _require_new(me: Asker, typed: str, but: int | None = None) -> str:
    """A household is chosen from by name."""
    name = company.checked_name(typed)
    for member in me.app.people.household(me.device):
        if member.person != but and (member.name or "").casefold() == name.casefold():
            raise AppError(f"There is a player called {member.name} on this device already.")
    return name
