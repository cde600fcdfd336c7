"""What one seat may know: the only way out of a game for players, hints and the browser."""

from dataclasses import dataclass, replace

from pegwise.rules.cards import Card, Cards, count_of
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt, Event, Laid, Thrown
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase, State
from pegwise.rules.variants import Rules


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int
    dealer: int
    phase: Phase
    scores: tuple[int, ...]  # by seat
    hand: Cards  # still held
    thrown: Cards = ()  # by this seat
    starter: Card | None = None
    laid: tuple[Laid, ...] = ()  # by everyone, in this deal
    sequence: Cards = ()  # the current count
    turn: int | None = None

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def count(self) -> int:
        return count_of(self.sequence)

    @property
    def kept(self) -> Cards:
        """This seat's hand for the show, laid or not."""
        return (*(laid.card for laid in self.laid if laid.seat == self.seat), *self.hand)

    @property
    def playable(self) -> Cards:
        """The cards this seat may lay now."""
        if self.phase is not Phase.PLAY or self.turn != self.seat:
            return ()
        room = MAX_COUNT - self.count
        return tuple(card for card in self.hand if card.value <= room)

    def cards_left(self, seat: int) -> int:
        """How many of its kept cards a seat has still to lay."""
        return self.rules.kept - sum(laid.seat == seat for laid in self.laid)


def view_of(state: State, seat: int) -> View:
    # As an index, -1 would quietly give the last seat's cards.
    if not 0 <= seat < state.rules.seats:
        raise IllegalError(f"The seats of this game are 0 to {state.rules.seats - 1}, not {seat}.")
    return View(
        rules=state.rules,
        seat=seat,
        dealer=state.dealer,
        phase=state.phase,
        scores=state.scores,
        hand=state.hands[seat] if state.deal else (),
        thrown=state.thrown[seat] if state.deal else (),
        starter=state.starter,
        laid=state.laid,
        sequence=state.sequence,
        turn=state.turn,
    )


def as_seen(event: Event, seat: int) -> Event:
    """The event with the cards that this seat cannot see taken out."""
    match event:
        case Dealt(hands=hands):
            own = tuple(hand if holder == seat else () for holder, hand in enumerate(hands))
            return replace(event, hands=own)
        case Thrown() if event.seat != seat:
            return replace(event, cards=())
        case _:
            return event
