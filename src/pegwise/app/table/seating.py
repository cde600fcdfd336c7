"""Who sits where, what they are called, and the games that can be put on the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from pegwise.app.store.saved import Saved, Seat
from pegwise.app.table.caller import TableCaller
from pegwise.engine import players
from pegwise.rules.errors import IllegalError
from pegwise.rules.game import Game

# A name for each seat that one computer player can fill.
NAMES = {
    "simple": ("Simple", "Sam", "Sid"),
    "toby": ("Toby", "Tilly", "Tansy"),
    "otto": ("Otto", "Olive", "Oscar"),
    "master": ("Master", "Mentor", "Maven"),
}
_ALONE = "You"  # the label of the one person among computers

# Each is made when first wanted, since that loads the engine and the page must not wait for it.
computer = cache(players.player)
adviser = cache(players.adviser)


def fresh(game: Game, opponent: str, person: int) -> Saved:
    """A person in the first seat, and one computer player in the others."""
    return seated(game, (Seat(person), *[Seat(computer=opponent)] * (game.rules.seats - 1)))


def seated(game: Game, seats: Sequence[Seat]) -> Saved:
    """A new game. Where several people play, `named` gives them their names."""
    labels = []
    for number, seat in enumerate(seats):
        if seat.computer:
            alike = sum(other.computer == seat.computer for other in seats[:number])
            labels.append(NAMES[seat.computer][alike])
        else:
            labels.append(_ALONE if seat.person else "Friend")
    return Saved(game, tuple(labels), tuple(seats))


def named(me: TableCaller, saved: Saved) -> Saved:
    """With the names that its people have now. One who has gone keeps their label."""
    if not saved.shared:
        return saved
    labels = list(saved.players)
    for number, seat in enumerate(saved.seats):
        if seat.person and seat.held:
            labels[number] = me.people.name(seat.person) or f"Player {number + 1}"
    return replace(saved, players=tuple(labels))


def stands_in(saved: Saved) -> bool:
    """Whether a computer would play under the name of someone in a record."""
    return any(
        seat.computer and label.capitalize() not in NAMES[seat.computer]
        for seat, label in zip(saved.seats, saved.players, strict=True)
    )


def playable(saved: Saved) -> Saved:
    """The table shows real cards, and suits are never invented."""
    if saved.game.lacks_suits:
        raise IllegalError(
            "This game gives ranks without suits, so it cannot be laid out on the table."
        )
    return saved
