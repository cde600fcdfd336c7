"""Writing a record, with the gos and points as comments for whoever reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time
from itertools import pairwise

from pegwise.notation.scores import dashed
from pegwise.records.model import FORMAT, Record, claim_key, count_key
from pegwise.records.names import written_name
from pegwise.rules.actions import Action, Claim, Deal, SetScores, Show, Turn
from pegwise.rules.cards import UNKNOWN, Card, Cards, all_known, codes, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import (
    Claimed,
    CountEnded,
    DealEnded,
    Dealt,
    Event,
    Laid,
    Pegged,
    SaidGo,
    Shown,
    Source,
    Thrown,
    Turned,
    Won,
)
from pegwise.rules.game import Game
from pegwise.rules.scoring import Kind, total
from pegwise.rules.speech import SKUNKS, does, score_name, side_does
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, Counting, Rules


@dataclass(frozen=True, slots=True)
class _Cards:
    """The cards of one deal."""

    dealer: int
    hands: tuple[Cards, ...]  # by seat: every card dealt, the thrown ones too
    thrown: tuple[Cards, ...]  # by seat
    crib_card: Cards  # three-handed: the one from the pack


def write_record(record: Record, *, seat: int | None = None, comments: bool = True) -> str:
    """The record as text. For a `seat`, a deal in progress shows only what that seat has seen."""
    if seat is not None and not 0 <= seat < len(record.players):
        raise IllegalError(f"The seats of this game are 0 to {len(record.players) - 1}.")
    game, names = record.game, [written_name(name) for name in record.players]
    blocks = [list(_header(record, names))]
    for part, actions, events in _deals(game):
        ended = next((event for event in events if isinstance(event, DealEnded)), None)
        if seat is not None and not ended:
            part = _seen_by(part, events, seat)
        lines = [*_cards(part), *_moves(events, part), *_claims(actions, events)]
        if ended and _needs_score(actions):
            lines.append(f"score: {dashed(game.rules.by_side(ended.scores))}")
        elif not ended and (waiting := count_key(game.state)):
            lines.append(f"next: {waiting}")  # or reading would make the counts still to come
        if comments and not isinstance(actions[-1], SetScores):
            lines += _comments(events, names, game.rules)
        blocks.append(lines)
    if game.state.phase is Phase.DEAL and not game.state.deal:
        blocks.append([f"dealer: {game.state.dealer + 1}"])  # the cut is not to be made twice
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _header(record: Record, names: list[str]) -> Iterator[str]:
    rules, start, end = record.game.rules, record.game.start, record.game.state
    usual = GAMES.get(rules.name)
    plain = replace(rules, counting=Counting.AUTO, match=None)
    if not usual or plain not in (usual.played_to(61), usual.played_to(121)):
        raise IllegalError(f"A record holds only these games, to 61 or 121: {', '.join(GAMES)}.")
    yield f"format: pegwise {FORMAT}"
    if record.game.pegged_by_hand:
        yield "# Played with real cards"
    yield f"players: {', '.join(names)}"
    if record.date:
        yield f"date: {_date(record.date)}"
    if record.origin:
        yield f"origin: {record.origin}"
    if record.ended:
        yield f"ended: {record.ended[0]} by {record.ended[1] + 1}"
    yield f"rules: {rules.name}"
    if rules.target != usual.target:
        yield f"target: {rules.target}"
    if rules.counting is not Counting.AUTO:
        yield f"counting: {rules.counting}"
    if match := rules.match:
        points = f"{match.target} american" if match.american else match.target
        yield f"match: {match.title if match.games else points}"
        yield f"standing: {dashed(rules.by_side(start.opening_standing))}"
    yield f"start: {dashed(rules.by_side(start.scores))}"
    if end.winner is not None and not end.deal:
        yield f"score: {dashed(rules.by_side(end.scores))}"


def _deals(game: Game) -> Iterator[tuple[_Cards, list[Action], list[Event]]]:
    """Each deal's cards, actions and events. A head start goes with the deal that it precedes."""
    events: list[list[Event]] = [[]]
    for event in game.events:
        if isinstance(event, Dealt) and event.number > 1:
            events.append([])
        events[-1].append(event)
    starts = [place for place, action in enumerate(game.actions) if isinstance(action, Deal)]
    for (first, end), told in zip(pairwise([*starts, len(game.actions)]), events, strict=False):
        deal, *actions = game.actions[first:end]
        assert isinstance(deal, Deal)
        dealt = next(event for event in told if isinstance(event, Dealt))
        throws = {event.seat: event.cards for event in told if isinstance(event, Thrown)}
        thrown = tuple(throws.get(seat, ()) for seat in range(game.rules.seats))
        yield _Cards(dealt.dealer, dealt.hands, thrown, deal.crib), [deal, *actions], told


