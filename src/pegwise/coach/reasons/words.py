"""Facts as they are put into words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from string import Formatter
from typing import Any

from pegwise.rules.cards import RANK_NAMES, Card, labels
from pegwise.rules.scoring import Kind, Scores, total
from pegwise.rules.speech import score_name

_TEN_CARDS = [10, 11, 12, 13]
_CLOSING = {Kind.GO: "the go", Kind.LAST_CARD: "last card"}


def fill(template: str, facts: Mapping[str, Any]) -> str:
    """Like `str.format`, with cards as they are printed and the formats of `_FORMATS`."""
    words = _Wording().vformat(template, (), facts)
    return words[0].upper() + words[1:]


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else words[0]


def any_of(ranks: Iterable[int]) -> str:
    """Unseen cards by rank: "any ten-card", "an 8", "a 6 or 9"."""
    ranks = sorted(ranks)
    if ranks == _TEN_CARDS:
        return "any ten-card"
    names = [Card(rank).label if 1 < rank <= 10 else RANK_NAMES[rank - 1] for rank in ranks]
    return f"{'an' if ranks[0] in (1, 8) else 'a'} {listed(names, 'or')}"


def made(scores: Scores) -> str:
    """What a card makes in the play: "fifteen and a pair for 4"."""
    names = ["31" if score.kind is Kind.THIRTY_ONE else score_name(score) for score in scores]
    return f"{listed(names)} for {total(scores)}"


def _does(scores: Scores) -> str:
    """The same with its verb, and any go: "makes a pair for 2 and takes 1 for the go"."""
    making = tuple(score for score in scores if score.kind not in _CLOSING)
    taking = [f"takes 1 for {_CLOSING[score.kind]}" for score in scores if score.kind in _CLOSING]
    return listed([f"makes {made(making)}", *taking] if making else taking)


def _two_chances(pair: tuple[float, float]) -> tuple[str, str]:
    """With a decimal only where whole numbers would hide the gap, or pass for a certainty."""
    decimals = 1 if abs(pair[0] - pair[1]) < 0.02 or any(map(_nearly_certain, pair)) else 0
    return f"{pair[0]:.{decimals}%}", f"{pair[1]:.{decimals}%}"


def _nearly_certain(chance: float) -> bool:
    return 0.0005 <= min(chance, 1 - chance) < 0.005


def _starters(ways: tuple[int, int]) -> str:
    return "any starter" if ways[0] == ways[1] else f"{ways[0]} of {ways[1]} starters"


_FORMATS: dict[str, Callable[[Any], str]] = {
    "any": any_of,
    "one": lambda ranks: any_of(ranks).replace("any ", "a "),
    "does": _does,
    "starters": _starters,
    "chances": lambda pair: " against ".join(_two_chances(pair)),
    "change": lambda pair: "from " + " to ".join(_two_chances(pair)),
    "chance": lambda chance: f"{chance:.1%}" if _nearly_certain(chance) else f"{chance:.0%}",
    "averages": lambda pair: f"{pair[0]:.1f} against {pair[1]:.1f}",
    "score": lambda scores: "–".join(map(str, scores)),
    "cards": lambda number: f"{number} cards" if number > 1 else f"{number or 'no'} card",
    "none": lambda number: str(number or "none"),
    "only": lambda points: f"only {points}" if points else "nothing",
}


class _Wording(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec in _FORMATS:
            return _FORMATS[format_spec](value)
        if isinstance(value, tuple) and len(value) == 1:
            (value,) = value
        if isinstance(value, Card):
            return value.label if value.suit else f"the {value.label}"  # or it reads as a number
        return labels(sorted(value)) if isinstance(value, tuple) else format(value, format_spec)
