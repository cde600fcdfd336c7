"""The builder on a tiny run, and the shipped tables against it."""

from importlib.resources import files

import numpy as np
import pytest

from pegwise.engine.builtin import Random
from pegwise.engine.master import Master
from pegwise.engine.master.build import results, rounds
from pegwise.engine.master.build.deals import MOMENTS
from pegwise.engine.master.build.finish import add_finish, fit_hope
from pegwise.engine.master.build.outcomes import search_keeps, usual_keeps
from pegwise.engine.master.build.rounds import Round, Workshop, build
from pegwise.engine.master.build.spots import number_spots
from pegwise.engine.master.searcher import Searcher
from pegwise.engine.master.tables import (
    FOURS,
    HOPE_CELLS,
    PEGGED,
    SHAPES,
    TABLES_FILE,
    shipped_arrays,
    tables_from,
)
from pegwise.rules.player import play_game

TINY = Round(20, otto_shares=(1, 1), deals=90), Round(20, deals=40, replays=20)
SPOT_TABLES = "count", "latest", "pegs", "follow"


@pytest.fixture
def quick(monkeypatch):
    """Small batches. The steps that take as long for any number of deals are tested apart."""
    shipped = shipped_arrays()

    def searches(tables, dealer):
        return {"own": shipped["outcomes"][[dealer]], "other": shipped["outcomes"][[1 - dealer]]}

    monkeypatch.setattr(rounds, "_BATCH", 30)
    monkeypatch.setattr(rounds, "search_keeps", searches)
    monkeypatch.setattr(rounds, "number_spots", lambda: {key: shipped[key] for key in SPOT_TABLES})


@pytest.mark.slow
def test_a_stopped_run_goes_on_to_the_same_player_on_any_threads(quick, tmp_path, monkeypatch):
    whole = build(Workshop(tmp_path / "whole", jobs=2), TINY)
    finished = add_finish(Workshop(tmp_path / "whole", jobs=2), whole, rounds=[10], deals=4)
    assert {name: (table.shape, table.dtype) for name, table in finished.items()} == {
        name: (table.shape, table.dtype) for name, table in shipped_arrays().items()
    }
    assert np.abs(whole["results"] - shipped_arrays()["results"]).mean() < 0.08
    rebuilt = Master()
    rebuilt._searcher = Searcher(tables_from(finished))
    assert play_game([rebuilt, Random(1)], seed=1).state.scores[0] >= 121

    play_deals, played, stop_after = rounds.play_deals, [], 4

    def stoppable(*batch):
        if len(played) == stop_after:
            raise KeyboardInterrupt
        played.append(batch)
        return play_deals(*batch)

    monkeypatch.setattr(rounds, "play_deals", stoppable)
    workshop = Workshop(tmp_path / "stopped", jobs=1)
    with pytest.raises(KeyboardInterrupt):
        build(workshop, TINY)
    (workshop.folder / "round-1-deals-1.partial").write_bytes(b"cut short")
    stop_after = None
    np.testing.assert_equal(build(workshop, TINY), whole)
    assert len(played) == 6  # each batch once


def test_a_deal_is_counted_in_true_order_from_every_score():
    """In the only deal there is, dealer pegs 2, pone pegs 3 and shows 8, and dealer shows 12."""
    course = [(0, 0), (0, 0), *[(2, 0)] * 3, *[(2, 3)] * 4, (2, 11), (14, 11)]
    assert len(course) == MOMENTS
    wins, skunks, skunked = results.solve({"scores": np.array([course])}, None)["results"]
    assert wins[119, 120] == 1  # the dealer pegs first
    assert wins[118, 118] == 0
    assert wins[118, 110] == 0  # pone shows first
    assert wins[107, 109] == 1
    assert wins[106, 109] == 0  # both on 120, and pone deals next
    assert (skunked[88, 110], skunked[89, 110]) == (1, 0)  # too late for the dealer's hand
    assert (skunks[110, 79], skunks[110, 80], skunks[119, 90]) == (1, 0, 1)


def test_the_hope_that_is_fitted_is_the_hope_that_was_there():
    lots = np.random.default_rng(0)
    cells, said = lots.integers(HOPE_CELLS, size=(40_000, 3)), lots.random(40_000)
    hope = 0.3 * cells[:, 0] + 0.1 * (cells[:, 1] == 0)
    happened = said / (said + (1 - said) * np.exp(hope))
    assert fit_hope(cells, said, happened)[*cells.T] == pytest.approx(hope, abs=0.01)


def test_lessons_are_given_all_over_the_board_and_most_thickly_near_home():
    table = shipped_arrays()["results"]
    assert (table.min(), table.max()) == (0, 1)
    leaders = results.spread_starts(table, 1000, 0.7).max(axis=1)
    thirds = np.bincount(leaders // 41)
    assert 0 < thirds[0] < thirds[1] < thirds[2]


@pytest.mark.slow
def test_the_shipped_spots_are_the_builders():
    np.testing.assert_equal(number_spots(), {key: shipped_arrays()[key] for key in SPOT_TABLES})


@pytest.mark.parametrize("dealer", [0, 1])
def test_half_of_the_shipped_outcomes_is_what_the_search_finds(dealer):
    tables = tables_from(shipped_arrays())
    found = search_keeps(tables, dealer, range(FOURS, SHAPES, 97))
    np.testing.assert_allclose(found["own"].sum(axis=(0, 1)), found["other"].sum(axis=(0, 1)))
    own = found["own"][0, ::97] / usual_keeps(tables, dealer)[::97, None, None]
    np.testing.assert_allclose(own.sum(axis=(1, 2)), 1)
    assert (tables["outcomes"][dealer, ::97] - own / 2).min() > -1e-3


def test_pone_and_the_dealer_expect_the_same_of_the_play():
    tables = tables_from(shipped_arrays())
    pones_gain = np.subtract.outer(range(PEGGED), range(PEGGED))
    pones, dealers = (
        usual_keeps(tables, dealer) @ (tables["outcomes"][dealer] * pones_gain).sum(axis=(1, 2))
        for dealer in range(2)
    )
    assert pones == pytest.approx(dealers, abs=0.03)


def test_the_tables_are_under_five_megabytes():
    assert len((files("pegwise.engine.master") / TABLES_FILE).read_bytes()) < 5_000_000
