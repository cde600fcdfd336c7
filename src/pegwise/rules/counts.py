"""Settling one count away from any game: a hand in the show, or a run of cards in the play."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.rules.cards import Card, Cards, check_one_pack, count_of, labels
from pegwise.rules.errors import NotationError
from pegwise.rules.notation import Hand, parse_card, parse_cards, parse_hand
from pegwise.rules.scoring import Scores, score_hand, score_play, total
from pegwise.rules.speech import near_miss, say_count


@dataclass(frozen=True, slots=True)
class Count:
    """A hand or crib, counted. `str()` gives the count as players say it."""

    hand: Cards
    starter: Card
    scores: Scores
    notes: tuple[str, ...]  # what was not counted, and why
    throw: Cards  # bracketed in the text, and no part of the count

    @property
    def total(self) -> int:
        return total(self.scores)

    def __str__(self) -> str:
        return say_count(self.scores)


@dataclass(frozen=True, slots=True)
class Play:
    """A card laid, the count that it makes and what it scores without the go."""

    card: Card
    count: int
    scores: Scores

    @property
    def points(self) -> int:
        return total(self.scores)


def score(
    cards: str | Iterable[Card], starter: str | Card | None = None, *, crib: bool = False
) -> Count:
    """Count a hand or a crib. The starter is the last card, unless it is given or marked."""
    turned = parse_card(starter) if isinstance(starter, str) else starter
    throw: Cards = ()
    if isinstance(cards, str):
        read = parse_hand(cards)
        cards, turned, throw = read.cards, _one_starter(read.starter, turned), read.throw
    hand, turned = _set_apart(tuple(cards), turned)
    if throw:
        check_one_pack((*hand, turned, *throw))
    scores = score_hand(hand, turned, crib=crib)
    return Count(hand, turned, scores, _notes(hand, turned, crib), throw)


def parse_count(text: str) -> Hand:
    """Cards for `score` that may still be too few. A fifth is the starter, unless one is marked."""
    read = parse_hand(text)
    if read.throw and len(read.cards) < 4 and not read.starter:
        raise NotationError(
            f"The brackets mark {labels(read.throw)} as the throw, which is no part of a count. "
            "Give the four cards kept and the starter."
        )
    given = len(read.cards) + bool(read.starter)
    if given > 5:
        raise NotationError(f"A count needs five cards, four and the starter, not {given}.")
    return Hand(read.cards[:4], read.cards[4], read.throw) if len(read.cards) == 5 else read


def peg(cards: str | Iterable[Card]) -> tuple[Play, ...]:
    """Score each card of one count in the play, in the order they were laid."""
    if isinstance(cards, str) and re.search(r"(?i)\bgo\b", cards):
        raise NotationError('Give the cards of one count at a time, and leave out "go".')
    laid = parse_cards(cards) if isinstance(cards, str) else tuple(cards)
    if not laid:
        raise NotationError("There are no cards to peg.")
    check_one_pack(laid)
    return tuple(
        Play(card, count_of(laid[:size]), score_play(laid[:size]))
        for size, card in enumerate(laid, 1)
    )


def _one_starter(marked: Card | None, named: Card | None) -> Card | None:
    if named and marked and named != marked:
        raise NotationError(
            f"The cards mark the {marked.name} as the starter, "
            f"but the {named.name} is given as the starter too."
        )
    return named or marked


def _set_apart(cards: Cards, starter: Card | None) -> tuple[Cards, Card]:
    if starter:
        return cards, starter
    if len(cards) == 5:
        return cards[:-1], cards[-1]
    advice = {
        4: ' For the three-card hand of five-card, put "|" before the starter.',
        6: ' To choose a throw from six, use "pegwise discard".',
    }
    raise NotationError(
        f"A count needs five cards, four and the starter, not {len(cards)}"
        + (f" ({labels(cards)})." if cards else ".")
        + advice.get(len(cards), "")
    )


def _notes(hand: Cards, starter: Card, crib: bool) -> tuple[str, ...]:
    suited = [card.suit for card in (*hand, starter)]
    notes = []
    if len(hand) == 3:
        notes.append("Counted as a hand of five-card cribbage, which keeps three.")
    if not any(suited):
        notes.append("No suits were given, so flush and nob were not counted.")
    elif not all(suited):
        notes.append("Flush and nob were not counted for the cards without a suit.")
    if miss := near_miss(hand, starter, crib=crib):
        notes.append(miss)
    return tuple(notes)
