"""Six-card to 61 is the second half of a game to 121, in the holes to go and to a skunk."""

from dataclasses import replace

from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View


def on_full_board(view: View) -> View:
    """The same position in a game to 121, which is what Master plays. Any other view stays."""
    ahead = SIX_CARD.target - view.rules.target
    if not ahead or view.rules.name != SIX_CARD.name:
        return view
    scores = tuple(score + ahead for score in view.scores)
    return replace(view, rules=view.rules.played_to(SIX_CARD.target), scores=scores)
