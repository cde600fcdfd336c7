"""A position as the analyser's address gives it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal
from urllib.parse import urlencode

from pegwise.engine.analysis import Place, dealer_place, seat_at
from pegwise.engine.stakes import Scoring
from pegwise.notation.scores import dashed, parse_scores
from pegwise.rules.cards import Card
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import checked_scores
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, GameName, Match, Rules
from pegwise.rules.view import View

Role = Literal["dealer", "pone"]
RoleOrPlace = Literal[Role, Place]  # at a larger table, where the dealer sits


def analyser_address(view: View, scoring: Scoring) -> str:
    """Empty for a card that is laid outside six-card, which the analyser does not take."""
    rules = view.rules
    six_card = rules.name == SIX_CARD.name
    if view.phase is Phase.PLAY and not six_card:
        return ""
    # Six-card to 61 is the second half of a game to 121, which is what the play and rollouts take.
    ahead = SIX_CARD.target - rules.target if six_card else 0
    seats = [(view.seat + step) % rules.seats for step in range(len(rules.sides))]
    match = rules.match if len(seats) == 2 else None  # three sides play each game for the win
    query = {
        "mode": "play" if view.phase is Phase.PLAY else "",
        "rules": "" if six_card else rules.name,
        "target": "" if rules.target + ahead == GAMES[rules.name].target else rules.target,
        "cards": _joined(sorted(view.kept)),
        "role": "dealer" if view.is_dealer else "pone" if rules.seats == 2 else dealer_place(view),
        "score": dashed(view.scores[seat] + ahead for seat in seats),
        "played": "-".join(_played(view)),
        "starter": _joined([view.starter]),
        "thrown": _joined(view.thrown),
        "scoring": "" if scoring is Scoring.WIN else scoring,
        "needs": dashed(match.target - view.standing[seat] for seat in seats) if match else "",
    }
    return urlencode({name: value for name, value in query.items() if value})


def rules_of(game: GameName, target: int | None) -> Rules:
    return GAMES[game] if target is None else GAMES[game].played_to(target)


def dealer_of(role: RoleOrPlace, rules: Rules) -> int:
    """The asker is seat 0, and pone sits on the dealer's left."""
    return 0 if role == "dealer" else seat_at("right" if role == "pone" else role, rules)


def scores_of(mine: int, theirs: int, third: int, rules: Rules) -> tuple[int, ...]:
    """By seat. In three-handed, `theirs` is on the left and `third` on the right."""
    if third and len(rules.sides) < 3:
        raise IllegalError(f"There is no third score in {rules.name}.")
    return checked_scores(rules.by_side((mine, theirs, third)), rules)


def in_match(view: View, scoring: Scoring, needs: str) -> View:
    """The view in a match in which its seat and the other still need these match points, if any."""
    if not needs:
        return view
    if len(view.rules.sides) > 2:
        raise IllegalError("Three sides play each game of a match for the win, whatever they need.")
    needed = parse_scores(needs).scores
    if min(needed) < 1:
        raise IllegalError("In a match that is not over, each player needs at least 1 point.")
    american, skunks = scoring is Scoring.AMERICAN, scoring is not Scoring.WIN
    match = Match(max(needed), american=american, skunks=skunks)
    standing = view.rules.by_seat([match.target - points for points in needed])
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
