"""From typed text to cards and marks. Every token is used, or is named in a refusal."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from pegwise.rules.cards import RANK_NAMES, RANKS, SUIT_NAMES, Card, codes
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
_A_WORD = f"(?:{'|'.join(_RANK_WORDS)})"
_A_SUIT = f"(?:{'|'.join(_SUITS)})"
_TOKEN = "|".join(
    (
        # Neither "two fives" nor "two 5s" is a two and the five of spades.
        rf"(?P<plural>{_A_WORD}e?s\b|(?:two|three|four)\s+(?:10|[2-9atjqk])'?s\b)",
        r"(?P<starter>(?<![a-z])(?:starter|cut|turn(?:ed)?(?:[ -]?up)?|up ?card|with)(?![a-z])"
        r"(?:\s*[:=]|\s+(?:is|was|of)\b)?)",
        rf"(?P<gap>[\s_\-‐-―−]+|of(?=[\s_-]*{_A_SUIT}))",
        r"""(?P<stop>[,;:./+&、"'‘’“”]|\b(?:and|then|hand)\b)""",
        r"(?P<article>\b(?:the|an)\b)",
        r"(?P<mark>[|()\[\]{}<>])",
        f"(?P<part>{'|'.join(sorted(_RANKS | _SUITS, key=len, reverse=True))}"
        r"|(?<![0-9])1(?![0-9])|[x?])",
    )
)


@dataclass(slots=True)
class _Token:
    kind: str  # "rank", "suit", or one of the groups of _TOKEN
    text: str  # in lower case
    start: int
    suit: "_Token | None" = None  # a rank's

    @property
    def end(self) -> int:
        return self.start + len(self.text)


@dataclass(frozen=True, slots=True)
class Spelt:
    """A card, or else a mark: a bar, a bracket, or a word that names the starter."""

    card: Card | None
    mark: str = ""
    joint: str = ""  # what stands between this card and the one before, without its spaces


def spell_out(text: str, wild: Mapping[str, Card], *, suits_matter: bool = True) -> list[Spelt]:
    """`wild` gives the cards that "x" and "?" stand for, where they are allowed."""
    check_length(text)
    typed = "".join(map(_unadorned, text))
    text = typed.lower()
    tokens = list(_tokens(text))
    _find_articles(tokens, typed)
    _give_suits(tokens)
    ranks = [token for token in tokens if token.kind == "rank"]
    spelt, last = [], 0
    for token in tokens:
        if token.kind == "rank":
            span = (token, token.suit or token)
            joint = text[last : min(part.start for part in span)]
            spelt.append(Spelt(_card(token, text, wild), joint=joint.strip() or joint[:1]))
            last = max(part.end for part in span)
        elif token.kind in ("mark", "starter"):
            spelt.append(Spelt(None, token.text))
    if suits_matter:
        _check_each_suit_has_one_rank(ranks, text)
    return spelt


def check_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise NotationError(f"That is too long to be cards: the limit is {MAX_TEXT:,} characters.")


def _unadorned(character: str) -> str:
    """Without emoji selectors or invisible marks; 🂡 becomes its name."""
    if character.isascii():
        return character
    if unicodedata.category(character) == "Cf" or character in "\ufe0e\ufe0f\u20e3":
        return ""
    if (name := unicodedata.name(character, "")).startswith("PLAYING CARD "):
        return f",{name.removeprefix('PLAYING CARD ').lower()},"
    return unicodedata.normalize("NFKC", character)


def _tokens(text: str) -> Iterator[_Token]:
    pattern = re.compile(_TOKEN)  # here, so that plain codes never wait for it
    place = 0
    while place < len(text):
        found = pattern.match(text, place)
        if not found:
            raise _unreadable(text, place)
        kind = str(found.lastgroup)
        if kind == "plural":
            raise NotationError(
                f"Cannot read {quoted(found[0].upper())} as cards: name each card by itself."
            )
        if kind == "part":
            kind = "suit" if found[0] in _SUITS else "rank"
        yield _Token(kind, found[0], place)
        place = found.end()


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


