"""Questions about a position in the play that someone describes, and may then step through."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, zip_longest
from typing import Literal

from pegwise.coach.reasons.replies import with_the_go
from pegwise.engine.analysis import as_cards
from pegwise.engine.options import Forecast, PlayOption
from pegwise.engine.players import master
from pegwise.engine.stakes import Scoring
from pegwise.notation.cards import parse_card, parse_cards, parse_hand
from pegwise.notation.plays import parse_play, parse_played
from pegwise.rules.cards import Card, Cards, count_of
from pegwise.rules.errors import IllegalError, NotationError, quoted
from pegwise.rules.position import after_cards, lead_view, play_view, throw_view
from pegwise.rules.scoring import MAX_COUNT, score_play, total
from pegwise.rules.view import View

_ME, _THEM = 0, 1
_REPLIES_SHOWN = 5
_RARE_REPLY = 0.005


@dataclass(frozen=True, slots=True)
class LikelyReply:
    rank: Card | Literal["go"]
    chance: float
    points: int


def rank_plays(
    kept: str | Iterable[Card],
    *,
    dealer: bool,
    played: str | Iterable[Card] = (),
    starter: str | Card | None = None,
    thrown: str | Iterable[Card] = (),
    scores: Sequence[int] | None = None,
    scoring: str = Scoring.WIN,
) -> tuple[PlayOption, ...]:
    """Every card that can be laid, best first, from the four kept and all those laid by both.

    `scores` is one's own and then the opponent's, as they stand after `played`.
    A starter or a throw that is left out is averaged over.
    """
    turned = parse_card(starter) if isinstance(starter, str) else starter
    laid = read_played(played) if isinstance(played, str) else played
    view = play_view(as_cards(kept), as_cards(thrown), turned, laid, dealer=dealer, scores=scores)
    return tuple(with_the_go(view, option) for option in master(scoring).play_options(view))


def win_chance(scores: Sequence[int], *, dealer: bool) -> float:
    """The chance of winning before a deal, from one's own score and the opponent's."""
    if len(scores) != 2:
        raise IllegalError(f"There must be 2 scores, not {len(scores)}.")
    return master().win_chance(scores, dealer=dealer)


def read_kept(cards: str, thrown: str, starter: str) -> tuple[Cards, Cards, Card | None]:
    """The cards kept, the throw and the starter. The last two may be marked among the first."""
    hand = parse_hand(cards)
    throw, turned = parse_cards(thrown), parse_card(starter) if starter.strip() else None
    if hand.throw and throw and sorted(hand.throw) != sorted(throw):
        raise NotationError("Two different throws are given: one in brackets, and one apart.")
    if hand.starter and turned and hand.starter != turned:
        raise NotationError("Two different starters are given: one with the hand, and one apart.")
    return hand.cards, hand.throw or throw, hand.starter or turned


def view_at(
    mode: Literal["throws", "play"],
    cards: str,
    thrown: str,
    starter: str,
    played: str,
    then: str,
    *,
    dealer: bool,
    scores: Sequence[int],
) -> tuple[View, Cards]:
    """A position as it is typed into the analyser, and any throw that is marked in it."""
    kept, throw, turned = read_kept(cards, thrown, starter)
    if mode == "throws":
        return throw_view(kept + throw, dealer=dealer, scores=scores), throw
    lead = lead_view(kept, throw, turned, dealer=dealer, scores=scores)
    return after_steps(after_played(lead, played), then), ()


def read_played(text: str) -> list[Card | None]:
    """The cards laid, with None for each Go that is written."""
    steps = ((one.card, None) if one.gos else (one.card,) for one in parse_played(text))
    return [step for after_card in steps for step in after_card]


def after_played(lead: View, played: str) -> View:
    """As `pegwise lay` reads the cards, or failing that, at the opponent's turn.

    The score is the one after them, so a go that is written as pegged ends its count.
    """
    steps = read_played(played)
    try:
        view = after_cards(lead, steps, my_turn=True)
    except IllegalError:
        view = after_cards(lead, steps)
    figures = parse_play(played, {})[-1].figures if steps else None
    if not (figures and view.sequence and view.hand) or figures.either == view.count:
        return view
    if total(score_play(view.sequence)) + 1 not in (figures.points, figures.either):
        return view
    if view.playable:
        raise IllegalError(
            f"{quoted(figures.text)} takes a point for the go, "
            f"but the {view.playable[0].name} still fits on {view.count}."
        )
    return after_cards(view, [None])


def likely_replies(view: View, card: Card, forecast: Forecast) -> list[LikelyReply]:
    """The opponent's next move after this card, likeliest first. After 31 it is a lead."""
    sequence = (*view.sequence, card) if view.count + card.value < MAX_COUNT else ()
    chances = sorted(forecast.replies.get(card.rank, {}).items(), key=lambda reply: -reply[1])
    return [
        LikelyReply(Card(rank), chance, total(score_play((*sequence, Card(rank)))))
        if rank
        else LikelyReply("go", chance, 0)
        for rank, chance in chances[:_REPLIES_SHOWN]
        if chance >= _RARE_REPLY
    ]


