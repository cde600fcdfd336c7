"""What can happen to a game. Chance is an action too, so a game is replayed without a seed."""

from dataclasses import dataclass

from pegwise.rules.cards import Card, Cards, all_known


@dataclass(frozen=True, slots=True)
class Cut:
    """The card each seat cuts for the first deal."""

    cards: Cards


@dataclass(frozen=True, slots=True)
class Deal:
    """Each seat's cards, and any that go from the pack to the crib."""

    hands: tuple[Cards, ...]
    crib: Cards = ()

    def tells_cards_of(self, seat: int) -> bool:
        """Whether these are the cards from which the seat made all its moves."""
        return all_known(self.hands[seat])


@dataclass(frozen=True, slots=True)
class Redeal(Deal):
    """A deal taken up from a record, where some seats were given cards for their unknown ones."""

    afresh: tuple[int, ...] = ()

    def tells_cards_of(self, seat: int) -> bool:
        return seat not in self.afresh and all_known(self.hands[seat])


@dataclass(frozen=True, slots=True)
class Throw:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Turn:
    starter: Card


@dataclass(frozen=True, slots=True)
class Lay:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Show:
    """Turn up the next hand, or the crib. `points` is for cards or suits that are not known."""

    points: int | None = None


@dataclass(frozen=True, slots=True)
class Claim:
    """The points a seat states, where players count for themselves."""

    seat: int
    points: int


@dataclass(frozen=True, slots=True)
class SetScores:
    """End the deal wherever it stands, at the scores by seat that a real board showed.

    Before any deal, winning scores are the result of a game of which no more is known.
    """

    scores: tuple[int, ...]


Action = Cut | Deal | Throw | Turn | Lay | Show | Claim | SetScores

SHOW = Show()
