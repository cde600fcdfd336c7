"""How a person reaches other devices: their private links, and signing a device out."""

from pegwise.app.errors import ConflictError, LimitError, NotFoundError
from pegwise.app.protocol import Payload
from pegwise.app.store.people import Identity, People
from pegwise.app.store.saved import now
from pegwise.app.store.schema import LOCAL, OWNER
from pegwise.app.store.tokens import hashed, new_token

MOST_LINKS = 10  # one person's


class Link(Payload, frozen=True):
    link: int
    made: str
    devices: int  # that have come by it


class Device(Payload, frozen=True):
    device: int
    kind: str | None  # such as "iPhone"
    made: str | None
    here: bool  # it is the one that asks
    local: bool  # Pegwise runs on it
    removable: bool


def links_of(people: People, person: int) -> list[Link]:
    rows = people.database.rows(
        "SELECT id, made, (SELECT count(*) FROM members WHERE link = id) FROM links"
        " WHERE person = ? ORDER BY id",
        person,
    )
    return [Link(*row) for row in rows]


def devices_of(people: People, me: Identity) -> list[Device]:
    rows = people.database.rows(
        "SELECT id, kind, made FROM members JOIN devices ON id = device"
        " WHERE members.person = ? ORDER BY id",
        me.person,
    )
    return [
        Device(
            device,
            kind,
            made or None,
            here=device == me.device,
            local=device == LOCAL,
            removable=len(rows) > 1 and (me.person, device) != (OWNER, LOCAL),
        )
        for device, kind, made in rows
    ]


def add(people: People, me: Identity) -> tuple[int, str]:
    """Its id, and its token, which cannot be had again."""
    token = new_token()
    with people.database.writing() as sql:
        people.require_member(me.device, me.person)  # under the lock, so none outruns a revoke
        if len(links_of(people, me.person)) >= MOST_LINKS:
            raise LimitError(f"You have {MOST_LINKS} links, which is the limit. Revoke one.")
        added = sql.execute(
            "INSERT INTO links (token, person, made, device) VALUES (?, ?, ?, ?)",
            (hashed(token), me.person, now(), me.device),
        )
    return added.lastrowid or 0, token


def find(people: People, token: str) -> tuple[int, int]:
    """A link's id, and the person whom it carries."""
    rows = people.database.rows("SELECT id, person FROM links WHERE token = ?", hashed(token))
    if not rows:
        raise NotFoundError("This link is not known. It may have been revoked.")
    return rows[0]["id"], rows[0]["person"]


def revoke(people: People, me: Identity, link: int) -> None:
    """The devices that came by it are signed out, except the one that asks."""
    with people.database.writing() as sql:
        people.require_member(me.device, me.person)  # so two devices cannot remove each other
        if not any(each.link == link for each in links_of(people, me.person)):
            raise NotFoundError(f"You have no link {link}.")
        came = sql.execute("SELECT device FROM members WHERE link = ?", (link,)).fetchall()
        sql.execute("UPDATE members SET link = NULL WHERE link = ?", (link,))
        sql.execute("DELETE FROM links WHERE id = ?", (link,))
        for (device,) in came:
            if device != me.device:
                _remove(people, me, device)


def sign_out(people: People, me: Identity, device: int) -> None:
    with people.database.writing():
        people.require_member(me.device, me.person)
        found = [each for each in devices_of(people, me) if each.device == device]
        if not found:
            raise NotFoundError(f"You have no device {device}.")
        if (me.person, device) == (OWNER, LOCAL):
            raise ConflictError("The owner cannot be signed out of the computer that runs Pegwise.")
        if not found[0].removable:
            raise ConflictError(
                "This is your only device. Open your private link on another first."
            )
        if device == me.device:
            _hand_over(people, me)
        _remove(people, me, device)


def _remove(people: People, me: Identity, device: int) -> None:
    """A device that is no longer trusted takes its links with it, and whoever came by them."""
    made = "SELECT id FROM links WHERE device = ? AND person = ? LIMIT 1"
    while rows := people.database.rows(made, device, me.person):
        revoke(people, me, rows[0]["id"])
    people.leave(device, me.person)


def _hand_over(people: People, me: Identity) -> None:
    """Devices that came by this one's links stay, as if they had come the way that it did."""
    with people.database.writing() as sql:
        sql.execute(
            "UPDATE members SET link ="
            " (SELECT link FROM members WHERE device = :device AND person = :person)"
            " WHERE link IN (SELECT id FROM links WHERE device = :device AND person = :person)",
            me._asdict(),
        )
