"""A game as it is kept: what has happened in it, and who sits where."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from pegwise.rules.cards import Cards
from pegwise.rules.game import Game, HowStopped
from pegwise.rules.state import Phase


class Origin(StrEnum):
    TABLE = "table"
    LESSON = "lesson"  # the guided first hand, and the game it opens
    SWAPPED = "swapped"  # another game's deals, from the other seat
    RECORD = "record"  # opened from a file
    POSITION = "position"  # set up in the analyser or a review
    IMPORT = "import"
    BOARD = "board"  # played with real cards, and pegged on the page


# In any other game the cards could be known beforehand, or were someone else's.
COUNTED = (Origin.TABLE, Origin.IMPORT, Origin.BOARD)


def now(*, days_ago: float = 0) -> str:
    return (datetime.now(UTC) - timedelta(days_ago)).isoformat(timespec="seconds")


class Status(StrEnum):
    """Where the person in a seat stands with the others at the table."""

    SEATED = "seated"
    ASKED = "asked"  # to play, and has yet to accept
    LOST = "lost"  # the host has offered the seat to whoever opens the invitation
    AWAY = "away"  # plays on in a copy of this game, in which someone has taken the lost seat
    ABANDONING = "abandoning"  # has asked to stop with no result
    DONE = "done"  # has seen the game's end


class Seat(NamedTuple):
    """Held by a person or a computer player, or open to whoever takes up the invitation."""

    person: int | None = None
    computer: str | None = None
    invited: bool = False  # played from a device of its own; other people share the host's
    behind: int = 0  # Continues that others have made and this seat has not
    status: Status = Status.SEATED
    held: bool = True  # False once the person has deleted the game

    @property
    def open(self) -> bool:
        return self.person is None and self.computer is None


class Ending(NamedTuple):
    """How a game was stopped short."""

    how: HowStopped
    seat: int


@dataclass(frozen=True, slots=True)
class Saved:
    game: Game
    players: tuple[str, ...]  # by seat: labels, which identify nobody
    seats: tuple[Seat, ...]
    origin: Origin = Origin.TABLE
    stacked: tuple[Cards, ...] = ()  # the top of the pack for each deal, where it is fixed
    coaching: bool = False  # hints and the review are allowed while people play each other
    ended: Ending | None = None
    follows: int | None = None  # the game before this one in a match
    number: int | None = None  # its place in that match
    rematch: int | None = None  # the next game between the same people
    seatings: int = 0  # how many times someone has taken or left a seat
    started: str = field(default_factory=now)
    moved: str = field(default_factory=now)
    finished: str | None = None
    id: int = 0

    @property
    def revision(self) -> int:
        return len(self.game.actions)

    @property
    def shared(self) -> bool:
        """Whether it is between people."""
        return sum(seat.computer is None for seat in self.seats) > 1

    @property
    def by_link(self) -> bool:
        return any(seat.invited for seat in self.seats)

    @property
    def computer(self) -> str | None:
        """The first computer player at the table."""
        return next((seat.computer for seat in self.seats if seat.computer), None)

    @property
    def computers(self) -> set[str]:
        return {seat.computer for seat in self.seats if seat.computer}

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat.person for seat in self.seats if seat.person)

    @property
    def dealt(self) -> bool:
        """Or, for a game with real cards, has a score."""
        return self.game.state.deal > 0 or self.game.pegged_by_hand

    @property
    def vacant(self) -> tuple[int, ...]:
        """The seats that the invitation can give now. A lost one holds no cards between deals."""
        between_deals = self.game.state.phase in (Phase.CUT, Phase.DEAL)
        return tuple(
            number
            for number, seat in enumerate(() if self.over else self.seats)
            if seat.open or (seat.status is Status.LOST and between_deals)
        )

    @property
    def missing(self) -> tuple[int, ...]:
        """The seats that must be taken before the game can go on."""
        return self.vacant + (() if self.over else self.seats_that_are(Status.ASKED))

    @property
    def over(self) -> bool:
        return self.ended is not None or self.game.state.winner is not None

    @property
    def match_over(self) -> bool:
        """To stop a game short is to stop its match."""
        return bool(self.game.rules.match and self.ended) or self.game.state.match_over

    @property
    def between_games(self) -> bool:
        """Whether its match waits for the next game to be begun."""
        return bool(self.game.rules.match and self.over and not (self.match_over or self.rematch))

    @property
    def winner(self) -> int | None:
        """A game that is resigned or forfeited goes to whichever other side is ahead."""
        if self.ended and self.ended.how != "abandoned":
            rules, scores = self.game.rules, self.game.state.scores
            ahead = max(rules.opponents_of(self.ended.seat), key=lambda seat: scores[seat])
            return rules.side_of(ahead)[0]
        return self.game.state.winner

    @property
    def counted(self) -> bool:
        """Whether its result goes into the statistics."""
        return self.origin in COUNTED and not (self.ended and self.winner is None)

    @property
    def coached(self) -> bool:
        return self.coaching or self.over or not self.shared

    def seat_of(self, person: int) -> int:
        return [seat.person for seat in self.seats].index(person)

    def seats_that_are(self, status: Status) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.status is status)

    def sharing(self, seat: int) -> tuple[int, ...]:
        """The seats that are played on the same device as this one, itself among them."""
        if self.seats[seat].invited:
            return (seat,)
        return tuple(at for at, each in enumerate(self.seats) if each.person and not each.invited)

    def with_status(self, numbers: Iterable[int], status: Status) -> "Saved":
        saved = self
        for number in numbers:
            saved = saved.with_seat(number, saved.seats[number]._replace(status=status))
        return saved

    def with_seat(self, number: int, seat: Seat) -> "Saved":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
