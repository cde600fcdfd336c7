"""Every throw from a hand, best first, and what each starter would make of the cards kept."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from pegwise.engine.options import ThrowOption
from pegwise.engine.players import adviser
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_cards, parse_dealt, parse_hand
from pegwise.rules.cards import PACK, Card, Cards, check_one_pack, without
from pegwise.rules.errors import NotationError, quoted
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import score_hand, total
from pegwise.rules.variants import SIX_CARD, Rules
from pegwise.rules.view import View

Place = Literal["left", "partner", "right"]  # where another player sits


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
    dealer: bool | Place,
    scores: Sequence[int] | None = None,
    player: str | None = None,
    rules: Rules = SIX_CARD,
    scoring: str = Scoring.WIN,
) -> tuple[ThrowOption, ...]:
    """Every throw, best first. `scores` is one's own and then each other side's, from the left.

    `dealer` is True for oneself, False for the player on the right, or the dealer's place.
    `player` is "otto" or "master". Unless every card has a suit, flush and nob are not counted.
    """
    if isinstance(dealer, str):
        view = dealt_view(as_cards(hand), seat_at(dealer, rules), scores, rules)
    else:
        view = throw_view(as_cards(hand), dealer=dealer, scores=scores, rules=rules)
    name = default_adviser(scores, scoring) if player is None else player
    return adviser(name, Scoring.of(scoring)).throw_options(view)


def default_adviser(scores: Sequence[int] | None, scoring: str) -> str:
    """Only Master takes notice of the score and the stakes."""
    return "otto" if scores is None and Scoring.of(scoring) is Scoring.WIN else "master"


def places(rules: Rules) -> dict[Place, int]:
    """The other players' seats, counted to the left from one's own."""
    partner: dict[Place, int] = {"partner": 2} if rules.partners else {}
    return {"left": 1, **partner, "right": rules.seats - 1}


def seat_at(place: str, rules: Rules) -> int:
    for name, seat in places(rules).items():
        if name == place.strip().lower():
            return seat
    *others, last = places(rules)
    raise NotationError(
        f"In {rules.name}, another player's place is {', '.join(others)} or {last}, "
        f"not {quoted(place)}."
    )


def dealer_place(view: View) -> Place:
    """Of a dealer who is not the viewer."""
    steps = (view.dealer - view.seat) % view.rules.seats
    return next(place for place, seat in places(view.rules).items() if seat == steps)


def dealt_view(hand: Cards, dealer: int, scores: Sequence[int] | None, rules: Rules) -> View:
    """As `throw_view`, but `dealer` is a seat in every game."""
    return replace(throw_view(hand, dealer=True, scores=scores, rules=rules), dealer=dealer)


def crib_to_me(option: ThrowOption) -> float:
    """The crib's part in the net points, which is negative if it is an opponent's."""
    return option.value - option.hand - (option.play or 0)


def read_dealt(text: str, rules: Rules) -> tuple[Cards, Cards]:
    """The cards dealt, and those of them that are marked as the throw, which come last."""
    if rules.thrown == 1:
        kept, marked = parse_dealt(text, rules.dealt, {})
        if len(marked) > 1:
            raise NotationError(f"In {rules.name} each player throws one card, not {len(marked)}.")
        check_one_pack(kept + marked)
        return kept + marked, marked
    read = parse_hand(text, rules.dealt)
    if read.starter:
        raise NotationError(
            f"The {read.starter.name} is marked as the starter, which is turned after the throw. "
            "Give only the cards dealt."
        )
    return read.cards + read.throw, read.throw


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
