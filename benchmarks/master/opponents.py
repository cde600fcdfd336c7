"""Whom Master's strength is measured against."""

import random
import zlib

from benchmarks.master.games import Side
from pegwise.engine.master.player import playable
from pegwise.engine.packed import PackedView
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, RANDOM, SIMPLE, otto_play, otto_throw
from pegwise.rules.variants import SIX_CARD

_SLIPS = 0.1
_THROW_TIE_BITS, _PLAY_TIE_BITS = 12, 6  # of Otto's merits


def erratic_otto(packed: PackedView) -> int:
    """Otto with ties broken by lot, who takes his second-best move one time in ten."""
    merits = {}
    if packed["throwing"]:
        tables = tables_for(SIX_CARD)
        for split, move in enumerate(tables["split"][: tables["splits"], 6].tolist()):
            merits[move] = otto_throw(packed, tables, split)[0] >> _THROW_TIE_BITS
    else:
        for place in playable(packed):
            merits[1 << place] = otto_play(packed, int(packed["hand"][place]))[0] >> _PLAY_TIE_BITS
    lots = random.Random(zlib.crc32(packed.tobytes()))  # the same on any thread
    moves = sorted(merits, key=lambda move: (-merits[move], lots.random()))
    return moves[1] if len(moves) > 1 and lots.random() < _SLIPS else moves[0]


OPPONENTS: dict[str, Side] = {
    "otto": OTTO,
    "erratic": erratic_otto,
    "simple": SIMPLE,
    "random": RANDOM,
}
