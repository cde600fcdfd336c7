"""Seeded chance for kernels. Any number of a stream can be had without those before it."""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.jit import kernel


@kernel
def draw(stream: int, index: int) -> int:
    """SplitMix64, cut to 63 bits. The result can name a further stream."""
    bits = np.uint64(stream) + np.uint64(index + 1) * np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ bits >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ bits >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64((bits ^ bits >> np.uint64(31)) >> np.uint64(1))  # type: ignore[return-value]


@kernel
def shuffle(pack: NDArray[np.int8], cards: int, stream: int) -> None:
    """Fill `pack` with the 52 cards, so that the first `cards` are a fair deal."""
    for place in range(52):
        pack[place] = place + 4
    for place in range(cards):
        other = place + ((draw(stream, place) >> 8) * (52 - place) >> 55)
        pack[place], pack[other] = pack[other], pack[place]
