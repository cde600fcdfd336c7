"""The chance of winning from the score alone, in every game."""

from collections.abc import Sequence

from pegwise.engine.players import master
from pegwise.rules.variants import SIX_CARD, Rules


def win_chances(rules: Rules, scores: Sequence[int], dealer: int) -> tuple[float, ...]:
    """Each side's chance before a deal by this seat. `scores` are by seat."""
    if (winner := rules.winner_at(scores)) is not None:
        return tuple(1.0 if winner in side else 0.0 for side in rules.sides)
    if rules.name == SIX_CARD.name:  # only the holes still needed matter
        on_table = [score + SIX_CARD.target - rules.target for score in scores]
        first = master().win_chance(on_table, dealer=dealer == 0)
        return first, 1 - first

    from pegwise.engine.race import race  # it loads NumPy

    needs = [rules.target - score for score in rules.by_side(scores)]
    if not any(scores):
        needs[rules.side_of(rules.left_of(dealer))[0]] -= rules.head_start
    return race(rules, needs, dealer)
