"""The play as books print it: "2 8 5 (15-2) 4 Q (29-1) go 3 Q 7"."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from pegwise.notation.grammar import FIGURES, cards_of, plain_codes, read_items
from pegwise.rules.cards import Card, Cards, check_one_pack, count_of
from pegwise.rules.errors import IllegalError, NotationError, quoted
from pegwise.rules.scoring import MAX_COUNT, Scores, score_play, total

_PASTED_LIST = r"\s*\[[^\[\]]*\]\s*"
_ALL_ARTICLES = r"[Aa]n? [^\s,]+(?:[\s,]+(?:and |then )?an? [^\s,]+)+"


@dataclass(frozen=True, slots=True)
class Figures:
    """What is bracketed after a card: its count and its points, or one number that is either."""

    text: str
    count: int | None
    points: int | None
    either: int | None

    def check(self, card: Card, count: int, points: int, go: bool) -> None:
        """`go` is whether this card may have taken a point for the go, which may be left out."""
        scored = (points, points + 1) if go else (points,)
        if (
            self.count not in (None, count)
            or self.points not in (None, *scored)
            or self.either not in (None, count, *scored)
        ):
            raise IllegalError(
                f"{quoted(self.text)} is not so: the {card.name} makes {count} and scores "
                f"{points}{', and 1 for a go' if go else ''}. "
                "Brackets hold the count and the points."
            )


class Played(NamedTuple):
    """A card as it is written."""

    card: Card
    figures: Figures | None = None
    gos: int = 0  # how many are written after it
    bar: bool = False  # a "|" after it ends the count


@dataclass(frozen=True, slots=True)
class Play:
    """A card laid, the count that it makes and what it scores without the go."""

    card: Card
    count: int
    scores: Scores

    @property
    def points(self) -> int:
        return total(self.scores)


def parse_play(
    text: str, wild: Mapping[str, Card], before: Sequence[Played] = (), *, figures: bool = True
) -> list[Played]:
    """The play `before`, carried on by the text. Without `figures`, "(4)" is a card."""
    if cards := plain_codes(text):
        check_one_pack(cards)
        return [*before, *map(Played, cards)]
    items = read_items(
        text, wild, "FG" if figures and not re.fullmatch(_PASTED_LIST, text) else "G"
    )
    check_one_pack(cards_of(items))
    played = list(before)
    for item in items:
        if item.card:
            played.append(Played(item.card))
        elif item.letter == "F" and (not played or played[-1].figures):
            raise NotationError(f"{quoted(item.text)} has no card of its own before it.")
        elif played:
            last = played[-1]
            written = _figures(item.text) if item.letter == "F" else last.figures
            gos, bar = last.gos + item.text.count("go"), last.bar or item.letter == "|"
            played[-1] = Played(last.card, written, gos, bar)
    return played


def parse_played(text: str) -> list[Played]:
    """A play so far, with any figures checked as far as the cards alone allow."""
    played = parse_play(text, {})
    _refuse_two_readings(text, played)
    score_counts(played)
    return played


def score_counts(played: Sequence[Played]) -> tuple[Play, ...]:
    """A count ends where the next card does not fit: after a Go, one that fits carries it on."""
    plays = []
    sequence: Cards = ()
    for one, following in zip_longest(played, played[1:]):
        sequence += (one.card,)
        plays.append(play := Play(one.card, count_of(sequence), score_play(sequence)))
        if not following or one.bar or play.count + following.card.value > MAX_COUNT:
            sequence = ()
        if one.figures:
            go = not sequence and play.count < MAX_COUNT
            one.figures.check(one.card, play.count, play.points, go)
    return tuple(plays)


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


def _figures(text: str) -> Figures:
    count, plus, figure, points = re.findall(FIGURES, text)[0]
    if count or plus or points:
        return Figures(text, int(count) if count else None, int(figure or points), None)
    return Figures(text, None, None, int(figure))
