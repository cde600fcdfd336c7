"""A game as one seat saw it. Every card in it has come through `as_seen`."""

from collections.abc import Iterable
from typing import assert_never

from msgspec import UNSET, UnsetType

from pegwise.app.protocol import Payload
from pegwise.rules import events, scoring, speech
from pegwise.rules.cards import Card
from pegwise.rules.events import Event, Source
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules
from pegwise.rules.view import as_seen

Codes = tuple[str, ...]  # cards, as in "TH"


class Score(Payload, frozen=True):
    kind: scoring.Kind
    cards: Codes
    points: int
    name: str


class Call(Payload, frozen=True):
    """One breath of a spoken count."""

    words: str
    score: Score


class _Event(Payload, frozen=True, tag=True):
    """The rules' event of the same name, with its cards as codes."""


class CutMade(_Event, frozen=True):
    cards: Codes
    dealer: int | None


class Dealt(_Event, frozen=True):
    number: int
    dealer: int
    hands: tuple[Codes, ...]


class Thrown(_Event, frozen=True):
    seat: int
    cards: Codes


class Turned(_Event, frozen=True):
    starter: str


class Laid(_Event, frozen=True):
    seat: int
    card: str
    count: int


class SaidGo(_Event, frozen=True):
    seat: int


class CountEnded(_Event, frozen=True):
    leader: int | None


class Shown(_Event, frozen=True):
    seat: int
    source: Source
    cards: Codes
    starter: str
    note: str | None


class Claimed(_Event, frozen=True):
    seat: int
    source: Source
    points: int
    scores: tuple[Score, ...]
    calls: tuple[Call, ...] | UnsetType  # in the show


class Pegged(_Event, frozen=True):
    seat: int
    source: Source
    scores: tuple[Score, ...]
    before: int
    after: int
    calls: tuple[Call, ...] | UnsetType  # in the show


class DealEnded(_Event, frozen=True):
    kept: tuple[Codes, ...]
    thrown: tuple[Codes, ...]
    from_pack: Codes
    scores: tuple[int, ...]


class Won(_Event, frozen=True):
    seat: int
    scores: tuple[int, ...]
    skunk: int


GameEvent = (
    CutMade
    | Dealt
    | Thrown
    | Turned
    | Laid
    | SaidGo
    | CountEnded
    | Shown
    | Claimed
    | Pegged
    | DealEnded
    | Won
)


class Story(Payload, frozen=True):
    """All that the page needs to draw any moment of a game, as one seat saw it."""

    rules: Rules
    players: tuple[str, ...]
    seat: int
    start: tuple[int, ...]
    events: tuple[GameEvent, ...]


def story(game: Game, players: tuple[str, ...], seat: int, until: int | None = None) -> Story:
    """With `until`, it stops after so many events."""
    return Story(game.rules, players, seat, game.start.scores, told(game.events[:until], seat))


def told(happened: Iterable[Event], seat: int) -> tuple[GameEvent, ...]:
    return tuple(_told(as_seen(event, seat)) for event in happened)


def coded(cards: Iterable[Card]) -> Codes:
    return tuple(map(str, cards))


def named(score: scoring.Score) -> Score:
    return Score(score.kind, coded(score.cards), score.points, speech.score_name(score))


def spoken(scores: scoring.Scores) -> tuple[Call, ...]:
    return tuple(Call(call.words, named(call.score)) for call in speech.phrases(scores))


def _told(event: Event) -> GameEvent:
    match event:
        case events.Laid(seat, card, count):
            return Laid(seat, str(card), count)
        case events.Pegged(seat, source, scores, before, after):
            return Pegged(seat, source, tuple(map(named, scores)), before, after, _calls(event))
        case events.Claimed(seat, source, points, scores):
            return Claimed(seat, source, points, tuple(map(named, scores)), _calls(event))
        case events.CutMade(cards, dealer):
            return CutMade(coded(cards), dealer)
        case events.Dealt(number, dealer, hands):
            return Dealt(number, dealer, tuple(map(coded, hands)))
        case events.Thrown(seat, cards):
            return Thrown(seat, coded(cards))
        case events.Turned(starter):
            return Turned(str(starter))
        case events.SaidGo(seat):
            return SaidGo(seat)
        case events.CountEnded(leader):
            return CountEnded(leader)
        case events.Shown(seat, source, cards, starter):
            note = speech.near_miss(cards, starter, crib=source is Source.CRIB)
            return Shown(seat, source, coded(cards), str(starter), note)
        case events.DealEnded(kept, thrown, from_pack, totals):
            held = tuple(map(coded, kept)), tuple(map(coded, thrown))
            return DealEnded(*held, coded(from_pack), totals)
        case events.Won(seat, totals, skunk):
            return Won(seat, totals, skunk)
        case _:
            assert_never(event)


def _calls(event: events.Pegged | events.Claimed) -> tuple[Call, ...] | UnsetType:
    return spoken(event.scores) if event.source in (Source.HAND, Source.CRIB) else UNSET
