"""Plays single deals from any score, and notes what the tables are learnt from."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.arena import bout as arena
from pegwise.engine.master.book import Arrays, Book, stage_of
from pegwise.engine.master.desk import Desk, new_desk
from pegwise.engine.master.playing import retrace
from pegwise.engine.sight import Sight
from pegwise.engine.thinking import OTTO, choose

DEALER, PONE = range(2)  # their seats
MOMENTS = 11  # when points can come: heels, eight cards, pone's hand, then dealer's hand and crib
Mover = Callable[[Sight], int]

# Each lesson has the choice that was made, then Otto's in the same position.
THROW_LESSON = np.dtype(
    [("dealer", "u1"), ("keep", "u2", 2), ("throw", "u2", 2), ("flush", "?", 2)]
)
PLAY_LESSON = np.dtype([("stage", "u1"), ("spot", "u2"), ("held", "u2"), ("rank", "u1", 2)])


def otto_mover(book: Book) -> Mover:
    return lambda sight: choose(OTTO, sight, book["engine"], 0)


def play_deals(book: Book, mover: Mover, seed: int, first: int, starts: NDArray[Any]) -> Arrays:
    """One deal from each start (dealer's score, pone's). Their numbers fix their cards.

    `scores` has both scores after each moment; they stand still once the game is won.
    """
    desk, otto = new_desk(), otto_mover(book)
    scores, throws, plays = [], [], []
    for number, start in enumerate(starts, start=first):
        bout = arena.new_bout([arena.GUEST] * 2, seed, range(2 * number, 2 * number + 1))
        arena.advance(bout, book["engine"])
        bout["scores"] = start
        course = []
        while arena.advance(bout, book["engine"]) and bout["deal"] == 1:
            sight = bout["sights"][bout["turn"]]
            moves = mover(sight), otto(sight)
            if sight["throwing"]:
                throws.append(_throw_lesson(book, sight, moves))
            else:
                course.append(bout["scores"].tolist())
                if sight["held"] > 1:
                    plays.append(_play_lesson(book, desk, sight, moves))
            bout["move"] = moves[0]
        scores.append(_finished(course, bout))
    return {
        "starts": np.array(starts, np.uint8),
        "scores": np.array(scores, np.uint8),
        "throws": np.array(throws, THROW_LESSON),
        "plays": np.array(plays, PLAY_LESSON),
    }


def _finished(course: list[list[int]], bout: arena.Bout) -> list[list[int]]:
    """Add the moments after the last card was chosen, working back from the final scores."""
    dealer, pone = bout["scores"].tolist()
    tally = bout["tally"].tolist()
    before_crib = dealer - tally[arena.DEALER_HAND] - tally[arena.CRIB]
    played_out = [before_crib, pone - tally[arena.PONE_HAND]]
    waiting = [played_out] * (MOMENTS - 2 - len(course))
    return [*course, *waiting, [before_crib, pone], [dealer, pone]]


def _throw_lesson(book: Book, sight: Sight, moves: Sequence[int]) -> tuple[Any, ...]:
    hand, shape = sight["hand"][:6].tolist(), book["engine"]["shape"]
    keeps, throws, flushes = [], [], []
    for move in moves:
        kept = [card for place, card in enumerate(hand) if not move >> place & 1]
        keeps.append(shape[tuple(card >> 2 for card in kept)])
        throws.append(shape[0, 0, *(card >> 2 for card in hand if card not in kept)])
        flushes.append(len({card & 3 for card in kept}) == 1)
    return sight["dealer"], keeps, throws, flushes


def _play_lesson(book: Book, desk: Desk, sight: Sight, moves: Sequence[int]) -> tuple[Any, ...]:
    node = retrace(sight, book, desk, False)
    ranks = [sight["hand"][move.bit_length() - 1] >> 2 for move in moves]
    return stage_of(sight["held"], sight["against"]), node["spot"], node["mine"], ranks
