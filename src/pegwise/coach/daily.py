"""The hand of the day: one throw for everyone, in which the obvious keep is wrong."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from hashlib import sha256
from itertools import count

from pegwise.coach.judgement import judge
from pegwise.engine.players import adviser
from pegwise.rules.cards import PACK, Cards
from pegwise.rules.position import throw_view
from pegwise.rules.scoring import score_hand, total
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_WRONG_BY = 1.0  # points that the obvious keep gives up
_CLEAR_BY = 0.7  # points between the best throw and the next
_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Puzzle:
    view: View
    obvious: Cards  # the four cards that score most as they stand


@lru_cache(maxsize=4)
def hand_of_the_day(day: date) -> Puzzle:
    """The first of the day's deals that will do. A hash deals them, so every machine agrees."""
    puzzles = (_puzzle(sha256(f"{day} {tried}".encode()).digest()) for tried in count())
    return next(filter(None, puzzles))


def _puzzle(noise: bytes) -> Puzzle | None:
    number, pack, hand = int.from_bytes(noise), list(PACK), []
    for _ in range(SIX_CARD.dealt):
        number, place = divmod(number, len(pack))
        hand.append(pack.pop(place))
    view = throw_view(sorted(hand), dealer=bool(number % 2))
    best, second, *_ = options = adviser("otto").throw_options(view)
    if best.value - second.value < _CLEAR_BY:
        return None
    # Of keeps that score alike as they stand this finds the best, so all of them are wrong.
    obvious = max(options, key=lambda option: total(score_hand(option.keep)))
    if best.value - obvious.value < _WRONG_BY:
        return None
    # Otto sifts the deals quickly, but it is Master who will mark the answer.
    marked = judge(view, obvious.throw)
    return Puzzle(view, obvious.keep) if marked.is_error and marked.best == best.throw else None


def streak(answers: Mapping[date, bool], today: date) -> int:
    """Days in a row answered rightly. Today does not break it until it is answered."""
    day = today if today in answers else today - _DAY
    return next(days for days in count() if not answers.get(day - days * _DAY))


def longest_streak(answers: Mapping[date, bool]) -> int:
    longest = run = 0
    for day in sorted(answers):
        if not answers[day]:
            continue
        run = run + 1 if answers.get(day - _DAY) else 1
        longest = max(longest, run)
    return longest
