"""Settling one count away from any game: a hand in the show, or a run of cards in the play."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import product, repeat
from typing import TypeVar

from pegwise.notation.cards import Hand, parse_card, parse_hand
from pegwise.notation.plays import Play, Played, parse_played, score_counts
from pegwise.rules.cards import Card, Cards, check_one_pack, count_of, labels
from pegwise.rules.errors import IllegalError, NotationError
from pegwise.rules.scoring import MAX_COUNT, Scores, score_hand, score_play, total
from pegwise.rules.speech import near_miss, say_count

T = TypeVar("T")

_ANY_TEN = re.compile(r"(?i)(?<!si)x")
_BEFORE_A_HAND = ("+", "/", ";", ":")  # after a lone first card, these make it the starter


@dataclass(frozen=True, slots=True)
class Count:
    """A hand or crib, counted. `str()` gives the count as players say it."""

    hand: Cards
    starter: Card
    scores: Scores
    notes: tuple[str, ...]  # what was not counted, and why
    throw: Cards  # bracketed in the text, and no part of the count

    @property
    def total(self) -> int:
        return total(self.scores)

    def __str__(self) -> str:
        return say_count(self.scores)


def score(
    cards: str | Iterable[Card], starter: str | Card | None = None, *, crib: bool = False
) -> Count:
    """Count a hand or a crib. The starter is the last card, unless it is given or marked."""
    if not isinstance(cards, str):
        if not isinstance(starter, str):
            return _count(tuple(cards), starter, crib)
        cards = " ".join(map(str, cards))
    named = str(starter) if starter else None
    if "x" not in f"{cards}{named}".lower():
        return _count_text(cards, starter, crib)

    def count(texts: list[str]) -> Count:
        return _count_text(texts[0], named and texts[1], crib)

    first, guessed = _whichever_tens([cards, named or ""], count, lambda count: count.total)
    note = "X was counted as a ten; any ten-card gives the same."
    return replace(first, notes=(*first.notes, note)) if guessed else first


def parse_count(text: str) -> Hand:
    """Cards for `score` that may still be too few. A fifth is the starter, unless one is marked."""
    read = parse_hand(_with_tens([text], repeat("T"))[0])
    if read.throw and len(read.cards) < 4 and not read.starter:
        raise NotationError(
            f"The brackets mark {labels(read.throw)} as the throw, which is no part of a count. "
            "Give the four cards kept and the starter."
        )
    given = len(read.cards) + (1 if read.starter else 0)
    if given > 5:
        raise NotationError(f"A count needs five cards, four and the starter, not {given}.")
    if given < 5:
        return read
    count = score(text)
    return Hand(count.hand, count.starter, count.throw)


def peg(cards: str | Iterable[Card]) -> tuple[Play, ...]:
    """Score each card of the play, in the order they were laid."""
    if not isinstance(cards, str):
        return _peg([Played(card) for card in cards])
    return _whichever_tens(
        [cards],
        lambda texts: _peg(parse_played(texts[0])),
        lambda plays: " ".join(str(play.points) for play in plays),
    )[0]


def _peg(played: list[Played]) -> tuple[Play, ...]:
    if not played:
        raise NotationError("There are no cards to peg.")
    check_one_pack(one.card for one in played)
    plays = score_counts(played)
    # With no sign of a second count, a last card that does not fit is more likely a mistake.
    if not any(one.gos or one.bar or one.figures for one in played):
        laid = [play.card for play in plays]
        if count_of(laid[:-1]) < MAX_COUNT:
            score_play(laid)
    return plays


def _count(cards: Cards, starter: Card | None, crib: bool, throw: Cards = ()) -> Count:
    hand, starter = _set_apart(cards, starter)
    if throw:
        check_one_pack((*hand, starter, *throw))
    scores = score_hand(hand, starter, crib=crib)
    return Count(hand, starter, scores, _notes(hand, starter, crib), throw)


def _count_text(text: str, named: str | Card | None, crib: bool) -> Count:
    read = parse_hand(text)
    starter = _one_starter(read.starter, parse_card(named) if isinstance(named, str) else named)
    if read.throw and len(read.cards) < (3 if starter else 4):
        parse_count(text)  # refuses it, and names the brackets
    count = _count(read.cards, starter, crib, read.throw)
    if starter or read.after_first is None:
        return count
    first = _count(read.cards[1:], read.cards[0], crib, read.throw)
    if read.after_first in _BEFORE_A_HAND:
        return first
    if first.total != count.total:
        raise NotationError(
            f"The starter may be the {first.starter.name}, which stands apart ({first.total} "
            f'points), or the last card ({count.total}). Put "|" between it and the hand.'
        )
    return count


def _whichever_tens(
    texts: list[str], settle: Callable[[list[str]], T], points: Callable[[T], object]
) -> tuple[T, bool]:
    """Settle the texts with every ten-card for each X, and say whether there was one."""
    tens = len(_ANY_TEN.findall(" ".join(texts)))
    results, refusals = [], []
    for ranks in product("TJQK", repeat=tens) if tens <= 5 else ["T" * tens]:
        try:
            results.append(settle(_with_tens(texts, iter(ranks))))
        except IllegalError as error:  # such as a fifth ten
            refusals.append(error)
    if not results:
        raise refusals[0]
    if other := next((one for one in results if points(one) != points(results[0])), None):
        raise NotationError(
            f"Which ten-card X is matters here: the points may be {points(results[0])} "
            f"or {points(other)}. Write 10, J, Q or K."
        )
    return results[0], _with_tens(texts, repeat("T")) != texts


def _with_tens(texts: list[str], ranks: Iterator[str]) -> list[str]:
    """Among cards with suits "5X" is a mistyped suit, and "3x5" may be three fives: both stay."""
    whole = " ".join(texts)
    suited = re.search(r"(?i)[0-9atjqkx][cdhs]\b|[♣♦♥♠]", whole)
    if re.search(r"\b[2-4]x[0-9]|[0-9]x[2-4]\b", whole) or (
        suited and re.search(r"(?i)[0-9atjqk]x(?![cdhs♣♦♥♠])", whole)
    ):
        return texts
    return [_ANY_TEN.sub(lambda _: next(ranks), text) for text in texts]


def _one_starter(marked: Card | None, named: Card | None) -> Card | None:
    if named and marked and named != marked:
        raise NotationError(
            f"The cards mark the {marked.name} as the starter, "
            f"but the {named.name} is given as the starter too."
        )
    return named or marked


def _set_apart(cards: Cards, starter: Card | None) -> tuple[Cards, Card]:
    if starter:
        return cards, starter
    if len(cards) == 5:
        return cards[:-1], cards[-1]
    advice = {
        4: ' For the three-card hand of five-card, put "|" before the starter.',
        6: ' To choose a throw from six, use "pegwise discard".',
    }
    raise NotationError(
        f"A count needs five cards, four and the starter, not {len(cards)}"
        + (f" ({labels(cards)})." if cards else ".")
        + advice.get(len(cards), "")
    )


def _notes(hand: Cards, starter: Card, crib: bool) -> tuple[str, ...]:
    suited = [card.suit for card in (*hand, starter)]
    notes = []
    if len(hand) == 3:
        notes.append("Counted as a hand of five-card cribbage, which keeps three.")
    if not any(suited):
        notes.append("No suits were given, so flush and nob were not counted.")
    elif not all(suited):
        notes.append("Flush and nob were not counted for the cards without a suit.")
    if miss := near_miss(hand, starter, crib=crib):
        notes.append(miss)
    return tuple(notes)
