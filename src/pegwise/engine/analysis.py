"""Every throw from a hand, best first, and what each starter would make of the cards kept."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pegwise.engine.options import ThrowOption
from pegwise.engine.players import adviser
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import PACK, Card, Cards, check_one_pack, without
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import score_hand, total
from pegwise.rules.variants import SIX_CARD, Rules


@dataclass(frozen=True, slots=True)
class Spread:
    """What a hand scores with each card that could be the starter, in rank order."""

    starters: tuple[tuple[Card, int], ...]

    @property
    def average(self) -> float:
        return sum(points for _, points in self.starters) / len(self.starters)

    @property
    def least(self) -> int:
        return min(points for _, points in self.starters)

    @property
    def most(self) -> int:
        return max(points for _, points in self.starters)

    @property
    def ways(self) -> dict[int, int]:
        """How many starters give each score, lowest score first."""
        return dict(sorted(Counter(points for _, points in self.starters).items()))

    def of_rank(self, rank: int) -> tuple[int, ...]:
        """The scores with the starters of one rank; none if all four were dealt."""
        return tuple(points for starter, points in self.starters if starter.rank == rank)


def rank_throws(
    hand: str | Iterable[Card],
    *,
    dealer: bool,
    scores: Sequence[int] | None = None,
    player: str | None = None,
    rules: Rules = SIX_CARD,
    scoring: str = Scoring.WIN,
) -> tuple[ThrowOption, ...]:
    """Every throw, best first. `scores` is one's own and then the opponent's.

    `player` is "otto" or "master". Unless every card has a suit, flush and nob are not counted.
    """
    view = throw_view(as_cards(hand), dealer=dealer, scores=scores, rules=rules)
    name = default_adviser(scores, scoring) if player is None else player
    return adviser(name, Scoring.of(scoring)).throw_options(view)


def default_adviser(scores: Sequence[int] | None, scoring: str) -> str:
    """Only Master takes notice of the score and the stakes."""
    return "otto" if scores is None and Scoring.of(scoring) is Scoring.WIN else "master"


def spread(keep: str | Iterable[Card], throw: str | Iterable[Card] = ()) -> Spread:
    """The kept cards with every starter but those thrown.

    Unless every card has a suit, none is given one: the starters are bare ranks too.
    """
    keep, throw, pack = as_cards(keep), as_cards(throw), PACK
    check_one_pack(keep + throw)
    if not all(card.suit for card in keep + throw):
        keep, throw, pack = _ranks(keep), _ranks(throw), _ranks(pack)
    unseen = without(pack, keep + throw)
    return Spread(tuple((starter, total(score_hand(keep, starter))) for starter in unseen))


def as_cards(cards: str | Iterable[Card]) -> Cards:
    return parse_cards(cards) if isinstance(cards, str) else tuple(cards)


def _ranks(cards: Cards) -> Cards:
    return tuple(Card(card.rank) for card in cards)