def _seen_by(part: _Cards, events: list[Event], viewer: int) -> _Cards:
    """Until the starter is turned the other hands are left out; then their unseen cards are "?"."""
    turned = any(isinstance(event, Turned) for event in events)
    shown = {(event.seat, event.source) for event in events if isinstance(event, Shown)}
    crib_shown = (part.dealer, Source.CRIB) in shown
    hands, throws = [], []
    for seat, (hand, thrown) in enumerate(zip(part.hands, part.thrown, strict=True)):
        if seat != viewer and not turned:
            hand = thrown = ()
        elif seat != viewer:
            laid = tuple(e.card for e in events if isinstance(e, Laid) and e.seat == seat)
            held = without(hand, thrown + laid)
            thrown = thrown if crib_shown else _hidden(thrown)
            hand = laid + (held if (seat, Source.HAND) in shown else _hidden(held)) + thrown
        hands.append(hand)
        throws.append(thrown)
    crib_card = part.crib_card if crib_shown else ()
    return _Cards(part.dealer, tuple(hands), tuple(throws), crib_card)


def _hidden(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def _cards(part: _Cards) -> Iterator[str]:
    yield f"dealer: {part.dealer + 1}"
    for seat, (hand, thrown) in enumerate(zip(part.hands, part.thrown, strict=True), 1):
        if any(card.known for card in hand):
            throw = f" ({_spaced(thrown)})" if thrown else ""
            yield f"hand {seat}: {_spaced(without(hand, thrown))}{throw}"
    if part.crib_card and all_known(part.crib_card):
        yield f"crib card: {_spaced(part.crib_card)}"


def _moves(events: list[Event], part: _Cards) -> Iterator[str]:
    laid: list[Card] = []
    gos = 0  # since the last card
    for event in events:
        match event:
            case Laid():
                laid.append(event.card)
                gos = 0
            case Pegged():
                gos += any(score.kind is Kind.GO for score in event.scores)
            case SaidGo():
                gos += 1
            case Turned(starter) if starter.known:
                yield f"starter: {starter}"
    if laid:
        # Only these Gos do not follow from the cards, and only if some that are held are unknown.
        unknown = not all(map(all_known, map(without, part.hands, part.thrown)))
        yield f"play: {_spaced(laid)}{' go' * gos if unknown else ''}"


def _claims(actions: list[Action], events: list[Event]) -> Iterator[str]:
    """The points that do not follow from the cards: miscounts, and counts that were stated."""
    shows = (action for action in actions if isinstance(action, Show))
    claims, laid = {}, 0
    for event in events:
        match event:
            case Laid():
                laid += 1
            case Shown(seat, source) if (points := next(shows).points) is not None:
                claims[claim_key(source, seat, laid)] = points
            case Claimed(seat, source, points, scores) if points != total(scores):
                claims[claim_key(source, seat, laid)] = points
    return (f"{key}: {points}" for key, points in claims.items())


def _needs_score(actions: list[Action]) -> bool:
    """Whether a finished deal's other lines leave its points untold."""
    if isinstance(actions[-1], SetScores) or Turn(UNKNOWN) in actions:
        return True
    # A miscount takes the line that would give the worth of a hand without suits.
    return any(
        isinstance(before, Show) and before.points not in (None, action.points)
        for before, action in pairwise(actions)
        if isinstance(action, Claim)
    )


def _comments(events: list[Event], names: list[str], rules: Rules) -> Iterator[str]:
    """A line for each count, one for the show and one for the score."""
    said: list[str] = []
    for event in events:
        match event:
            case Laid(card=card, count=count):
                said.append(f"{card} {count}")
            case SaidGo(seat):
                said.append(f"{does(names[seat], 'say')} go")
            case Pegged():
                said.append(f"{names[event.seat]} +{event.after - event.before} ({_why(event)})")
            case Dealt() | CountEnded() | DealEnded() if said:
                yield f"# {', '.join(said)}"
                said = []
        if isinstance(event, DealEnded):
            yield f"# Score {dashed(rules.by_side(event.scores))}"
        elif isinstance(event, Won):
            skunk = f" with {SKUNKS[event.skunk]}" if event.skunk else ""
            yield f"# {side_does(names, rules.side_of(event.seat), 'win')}{skunk}"
    if said:
        yield f"# {', '.join(said)}"


def _why(pegged: Pegged) -> str:
    if pegged.source in (Source.HAND, Source.CRIB):
        return pegged.source
    return " and ".join(map(score_name, pegged.scores))


def _spaced(cards: Iterable[Card]) -> str:
    return " ".join(codes(cards))


def _date(date: datetime) -> str:
    return date.date().isoformat() if date.timetz() == time() else date.isoformat(" ")