def _find_articles(tokens: list[_Token], text: str) -> None:
    """The "a" of "with a 9" and of "a five, a ten" is no ace."""
    words = [token for token in tokens if token.kind != "gap"]
    doubtful = []
    for before, a, card in zip([None, *words], words, words[1:], strict=False):
        if a.text != "a" or card.kind != "rank" or not text[a.end : card.start].isspace():
            continue
        small = text[a.start : a.end] == "a"
        if before and before.kind == "starter" and before is not words[0]:
            a.kind = "article"  # but "cut A 2 3 4 5" starts with an ace
        elif before and before.text in ("and", "then") and small:
            a.kind = "article"
        elif card.text in _RANK_WORDS:
            a.kind = "article"
            doubtful.append(card)
    # They are surely articles if every card has one, unless that is a lone capital.
    kinds = [token.kind for token in words]
    if doubtful and kinds.count("article") < max(kinds.count("rank"), 1 + ("A " in text)):
        name = doubtful[0].text
        raise NotationError(
            f'"a {name}" may be one card, or an ace and another. Write "{name}" or "ace {name}".'
        )


def _give_suits(tokens: list[_Token]) -> None:
    """Give each suit to a rank that it touches, or failing that to one across a gap."""

    def rank_at(place: int) -> bool:
        return 0 <= place < len(tokens) and tokens[place].kind == "rank" and not tokens[place].suit

    def across(place: int, step: int) -> int:
        place += step
        while 0 <= place < len(tokens) and tokens[place].kind == "gap":
            place += step
        return place

    for place, token in enumerate(tokens):
        if token.kind != "suit":
            continue
        nearest = (place - 1, place + 1, across(place, -1), across(place, 1))
        near = next(filter(rank_at, nearest), None)
        if near is None:
            name = SUIT_NAMES[_SUITS[token.text]]
            raise NotationError(f"A suit ({name}) has no rank beside it.")
        tokens[near].suit = token
        if near == place + 1:  # "♥2468", as bridge players write a suit
            last = near
            while rank_at(last + 1):
                last += 1
            holding = tokens[near : last + 1]
            if len({rank.text for rank in holding}) == len(holding):
                for rank in holding:
                    rank.suit = token


def _card(token: _Token, text: str, wild: Mapping[str, Card]) -> Card:
    suit = _SUITS[token.suit.text] if token.suit else ""
    if token.text in _RANKS:
        return Card(_RANKS[token.text], suit)
    if token.text == "1" and suit:
        return Card(1, suit)
    if token.text in wild and not suit:
        return wild[token.text]
    raise _unreadable(text, token.start)


def _check_each_suit_has_one_rank(ranks: list[_Token], text: str) -> None:
    """In "2 4 6 8 of hearts" and "2468H" the suit may be meant for all four."""
    for place, rank in enumerate(ranks):
        if not (suit := rank.suit):
            continue
        leads = suit.start < rank.start
        bare = []
        for other in ranks[place + 1 :] if leads else ranks[:place][::-1]:
            if other.suit or other.text not in _RANKS:
                break
            bare.append(other)
        numbers = [_RANKS.get(token.text, 1) for token in (rank, *bare)]
        if not bare or len(set(numbers)) < len(numbers):
            continue
        if suit.start == rank.end:  # "2 4 6 JH 5H" gives suits only where they matter
            joint = text[bare[0].end : rank.start]
            following = text[suit.end : ranks[place + 1].start] if ranks[place + 1 :] else None
            if joint == following or any(map(str.isspace, joint)) or set(joint) & set("|([)]"):
                continue
        ordered = numbers if leads else numbers[::-1]
        example = " ".join(codes(Card(number, _SUITS[suit.text]) for number in ordered))
        span = (suit, rank, *bare)
        words = text[min(token.start for token in span) : max(token.end for token in span)]
        raise NotationError(
            f"In {quoted(words.upper())} the suit may be meant for one card or for all. "
            f'Put it right after each rank that has it, as in "{example}".'
        )
