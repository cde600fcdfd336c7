"""Pegwise: cribbage for people who play it and people who study it.

The names in `__all__` are the public library, which docs/library.md describes.

>>> print(score("7C 8D 8S KH 2C"))
fifteen two, fifteen four, and a pair is six
"""

from importlib import import_module
from typing import TYPE_CHECKING

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.notation.counts import Count, peg, score
from pegwise.notation.plays import Play
from pegwise.rules.actions import Claim, Cut, Deal, Lay, SetScores, Show, Throw, Turn
from pegwise.rules.cards import Card
from pegwise.rules.errors import IllegalError, NotationError, PegwiseError
from pegwise.rules.scoring import Score
from pegwise.rules.variants import (
    FIVE_CARD,
    FOUR_HANDED,
    SIX_CARD,
    THREE_HANDED,
    Counting,
    Match,
    Rules,
)

if TYPE_CHECKING:
    from pegwise.coach.questions import rank_plays, win_chance
    from pegwise.coach.review_report import review
    from pegwise.coach.rollout import rollout
    from pegwise.engine.analysis import rank_throws, spread
    from pegwise.engine.arena import MatchResult, PlayerError, match
    from pegwise.engine.options import PlayOption, ThrowOption
    from pegwise.engine.players import player
    from pegwise.records import Record, read_record, read_records, write_record
    from pegwise.rules.game import Game
    from pegwise.rules.player import Player, play_game
    from pegwise.rules.position import play_view, throw_view
    from pegwise.rules.sheet import score_sheet
    from pegwise.rules.view import View

__all__ = [
    "FIVE_CARD", "FOUR_HANDED", "SIX_CARD", "THREE_HANDED", "Card", "Claim", "Count", "Counting",
    "Cut", "Deal", "Game", "IllegalError", "Lay", "Match", "MatchResult", "NotationError",
    "PegwiseError", "Play", "PlayOption", "Player", "PlayerError", "Record", "Rules", "Score",
    "SetScores", "Show", "Throw", "ThrowOption", "Turn", "View", "match", "parse_card",
    "parse_cards", "peg", "play_game", "play_view", "player", "rank_plays", "rank_throws",
    "read_record", "read_records", "review", "rollout", "score", "score_sheet", "spread",
    "throw_view", "win_chance", "write_record",
]  # fmt: skip

# Imported on first use, so that a count waits for neither the game nor Numba.
_LAZY = {
    "coach.questions": ("rank_plays", "win_chance"),
    "coach.review_report": ("review",),
    "coach.rollout": ("rollout",),
    "engine.analysis": ("rank_throws", "spread"),
    "engine.arena": ("MatchResult", "PlayerError", "match"),
    "engine.options": ("PlayOption", "ThrowOption"),
    "engine.players": ("player",),
    "rules.game": ("Game",),
    "rules.player": ("Player", "play_game"),
    "rules.position": ("play_view", "throw_view"),
    "records": ("Record", "read_record", "read_records", "write_record"),
    "rules.sheet": ("score_sheet",),
    "rules.view": ("View",),
}

if not TYPE_CHECKING:  # or a type checker would take any misspelt name for a lazy one

    def __getattr__(name: str) -> object:
        for module, names in _LAZY.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return list(__all__)
