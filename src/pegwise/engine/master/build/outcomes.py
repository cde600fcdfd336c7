"""What each keep makes of the play: the chance of each pair of totals, found by the search."""

import numpy as np

from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import aim_at_points, begin, search
from pegwise.engine.master.tables import FOURS, PEGGED, SHAPES, Arrays, MasterTables
from pegwise.engine.master.workspace import new_workspace
from pegwise.engine.packed import PACKED_VIEW, WHOLE_PACK


def search_keeps(tables: MasterTables, dealer: int, keeps: range = range(FOURS, SHAPES)) -> Arrays:
    work, packed = new_workspace(), np.zeros(1, PACKED_VIEW)[0]
    packed["dealer"], work["logging"] = dealer, True
    aim_at_points(work)
    outcomes = np.zeros((len(keeps), PEGGED, PEGGED))
    for keep, chances in zip(keeps, outcomes, strict=True):
        packed["unseen"] = WHOLE_PACK - sum(
            1 << 4 * rank for rank in tables["ranks"][keep].tolist()
        )
        expect(packed, tables, work)
        begin(work, keep, dealer)
        search(tables, work)
        lines = work["log"][: work["ends"]]
        mine, theirs = np.minimum(lines[:, :2], PEGGED - 1).astype(int).T
        np.add.at(chances, (mine, theirs), lines[:, 2])
    return {"outcomes": outcomes.astype(np.float16)[None]}
