"""What the page is sent. Every card in it comes from one seat's view and filtered events."""

from dataclasses import fields, is_dataclass
from functools import lru_cache
from typing import Any

from pegwise.engine.players import master_plays
from pegwise.rules import speech
from pegwise.rules.cards import Card
from pegwise.rules.events import Claimed, Event, Pegged, Shown, Source
from pegwise.rules.game import Game
from pegwise.rules.scoring import Score
from pegwise.rules.sheet import score_sheet
from pegwise.server.seating import YOU
from pegwise.server.store import Saved, Store
from pegwise.server.table import asked

Json = dict[str, Any]


def plain(value: object) -> Any:
    """Dataclasses, cards and tuples as JSON values."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if is_dataclass(value):
        made = {field.name: plain(getattr(value, field.name)) for field in fields(value)}
        return made | {"name": speech.score_name(value)} if isinstance(value, Score) else made
    return value


@lru_cache(maxsize=4096)  # each answer repeats the whole game; never change what this returns
def _event_json(event: Event) -> Json:
    sent: Json = {"type": type(event).__name__, **plain(event)}
    if isinstance(event, Shown):
        sent["note"] = speech.near_miss(
            event.cards, event.starter, crib=event.source is Source.CRIB
        )
    elif isinstance(event, Pegged | Claimed) and event.source in (Source.HAND, Source.CRIB):
        sent["calls"] = plain(speech.calls(event.scores))
    return sent


def story_json(game: Game, players: tuple[str, ...], seat: int = YOU) -> Json:
    """All that the page needs to draw any moment of a game, as one seat saw it."""
    return {
        "rules": plain(game.rules),
        "players": players,
        "seat": seat,
        "start": game.start.scores,
        "events": [_event_json(event) for event in game.seen_by(seat)],
    }


def table_json(saved: Saved, store: Store) -> Json:
    game = saved.game
    return story_json(game, saved.players) | {
        "game": saved.id,
        "revision": saved.revision,
        "opponent": saved.opponent,
        "origin": saved.origin,
        "ask": asked(game.state),
        "playable": plain(game.view(YOU).playable),
        "sheet": plain(score_sheet(game.seen_by(YOU))),
        "reviewable": master_plays(game.rules),
        "match": _match_json(saved, store) if game.rules.match else None,
    }


def _match_json(saved: Saved, store: Store) -> Json:
    state = saved.game.state
    played = [saved] if saved.finished else []
    while played and played[0].follows:  # the match's sheet is shown only between games
        played.insert(0, store.load(played[0].follows))
    return {
        "opening": state.opening_standing,
        "standing": state.standing,
        "over": state.match_over,
        "games": [
            {
                "scores": end.scores,
                "winner": end.winner,
                "skunk": end.skunk,
                "standing": end.standing,
            }
            for end in (each.game.state for each in played)
        ],
    }
