"""The rule for the turn and the Go, for the referee and for whoever knows only some cards."""

from collections.abc import Sequence

from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.variants import Rules


def turns_after(
    rules: Rules, last: int, count: int, holding: Sequence[object]
) -> list[tuple[int, int]]:
    """Each seat that may lay the next card, in order, with the count that it would lay on.

    `last` has just made `count`, and `holding` is true for the seats that have cards left. The
    first seat that has a card to fit must lay it, and those before it have said Go. A count of 0
    is a new one. If the list runs out, the play is over.
    """
    seats = [seat for seat in rules.round_from(last) if holding[seat]]
    turns = [(seat, count) for seat in seats] if count < MAX_COUNT else []
    if seats and not rules.one_count:
        turns.append((seats[0], 0))
    return turns
