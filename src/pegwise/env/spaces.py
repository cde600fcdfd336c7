"""Action spaces whose plain `sample()` is legal.

Gymnasium's checks, and many a first program, step with a sample and no mask.
"""

from typing import Any

import numpy as np
from gymnasium.spaces import Discrete, MultiDiscrete

from pegwise.env.observation import Moves, mask_of


class LegalDiscrete(Discrete):
    def __init__(self, moves: Moves) -> None:
        """`moves` is a batch's own array, which each step rewrites."""
        super().__init__(moves.shape[1])
        self._moves = moves

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if mask is None and probability is None and self._moves.any():
            mask = mask_of(self._moves[0])
        return super().sample(mask, probability)


class LegalMultiDiscrete(MultiDiscrete):
    def __init__(self, moves: Moves) -> None:
        super().__init__(np.full(len(moves), moves.shape[1]))
        self._moves = moves

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is not None or probability is not None:
            return super().sample(mask, probability)
        return (self.np_random.random(self._moves.shape) + (self._moves != 0)).argmax(axis=1)
