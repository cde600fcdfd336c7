"""The rules' events as JSON. Every card in them has come through `as_seen`."""

from collections.abc import Callable, Iterable
from dataclasses import fields
from typing import Annotated, Any

from msgspec import UNSET, Raw, UnsetType

from pegwise.app.protocol import Payload, to_json
from pegwise.rules import scoring, speech
from pegwise.rules.cards import Cards
from pegwise.rules.events import Claimed, Event, Pegged, Shown, Source
from pegwise.rules.game import Game
from pegwise.rules.variants import Rules
from pegwise.rules.view import as_seen


class Score(Payload, frozen=True):
    kind: scoring.Kind
    cards: Cards
    points: int
    name: str


class Phrase(Payload, frozen=True):
    """One breath of a spoken count."""

    words: str
    score: Score


class SeenGame(Payload, frozen=True):
    """All that the page needs to draw any moment of a game, as one seat saw it."""

    rules: Rules
    players: tuple[str, ...]
    seat: int
    start: tuple[int, ...]
    events: Annotated[Raw, tuple[Event, ...]]


def seen_by(game: Game, players: tuple[str, ...], seat: int, until: int | None = None) -> SeenGame:
    """With `until`, it stops after so many events."""
    events = json_array(encode(event, seat) for event in game.events[:until])
    return SeenGame(game.rules, players, seat, game.start.scores, events)


def json_array(items: Iterable[bytes]) -> Raw:
    return Raw(b"[%b]" % b",".join(items))


def encode(event: Event, seat: int) -> bytes:
    """Its type and its fields, with any words that go with it."""
    event = as_seen(event, seat)
    sent = {field.name: getattr(event, field.name) for field in fields(event)}
    if isinstance(event, Pegged | Claimed):
        sent["scores"] = [named(score) for score in event.scores]
    if (say := WORDS.get(type(event))) and (words := say(event)) is not UNSET:
        sent[say.__name__] = words
    return to_json({"type": type(event).__name__, **sent})


def named(score: scoring.Score) -> Score:
    return Score(score.kind, score.cards, score.points, speech.score_name(score))


def spoken(scores: scoring.Scores) -> tuple[Phrase, ...]:
    return tuple(Phrase(said.words, named(said.score)) for said in speech.phrases(scores))


def note(event: Shown) -> str | None:
    return speech.near_miss(event.cards, event.starter, crib=event.source is Source.CRIB)


def calls(event: Pegged | Claimed) -> tuple[Phrase, ...] | UnsetType:
    return spoken(event.scores) if event.source in (Source.HAND, Source.CRIB) else UNSET


# Each adds a field of its own name.
WORDS: dict[type, Callable[[Any], object]] = {Shown: note, Pegged: calls, Claimed: calls}
