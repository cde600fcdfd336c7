"""Cards and the pack."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, total_ordering
from typing import ClassVar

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


_MADE: dict[tuple[int, str], "Card"] = {}


@total_ordering
class Card:
    """A rank from 1 (ace) to 13 (king) and a suit letter, or "" where the suit is not known.

    Each card is made once, so that equal cards are one object and compare at no cost. It is
    no dataclass, so that an encoder asks how to write it and can give its code.
    """

    __slots__ = ("order", "rank", "suit", "value")
    __match_args__ = ("rank", "suit")

    rank: int
    suit: str
    value: int  # what this card counts towards 15 and 31
    order: int  # its place in a sorted hand
    known: ClassVar[bool] = True

    def __new__(cls, rank: int, suit: str = "") -> "Card":
        if card := _MADE.get((rank, suit)):
            return card
        if rank not in range(1, len(RANKS) + 1):
            raise NotationError(f"A rank runs from 1 (ace) to 13 (king), not {rank}.")
        if suit and suit not in SUIT_NAMES:
            raise NotationError(f"A suit is C, D, H or S, not {suit!r}.")
        rank, suit = int(rank), str(suit or "")
        order = 5 * rank + ("", *SUITS).index(suit)
        card = _made(cls, rank=rank, suit=suit, value=min(rank, 10), order=order)
        return _MADE.setdefault((rank, suit), card)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A card cannot be changed.")

    def __reduce__(self) -> tuple[object, ...]:
        return Card, (self.rank, self.suit)

    def __lt__(self, other: "Card") -> bool:
        return self.order < other.order if isinstance(other, Card) else NotImplemented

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


class _Unknown(Card):
    __slots__ = ()

    known = False
    name = "unknown card"
    label = "?"

    def __reduce__(self) -> tuple[object, ...]:
        return unknown, (self.value,)

    def __str__(self) -> str:
        return self.label


@cache
def unknown(least: int) -> Card:
    """A card that a record's writer never saw, and that counts at least this much.

    Its value is that least, so the rules wait for its holder exactly when it might be laid.
    """
    return _made(_Unknown, rank=0, suit="", value=least, order=100)


def _made(cls: type[Card], **facts: object) -> Card:
    card = object.__new__(cls)
    for name, fact in facts.items():
        object.__setattr__(card, name, fact)
    return card


Cards = tuple[Card, ...]

UNKNOWN = unknown(10)  # one that is never laid, which a ten-card's Gos always allow
ANY_CARD = unknown(1)  # one that no Go has told anything about
PACK: Cards = tuple(Card(rank, suit) for rank in range(1, 14) for suit in SUITS)
BY_CODE = {str(card): card for card in PACK}
_IN_PACK = frozenset(PACK)


def labels(cards: Iterable[Card]) -> str:
    """The cards as printed, for a sentence: "5♥ 10♣"."""
    return " ".join(card.label for card in cards)


def codes(cards: Iterable[Card]) -> list[str]:
    """The cards as JSON holds them: ["5H", "TC"]."""
    return [str(card) for card in cards]


def count_of(cards: Iterable[Card]) -> int:
    count = 0
    for card in cards:
        count += card.value
    return count


def all_known(cards: Iterable[Card]) -> bool:
    return all(card.known for card in cards)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """Take each card out once; cards without suits can be equal and still be two cards."""
    left = list(cards)
    for card in taken:
        try:
            left.remove(card)
        except ValueError:
            raise not_held(card) from None
    return tuple(left)


def held_as(card: Card, hand: Iterable[Card]) -> Cards:
    """The cards of a hand that this one may mean, where either may lack its suit."""
    alike = [held for held in hand if held.rank == card.rank]
    if card in alike:
        return (card,)
    return tuple(held for held in alike if not (held.suit and card.suit))


def not_held(card: Card) -> IllegalError:
    return IllegalError(f"The {card.name} is not in that hand.")


def check_one_pack(cards: Iterable[Card]) -> None:
    """Refuse cards that one pack could not hold."""
    cards = tuple(cards)
    if len(_IN_PACK.intersection(cards)) == len(cards):
        return
    for card, times in Counter(cards).items():
        if card.suit and times > 1:
            raise IllegalError(f"The {card.name} appears more than once.")
    for rank, times in Counter(card.rank for card in cards if card.known).items():
        if times > len(SUITS):
            raise IllegalError(
                f"There are {times} cards of one rank ({RANK_NAMES[rank - 1]}); a pack has four."
            )
