"""What each keep makes of the play when both peg for points, found by the search.

`outcomes[dealer, keep]` has the chance of each pair of totals: pone's, then the dealer's.
Whoever searches outplays the opponent he expects, so every search is read from both sides of the
table: half of a keep's chances are as the searcher's, and half as his opponent's.
"""

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.master.decision import aim_at_points
from pegwise.engine.master.moves import begin
from pegwise.engine.master.opponent import expect
from pegwise.engine.master.search import search
from pegwise.engine.master.tables import FOURS, PEGGED, RANKS, SHAPES, Arrays, MasterTables
from pegwise.engine.master.workspace import PLAYED, ROOT, SHOWN, Workspace, new_workspace


def search_keep(tables: MasterTables, work: Workspace, keep: int) -> float:
    """From the lead, with no other card seen."""
    work["unseen"] = 4 - tables["holds"][keep, :RANKS]
    expect(tables, work, 4)
    begin(work, keep)
    return search(tables, work, 0)


def usual_keeps(tables: MasterTables, dealer: int) -> NDArray[np.float64]:
    """The chance of each keep at the start of a game."""
    work = new_workspace()
    aim_at_points(work)
    work["dealer"], work["unseen"][1:] = 1 - dealer, 4
    expect(tables, work, 4)
    return np.array(work["belief"][ROOT, FOURS:])


def search_keeps(tables: MasterTables, dealer: int, keeps: range = range(FOURS, SHAPES)) -> Arrays:
    """The chance of each keep with each outcome: `own` by the searcher's, `other` by theirs."""
    work, usual = new_workspace(), usual_keeps(tables, dealer)
    aim_at_points(work)
    work["dealer"], work["logging"] = dealer, True
    own, other = np.zeros((2, 1, SHAPES - FOURS, PEGGED, PEGGED))
    for keep in keeps:
        search_keep(tables, work, keep)
        ends = work["log"][: work["ends"]]
        line, last = ends["chances"].nonzero()
        points = np.minimum(np.divmod(ends["cells"][line, last] // SHOWN, PLAYED), PEGGED - 1)
        totals = points[::-1] if dealer else points
        chances = usual[keep - FOURS] * ends["chances"][line, last]
        np.add.at(own[0, keep - FOURS], (*totals,), chances)
        np.add.at(other[0], (tables["plus"][ends["laid"][line], last] - FOURS, *totals), chances)
    return {"own": own, "other": other}


def outcomes_from(searches: Arrays) -> Arrays:
    """`searches` has pone's, then the dealer's."""
    sides = np.array([searches["own"], searches["other"][::-1]])
    outcomes = (sides / sides.sum(axis=(-2, -1), keepdims=True)).mean(axis=0)
    outcomes[outcomes < 2e-5] = 0  # too rare to be worth their time or their bytes
    return {"outcomes": outcomes.astype(np.float16)}
