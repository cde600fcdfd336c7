"""Scores as players write them: "97-104", or "119*-113" with a star for the dealer."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from pegwise.rules.errors import NotationError, quoted

_BETWEEN = re.compile(r"\s*(?:[,;:/\-‐-―−]|to|vs?\.?)\s*|\s+")
_STAR_APART = re.compile(r"(?<=^\*)\s+|(?<=\d)\s+(?=\*\s*(?:[^\d\s]|$))")
_FIGURE = re.compile(r"(\*?)(\d{1,9})(\*?)")


@dataclass(frozen=True, slots=True)
class Scoreline:
    scores: tuple[int, ...]
    dealer: int | None = None  # the place of the score that has the star


def parse_scores(text: str, sides: int = 2, seats: int | None = None) -> Scoreline:
    """A number for each side, or for each seat, in the order written."""
    written = unicodedata.normalize("NFKC", text).lower().strip()
    if written[:1] + written[-1:] in ("()", "[]"):
        written = written[1:-1].strip()
    parts = _BETWEEN.split(_STAR_APART.sub("", written))
    figures = [found for part in parts if (found := _FIGURE.fullmatch(part))]
    if len(figures) != len(parts) or len(parts) not in (sides, seats):
        example = dashed((97, 104, 88)[:sides])
        raise NotationError(f"Write a number for each side, such as {example}, not {quoted(text)}.")
    starred = [place for place, figure in enumerate(figures) if figure[1] or figure[3]]
    if len(starred) > 1:
        raise NotationError(f"A star marks the dealer, so only one of {quoted(text)} can have it.")
    return Scoreline(tuple(int(figure[2]) for figure in figures), starred[0] if starred else None)


def dashed(numbers: Iterable[int], dash: str = "-") -> str:
    return dash.join(map(str, numbers))
