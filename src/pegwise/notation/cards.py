"""Cards as people type them: "5H", "♥5", "five of hearts", "2-3-3-5-9-Q", "5 5 5 J cut 5"."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from pegwise.notation.spelling import MAX_TEXT, Spelt, spell_out
from pegwise.rules.cards import BY_CODE, Card, Cards, check_one_pack
from pegwise.rules.errors import NotationError, quoted

_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_MARKS = {"|", *_CLOSERS, *_CLOSERS.values()}
_TWO_OF = re.compile(r"(?<!\S)2\s+(?:10|[2-9ATJQKatjqk])s\b")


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
    cards = plain_codes(text) or cards_in(spell_out(text, {}))
    check_one_pack(cards)
    return cards


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError(f"Expected one card, but {quoted(text)} holds {len(cards) or 'none'}.")
    return cards[0]


def parse_hand(text: str) -> Hand:
    """A "|", "cut" or one bracketed card names the starter; two bracketed cards are a throw."""
    if cards := plain_codes(text):
        check_one_pack(cards)
        return Hand(cards)
    spelt = spell_out(text, {})
    every = [item.card for item in spelt if item.card]
    check_one_pack(every)
    twos = _TWO_OF.findall(text)
    if twos and len(twos) == sum(bool(card.suit) for card in every):
        raise NotationError(
            f"{quoted(twos[0])} may be a pair, or a two and a spade. "
            'Write each card of a pair, or a capital "S" for spades.'
        )
    joints = [item.joint for item in spelt[1:]]
    spelt, starters = _take_named_starter(spelt)
    sides, bracketed = _layout(spelt)
    starters += [group[0] for group in bracketed if len(group) == 1]
    throws = [group for group in bracketed if len(group) == 2]
    if len(throws) > 1:
        raise NotationError("Two bracketed cards are the throw, and a hand has only one throw.")
    cards = sides[0]
    if len(sides) > 1:
        lone, cards = sorted((sides[1], sides[0]), key=len)
        # "| (5H)" names the starter twice over, but means only one thing.
        if len(sides) > 2 or len(lone) > 1 or not (lone or starters):
            raise NotationError('A "|" stands between the hand and one card, the starter.')
        starters += lone
    if len(starters) > 1:
        raise NotationError("More than one card is marked as the starter.")
    apart = len(set(joints[1:])) == 1 and joints[0] not in (joints[1], "")
    return Hand(
        cards,
        starters[0] if starters else None,
        throws[0] if throws else (),
        joints[0] if apart else None,
    )


def parse_dealt(text: str, dealt: int, wild: Mapping[str, Card]) -> tuple[Cards, Cards]:
    """The loose cards, and those in brackets."""
    loose, _, rest = text.partition("(")
    if not (
        rest.endswith(")") and (kept := plain_codes(loose)) and (throw := plain_codes(rest[:-1]))
    ):
        sides, bracketed = _layout(spell_out(text, wild))
        kept, throw = sum(sides, ()), sum(bracketed, ())
    return kept, throw


def plain_codes(text: str) -> Cards:
    """The cards, if they are written as programs write them: "5H TC". Otherwise none."""
    if len(text) > MAX_TEXT:
        return ()
    try:
        return tuple([BY_CODE[word] for word in text.upper().split()])
    except KeyError:
        return ()


def cards_in(spelt: list[Spelt]) -> Cards:
    return tuple(card for _, group in _groups(spelt) for card in group)


def _take_named_starter(spelt: list[Spelt]) -> tuple[list[Spelt], list[Card]]:
    """Take out the words that name a starter, and the card that they name."""
    words = [at for at, item in enumerate(spelt) if not item.card and item.mark not in _MARKS]
    cards = [at for at, item in enumerate(spelt) if item.card]
    named = set()
    for word in words:
        before, after = [at for at in cards if at < word], [at for at in cards if at > word]
        if len(after) == 1 or (after and not before):
            named.add(after[0])
        elif len(before) == 1 or (before and not after):
            named.add(before[-1])
        else:
            raise NotationError(
                f"Cannot tell which card {quoted(spelt[word].mark)} is meant for. "
                'Put it before the starter, after the hand: "5 5 5 J cut 5".'
            )
    left = [item for at, item in enumerate(spelt) if at not in named and at not in words]
    return left, [card for at in named if (card := spelt[at].card)]


def _layout(spelt: list[Spelt]) -> tuple[list[Cards], list[Cards]]:
    """The loose cards on each side of any "|", and the cards in each pair of brackets.

    Brackets round three or more, as in a pasted list, set nothing apart.
    """
    sides: list[Cards] = [()]
    bracketed: list[Cards] = []
    for mark, cards in _groups(spelt):
        if mark == "|":
            sides.append(())
        if mark in _CLOSERS and 0 < len(cards) <= 2:
            bracketed.append(cards)
        else:
            sides[-1] += cards
    return sides, bracketed


def _groups(spelt: list[Spelt]) -> Iterator[tuple[str, Cards]]:
    """The cards between brackets and bars, each with the mark that comes before them."""
    mark = ""
    cards: Cards = ()
    for item in spelt:
        if item.card:
            cards += (item.card,)
            continue
        if item.mark not in _MARKS:
            raise NotationError(f"{quoted(item.mark)} names a starter, and none is wanted here.")
        if item.mark != _CLOSERS.get(mark) and (mark in _CLOSERS or item.mark in _CLOSERS.values()):
            raise NotationError(f'The "{item.mark}" is out of place: brackets come in plain pairs.')
        yield mark, cards
        mark, cards = item.mark, ()
    if mark in _CLOSERS:
        raise NotationError(f'The "{mark}" is never closed.')
    yield mark, cards
