"""What a line of a record may be: one of these keys with its value, or a title."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pegwise.rules.cards import RANK_NAMES


class Key(NamedTuple):
    looks_like: str  # its value, roughly: enough to tell a mistyped line from a title
    aliases: tuple[str, ...] = ()


_SCORES = r"\*?\d{1,3}\*?(?:\W+\d{1,3}\*?){1,3}"
_GAME = r"(?:[3-6]|three|four|five|six) ?(?:card|hand|player)\w*(?: crib\w*)?"
_CARDS = r"\W*\w{1,2}(?:\W+\w{1,2})*\W*"

HEADER_KEYS = {
    "format": Key(r"p\w+ ?\d+"),
    "players": Key(r".*(?:,| and | vs?\.? | & ).*"),
    "date": Key(r".*\d.*"),
    "rules": Key(_GAME),
    "target": Key(r"\d+"),
    "counting": Key(r"auto\w*|self|muggins"),
    "match": Key(r"(?:to |best of )?\d{1,2},?(?: \w+)?"),
    "standing": Key(_SCORES),
    "start": Key(_SCORES),
    "score": Key(_SCORES, ("scores", "final score", "result")),
    "origin": Key(r"\w+"),
    "ended": Key(r"(?:resign|abandon).*"),
}
DEAL_KEYS = {
    "dealer": Key(r"\S+(?: \S+){0,7}"),
    "hand": Key(_CARDS),  # and whose
    "crib card": Key(_CARDS),
    "starter": Key(
        _CARDS, ("cut", "cut card", "starter card", "turn up", "turnup", "up card", "upcard")
    ),
    "play": Key(_CARDS, ("pegging", "plays", "played")),
    "crib": Key(_CARDS),
    "claim": Key(r".*\d"),  # and which
    "score": HEADER_KEYS["score"],
    "next": Key(r"(?:hand|crib|claim).*"),
}
KEYS = HEADER_KEYS | DEAL_KEYS

GAME_HEADING = r"\W*game ?#?\d"
DEAL_HEADING = r"\W*(?:deal|hand|round|game) ?#?\d+\W*$"

_ALIASES = {alias: name for name, key in KEYS.items() for alias in key.aliases}
_WHOSE_HAND = r"hand ?(?:of |for )?#?(.+)|(.+?)(?:['’]s?)? (?:hand|cards)"
_HEADING = r"(?:title|cribbage|game|round|table)(?: #?\d+)?"
_DATE = r"(?=.*\d{4})\d+[ /.]\d+[ /.]\d+(?: [\d.]+)?"
_CARD = (
    r"(?<!\w)(?:(?:10|[2-9])[cdhsCDHS]|[ATJQK][CDHS])(?!\w)|[♣♦♥♠]\ufe0f?[\dATJQK]\b|[\dATJQK][♣♦♥♠]"
    rf"|(?i:\b(?:\d+|{'|'.join(RANK_NAMES)}) of [cdhs])"
)
_CARD_WORD = rf"\b(?:{'|'.join(RANK_NAMES)}|and|then|for|[2-9atjqkx]+)\b"


@lru_cache(maxsize=256)
def key_of(written: str) -> str:
    """The key as Pegwise spells it: "Cut" is "starter", and "Ann's hand" is "hand ann"."""
    key = folded(written).removeprefix("the ")
    if not key.startswith("claim ") and (hand := re.fullmatch(_WHOSE_HAND, key)):
        return f"hand {(hand[1] or hand[2]).strip()}"
    return _ALIASES.get(key, key)


def is_key(key: str) -> bool:
    return key.startswith(("hand ", "claim ")) or (key in KEYS and key not in ("hand", "claim"))


def folded(words: str) -> str:
    """Words with letter case, spacing and hyphens made not to matter."""
    lower = unicodedata.normalize("NFKC", words).casefold()
    return " ".join(re.sub(r"[_\-‐-―−]", " ", lower).split())


def is_title(text: str) -> bool:
    """Only words that could not be meant as a fact of the game."""
    words = folded(re.sub(r"(?<=\d):(?=\d\d)", ".", text))
    key, colon, _ = words.partition(":")
    if re.search(_CARD, text) or re.fullmatch(rf"muggins|.*: ?(?:{_GAME}|muggins)", words):
        return False
    if re.fullmatch(_HEADING, key.strip()) or re.fullmatch(_DATE, words):
        return True
    if colon and (len(key.split()) < 2 or re.fullmatch(f".*: ?{_SCORES}", words)):
        return False  # a key that Pegwise does not know
    has_words = re.search(r"[a-z]{3}|[^\W\da-z]", re.sub(_CARD_WORD, "", words))
    return bool(has_words) and not _looks_like_a_line(words)


def _looks_like_a_line(words: str) -> bool:
    """Whether one of its first words is a key, or nearly, with such a value after it."""
    from difflib import get_close_matches

    for word in list(re.finditer(r"[^\W\d]+", words))[:3]:
        rest = words[word.end() :]
        for near in get_close_matches(word[0], [*KEYS, *_ALIASES], len(KEYS), 0.74):
            value = KEYS[key_of(near)].looks_like
            telling = not word.start() or ":" in rest or value in (_SCORES, _GAME)
            if telling and re.fullmatch(value, rest.rpartition(":")[2].strip(" .;,=")):
                return True
    return False
