"""Cards as people type them: "5H", "♥5", "five of hearts", "2-3-3-5-9-Q", "5 5 5 J cut 5"."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from pegwise.notation.grammar import Item, cards_of, plain_codes, read_items
from pegwise.rules.cards import Card, Cards, check_one_pack, held_as, labels, without
from pegwise.rules.errors import NotationError, quoted

# Phrases of a hand, in the letters of the grammar. Brackets round three or more, as in a pasted
# list, set nothing apart but a lone card outside them.
_THROW = r"(?<=\()cc(?=\))"
_BRACKETED = r"(?<=\()cc?(?=\))"
_STARTER = r"(?<=\()c(?=\))|^c(?=\(cccc\)$)|(?<=^\(cccc\))c$"
_BESIDE_BAR = r"(?<=\|)c$|^c(?=\|cc)"
_TWO_OF = r"(?<!\S)2\s+(?:10|[2-9ATJQKatjqk])s\b"


@dataclass(frozen=True, slots=True)
class Hand:
    """Cards with whatever the typist set apart from them."""

    cards: Cards
    starter: Card | None = None
    throw: Cards = ()
    # What parts the first card from the rest, if they are joined otherwise: "5S + 5H 5C 5D JS".
    after_first: str | None = field(default=None, compare=False)


def parse_cards(text: str) -> Cards:
    """Every card in the text, in order. A rank alone gives a card whose suit is ""."""
    cards = plain_codes(text) or cards_of(read_items(text, {}))
    check_one_pack(cards)
    return cards


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError(f"Expected one card, but {quoted(text)} holds {len(cards) or 'none'}.")
    return cards[0]


def parse_hand(text: str, dealt: int = 6) -> Hand:
    """A "|", "cut" or one bracketed card names the starter; two bracketed cards are a throw."""
    if cards := plain_codes(text):
        check_one_pack(cards)
        return Hand(cards)
    items = read_items(text, {})
    twos = re.findall(_TWO_OF, text)
    if twos and len(twos) == sum("s" in item.phrase for item in items):
        raise NotationError(
            f"{quoted(twos[0])} may be a pair, or a two and a spade. "
            'Write each card of a pair, or a capital "S" for spades.'
        )
    first, *joints = [it.joint.strip() or it.joint[:1] for it in items if it.card][1:] or [""]
    starters, throw = _take_named(items) + _take(items, _STARTER), _take(items, _THROW)
    items = [item for item in items if item.letter in "c|"]
    if not re.fullmatch(r"c*|\|c*|c*\|" if starters else "c*", _letters(items)):
        if not re.fullmatch(r"c*\|c|c\|c+", _letters(items)):
            raise NotationError('A "|" stands between the hand and one card, the starter.')
        starters += _take(items, _BESIDE_BAR)
    if len(starters) > 1:
        raise NotationError("More than one card is marked as the starter.")
    if len(throw) > 2:
        raise NotationError("Two bracketed cards are the throw, and a hand has only one throw.")
    cards, throw = _kept_and_thrown(cards_of(items), throw, dealt)
    check_one_pack(cards + starters + throw)
    apart = len(set(joints)) == 1 and first not in (joints[0], "")
    return Hand(cards, starters[0] if starters else None, throw, first if apart else None)


def parse_dealt(text: str, dealt: int, wild: Mapping[str, Card]) -> tuple[Cards, Cards]:
    """The cards kept, and those in brackets."""
    loose, _, rest = text.partition("(")
    cards, throw = plain_codes(loose), plain_codes(rest[:-1]) if rest.endswith(")") else ()
    if not (cards and throw):
        items = read_items(text, wild)
        throw = _take(items, _BRACKETED)
        cards = cards_of(items)
    return _kept_and_thrown(cards, throw, dealt)


def _kept_and_thrown(cards: Cards, throw: Cards, dealt: int) -> tuple[Cards, Cards]:
    """Some write all the cards dealt, and then the throw again: "4 4 9 J Q Q (9 Q)"."""
    kept, thrown = cards, []
    for card in throw if len(cards) == dealt else ():
        if not (alike := held_as(card, kept)):
            raise NotationError(f"The {card.name} is thrown, but is not among those {dealt}.")
        if len(set(alike)) > 1:
            raise NotationError(f"The {card.name} that is thrown needs its suit: {labels(alike)}.")
        kept = without(kept, alike[:1])
        thrown.append(card if card.suit else alike[0])
    return kept, tuple(thrown) or throw


def _letters(items: list[Item]) -> str:
    return "".join(item.letter for item in items)


def _take(items: list[Item], phrase: str) -> Cards:
    """Take out the cards of every such phrase."""
    taken: Cards = ()
    for found in reversed(list(re.finditer(phrase, _letters(items)))):
        taken = cards_of(items[found.start() : found.end()]) + taken
        del items[found.start() : found.end()]
    return taken


def _take_named(items: list[Item]) -> Cards:
    """Take out the words that name a starter, and the card that they name."""
    cards = [at for at, item in enumerate(items) if item.card]
    words = [at for at, item in enumerate(items) if item.letter == "S"]
    named = set()
    for word in words:
        before, after = [at for at in cards if at < word], [at for at in cards if at > word]
        if len(after) == 1 or (after and not before):
            named.add(after[0])
        elif len(before) == 1 or (before and not after):
            named.add(before[-1])
        else:
            raise NotationError(
                f"Cannot tell which card {quoted(items[word].text)} is meant for. "
                'Put it before the starter, after the hand: "5 5 5 J cut 5".'
            )
    taken = cards_of([items[at] for at in named])
    items[:] = [item for at, item in enumerate(items) if at not in named and at not in words]
    return taken
