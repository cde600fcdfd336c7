"""Scores in the words players use at the table."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from pegwise.rules.cards import JACK, SUIT_NAMES, Card, Cards
from pegwise.rules.scoring import Kind, Score

SKUNKS = ("no skunk", "a skunk", "a double skunk")

_UNITS = (
    "nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
    "nineteen", "twenty",
)  # fmt: skip
_OF_A_KIND = {2: "a pair", 3: "three of a kind", 4: "four of a kind"}
_NAMES = {
    Kind.NOB: "his nob",
    Kind.HEELS: "his heels",
    Kind.HEAD_START: "a head start",
    Kind.OVERCLAIM: "the excess",
    Kind.STATED: "the count as written",
}


@dataclass(frozen=True, slots=True)
class Phrase:
    """One breath of a count: "and a pair is six", and the score it speaks of."""

    words: str
    score: Score


def number_word(number: int) -> str:
    return _UNITS[number] if number < len(_UNITS) else f"twenty-{_UNITS[number - 20]}"


def does(name: str, verb: str) -> str:
    """A player and a regular verb that agrees: "Otto wins", but "You win"."""
    return f"{name} {verb}" if name.casefold() in ("you", "i", "we", "they") else f"{name} {verb}s"


def side_does(names: Sequence[str], side: Sequence[int], verb: str) -> str:
    """The same for the seats of a side: "Ann and Cy win"."""
    if len(side) == 1:
        return does(names[side[0]], verb)
    return f"{' and '.join(names[seat] for seat in side)} {verb}"


def score_name(score: Score) -> str:
    """What a combination is called: "fifteen", "a run of three"."""
    match score.kind:
        case Kind.PAIR:
            return _OF_A_KIND[len(score.cards)]
        case Kind.RUN | Kind.FLUSH:
            return f"a {score.kind} of {number_word(len(score.cards))}"
        case kind:
            return _NAMES.get(kind, str(kind))


def phrases(scores: Iterable[Score]) -> tuple[Phrase, ...]:
    """A hand's count as it is spoken, with its running total."""
    scores = tuple(_gather_pairs(scores))
    spoken, running = [], 0
    for place, score in enumerate(scores, 1):
        running += score.points
        so_far = number_word(running)
        joint = "and " if place == len(scores) > 1 else ""
        if score.kind is Kind.FIFTEEN:
            words = f"fifteen {so_far}"
        elif score.kind is Kind.NOB:
            words = f"{joint}one for his nob" + (f" is {so_far}" if place > 1 else "")
        else:
            words = f"{joint}{score_name(score)} is {so_far}"
        spoken.append(Phrase(words, score))
    return tuple(spoken)


def say_count(scores: Iterable[Score]) -> str:
    """The whole count in one line: "fifteen two, fifteen four, and a pair is six"."""
    return ", ".join(phrase.words for phrase in phrases(scores)) or "no points"


def near_miss(hand: Cards, starter: Card | None, *, crib: bool) -> str | None:
    """Why something that looks like points is not."""
    if starter is None:
        return None
    suits = [card.suit for card in hand]
    if starter.suit and "" not in suits:
        if crib and suits.count(suits[0]) == len(suits) and starter.suit != suits[0]:
            return (
                f"Four {SUIT_NAMES[suits[0]]} are no flush in the crib: "
                "there the starter must match too."
            )
        if suits.count(starter.suit) == len(hand) - 1 == 3:
            return (
                f"Three {SUIT_NAMES[starter.suit]} and the starter are no flush: "
                f"all four cards of the {'crib' if crib else 'hand'} must match."
            )
    ranks = [card.rank for card in (*hand, starter)]
    if 1 in ranks and JACK + 1 in ranks and JACK + 2 in ranks:
        return "Queen, king, ace is no run: the ace is always low."
    return None


def _gather_pairs(scores: Iterable[Score]) -> Iterable[Score]:
    """Players say "three of a kind" rather than three separate pairs."""
    for (kind, _), alike in groupby(scores, key=lambda s: (s.kind, s.cards and s.cards[0].rank)):
        same = tuple(alike)
        if kind is not Kind.PAIR or len(same) == 1:
            yield from same
            continue
        # Every other card of the rank is paired with the first one first.
        size = 3 if len(same) == 3 else 4
        cards = (same[0].cards[0], *(pair.cards[1] for pair in same[: size - 1]))
        yield Score(Kind.PAIR, cards, 2 * len(same))
