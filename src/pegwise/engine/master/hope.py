"""Takes the false hope out of Master's chances in the finish.

He plays his best against the opponent he expects, so his search counts on whatever that opponent
gives away. The builder measures how much that is against himself. All the moves of one position
have their odds divided by the same number, so their order never changes.
"""

import math
from bisect import bisect_left

from pegwise.engine.master.outlook import Found
from pegwise.engine.master.tables import GAME, HOPE_NEEDS
from pegwise.engine.packed import PackedView


def hope_cell(packed: PackedView) -> tuple[int, int, int]:
    """My role, how many of my moves are past, and how far the player behind has to go."""
    past = 0 if packed["throwing"] else 5 - int(packed["held"])
    need = GAME - min(packed["my_score"], packed["their_score"])
    return int(packed["dealer"]), past, bisect_left(HOPE_NEEDS, need)


def without_hope(found: Found, hope: float) -> Found:
    """`hope` is a logarithm of odds. Nobody can be skunked in the finish."""
    if not hope:
        return found
    merit, win, skunk, skunked, pegs_out, pegged_out = found
    times = math.exp(hope)
    chance = min(max(merit, 0), 1)  # a merit may be a little beyond either end
    merit += chance / (chance + (1 - chance) * times) - chance
    scale = 1 / (win + (1 - win) * times)
    return [merit, win * scale, skunk, skunked, pegs_out * scale, pegged_out * scale * times]
