"""A position as the analyser's address gives it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal
from urllib.parse import urlencode

from pegwise.engine.stakes import Scoring
from pegwise.notation.scores import dashed, parse_scores
from pegwise.rules.cards import Card
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD, Match
from pegwise.rules.view import View

Role = Literal["dealer", "pone"]


def analyser_address(view: View, scoring: Scoring) -> str:
    if view.rules.name != SIX_CARD.name:
        return ""
    ahead = SIX_CARD.target - view.rules.target
    seats, match = (view.seat, 1 - view.seat), view.rules.match
    query = {
        "mode": "play" if view.phase is Phase.PLAY else "",
        "cards": _joined(sorted(view.kept)),
        "role": "dealer" if view.is_dealer else "pone",
        "score": dashed(view.scores[seat] + ahead for seat in seats),
        "played": "-".join(_played(view)),
        "starter": _joined([view.starter]),
        "thrown": _joined(view.thrown),
        "scoring": "" if scoring is Scoring.WIN else scoring,
        "needs": dashed(match.target - view.standing[seat] for seat in seats) if match else "",
    }
    return urlencode({name: value for name, value in query.items() if value})


def in_match(view: View, scoring: Scoring, needs: str) -> View:
    """The view in a match in which its seat and the other still need these match points, if any."""
    if not needs:
        return view
    needed = parse_scores(needs).scores
    if min(needed) < 1:
        raise IllegalError("In a match that is not over, each player needs at least 1 point.")
    american, skunks = scoring is Scoring.AMERICAN, scoring is not Scoring.WIN
    match = Match(max(needed), american=american, skunks=skunks)
    standing = tuple(match.target - points for points in needed)
    return replace(view, rules=replace(view.rules, match=match), standing=standing)


def _joined(cards: Iterable[Card | None]) -> str:
    return "-".join(str(card) for card in cards if card)


def _played(view: View) -> Iterator[str]:
    """Before a card without a suit, the opponent's Go is written, to say whose the card is."""
    gos = {go.after for go in view.gos if go.seat != view.seat}
    for place, laid in enumerate(view.laid):
        if place in gos and not laid.card.suit:
            yield "go"
        yield str(laid.card)
