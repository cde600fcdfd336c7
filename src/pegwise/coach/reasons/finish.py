"""How near the end of the game is."""

from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_LAST_DEAL = 15  # holes from home


def need(view: View) -> int:
    return view.rules.target - view.scores[view.seat]


def their_need(view: View) -> int:
    """That of the opponent who is nearest home."""
    return view.rules.target - max(view.scores[s] for s in view.rules.opponents_of(view.seat))


def own_score_first(view: View) -> tuple[int, ...]:
    """Each side's score, from this seat's round to its left."""
    return view.rules.by_side(view.scores[view.seat :] + view.scores[: view.seat])


def opponent(view: View) -> str:
    """Whoever is against this seat, as a sentence names them."""
    if view.rules.partners:
        return "the other side"
    return "the opponent" if view.rules.seats == 2 else "an opponent"


def dealer_is_out(view: View) -> bool:
    """In six-card cribbage for two, the dealer pegs at least one point in every play."""
    return view.rules.name == SIX_CARD.name and view.scores[view.dealer] == view.rules.target - 1


def points_matter(view: View) -> bool:
    """Whether points are still worth having in a game that is as good as decided."""
    return min(need(view), their_need(view)) > _LAST_DEAL
