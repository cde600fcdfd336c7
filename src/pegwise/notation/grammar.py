"""The grammar of typed cards. Every token is used, or is named in a refusal.

Text is cut into tokens, each kind of which has a letter. A phrase is a pattern of those letters.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from pegwise.rules.cards import BY_CODE, RANK_NAMES, RANKS, SUIT_NAMES, Card, Cards, codes
from pegwise.rules.errors import NotationError, quoted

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
_WORD, _SUIT = (f"(?:{'|'.join(words)})" for words in (_RANK_WORDS, _SUITS))
_CLOSERS = {"(": ")", "[": "]", "{": "}", "<": ">"}

FIGURES = (  # "(15-2)", "(24 for 3)", "[+2]", "(15)", "+2"
    r"[(\[{<] ?(?:([0-9]{1,2}) ?(?:[-‐-―−/,:]|for) ?|(\+|for ))?([0-9]{1,2})[ ,]*(?:go)? ?[)\]}>]"
    r"|(?<!\S)\+([0-9]{1,2})\b"
)
# The first that matches is taken. F and G are looked for only in a play.
_TOKENS = {
    "F": FIGURES,
    "G": r"\( ?go ?\)|\bgo\b",
    "P": rf"{_WORD}e?s\b|(?:two|three|four) (?:10|[2-9atjqk])'?s\b",  # a plural, such as "two 5s"
    "S": r"(?<![a-z])(?:starter|cut|turn(?:ed)?(?:[ -]?up)?|up ?card|with)(?![a-z])"
    r"(?: ?[:=]| (?:is|was|of)\b)?",  # words that name the starter
    " ": rf"[ _\-‐-―−]+|of(?=[ _-]*{_SUIT})",
    "&": r"\b(?:and|then)\b",
    ",": r"""[,;:./+&、"'‘’“”]|\bhand\b""",
    "t": r"\b(?:the|an)\b",  # an article
    "a": r"(?-i:a)(?= )",  # an ace, or an article
    "A": r"a(?= )",
    "(": r"[(\[{<]",
    ")": r"[)\]}>]",
    "|": r"\|",
    "w": _WORD,  # a rank in words
    "r": r"10|[02-9atjqkx?]|(?<![0-9])1(?![0-9])",  # a rank
    "s": _SUIT,
}
_ARTICLE = r"(?:(?<=.S)|(?<=.S ))[aA](?= [rwaA])|(?<=& )a(?= [rwaA])"  # but not "cut A 2 3 4 5"
_PERHAPS_ARTICLE = r"[aA](?= w)"
_CARD = r"rs|sr+|r +s(?!r)|s +r|r"  # "5H", "♥2468", "five of hearts", "H 5", "5"


class Item(NamedTuple):
    """A card, whose letter is "c", or a token that stands between cards: one of FGS()|."""

    letter: str
    text: str = ""
    card: Card | None = None
    joint: str = ""  # what stands between this card and the one before
    phrase: str = ""  # the letters of its tokens


def read_items(text: str, wild: Mapping[str, Card], also: str = "") -> list[Item]:
    """`wild` gives the cards that "x" and "?" stand for, and `also` the letters F and G."""
    if len(text) > MAX_TEXT:
        raise NotationError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")
    text = " ".join("".join(map(_unadorned, text)).split())
    tokens = list(_tokens(text, also))
    letters = _without_articles("".join(letter for letter, _ in tokens), tokens)
    items, last = [], 0
    for phrase in re.finditer(rf"{_CARD}|[FGS()|s]", letters):
        found = [token for _, token in tokens[phrase.start() : phrase.end()]]
        ranks = [token for token, letter in zip(found, phrase[0], strict=True) if letter == "r"]
        suit = _SUITS[found[phrase[0].index("s")][0].lower()] if "s" in phrase[0] else ""
        if suit and not ranks:
            raise NotationError(f"A suit ({SUIT_NAMES[suit]}) has no rank beside it.")
        if not ranks:
            items.append(Item(phrase[0], found[0][0].lower()))
        for rank in ranks:
            joint = text[last : found[0].start()]
            items.append(Item("c", rank[0], _card(rank, suit, wild), joint, phrase[0]))
            last = found[-1].end()
    _check_brackets(items)
    if not also:  # suits mean nothing in the play
        _check_each_suit_has_one_rank([item for item in items if item.card])
    return items


def plain_codes(text: str) -> Cards:
    """The cards, if they are written as programs write them: "5H TC". Otherwise none."""
    words = text.upper().split() if len(text) <= MAX_TEXT else []
    return tuple([BY_CODE[word] for word in words]) if BY_CODE.keys() >= set(words) else ()


