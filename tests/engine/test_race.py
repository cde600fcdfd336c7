import pytest

from pegwise.engine.build_race import calibration
from pegwise.engine.players import master
from pegwise.engine.winning import win_chances
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, SIX_CARD, THREE_HANDED


def test_six_card_to_61_is_the_second_half_of_masters_table():
    chance = master().win_chance((100, 85), dealer=False)
    assert win_chances(SIX_CARD.played_to(61), (40, 25), 1) == (chance, 1 - chance)


def test_the_order_of_counting_decides_a_close_finish():
    dealer, first, second = win_chances(THREE_HANDED, (115, 115, 115), 0)
    assert first > max(second, dealer)
    assert win_chances(THREE_HANDED, (115, 115, 115), 1) == pytest.approx((second, dealer, first))
    assert win_chances(FOUR_HANDED, (60, 121, 60, 121), 0) == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("rules", [FIVE_CARD, THREE_HANDED, FOUR_HANDED], ids=lambda r: r.name)
def test_the_chances_come_true_in_games_that_were_not_tallied(rules):
    for said, won in calibration(rules.played_to(61), range(5000, 5300)):
        assert won == pytest.approx(said, abs=0.08)
