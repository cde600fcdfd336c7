"""The play as books print it: "2 8 5 (15-2) 4 Q (29-1) go 3 Q 7"."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pegwise.notation.cards import cards_in, plain_codes
from pegwise.notation.spelling import check_length, spell_out
from pegwise.rules.cards import Card, Cards, check_one_pack
from pegwise.rules.errors import IllegalError, NotationError, quoted
from pegwise.rules.scoring import MAX_COUNT, score_play, total

_GO = r"\(\s*go\s*\)|\bgo\b"
_FIGURES = (
    r"[(\[{<]\s*(?:(?P<count>[0-9]{1,2})\s*(?:[-‐-―−/,:]|for)\s*|(?P<plus>\+|for\s))?"
    r"(?P<figure>[0-9]{1,2})[\s,]*(?:go)?\s*[)\]}>]"
    r"|(?<=\s)\+(?P<points>[0-9]{1,2})\b"
)
_PASTED_LIST = r"\s*\[[^\[\]]*\]\s*"
_ALL_ARTICLES = r"[Aa]n? [^\s,]+(?:[\s,]+(?:and |then )?an? [^\s,]+)+"


@dataclass(frozen=True, slots=True)
class Figures:
    """What is bracketed after a card: its count and its points, or one number that is either."""

    text: str
    count: int | None
    points: int | None
    either: int | None

    def check(self, card: Card, count: int, points: int, go: int) -> None:
        """`go` is the point that this card may have taken for the go, which may be left out."""
        scored = (points, points + go)
        if (
            self.count not in (None, count)
            or self.points not in (None, *scored)
            or self.either not in (None, count, *scored)
        ):
            raise IllegalError(
                f"{quoted(self.text)} is not so: the {card.name} makes {count} and scores "
                f"{points}{', and 1 for a go' * go}. Brackets hold the count and the points."
            )


class Played(NamedTuple):
    card: Card
    figures: Figures | None = None
    gos: int = 0  # how many are written after it


def parse_play(
    text: str, wild: Mapping[str, Card], before: Sequence[Played] = (), *, figures: bool = True
) -> list[Played]:
    """The play `before`, carried on by the text. Without `figures`, "(4)" is a card."""
    if cards := plain_codes(text):
        check_one_pack(cards)
        return [*before, *map(Played, cards)]
    check_length(text)
    text = unicodedata.normalize("NFKC", text)
    figures = figures and not re.fullmatch(_PASTED_LIST, text)
    asides = re.compile(f"{_GO}|{_FIGURES}" if figures else _GO, re.IGNORECASE)
    check_one_pack(cards_in(spell_out(asides.sub(",", text), wild, suits_matter=False)))

    def cards_of(part: str) -> list[Played]:
        return [Played(one.card) for one in spell_out(part, wild, suits_matter=False) if one.card]

    played, place = list(before), 0
    for aside in asides.finditer(text):
        played += cards_of(text[place : aside.start()])
        place = aside.end()
        if aside.lastgroup:
            if not played or played[-1].figures:
                raise NotationError(f"{quoted(aside[0])} has no card of its own before it.")
            played[-1] = played[-1]._replace(figures=_figures(aside))
        if played and "go" in aside[0].lower():
            played[-1] = played[-1]._replace(gos=played[-1].gos + 1)
    return played + cards_of(text[place:])


def parse_played(text: str) -> Cards:
    """The cards of a play so far, with any figures checked as far as the cards alone allow."""
    played = parse_play(text, {})
    _refuse_two_readings(text, played)
    sequence: Cards = ()
    count = 0
    for one, following in zip(played, [*played[1:], None], strict=False):
        if count + one.card.value > MAX_COUNT:
            sequence, count = (), 0
        sequence, count = (*sequence, one.card), count + one.card.value
        if one.figures:
            last = not following or count + following.card.value > MAX_COUNT
            one.figures.check(
                one.card, count, total(score_play(sequence)), last and count < MAX_COUNT
            )
    return tuple(one.card for one in played)


def _refuse_two_readings(text: str, played: list[Played]) -> None:
    aces = any(one.card is Card(1) for one in played) and "ace" not in text.lower()
    if aces and re.fullmatch(_ALL_ARTICLES, text.strip()):
        raise NotationError(
            f'In {quoted(text)} each "a" may be an ace or only a word. Write "A" for an ace.'
        )
    bracketed = [one.figures for one in played if one.figures]
    if len(bracketed) == 1 and played[0].figures and (played[0].figures.either or 0) > 1:
        raise NotationError(
            f"{quoted(bracketed[0].text)} may be a card or the count. Leave the brackets out."
        )


def _figures(found: re.Match[str]) -> Figures:
    figure = int(found["figure"] or found["points"])
    if found["count"] or found["plus"] or found["points"]:
        return Figures(found[0], int(found["count"]) if found["count"] else None, figure, None)
    return Figures(found[0], None, None, figure)
