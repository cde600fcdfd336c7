"""Cards as people type them: "5H", "♥5", "five of hearts", "2-3-3-5-9-Q"."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from pegwise.rules.cards import (
    BY_CODE,
    RANK_NAMES,
    RANKS,
    SUIT_NAMES,
    Card,
    Cards,
    check_one_pack,
)
from pegwise.rules.errors import NotationError

MAX_TEXT = 2000  # characters; the whole pack in words is under 1,000

_RANK_WORDS = {name: rank for rank, name in enumerate(RANK_NAMES, 1)}
_RANK_WORDS |= {"deuce": 2, "trey": 3, "knave": 11}
_RANKS = {letter.lower(): rank for rank, letter in enumerate(RANKS, 1)}
_RANKS |= {"10": 10, "0": 10, **_RANK_WORDS}
_SYMBOLS = {"C": "♣♧", "D": "♦♢◆◇", "H": "♥♡❤", "S": "♠♤"}
_SUITS = {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (name, name[:-1], suit.lower(), *_SYMBOLS[suit])
}
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}
_TOKEN = re.compile(
    "|".join(
        (
            # "Two fives" must not be read as a two and the five of spades.
            rf"(?P<plural>(?:{'|'.join(_RANK_WORDS)})e?s\b)",
            r"(?P<gap>[\s_\-‐-―−]+|of)",
            r"""(?P<stop>[,;./+&、"'‘’“”]|\band\b|\bthe\b)""",
            r"(?P<mark>[|()\[\]{}<>])",
            f"(?P<part>{'|'.join(sorted(_RANKS | _SUITS, key=len, reverse=True))})",
        )
    )
)


@dataclass(frozen=True, slots=True)
class Hand:
    """Cards with whatever the typist set apart from them."""

    cards: Cards
    starter: Card | None = None
    throw: Cards = ()


def parse_cards(text: str) -> Cards:
    """Every card in the text, in order. A rank alone gives a card whose suit is ""."""
    cards = _codes(text) or tuple(card for _, group in _groups(text) for card in group)
    check_one_pack(cards)
    return cards


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise NotationError(f"Expected one card, but {quoted(text)} holds {len(cards) or 'none'}.")
    return cards[0]


def parse_hand(text: str) -> Hand:
    """A "|" or one bracketed card names the starter; two bracketed cards are a throw."""
    if cards := _codes(text):
        check_one_pack(cards)
        return Hand(cards)
    sides, bracketed = parse_layout(text)
    starters = [group[0] for group in bracketed if len(group) == 1]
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
    return Hand(cards, starters[0] if starters else None, throws[0] if throws else ())


def parse_layout(text: str) -> tuple[list[Cards], list[Cards]]:
    """The loose cards on each side of any "|", and the cards in each pair of brackets.

    Brackets round three or more, as in a pasted list, set nothing apart.
    """
    sides: list[Cards] = [()]
    bracketed: list[Cards] = []
    groups = list(_groups(text))
    check_one_pack(card for _, cards in groups for card in cards)
    for mark, cards in groups:
        if mark == "|":
            sides.append(())
        if mark in _CLOSERS and 0 < len(cards) <= 2:
            bracketed.append(cards)
        else:
            sides[-1] += cards
    return sides, bracketed


def quoted(text: str, longest: int = 30) -> str:
    """Someone's text, short and free of control characters, for an error message."""
    text = " ".join(text.split())
    shown = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:longest])
    return f'"{shown}{"…" * (len(text) > longest)}"'


def _codes(text: str) -> Cards:
    try:
        return tuple([BY_CODE[word] for word in text.upper().split()])
    except KeyError:
        return ()


def _groups(text: str) -> Iterator[tuple[str, Cards]]:
    """The cards between brackets and bars, each with the mark that comes before them."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")
    mark = ""
    tokens: list[str] = []
    for kind, token in _tokens("".join(map(_folded, text))):
        if kind != "mark":
            tokens.append({"gap": " ", "stop": ","}.get(kind, token))
            continue
        if token != _CLOSERS.get(mark) and (mark in _CLOSERS or token in _CLOSERS.values()):
            raise NotationError(f'The "{token}" is out of place: brackets come in plain pairs.')
        yield mark, _pair_up(tokens)
        mark, tokens = token, []
    if mark in _CLOSERS:
        raise NotationError(f'The "{mark}" is never closed.')
    yield mark, _pair_up(tokens)


def _folded(character: str) -> str:
    """Lower case, without emoji selectors or invisible marks; 🂡 becomes its name."""
    if character.isascii():
        return character.lower()
    if unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    if (name := unicodedata.name(character, "")).startswith("PLAYING CARD "):
        return f",{name.removeprefix('PLAYING CARD ').lower()},"
    return unicodedata.normalize("NFKC", character).lower()


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    place = 0
    while place < len(text):
        found = _TOKEN.match(text, place)
        if not found or found.lastgroup == "plural":
            before, after = re.split(r"[\s,]", text[:place]), re.split(r"[\s,]", text[place:])
            word = quoted((before[-1] + after[0]).upper())
            if found:
                cause = "name each card by itself"
            elif text[place] == "1":
                cause = "there is no rank 1, 11, 12 or 13; write A, J, Q or K"
            else:
                cause = (
                    f"{quoted(text[place].upper())} is neither a rank (A, 2 to 10, J, Q, K) "
                    "nor a suit (C, D, H, S)"
                )
            raise NotationError(f"Cannot read {word} as cards: {cause}.")
        yield str(found.lastgroup), found[0]
        place = found.end()


def _pair_up(tokens: list[str]) -> Cards:
    """Give each suit to a rank that it touches, or failing that to one across a gap."""
    suits: dict[int, str] = {}

    def neighbour(place: int, step: int) -> int:
        place += step
        while 0 <= place < len(tokens) and tokens[place] == " ":
            place += step
        return place

    for place, token in enumerate(tokens):
        if token not in _SUITS:
            continue
        for near in (place - 1, place + 1, neighbour(place, -1), neighbour(place, 1)):
            if 0 <= near < len(tokens) and tokens[near] in _RANKS and near not in suits:
                suits[near] = _SUITS[token]
                break
        else:
            raise NotationError(f"A suit ({SUIT_NAMES[_SUITS[token]]}) has no rank beside it.")
    return tuple(
        Card(_RANKS[token], suits.get(place, ""))
        for place, token in enumerate(tokens)
        if token in _RANKS
    )
