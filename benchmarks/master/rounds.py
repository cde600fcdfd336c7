"""Whether self-play settled: `python -m benchmarks.master.rounds FOLDER`, with the builder's work.

After each round, what does the best play gain on the opponent whom Master then expects?
"""

import sys
from pathlib import Path

import numpy as np

from pegwise.engine.master.build.outcomes import search_keep, usual_keeps
from pegwise.engine.master.decision import aim_at_points
from pegwise.engine.master.tables import FOURS, MasterTables, shipped_arrays, tables_from
from pegwise.engine.master.workspace import new_workspace

_KEEPS = 400  # evenly spread over how often each is kept at 0-0


def _edge(tables: MasterTables) -> float:
    work, nets = new_workspace(), []
    aim_at_points(work)
    for dealer in range(2):
        shares = np.cumsum(usual_keeps(tables, dealer))
        keeps = FOURS + np.searchsorted(shares, (np.arange(_KEEPS) + 0.5) / _KEEPS)
        work["dealer"] = dealer
        nets += [search_keep(tables, work, keep) for keep in keeps.tolist()]
    return float(np.mean(nets))


if __name__ == "__main__":
    for path in sorted(Path(sys.argv[1]).glob("round-*-cues-0.npz")):
        edge = _edge(tables_from(shipped_arrays() | dict(np.load(path))))
        print(f"{path.name.removesuffix('-cues-0.npz')}: {edge:.2f} points a deal in the play")
