"""The parts that every kind of advice shares: figures, stakes and board position."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any, Literal
from urllib.parse import urlencode

from pegwise.app.protocol import Payload
from pegwise.app.table.events import Codes, coded
from pegwise.coach.board import stance, stance_in_review
from pegwise.coach.judgement import Judgement, Verdict, skunks_matter
from pegwise.coach.reasons.figures import Option
from pegwise.coach.reasons.statements import Statement
from pegwise.engine.options import ThrowOption
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card
from pegwise.notation.scores import dashed, parse_scores
from pegwise.rules.cards import Card, Cards, check_one_pack
from pegwise.rules.errors import IllegalError
from pegwise.rules.state import Phase
from pegwise.rules.variants import Match
from pegwise.rules.view import View


class Figures(Payload, frozen=True):
    """What a move is worth. Otto gives only its `value`, in net points."""

    value: float
    win: float | None
    skunk: float | None
    skunked: float | None
    equity: float | None
    match_win: float | None


class ThrowFigures(Figures, frozen=True):
    keep: Codes
    throw: Codes
    hand: float
    crib: float
    play: float | None


class PlayFigures(Figures, frozen=True):
    card: str
    points: int


class Board(Payload, frozen=True):
    stance: Literal["on", "safe"]
    words: str


class Advice(Payload, frozen=True):
    """What a list of options is to be read by."""

    scoring: Scoring
    skunks: bool  # their chances are worth showing
    board: Board | None


class Judged(Advice, frozen=True):
    chosen: Codes
    best: Codes
    verdict: Verdict
    loss: float  # in games
    loss_words: str
    why: str
    analyser: str  # the query that opens this position there


class LaidCard(Payload, frozen=True):
    card: str
    mine: bool
    count: int
    current: bool  # part of the present count


def figures(option: Option) -> dict[str, Any]:
    """The fields of Figures."""
    return {name: getattr(option, name) for name in Figures.__struct_fields__}


def move_figures(option: Option) -> dict[str, Any]:
    """The fields of ThrowFigures or of PlayFigures."""
    if not isinstance(option, ThrowOption):
        return figures(option) | {"card": str(option.card), "points": option.points}
    cards = {"keep": coded(option.keep), "throw": coded(option.throw)}
    return figures(option) | cards | {"hand": option.hand, "crib": option.crib, "play": option.play}


def advice(move: Judgement, *, in_review: bool = False) -> dict[str, Any]:
    """The fields of Advice."""
    scoring = move.stakes.scoring
    said = stance_in_review(move) if in_review else stance(move.view, scoring, move.best_option)
    return {
        "scoring": scoring,
        "skunks": skunks_matter(move.options, move.stakes),
        "board": board(said),
    }


def verdict(move: Judgement) -> dict[str, Any]:
    return {"verdict": move.verdict, "loss": move.loss, "loss_words": move.loss_words}


def judged(move: Judgement, *, in_review: bool = False) -> dict[str, Any]:
    """The fields of Judged."""
    moves = {"chosen": coded(move.chosen), "best": coded(move.best), "why": move.why}
    address = {"analyser": _address(move.view, move.stakes.scoring)}
    return advice(move, in_review=in_review) | verdict(move) | moves | address


def board(said: Statement | None) -> Board | None:
    return Board(said.facts["stance"], str(said)) if said else None


def laid_cards(view: View) -> list[LaidCard]:
    began = len(view.laid) - len(view.sequence)
    return [
        LaidCard(str(laid.card), laid.seat == view.seat, laid.count, place >= began)
        for place, laid in enumerate(view.laid)
    ]


def cards_from(codes: Iterable[str]) -> Cards:
    cards = tuple(map(parse_card, codes))
    check_one_pack(cards)
    return cards


def in_match(view: View, scoring: Scoring, needs: str) -> View:
    """The view in a match in which its seat and the other still need these match points, if any."""
    if not needs:
        return view
    needed = parse_scores(needs).scores
    if min(needed) < 1:
        raise IllegalError("In a match that is not over, each player needs at least 1 point.")
    match = Match(max(needed), american=scoring is Scoring.AMERICAN)
    standing = tuple(match.target - points for points in needed)
    return replace(view, rules=replace(view.rules, match=match), standing=standing)


def _address(view: View, scoring: Scoring) -> str:
    def joined(cards: Iterable[Card | None]) -> str:
        return "-".join(str(card) for card in cards if card)

    seats, match = (view.seat, 1 - view.seat), view.rules.match
    query = {
        "mode": "play" if view.phase is Phase.PLAY else "",
        "cards": joined(sorted(view.kept)),
        "role": "dealer" if view.is_dealer else "pone",
        "score": dashed(view.scores[seat] for seat in seats),
        "played": "-".join(_played(view)),
        "starter": joined([view.starter]),
        "thrown": joined(view.thrown),
        "scoring": "" if scoring is Scoring.WIN else scoring,
        "needs": dashed(match.target - view.standing[seat] for seat in seats) if match else "",
    }
    return urlencode({name: value for name, value in query.items() if value})


def _played(view: View) -> Iterator[str]:
    """Before a card without a suit, the opponent's Go is written, to say whose the card is."""
    gos = {go.after for go in view.gos if go.seat != view.seat}
    for place, laid in enumerate(view.laid):
        if place in gos and not laid.card.suit:
            yield "go"
        yield str(laid.card)