def cards_of(items: list[Item]) -> Cards:
    """The cards among items in which no starter may be named."""
    if word := next((item.text for item in items if item.letter == "S"), None):
        raise NotationError(f"{quoted(word)} names a starter, and none is wanted here.")
    return tuple(item.card for item in items if item.card)


def _unadorned(character: str) -> str:
    """Without emoji selectors or invisible marks; 🂡 becomes its name."""
    if character.isascii():
        return character
    if unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    if (name := unicodedata.name(character, "")).startswith("PLAYING CARD "):
        return f",{name.removeprefix('PLAYING CARD ').lower()},"
    return unicodedata.normalize("NFKC", character)


@cache
def _pattern(also: str) -> re.Pattern[str]:
    wanted = {letter: _TOKENS[letter] for letter in _TOKENS if letter in also or letter not in "FG"}
    return re.compile("|".join(f"(?P<_{ord(at)}>{it})" for at, it in wanted.items()), re.I | re.A)


def _tokens(text: str, also: str) -> Iterator[tuple[str, re.Match[str]]]:
    place = 0
    while place < len(text):
        if not (found := _pattern(also).match(text, place)):
            raise _unreadable(text.lower(), place)
        letter, place = chr(int(str(found.lastgroup)[1:])), found.end()
        if letter == "P":
            raise NotationError(
                f"Cannot read {quoted(found[0].upper())} as cards: name each card by itself."
            )
        yield letter, found


def _unreadable(text: str, place: int) -> NotationError:
    before, after = re.split(r"[\s,]", text[:place]), re.split(r"[\s,]", text[place:])
    cause = (
        f"{quoted(text[place].upper())} is neither a rank (A, 2 to 10, J, Q, K) "
        "nor a suit (C, D, H, S)"
    )
    if text[place] == "1":
        cause = "there is no rank 1, 11, 12 or 13; write A, J, Q or K"
    elif text[place] == "x" and not before[-1]:
        cause = "which ten-card it is can matter here, so write 10, J, Q or K"
    return NotationError(
        f"Cannot read {quoted((before[-1] + after[0]).upper())} as cards: {cause}."
    )


def _without_articles(letters: str, tokens: list[tuple[str, re.Match[str]]]) -> str:
    """The "a" of "with a 9" and of "a five, a ten" is no ace. Every rank is then an "r"."""
    letters = re.sub(_ARTICLE, "t", letters)
    doubtful, least = re.search(_PERHAPS_ARTICLE, letters), 2 if "A" in letters else 1
    letters = re.sub("[waA]", "r", re.sub(_PERHAPS_ARTICLE, "t", letters))
    # They are surely articles if every card has one, unless that is a lone capital.
    if doubtful and letters.count("t") < max(letters.count("r"), least):
        name = tokens[doubtful.end() + 1][1][0].lower()
        raise NotationError(
            f'"a {name}" may be one card, or an ace and another. Write "{name}" or "ace {name}".'
        )
    return letters


def _card(token: re.Match[str], suit: str, wild: Mapping[str, Card]) -> Card:
    rank = token[0].lower()
    if rank in _RANKS or (rank == "1" and suit):
        return Card(_RANKS.get(rank, 1), suit)
    if rank in wild and not suit:
        return wild[rank]
    raise _unreadable(token.string.lower(), token.start())


def _check_brackets(items: list[Item]) -> None:
    opened = ""
    for mark in (item.text for item in items if item.letter in "()|"):
        if mark != _CLOSERS.get(opened) and (opened or mark in _CLOSERS.values()):
            raise NotationError(f'The "{mark}" is out of place: brackets come in plain pairs.')
        opened = mark if mark in _CLOSERS else ""
    if opened:
        raise NotationError(f'The "{opened}" is never closed.')


def _check_each_suit_has_one_rank(cards: list[Item]) -> None:
    """In "2 4 6 8 of hearts" and "2468H" the suit may be meant for all four."""
    for place, item in enumerate(cards):
        step = 1 if item.phrase[0] == "s" else -1
        beside = takewhile(
            lambda it: it.phrase == "r" and it.text not in "x?", cards[place::step][1:]
        )
        ranks = [it.card.rank for it in (item, *beside) if it.card][::step]
        if not (item.card and item.card.suit and 1 < len(ranks) == len(set(ranks))):
            continue
        following = cards[place + 1].joint if cards[place + 1 :] else None
        if item.phrase == "rs" and (item.joint == following or set(item.joint) & set(" |([)]")):
            continue  # "2 4 6 JH 5H" gives suits only where they matter
        example = " ".join(codes(Card(rank, item.card.suit) for rank in ranks))
        raise NotationError(
            f"The {SUIT_NAMES[item.card.suit]} may be meant for one card or for all {len(ranks)}. "
            f'Put the suit right after each rank that has it, as in "{example}".'
        )
