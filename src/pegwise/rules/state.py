"""The whole truth about a game at one moment. Players get a View instead."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Laid, Source
from pegwise.rules.scoring import MAX_COUNT, Scores
from pegwise.rules.variants import SIX_CARD, Rules


class Phase(StrEnum):
    """What the game is waiting for."""

    CUT = "cut"
    DEAL = "deal"
    THROW = "throw"
    STARTER = "starter"
    PLAY = "play"
    SHOW = "show"
    CLAIM = "claim"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class Due:
    """Points that lie on the table until their owner claims them."""

    seat: int
    source: Source
    scores: Scores


@dataclass(frozen=True, slots=True)
class State:
    rules: Rules
    phase: Phase
    scores: tuple[int, ...]  # by seat; partners' are equal
    back_pegs: tuple[int, ...]
    opening_standing: tuple[int, ...]  # match points before this game
    dealer: int = 0  # of this deal, or of the next one between deals
    deal: int = 0  # how many have been dealt
    dealt: tuple[Cards, ...] = ()
    hands: tuple[Cards, ...] = ()  # neither thrown nor laid
    thrown: tuple[Cards, ...] = ()
    from_pack: Cards = ()
    starter: Card | None = None
    laid: tuple[Laid, ...] = ()
    sequence: Cards = ()  # the current count
    said_go: frozenset[int] = frozenset()
    turn: int | None = None  # who lays or claims
    shown: int = 0
    due: Due | None = None
    winner: int | None = None  # the lowest seat of the winning side
    kept: tuple[Cards, ...] = ()  # each hand for the show, laid or not

    @property
    def count(self) -> int:
        return self.laid[-1].count if self.sequence else 0

    @property
    def crib(self) -> Cards:
        return sum(self.thrown, ()) + self.from_pack

    @property
    def in_use(self) -> Cards:
        """The cards that have left the pack for the hands and the crib."""
        return sum(self.dealt, ()) + self.from_pack

    @property
    def skunk(self) -> int:
        return self.rules.skunk_at(self.scores)

    @property
    def standing(self) -> tuple[int, ...]:
        """Match points, this game's included once it is over."""
        return self.rules.standing_after(self.opening_standing, self.scores)

    @property
    def match_over(self) -> bool:
        return self.rules.match is not None and max(self.standing) >= self.rules.match.target

    @property
    def next_shown(self) -> tuple[int, Source, Cards]:
        return next_shown(self.rules, self.dealer, self.shown, self.kept, self.crib)

    def playable(self, seat: int) -> Cards:
        room = MAX_COUNT - self.count
        return tuple([card for card in self.hands[seat] if card.value <= room])


def next_shown(
    rules: Rules, dealer: int, shown: int, kept: tuple[Cards, ...], crib: Cards
) -> tuple[int, Source, Cards]:
    """Whose count the show has come to: the hands from the dealer's left, then the crib."""
    if shown == rules.seats:
        return dealer, Source.CRIB, crib
    seat = rules.round_from(dealer)[shown]
    return seat, Source.HAND, kept[seat]


def opening(
    rules: Rules = SIX_CARD,
    *,
    dealer: int | None = None,
    scores: Sequence[int] | None = None,
    standing: Sequence[int] | None = None,
) -> State:
    """The state before the first deal. With no dealer, the game starts with the cut."""
    level = (0,) * rules.seats
    scores = level if scores is None else tuple(scores)
    standing = level if standing is None else tuple(standing)
    _check_by_seat("score", scores, rules, rules.target)
    _check_by_seat("standing", standing, rules, rules.match.target if rules.match else 1)
    if dealer is not None and not 0 <= dealer < rules.seats:
        raise IllegalError(f"The dealer must be one of the {rules.seats} seats.")
    phase = Phase.CUT if dealer is None else Phase.DEAL
    return State(rules, phase, scores, level, standing, dealer or 0)


def _check_by_seat(what: str, numbers: tuple[int, ...], rules: Rules, target: int) -> None:
    if len(numbers) != rules.seats:
        raise IllegalError(
            f"The {what} needs a number for each of {rules.seats} seats, not {len(numbers)}."
        )
    for number in numbers:
        if not 0 <= number < target:
            raise IllegalError(f"A {what} before the game is from 0 to {target - 1}, not {number}.")
    if numbers != rules.by_seat(numbers):
        raise IllegalError(f"Partners share one {what}, so theirs must be equal.")
