"""The keys of a record's lines, with the other words that people use for them."""

import re
import unicodedata
from functools import lru_cache

# In the order they are applied: each may depend on those before it.
HEADER_KEYS = (
    "format", "rules", "counting", "match", "start", "score", "standing", "players", "date",
    "origin", "ended",
)  # fmt: skip
DEAL_KEYS = ("dealer", "crib card", "starter", "play", "crib", "score", "next")

_SAME_AS = {
    "starter": ("cut", "cut card", "starter card", "turn up", "turnup", "up card", "upcard"),
    "play": ("pegging", "plays", "played"),
    "score": ("scores",),
}
_SPELLINGS = {word: key for key, words in _SAME_AS.items() for word in words}
_HAND = re.compile(r"hand ?(?:of |for )?#?(.+)|(.+?)(?:['’]s?)? (?:hand|cards)")


@lru_cache(maxsize=256)
def key_of(written: str) -> str:
    """The key as Pegwise spells it: "Cut" is "starter", and "Ann's hand" is "hand ann"."""
    key = folded(written).removeprefix("the ")
    if not key.startswith("claim ") and (hand := _HAND.fullmatch(key)):
        return f"hand {(hand[1] or hand[2]).strip()}"
    return _SPELLINGS.get(key, key)


def is_key(key: str) -> bool:
    return key in HEADER_KEYS or key in DEAL_KEYS or key.startswith(("hand ", "claim "))


def folded(words: str) -> str:
    """Words with letter case, spacing and hyphens made not to matter."""
    lower = unicodedata.normalize("NFKC", words).casefold()
    return " ".join(re.sub(r"[_\-‐-―−]", " ", lower).split())
