"""Hands to count, and how an answer is marked."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

from pegwise.rules.cards import JACK, PACK, SUITS, Card, Cards
from pegwise.rules.scoring import Kind, Score, Scores, score_hand, total
from pegwise.rules.speech import near_miss

_RICH = 10  # points from which a hand is hard to count at a glance
_SUITED_SHARE = 0.25  # of tricky hands; chance alone deals a flush once in a hundred


@dataclass(frozen=True, slots=True)
class CountDrill:
    hand: Cards
    starter: Card
    crib: bool

    @property
    def scores(self) -> Scores:
        return score_hand(self.hand, self.starter, crib=self.crib)

    @property
    def note(self) -> str | None:
        return near_miss(self.hand, self.starter, crib=self.crib)


def count_drill(chance: random.Random, *, tricky: bool) -> CountDrill:
    """A hand or a crib with points in it. A tricky one is rich, or turns on its suits."""
    suited = tricky and chance.random() < _SUITED_SHARE
    while True:
        suit = chance.choice(SUITS)
        hand = chance.sample([card for card in PACK if not suited or card.suit == suit], 4)
        starter = chance.choice([card for card in PACK if card not in hand])
        drill = CountDrill(tuple(sorted(hand)), starter, crib=chance.random() < 0.5)
        nob = Card(JACK, starter.suit) in hand
        least = 1 if not tricky else 4 if suited or nob else _RICH
        if total(drill.scores) >= least:
            return drill


@dataclass(frozen=True, slots=True)
class Named:
    """A combination that the player says is there."""

    kind: Kind
    cards: Cards

    def finds(self, score: Score) -> bool:
        """Three or four of a rank may be named at once, and find all their pairs."""
        if self.kind is score.kind is Kind.PAIR and len({card.rank for card in self.cards}) == 1:
            return set(score.cards) <= set(self.cards)
        return self.kind is score.kind and set(score.cards) == set(self.cards)


@dataclass(frozen=True, slots=True)
class Marked:
    right: bool
    missed: Scores
    false: tuple[Named, ...] = ()  # named, but not there or already counted

    def lacks(self, spoken: Score) -> bool:
        """Whether any of this was missed; three of a kind is spoken as one score."""
        return any(
            score.kind is spoken.kind and set(score.cards) <= set(spoken.cards)
            for score in self.missed
        )


def mark_total(scores: Scores, claimed: int) -> Marked:
    return Marked(claimed == total(scores), _likely_missed(scores, claimed))


def mark_named(scores: Scores, named: Sequence[Named]) -> Marked:
    """Two faults that cancel out in the total are still two faults."""
    missed, false = list(scores), []
    for combination in named:
        found = [score for score in missed if combination.finds(score)]
        missed = [score for score in missed if score not in found]
        if not found:
            false.append(combination)
    return Marked(not missed and not false, tuple(missed), tuple(false))


def _likely_missed(scores: Scores, claimed: int) -> Scores:
    """What a total that falls short most probably left out; nothing if no such set adds up.

    It is taken to be the fewest combinations, and of those the easiest to overlook.
    """
    short = total(scores) - claimed
    hardest_first = sorted(scores, key=_hard_to_see, reverse=True)
    sets = (
        chosen for size in range(len(scores)) for chosen in combinations(hardest_first, size + 1)
    )
    found = next((chosen for chosen in sets if total(chosen) == short), ()) if short > 0 else ()
    return tuple(score for score in scores if score in found)


def _hard_to_see(score: Score) -> tuple[bool, int]:
    return score.kind in (Kind.NOB, Kind.FLUSH), len(score.cards)
