"""Telling a title, which is passed over, from a mistyped line, which must be refused."""

import re

from pegwise.records.keys import folded, key_of
from pegwise.rules.cards import RANK_NAMES

_SCORES = r"\*?\d{1,3}\*?(?:\W+\d{1,3}\*?){1,2}"
_GAME = r"(?:[356]|three|five|six) ?(?:card|hand|player)\w*(?: crib\w*)?"
_FEW_WORDS = r"\S+(?: \S+){0,7}"
_SHORT_WORDS = r"\W*\w{1,2}(?:\W+\w{1,2})*\W*"
# What would follow each key. Lines of cards are known by their cards.
_VALUES = {
    "format": r"p\w+ ?\d+",
    "rules": _GAME,
    "counting": r"auto\w*|self|muggins",
    "match": r"(?:to )?\d{1,2},?(?: \w+)?",
    "start": _SCORES,
    "score": _SCORES,
    "standing": _SCORES,
    "players": r".*(?:,| and | vs?\.? | & ).*",
    "date": r".*\d.*",
    "origin": r"\w+",
    "ended": r"(?:resign|abandon).*",
    "dealer": _FEW_WORDS,
    "claim": r".*\d",
    "next": r"(?:hand|crib|claim).*",
    **dict.fromkeys(("hand", "crib", "starter", "play", "cut", "pegging"), _SHORT_WORDS),
}
_CARD = (
    r"(?<!\w)(?:(?:10|[2-9])[cdhsCDHS]|[ATJQK][CDHS])(?!\w)|[♣♦♥♠]\ufe0f?[\dATJQK]\b|[\dATJQK][♣♦♥♠]"
    rf"|(?i:\b(?:\d+|{'|'.join(RANK_NAMES)}) of [cdhs])"
)
_CARD_WORD = rf"\b(?:{'|'.join(RANK_NAMES)}|and|then|for|[2-9atjqkx]+)\b"
_HEADING = r"(?:title|cribbage|game|round|table)(?: #?\d+)?"


def is_title(text: str) -> bool:
    """Only words that could not be meant as a fact of the game."""
    words = folded(re.sub(r"(?<=\d):(?=\d\d)", ".", text))
    key, colon, _ = words.partition(":")
    if re.search(_CARD, text) or words == "muggins":
        return False
    if re.fullmatch(_HEADING, key.strip()) or _is_date(words):
        return not re.fullmatch(rf".*: ?(?:{_GAME}|muggins)", words)
    if colon and len(key.split()) < 2:
        return False  # a key that Pegwise does not know
    if not re.search(r"[a-z]{3}|[^\W\da-z]", re.sub(_CARD_WORD, "", words)):
        return False  # no word, so it may be cards
    return not _looks_like_a_line(words)


def starts_a_game(title: str) -> bool:
    return re.match(r"\W*game ?#?\d", folded(title)) is not None


def heads_a_deal(text: str) -> bool:
    return re.fullmatch(r"\W*(?:deal|hand|round|game) ?#?\d+\W*", folded(text)) is not None


def _is_date(words: str) -> bool:
    return re.fullmatch(r"(?=.*\d{4})\d+[ /.]\d+[ /.]\d+(?: [\d.]+)?", words) is not None


def _looks_like_a_line(words: str) -> bool:
    """Whether one of its first words is a key, or nearly, with such a value after it."""
    from difflib import get_close_matches

    for word in list(re.finditer(r"[^\W\d]+", words))[:3]:
        rest = words[word.end() :]
        value = rest.rpartition(":")[2].strip(" .;,=")
        for key in get_close_matches(key_of(word[0]), _VALUES, len(_VALUES), 0.74):
            first_or_keyed = not word.start() or ":" in rest
            telling = first_or_keyed or _VALUES[key] in (_SCORES, _GAME)
            if telling and re.fullmatch(_VALUES[key], value):
                return True
    return re.fullmatch(f".*: ?(?:{_SCORES}|{_GAME}|muggins)", words) is not None