def stepped(view: View, card: Card | None) -> View:
    """The view after one more card, or the opponent's Go, with any points pegged."""
    if is_over(view):
        raise IllegalError("There is no next card: the play is over for this player.")
    if card and view.count + card.value > MAX_COUNT:
        raise IllegalError(f"The {card.name} does not fit on {view.count}.")
    after = after_cards(view, [card])
    gains = zip(view.scores, pegged_in_play(view), pegged_in_play(after), strict=True)
    scores = (min(score - before + now, view.rules.target) for score, before, now in gains)
    return replace(after, scores=tuple(scores))


def after_steps(view: View, steps: str) -> View:
    """The same for several, as in "KH-K-go"."""
    for step in re.findall(r"[^\s,-]+", steps):
        view = stepped(view, None if step.lower() == "go" else parse_card(step))
    return view


def is_over(view: View) -> bool:
    return not view.hand or max(view.scores) >= view.rules.target


def pegged_in_play(view: View) -> list[int]:
    """Each seat's points in the play so far."""
    points = [0, 0]
    sequence: Cards = ()
    for laid, following in zip_longest(view.laid, view.laid[1:]):
        sequence = (*sequence, laid.card)
        points[laid.seat] += total(score_play(sequence))
        if following.count == following.card.value if following else not view.sequence:
            if count_of(sequence) < MAX_COUNT:
                points[laid.seat] += 1
            sequence = ()
    return points


def notes_on(view: View) -> list[str]:
    """What was left out of the position, or could be read in another way."""
    notes = []
    left_out = [
        name for name, given in (("starter", view.starter), ("throw", view.thrown)) if not given
    ]
    if left_out:
        notes.append(f"The figures are averaged over every {' and every '.join(left_out)}.")
    if not all(card.suit for card in (*view.kept, *view.thrown, view.starter) if card):
        notes.append("Without every suit, flush and nob are not counted.")
    if view.turn == _ME and _THEM in view.said_go and view.laid[-1].seat == _ME:
        notes.append("The opponent has said Go.")
    return notes + [
        f"The {card.name} on {count} is taken to be the opponent's. "
        'If it was yours, write "go" before it.'
        for card, count in _either_players(view)
    ]


def _either_players(view: View) -> Iterable[tuple[Card, int]]:
    """The opponent's cards that are ranks alone, and could have been the viewer's after a Go."""
    for place, (before, laid) in enumerate(pairwise(view.laid), 1):
        held = (*view.hand, *(later.card for later in view.laid[place:] if later.seat == _ME))
        same_count = laid.count == before.count + laid.card.value
        could_go = before.seat == _ME != laid.seat and same_count and before.count > 21
        if could_go and not laid.card.suit and laid.card.rank in {card.rank for card in held}:
            yield laid.card, before.count
