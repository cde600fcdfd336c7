"""Matches between any two players, in rounds of games on the same cards. See docs/arena.md."""

from pegwise.engine.arena.guests import PlayerError
from pegwise.engine.arena.result import MatchResult
from pegwise.engine.arena.running import match

__all__ = ["MatchResult", "PlayerError", "match"]
