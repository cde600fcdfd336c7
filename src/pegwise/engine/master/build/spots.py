"""Numbers every state that one count can be in, so that laying a card is one look-up.

A spot is the count and as much of the latest cards as can still make a pair or a run.
Spot 0 is a fresh count, and a card that makes 31 leads back to it.
"""

import numpy as np

from pegwise.engine.counting import play_points
from pegwise.engine.master.tables import RANKS, Arrays
from pegwise.rules.scoring import MAX_COUNT

Ranks = tuple[int, ...]


def _can_score(latest: Ranks, room: int) -> bool:
    """Whether further cards can make all of these part of one pair or run."""
    if len(set(latest)) == 1:
        return True
    if len(set(latest)) < len(latest):
        return False
    low, high = min(latest), max(latest)
    gaps = [rank for rank in range(low, high) if rank not in latest] or [low - 1 or high + 1]
    return sum(min(rank, 10) for rank in gaps) <= room


def _after(count: int, latest: Ranks, rank: int) -> tuple[int, Ranks]:
    count, latest = count + min(rank, 10), (*latest, rank)
    if count == MAX_COUNT:
        return 0, ()
    while not _can_score(latest, MAX_COUNT - count):
        latest = latest[1:]
    return count, latest[-4:] if len(set(latest)) == 1 else latest


def number_spots() -> Arrays:
    spots: list[tuple[int, Ranks]] = [(0, ())]
    numbers = {spots[0]: 0}
    rows = []
    for count, latest in spots:  # grows as new spots are met
        sequence = sum(rank << 4 * age for age, rank in enumerate(reversed(latest)))
        follows, pegs = [0] * RANKS, [0] * RANKS
        for rank in range(1, RANKS):
            if count + min(rank, 10) <= MAX_COUNT:
                spot = _after(count, latest, rank)
                if spot not in numbers:
                    numbers[spot] = len(spots)
                    spots.append(spot)
                follows[rank], pegs[rank] = numbers[spot], play_points(sequence, count, rank)
        rows.append([count, sequence & 15, *pegs, *follows])
    facts, follow = np.hsplit(np.array(rows), [2 + RANKS])

    # Merge the spots that no cards can tell apart: about half of them.
    kinds, known = np.zeros(len(spots), np.int64), 0
    while kinds.max() + 1 > known:
        known = kinds.max() + 1
        rows_now = np.column_stack([facts, kinds[follow]])
        _, first, kinds = np.unique(rows_now, axis=0, return_index=True, return_inverse=True)
        kinds = kinds.ravel()
    return {
        "count": facts[first, 0].astype(np.uint8),
        "latest": facts[first, 1].astype(np.uint8),
        "pegs": facts[first, 2:].astype(np.uint8),
        "follow": kinds[follow[first]].astype(np.uint16),
    }
