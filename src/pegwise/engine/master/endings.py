"""What the end of the play is worth, with the show and the rest of the game to come.

Points are taken as they are pegged: heels, the play, pone's hand, then the dealer's hand and crib.
"""

from pegwise.engine.jit import entry, inner
from pegwise.engine.master.show import Chances
from pegwise.engine.master.tables import (
    FOURS,
    GAME,
    MASTER_TABLES,
    PEGGED,
    SKUNK_LINE,
    MasterTables,
)
from pegwise.engine.master.workspace import GRID, PLAYED, SHOWN, WITH_CRIB, WORKSPACE, Workspace
from pegwise.rules.cards import JACK

_SHORT = GAME - SKUNK_LINE  # a loser who still needs this many is skunked


@entry(WORKSPACE, int)
def fill_endings(work: Workspace, figure: int) -> None:
    """Fill `work.ending` by this figure's payoff, for the search."""
    payoff, dealing = work.payoffs[figure], work.dealer
    pone_need = work.needs[0]
    rows = min(PLAYED, pone_need) + SHOWN * dealing
    after_pone, before = work.sums[0], work.sums[1]
    for kind in range(work.kinds):
        starter = work.starters[kind]
        shows, heels = work.shows[starter], work.heels * (starter == JACK)
        dealer_need = work.needs[1] - heels
        _clear(after_pone, (rows + 1) * GRID)
        _clear(before, rows * GRID)
        for points in range(SHOWN):
            cells = min(rows + 1, GRID - points) * GRID
            _add(after_pone, payoff.grid[points * GRID :], shows[0, points], cells)
        for points in range(min(WITH_CRIB, WITH_CRIB if dealing else GRID - PLAYED - SHOWN)):
            _add(before, after_pone[points + heels :], shows[1, points], rows * GRID)

        for pone in range(min(PLAYED, pone_need + 15)):
            for dealer in range(min(PLAYED, dealer_need + 17)):
                mine, theirs = (dealer, pone) if dealing else (pone, dealer)
                ending = work.ending[starter, (mine * PLAYED + theirs) * SHOWN :]
                if dealer >= dealer_need or pone >= pone_need:
                    # Both are out only if heels took the dealer there, before the search stopped.
                    worth = _pegged(work, figure, dealer >= dealer_need, pone, dealer, heels)
                    for hand in range(SHOWN):
                        ending[hand] = worth
                    continue
                first, step = pone * GRID + dealer, GRID if dealing else 1
                for hand in range(SHOWN):
                    ending[hand] = before[first + hand * step]
                if dealer_need - dealer >= _SHORT and pone_need - pone < 2 * SHOWN:
                    out = _at_least(shows[0], pone_need - pone)
                    for hand in range(SHOWN):
                        ending[hand] += payoff.pone_skunks * out
                        if dealing and 0 <= pone_need - pone - hand - 1 < SHOWN:
                            out += shows[0, pone_need - pone - hand - 1]


@entry(MASTER_TABLES, WORKSPACE, int, int)
def usual_play(tables: MasterTables, work: Workspace, keep: int, figures: int) -> None:
    """Fill this many of `work.found`, for a keep that pegs as it does when both play for points."""
    shows, finals = work.sums[0], work.sums[1]
    outcomes, pone_need = tables.outcomes[work.dealer, keep - FOURS], work.needs[0]
    size = (PEGGED + SHOWN) * GRID
    _clear(work.found, figures)
    _clear(finals, size)
    _clear(shows, SHOWN * GRID)
    pone_skunks, low, high = 0.0, SHOWN, 0
    for heels in range(0, work.heels + 1, 2):
        pones = work.counts[0]
        _clear(pones, SHOWN)
        chance = 0.0
        for kind in range(work.kinds):
            starter = work.starters[kind]
            if work.heels * (starter == JACK) == heels:
                chance += work.turned[starter]
                for points in range(SHOWN):
                    share = work.turned[starter] * work.shows[starter, 0, points]
                    if share:
                        row = shows[points * GRID + heels :]
                        _add(row, work.shows[starter, 1], share, WITH_CRIB)
                        pones[points] += share
                        low, high = min(low, points), max(high, points + 1)
        dealer_need = work.needs[1] - heels
        for pone in range(PEGGED):
            out = _at_least(pones, pone_need - pone)
            for dealer in range(PEGGED):
                share = outcomes[pone, dealer]
                pone_out, dealer_out = pone >= pone_need and dealer_need > 0, dealer >= dealer_need
                if pone_out or dealer_out:
                    # Where both are, the table does not say who got there first.
                    for figure in range(figures):
                        worth = _pegged(work, figure, dealer_out, pone, dealer, heels)
                        worth += _pegged(work, figure, not pone_out, pone, dealer, heels)
                        work.found[figure] += chance * share * worth / 2
                else:
                    pone_skunks += share * out * (dealer_need - dealer >= _SHORT)
                    # Unless heels would put the dealer out, one sum does for every starter.
                    if heels == work.heels or dealer + work.heels >= work.needs[1]:
                        first, cells = (low + pone) * GRID + dealer, (high - low) * GRID - PEGGED
                        _add(finals[first:], shows[low * GRID :], share, cells)
    for figure in range(figures):
        payoff = work.payoffs[figure]
        worth = pone_skunks * payoff.pone_skunks
        for cell in range(size):
            worth += finals[cell] * payoff.grid[cell]
        work.found[figure] += worth


@inner
def _pegged(
    work: Workspace, figure: int, by_dealer: bool, pone: int, dealer: int, heels: int
) -> float:
    """The payoff when one of them goes out before the show, and they have pegged these points."""
    if by_dealer:
        short = work.needs[0] - pone * (work.needs[1] > heels)
    else:
        short = work.needs[1] - heels - dealer
    return float(work.payoffs[figure].pegged[int(by_dealer), int(short >= _SHORT)])


@inner
def _at_least(chances: Chances, least: int) -> float:
    chance = 0.0
    for points in range(max(least, 0), SHOWN):
        chance += chances[points]
    return chance


@inner
def _clear(cells: Chances, size: int) -> None:
    for cell in range(size):
        cells[cell] = 0.0


@inner
def _add(sums: Chances, cells: Chances, share: float, size: int) -> None:
    if share:
        for cell in range(size):
            sums[cell] += share * cells[cell]
