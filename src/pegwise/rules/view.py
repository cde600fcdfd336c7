"""What one seat may know: the only way out of a game for players, hints and the browser."""

from dataclasses import dataclass, replace

from pegwise.rules.cards import Card, Cards, count_of
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt, Event, Laid, Thrown
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.state import Phase, State
from pegwise.rules.step import Referee
from pegwise.rules.turns import turns_after
from pegwise.rules.variants import Rules

_PLAYING = Phase.PLAY  # named for every card, and naming a member is slow before Python 3.12


@dataclass(frozen=True, slots=True)
class Go:
    """A seat that held cards and could lay none of them."""

    seat: int
    count: int
    after: int  # how many cards of the deal had been laid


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
    standing: tuple[int, ...] = ()  # match points before this game, by seat; level if left out

    def __post_init__(self) -> None:
        if not self.standing:
            object.__setattr__(self, "standing", (0,) * self.rules.seats)

    @property
    def is_dealer(self) -> bool:
        return self.seat == self.dealer

    @property
    def owns_crib(self) -> bool:
        """Whether the crib counts for this seat: it is the dealer, or the dealer's partner."""
        return self.dealer in self.rules.side_of(self.seat)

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
        if self.turn != self.seat or self.phase is not _PLAYING:
            return ()
        room = MAX_COUNT - count_of(self.sequence)
        fitting: Cards = ()
        for card in self.hand:
            if card.value <= room:
                fitting += (card,)
        return fitting

    def cards_left(self, seat: int) -> int:
        """How many of its kept cards a seat has still to lay."""
        return self.rules.kept - sum(laid.seat == seat for laid in self.laid)

    @property
    def gos(self) -> tuple[Go, ...]:
        """Every Go of this deal, once for each seat in each count. They follow from the cards."""
        gos = []
        stuck: set[int] = set()
        held = [self.rules.kept] * self.rules.seats
        for after, laid in enumerate(self.laid, 1):
            held[laid.seat] -= 1
            if laid.count == laid.card.value:
                stuck.clear()
            if after < len(self.laid):
                following = self.laid[after]
                taken = following.seat, following.count - following.card.value
            elif not self.sequence:
                taken = None
            elif self.phase is _PLAYING and self.turn is not None:
                taken = self.turn, laid.count
            else:
                break  # the card is still being counted, or has won the game
            for seat, count in turns_after(self.rules, laid.seat, laid.count, held):
                if (seat, count) == taken or not count:
                    break
                if seat not in stuck:
                    stuck.add(seat)
                    gos.append(Go(seat, count, after))
        return tuple(gos)

    @property
    def said_go(self) -> frozenset[int]:
        """The seats that have said Go in the current count."""
        began = len(self.laid) - len(self.sequence)
        return frozenset(go.seat for go in self.gos if go.after > began)

    def ruled_out(self, seat: int) -> int:
        """A seat's Gos show that it holds no card of this value or less; 0 if it has said none."""
        return max((MAX_COUNT - go.count for go in self.gos if go.seat == seat), default=0)


def view_of(state: State | Referee, seat: int) -> View:
    # As an index, -1 would quietly give the last seat's cards.
    if not 0 <= seat < state.rules.seats:
        raise IllegalError(f"The seats of this game are 0 to {state.rules.seats - 1}, not {seat}.")
    hand, thrown = (state.hands[seat], state.thrown[seat]) if state.deal else ((), ())
    starter = state.starter if state.starter and state.starter.known else None
    return View(
        state.rules, seat, state.dealer, state.phase, state.scores, hand, thrown,
        starter, state.laid, state.sequence, state.turn, state.opening_standing,
    )  # fmt: skip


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
