"""The chance of winning at every score, and the par holes that follow from it."""

from functools import cache
from itertools import pairwise
from operator import sub

from pegwise.engine.players import master
from pegwise.rules.variants import SIX_CARD

_HOLES = range(SIX_CARD.target)
_LAST_PAR = 113  # from here on the play decides, more than the counts
_APART = 13  # holes: an average deal


@cache
def chart() -> list[list[float]]:
    """The dealer's chance before a deal, by the dealer's score and then pone's."""
    chance = master().win_chance
    return [[chance((dealer, pone), dealer=True) for pone in _HOLES] for dealer in _HOLES]


@cache
def par_holes(*, dealer: bool) -> tuple[int, ...]:
    """The holes, about a pair of deals apart, into which one more point can gain the most."""
    own = chart() if dealer else [[1 - row[pone] for row in chart()] for pone in _HOLES]
    gain = [max(map(sub, further, row)) for row, further in pairwise(own)][:_LAST_PAR]
    return tuple(
        hole + 1
        for hole in range(1, _LAST_PAR - 1)
        if gain[hole] == max(gain[max(hole - _APART, 0) : hole + _APART])
    )
