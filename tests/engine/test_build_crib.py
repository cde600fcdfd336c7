from statistics import fmean

import pytest

from pegwise.engine.build_crib import HANDS, measure
from pegwise.engine.tables import shipped_crib_tables
from pegwise.rules.variants import GAMES

# Craig Hessel's published averages: in one's own crib, and in the opponent's.
HESSEL = {
    "AA": (5.26, 6.07), "23": (6.97, 7.34), "55": (8.95, 9.39), "5J": (7.04, 7.75),
    "78": (6.58, 7.88), "9Q": (2.97, 4.14), "TK": (2.86, 3.99), "KK": (4.62, 5.72),
}  # fmt: skip


def test_the_table_is_near_the_published_one():
    table = shipped_crib_tables()["six-card"]
    for throw, published in HESSEL.items():
        assert (table["own"][throw], table["other"][throw]) == pytest.approx(published, abs=0.05)


@pytest.mark.parametrize("name", GAMES)
def test_another_round_of_the_builder_gives_the_shipped_table_back(name):
    shipped = shipped_crib_tables()[name]
    measured = measure(GAMES[name], shipped, HANDS // 10)
    for role, worths in measured.items():
        assert worths.keys() == shipped[role].keys()
        gaps = [worth - shipped[role][throw] for throw, worth in worths.items()]
        assert abs(fmean(gaps)) < 0.02
        assert fmean(map(abs, gaps)) < 0.05
