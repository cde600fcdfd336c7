"""Writing a record, with the gos and points as comments for whoever reads it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, time

from pegwise.notation.scores import dashed
from pegwise.records.model import PartDeal, Record, claim_key, count_key
from pegwise.records.names import written_name
from pegwise.rules.actions import Deal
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
from pegwise.rules.scoring import Kind, total
from pegwise.rules.speech import SKUNKS, does, score_name
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, Counting


def write_record(record: Record, *, seat: int | None = None) -> str:
    """The record as text. For a `seat`, a deal in progress shows only what that seat has seen."""
    if seat is not None and not 0 <= seat < len(record.players):
        raise IllegalError(f"The seats of this game are 0 to {len(record.players) - 1}.")
    names = [written_name(name) for name in record.players]
    blocks = []
    version = 2 if record.ended else 1
    for part, events in _deals(record):
        ended = any(isinstance(event, DealEnded) for event in events)
        if seat is not None and not ended:
            part = _seen_by(part, events, seat)
        unseen = not all_known(sum(part.hands, part.crib_card))
        lines = [*_cards(part), *_moves(events, part)]
        if unseen:
            version = 2
        # Otherwise reading would make the counts that are still to come.
        waiting = None if ended else count_key(record.game.state)
        if waiting and (version == 2 or seat is not None):
            lines.append(f"next: {waiting}")
            version = 2
        blocks.append([*lines, *_comments(events, names)])
    blocks.insert(0, [f"format: pegwise {version}", *_header(record, names)])
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _header(record: Record, names: list[str]) -> list[str]:
    rules, start = record.game.rules, record.game.start
    if replace(rules, counting=Counting.AUTO, match=None) != GAMES.get(rules.name):
        raise IllegalError(f"A record holds only these games, unaltered: {', '.join(GAMES)}.")
    lines = [f"players: {', '.join(names)}"]
    if record.date:
        lines.append(f"date: {_date(record.date)}")
    if record.origin:
        lines.append(f"origin: {record.origin}")
    if record.ended:
        lines.append(f"ended: {record.ended[0]} by {record.ended[1] + 1}")
    lines.append(f"rules: {rules.name}")
    if rules.counting is not Counting.AUTO:
        lines.append(f"counting: {rules.counting}")
    if rules.match:
        lines.append(f"match: {rules.match.target}{' american' * rules.match.american}")
        lines.append(f"standing: {dashed(start.opening_standing)}")
    return [*lines, f"start: {dashed(start.scores)}"]


def _deals(record: Record) -> Iterator[tuple[PartDeal, list[Event]]]:
    """Each deal's cards and events. A head start goes with the deal that it comes before."""
    game = record.game
    by_deal: list[list[Event]] = [[]]
    for event in game.events:
        if isinstance(event, Dealt) and event.number > 1:
            by_deal.append([])
        by_deal[-1].append(event)
    nothing: tuple[Cards, ...] = ((),) * game.rules.seats
    deals = [action for action in game.actions if isinstance(action, Deal)]
    for deal, events in zip(deals, by_deal, strict=False):
        dealt = next(event for event in events if isinstance(event, Dealt))
        throws = {event.seat: event.cards for event in events if isinstance(event, Thrown)}
        thrown = tuple(throws.get(seat, ()) for seat in range(game.rules.seats))
        yield PartDeal(dealt.dealer, dealt.hands, thrown, deal.crib), events
    if record.unfinished:
        yield record.unfinished, []
    elif not deals and game.state.phase is Phase.DEAL:
        yield PartDeal(game.state.dealer, nothing, nothing), []  # the cut is not to be made twice


def _seen_by(part: PartDeal, events: list[Event], viewer: int) -> PartDeal:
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
    crib_card = part.crib_card if crib_shown else _hidden(part.crib_card) * turned
    return PartDeal(part.dealer, tuple(hands), tuple(throws), crib_card)


def _hidden(cards: Cards) -> Cards:
    return (UNKNOWN,) * len(cards)


def _cards(part: PartDeal) -> Iterator[str]:
    yield f"dealer: {part.dealer + 1}"
    for seat, (hand, thrown) in enumerate(zip(part.hands, part.thrown, strict=True), 1):
        if hand:
            throw = f" ({_spaced(thrown)})" if thrown else ""
            yield f"hand {seat}: {_spaced(without(hand, thrown))}{throw}"
    if part.crib_card:
        yield f"crib card: {_spaced(part.crib_card)}"


def _moves(events: list[Event], part: PartDeal) -> Iterator[str]:
    laid: list[Card] = []
    claims = []
    gos = 0  # since the last card
    stated = False
    for event in events:
        match event:
            case Laid():
                laid.append(event.card)
                gos = 0
            case Pegged() if stated:
                claims.append(f"{claim_key(event.source, event.seat, 0)}: {event.worth}")
                stated = False
            case Pegged():
                gos += any(score.kind is Kind.GO for score in event.scores)
            case Shown():
                stated = not all_known(event.cards)
            case SaidGo():
                gos += 1
            case Turned(starter):
                yield f"starter: {starter}"
            case Claimed(seat, source, points, scores) if points != total(scores):
                claims.append(f"{claim_key(source, seat, len(laid))}: {points}")
    if laid:
        # Only these Gos do not follow from the cards, and only if some that are held are unknown.
        unknown = not all(map(all_known, map(without, part.hands, part.thrown)))
        yield f"play: {_spaced(laid)}{' go' * gos * unknown}"
    yield from claims


def _comments(events: list[Event], names: list[str]) -> Iterator[str]:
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
            yield f"# Score {dashed(event.scores)}"
        elif isinstance(event, Won):
            skunk = f" with {SKUNKS[event.skunk]}" * bool(event.skunk)
            yield f"# {does(names[event.seat], 'win')}{skunk}"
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
