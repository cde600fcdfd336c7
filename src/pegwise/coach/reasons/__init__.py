"""Why a move is good, in a sentence or two drawn from the figures and from one seat's view."""

from collections.abc import Sequence
from typing import Any, cast

from pegwise.coach.reasons.figures import Option
from pegwise.coach.reasons.plays import why_play
from pegwise.coach.reasons.statements import Reason
from pegwise.rules.state import Phase
from pegwise.rules.view import View

__all__ = ["Reason", "why"]


def why(view: View, options: Sequence[Option], move: Option, other: Option | None = None) -> Reason:
    """What is good about `move`, or what it has over `other`, which is no better."""
    moves = cast(Any, (options, move, other))
    if view.phase is not Phase.THROW:
        return why_play(view, *moves)
    from pegwise.coach.reasons.throws import why_throw  # it loads NumPy, and the page must not wait

    return why_throw(view, *moves)
