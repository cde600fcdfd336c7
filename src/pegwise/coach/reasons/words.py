"""Small turns of phrase."""

from collections.abc import Iterable, Sequence

from pegwise.rules.cards import RANK_NAMES, Card
from pegwise.rules.scoring import Kind, Scores, total
from pegwise.rules.speech import score_name
from pegwise.rules.view import View

CAPTION = 130  # characters that fit a phone's caption
TEN_CARDS = frozenset(range(10, 14))


def caption(first: str, *extras: str | None) -> str:
    """The first sentence, and the first of the others that there is room for."""
    for extra in extras:
        if extra and len(both := f"{first} {extra}") <= CAPTION:
            return both
    return first


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else words[0]


def plural(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def any_of(ranks: Iterable[int]) -> str:
    """Unseen cards by rank: "any ten-card", "an 8", "a 6 or 9"."""
    ranks = sorted(ranks)
    if set(ranks) == TEN_CARDS:
        return "any ten-card"
    names = [Card(rank).label if 1 < rank <= 10 else RANK_NAMES[rank - 1] for rank in ranks]
    return f"{'an' if ranks[0] in (1, 8) else 'a'} {listed(names, 'or')}"


def made(scores: Scores) -> str:
    """What a card makes in the play: "fifteen and a pair for 4"."""
    names = ["31" if score.kind is Kind.THIRTY_ONE else score_name(score) for score in scores]
    return f"{listed(names)} for {total(scores)}"


def need(view: View, seat: int) -> int:
    return view.rules.target - view.scores[seat]


def at_this_score(view: View) -> str:
    return f"At {view.scores[view.seat]}–{view.scores[view.rules.left_of(view.seat)]}"


def chances(better: float, worse: float) -> str:
    """Two chances of winning, with a decimal only where whole numbers would hide the gap."""
    decimals = int(better - worse < 0.02)
    return f"{better:.{decimals}%} of games against {worse:.{decimals}%}"
