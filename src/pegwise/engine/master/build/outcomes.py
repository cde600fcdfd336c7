"""What each keep makes of the play when both peg for points, found by the search.

`outcomes[dealer, keep]` has the chance of each pair of totals: pone's, then the dealer's.
"""

import numpy as np

from pegwise.engine.master.decision import aim_at_points
from pegwise.engine.master.moves import begin
from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import search
from pegwise.engine.master.tables import FOURS, PEGGED, RANKS, SHAPES, Arrays, MasterTables
from pegwise.engine.master.workspace import PLAYED, SHOWN, Workspace, new_workspace


def search_keep(tables: MasterTables, work: Workspace, keep: int) -> float:
    """From the lead, with no other card seen."""
    work["unseen"] = 4 - tables["holds"][keep, :RANKS]
    expect(tables, work, 4)
    begin(work, keep)
    return search(tables, work, 0)


def search_keeps(tables: MasterTables, dealer: int, keeps: range = range(FOURS, SHAPES)) -> Arrays:
    work = new_workspace()
    aim_at_points(work)
    work["dealer"], work["logging"] = dealer, True
    outcomes = np.zeros((len(keeps), PEGGED * PEGGED))
    for place, keep in enumerate(keeps):
        search_keep(tables, work, keep)
        ends = work["log"][: work["ends"]]
        mine, theirs = np.minimum(np.divmod(ends["cells"] // SHOWN, PLAYED), PEGGED - 1)
        cells = theirs * PEGGED + mine if dealer else mine * PEGGED + theirs
        outcomes[place] = np.bincount(cells.ravel(), ends["chances"].ravel(), PEGGED * PEGGED)
    outcomes[outcomes < 2e-5] = 0  # too rare to be worth their time or their bytes
    return {"outcomes": outcomes.astype(np.float16).reshape(1, -1, PEGGED, PEGGED)}
