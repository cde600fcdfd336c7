"""What he makes of the opponent, and of a position with cards left out."""

import random
from dataclasses import replace
from statistics import mean

import pytest

from pegwise.engine.builtin import Otto
from pegwise.engine.master import show
from pegwise.engine.players import master
from pegwise.rules.cards import PACK
from pegwise.rules.position import throw_view
from tests.engine.master.positions import laying


def test_a_go_rules_out_the_cards_that_would_have_fitted():
    view = laying("KC QD 2H 3S", "7C 8D", "9S", "KC 6D QD", (10, 10), dealer=False)
    forecast = master().forecast(view)
    assert min(forecast.holds) == 6
    assert forecast.replies == {2: {}, 3: {}}
    assert all(len(ranks) == 3 for ranks, _ in forecast.hands)


def test_replies_are_chances_and_a_five_draws_a_ten():
    forecast = master().forecast(laying("5H 9C KD 2S", "AC 7D", "3S", "", (0, 0), dealer=False))
    for replies in forecast.replies.values():
        assert sum(replies.values()) == pytest.approx(1, abs=1e-4)
        assert all(chance <= forecast.holds[rank] for rank, chance in replies.items())
    assert sum(forecast.replies[5][rank] for rank in range(10, 14)) > 0.55
    chances = [chance for _, chance in forecast.hands]
    assert chances == sorted(chances, reverse=True)


def test_he_expects_low_cards_from_a_dealer_who_must_peg():
    early, late = (
        master().forecast(laying("4H 5C 6D TS", "9D QC", "KS", "", scores, dealer=False)).holds
        for scores in ((0, 0), (112, 119))
    )
    assert late[1] > early[1] + 0.02


def test_he_expects_pone_to_decline_a_pair_only_with_enough_to_count_out():
    """Three of a kind would put me out. Most hands have the 6 that pone needs, and few have 16."""

    def pairs(pones_score):
        view = laying("3D 8C 9H KS", "AC 7D", "5S", "TC", (115, pones_score), dealer=True)
        return master().forecast(view).replies[3][3]

    assert pairs(115) < pairs(105) / 2


def test_an_unknown_starter_is_averaged_over():
    view = laying("5H 9H JH 2H", "AC 7D", "3S", "4C", (88, 99), dealer=True)
    seen = {*view.hand, *view.thrown, view.laid[0].card}
    known = [
        master().play_options(replace(view, starter=card)) for card in PACK if card not in seen
    ]
    for option in master().play_options(replace(view, starter=None)):
        wins = [same.win for options in known for same in options if same.card == option.card]
        assert option.win == pytest.approx(mean(wins), abs=0.006)


def test_an_unknown_throw_lies_between_a_poor_one_and_a_rich_one():
    def win(thrown):
        view = laying("4H 9C 8D 2S", thrown or "5C 5D", "3S", "4C", (90, 90), dealer=True)
        return master().play_options(view if thrown else replace(view, thrown=()))[0].win

    assert win("KC TD") < win("") < win("5C 5D")


def test_my_flush_counts_though_their_cards_have_no_suits():
    def win(kept):
        view = laying(kept, "AC 7D", "KS", f"{kept[:2]} 4", (115, 112), dealer=False)
        return master().play_options(view)[0].win

    assert win("2H 6H 8H QH") > win("2H 6H 8H QD") + 0.15


def test_he_expects_a_flush_as_often_as_one_is_kept():
    lots, flushes = random.Random(0), []
    for deal in range(4000):
        view = throw_view(lots.sample(PACK, 6), dealer=deal % 2 == 0)
        keep = set(view.hand) - set(Otto().throw(view))
        flushes.append(len({card.suit for card in keep}) == 1)
    assert mean(flushes) == pytest.approx(show._FLUSH, abs=0.01)
