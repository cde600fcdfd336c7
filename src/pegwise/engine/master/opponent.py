"""What the opponent may hold, and how likely each reply is."""

from pegwise.engine.jit import entry, inner
from pegwise.engine.master.cues import Setting, cues_for, setting_of, stage_of
from pegwise.engine.master.tables import (
    FIRST_SHAPE,
    GAME,
    MASTER_TABLES,
    ODDS,
    PAIRS,
    RANKS,
    THREES,
    MasterTables,
)
from pegwise.engine.master.tactics import reply_in_finish
from pegwise.engine.master.workspace import ROOT, WORKSPACE, Node, Workspace

WHIM = 0.01  # the share of their cards taken to be laid for no reason
_SLIP = 1e-12  # the chance of a Go that should not have been said, so that no belief is empty


@entry(MASTER_TABLES, WORKSPACE, int)
def expect(tables: MasterTables, work: Workspace, size: int) -> None:
    """Weigh their throws (2) or keeps (4) in ROOT, by `unseen` and their habits at `needs`."""
    theirs, mine = GAME - work.needs[1 - work.dealer], GAME - work.needs[work.dealer]
    habits = tables.habits[1 - work.dealer, tables.band[theirs], tables.band[mine]]
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        ways = 1.0
        for place in range(4 - size, 4):
            earlier = tables.repeat[shape, place]
            ways *= (work.unseen[tables.ranks[shape, place]] - earlier) / (earlier + 1)
        work.belief[ROOT, shape] = ways * tables.odds[ODDS + habits[shape]]
    _normalise(work, size)


@inner
def learn(tables: MasterTables, work: Workspace, rank: int) -> None:
    """Revise the belief in ROOT as they lay this rank (0 for a Go), after `reply` to row 0."""
    belief = work.belief[ROOT]
    left = 4 - tables.size[work.now.laid] - (rank > 0)
    doubt = WHIM if rank else _SLIP
    for shape in range(FIRST_SHAPE[left], FIRST_SHAPE[left + 1]):
        belief[shape] = work.belief[rank, shape] + doubt * belief[tables.plus[shape, rank]]
    _normalise(work, left)


@inner
def _normalise(work: Workspace, size: int) -> None:
    mass = 0.0
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        mass += work.belief[ROOT, shape]
    for shape in range(FIRST_SHAPE[size], FIRST_SHAPE[size + 1]):
        work.belief[ROOT, shape] /= mass
    work.mass[ROOT] = 1.0


@entry(MASTER_TABLES, WORKSPACE, int)
def reply(tables: MasterTables, work: Workspace, depth: int) -> None:
    """Share a node's belief among their moves: row `depth * RANKS + rank`, with 0 for a Go."""
    node, rows, dealing = work.nodes[depth], depth * RANKS, 1 - work.dealer
    cards, stage = 4 - tables.size[node.laid], stage_of(tables, node)
    for rank in range(RANKS):
        work.mass[rows + rank] = 0.0
        work.appeal[rank] = 0
    if work.finish and cards > 1:
        reply_in_finish(tables, work, node, rows, stage)
        return
    need, my_need = (
        work.needs[dealing] - node.their_points,
        work.needs[1 - dealing] - node.my_points,
    )
    setting = setting_of(tables, node, stage, dealing, max(need, 1), max(my_need, 1))
    cues = tables.cues[setting[0]]
    for rank in range(1, tables.fits[node.spot] + 1):
        for cue in cues_for(tables, node, setting, need, rank):
            work.appeal[rank] += cues[cue]
    if cards == 2:
        _reply_from_two(tables, work, node, rows, setting)
    else:
        _reply_from_any(tables, work, node, rows, setting, cards)


@inner
def _reply_from_any(
    tables: MasterTables, work: Workspace, node: Node, rows: int, setting: Setting, cards: int
) -> None:
    cues, fits = tables.cues[setting[0]], tables.fits[node.spot]
    company, appeal, odds = cues[setting[3] :], work.appeal, tables.odds
    before, after, mass = work.belief[node.row], work.belief[rows:], work.mass[rows:]
    stuck = 0.0
    for shape in range(max(FIRST_SHAPE[cards], 0), FIRST_SHAPE[cards + 1]):
        a, b = tables.ranks[shape, 0], tables.ranks[shape, 1]
        c, d = tables.ranks[shape, 2], tables.ranks[shape, 3]
        whole = cues[setting[4] + 4 * max(shape, THREES) :]
        for_b = ODDS + appeal[b] + whole[1] + company[b * RANKS + c] + company[b * RANKS + d]
        for_c = ODDS + appeal[c] + whole[2] + company[c * RANKS + b] + company[c * RANKS + d]
        for_d = ODDS + appeal[d] + whole[3] + company[d * RANKS + b] + company[d * RANKS + c]
        of_a = 0.0
        if cards == 4:
            for_a = ODDS + appeal[a] + whole[0] + company[a * RANKS + b] + company[a * RANKS + c]
            of_a = odds[for_a + company[a * RANKS + d]]
            for_b += company[b * RANKS + a]
            for_c += company[c * RANKS + a]
            for_d += company[d * RANKS + a]
        # Of equal ranks the first stands for all, and so is written last.
        of_b = odds[max(for_b, 0)] * ((a < b) & (b <= fits))
        of_c = odds[max(for_c, 0)] * ((b < c) & (c <= fits))
        of_d = odds[max(for_d, 0)] * ((c < d) & (d <= fits))
        total = of_a + of_b + of_c + of_d
        share = before[shape] / total if total else 0.0
        after[d, tables.minus[shape, d]] = share * of_d
        after[c, tables.minus[shape, c]] = share * of_c
        after[b, tables.minus[shape, b]] = share * of_b
        if cards == 4:
            after[a, tables.minus[shape, a]] = share * of_a
        after[0, shape] = 0.0 if total else before[shape]
        stuck += after[0, shape]
    mass[0] = stuck
    for shape in range(max(FIRST_SHAPE[cards - 1], 0), FIRST_SHAPE[cards]):
        for rank in range(1, RANKS):
            mass[rank] += after[rank, shape]


@inner
def _reply_from_two(
    tables: MasterTables, work: Workspace, node: Node, rows: int, setting: Setting
) -> None:
    """The same for two cards, which is most of a search."""
    company, appeal, fits = (
        tables.cues[setting[0], setting[3] :],
        work.appeal,
        tables.fits[node.spot],
    )
    before, after, mass = work.belief[node.row], work.belief[rows:], work.mass[rows:]
    shape = PAIRS
    for low in range(1, fits + 1):
        laying_low = after[low, low] = before[shape]
        after[0, shape] = 0.0
        for high in range(low + 1, RANKS):
            shape += 1
            lead = appeal[low] + company[low * RANKS + high]
            lead -= appeal[high] + company[high * RANKS + low]
            of_low = before[shape] * (tables.share[max(ODDS + lead, 0)] if high <= fits else 1.0)
            after[low, high], after[high, low] = of_low, before[shape] - of_low
            after[0, shape] = 0.0
            laying_low += of_low
            mass[high] += before[shape] - of_low
        shape += 1
        mass[low] += laying_low
    stuck = 0.0
    for too_high in range(shape, THREES):
        after[0, too_high] = before[too_high]
        stuck += before[too_high]
    mass[0] = stuck
