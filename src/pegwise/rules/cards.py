"""Cards and the pack."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.rules.errors import IllegalError, NotationError

RANKS = "A23456789TJQK"
SUITS = "CDHS"
JACK = 11

RANK_NAMES = (
    "ace", "two", "three", "four", "five", "six", "seven",
    "eight", "nine", "ten", "jack", "queen", "king",
)  # fmt: skip
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


@dataclass(frozen=True, order=True, slots=True)
class Card:
    """A rank from 1 (ace) to 13 (king) and a suit letter, or "" where the suit is not known."""

    rank: int
    suit: str = ""

    def __post_init__(self) -> None:
        if not 1 <= self.rank <= len(RANKS):
            raise NotationError(f"A rank runs from 1 (ace) to 13 (king), not {self.rank}.")
        if self.suit and self.suit not in SUIT_NAMES:
            raise NotationError(f"A suit is C, D, H or S, not {self.suit!r}.")

    @property
    def value(self) -> int:
        """What the card counts towards 15 and 31."""
        return min(self.rank, 10)

    @property
    def name(self) -> str:
        """As it is spoken: "five of hearts"."""
        rank = RANK_NAMES[self.rank - 1]
        return f"{rank} of {SUIT_NAMES[self.suit]}" if self.suit else rank

    @property
    def label(self) -> str:
        """As it is printed on the card: "10♥"."""
        rank = "10" if self.rank == 10 else RANKS[self.rank - 1]
        return rank + SUIT_SYMBOLS.get(self.suit, "")

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

PACK: Cards = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)
BY_CODE = {str(card): card for card in PACK}


def labels(cards: Iterable[Card]) -> str:
    """The cards as printed, for a sentence: "5♥ 10♣"."""
    return " ".join(card.label for card in cards)


def codes(cards: Iterable[Card]) -> list[str]:
    """The cards as JSON holds them: ["5H", "TC"]."""
    return [str(card) for card in cards]


def count_of(cards: Iterable[Card]) -> int:
    return sum(card.value for card in cards)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """Take each card out once; cards without suits can be equal and still be two cards."""
    left = list(cards)
    for card in taken:
        if card not in left:
            raise IllegalError(f"The {card.name} is not in that hand.")
        left.remove(card)
    return tuple(left)


def check_one_pack(cards: Iterable[Card]) -> None:
    """Refuse cards that one pack could not hold."""
    cards = tuple(cards)
    for card, times in Counter(cards).items():
        if card.suit and times > 1:
            raise IllegalError(f"The {card.name} appears more than once.")
    for rank, times in Counter(card.rank for card in cards).items():
        if times > len(SUITS):
            raise IllegalError(
                f"There are {times} cards of one rank ({RANK_NAMES[rank - 1]}); a pack has four."
            )
