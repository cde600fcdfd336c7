"""What a record holds."""

from dataclasses import dataclass, field
from datetime import datetime

from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Source
from pegwise.rules.game import Game, HowStopped
from pegwise.rules.state import Phase, State

FORMAT = 3  # the one that is written; each can be read as the next
MAX_NAME = 100
ORIGINS = ("lesson", "swapped", "record", "position")  # their cards could be known beforehand


@dataclass(frozen=True, slots=True)
class Record:
    """A game, who played it and when."""

    players: tuple[str, ...]
    game: Game
    date: datetime | None = None
    origin: str | None = None  # one of ORIGINS, for a game that stays out of the statistics
    ended: tuple[HowStopped, int] | None = None  # stopped short, by a seat
    # The line from which the scores may be too low, because ranks alone can hide a nob or a flush.
    uncertain_from: int | None = field(default=None, compare=False)

    def __post_init__(self) -> None:
        rules = self.game.rules
        if len(self.players) != rules.seats:
            raise IllegalError(
                f"A {rules.name} game has {rules.seats} players, not {len(self.players)}."
            )
        if any(len(name) > MAX_NAME for name in self.players):
            raise IllegalError(f"A player's name is at most {MAX_NAME} characters.")
        if self.origin not in (None, *ORIGINS):
            raise IllegalError(f"A game's origin is one of {', '.join(ORIGINS)}, or is left out.")
        if self.ended and self.game.state.winner is not None:
            raise IllegalError(f"This game is played to its end, so it was not {self.ended[0]}.")


def claim_key(source: Source, seat: int, cards_laid: int) -> str:
    """The line that holds a claim: "claim hand 1", "claim card 3"."""
    which = {Source.HAND: f"hand {seat + 1}", Source.PLAY: f"card {cards_laid}"}
    return f"claim {which.get(source, source)}"


def count_key(state: State) -> str | None:
    """The claim or the show that a game is waiting for: "claim card 3", "hand 1", "crib"."""
    if state.due:
        return claim_key(state.due.source, state.due.seat, len(state.laid))
    if state.phase is not Phase.SHOW:
        return None
    seat, source, _ = state.next_shown
    return claim_key(source, seat, 0).removeprefix("claim ")
