"""The caller as the coach's endpoints need them."""

from dataclasses import dataclass
from random import Random

from pegwise.app.errors import ForbiddenError
from pegwise.app.history.caller import HistoryCaller
from pegwise.app.store.saved import Saved
from pegwise.app.study.review_cache import ReviewCache


@dataclass(frozen=True)
class StudyCaller(HistoryCaller):
    drills: Random
    reviews: ReviewCache

    def for_coach(self, game_id: int) -> Saved:
        """One of their games, unless the coach has to wait until it is over."""
        return coached(self.game(game_id))


def coached(saved: Saved) -> Saved:
    if not saved.coached:
        raise ForbiddenError("At this table, hints and the review wait until the game is over.")
    return saved
