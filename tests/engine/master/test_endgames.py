"""Positions that a club player would set up to catch a program out."""

import random
from statistics import mean

import pytest

from pegwise.engine.builtin import Otto
from pegwise.engine.players import master
from pegwise.notation.cards import parse_cards
from pegwise.rules.cards import JACK, PACK
from pegwise.rules.position import play_view, throw_view
from tests.engine.master.positions import laying, throwing


def kept(player, view):
    return {card.rank for card in player.throw_options(view)[0].keep}


def chances(view):
    return [option.win for option in master().play_options(view)]


def at_the_lead(view, option):
    """Pone's chance after this throw, averaged over the starters."""
    wins = []
    for starter in sorted(set(PACK) - set(view.hand)):
        after = view.scores[0], view.scores[1] + 2 * (starter.rank == JACK)
        if after[1] >= 121:
            wins.append(0)
        else:
            lead = play_view(option.keep, option.throw, starter, (), dealer=False, scores=after)
            wins.append(chances(lead)[0])
    return mean(wins)


def test_he_pegs_out_when_he_can():
    view = laying("5H 9C KD 2S", "AC 7D", "3S", "TC", (119, 120), dealer=True)
    best, *rest = master().play_options(view)
    assert (str(best.card), best.points, best.win) == ("5H", 2, 1)
    assert all(option.win < 1 for option in rest)


def test_he_pegs_out_at_once_though_the_game_is_his_anyway():
    view = laying("5H 9C KD 2S", "AC 7D", "3S", "TC", (119, 20), dealer=True)
    assert str(master().play(view)) == "5H"


def test_he_leads_below_five_when_a_fifteen_would_lose():
    view = laying("3C 5H 7D KS", "3D QD", "5S", "", (114, 119), dealer=False)
    assert str(master().play(view)) == "3C"


def test_he_declines_a_pair_when_three_of_a_kind_would_put_them_out():
    """At 110 his hand will count out first, so two more points are of no use."""

    def view(scores):
        return laying("KS 3S 5C 5H", "2C 7D", "5D", "KS 3D", scores, dealer=False)

    assert str(master().play(view((0, 0)))) == "3S"
    assert str(Otto().play(view((110, 115)))) == "3S"
    assert master().play(view((110, 115))).rank != 3


@pytest.mark.parametrize(
    "scores",
    [(0, 0), (60, 70), (102, 95), (106, 104), (108, 110), (112, 104), (116, 117), (120, 119)],
)
def test_a_throw_is_worth_the_average_of_the_leads_that_follow_it(scores):
    """The throw and the play reckon suits and the show apart. At 120-119 heels lose the game.

    In the finish they also differ in whether the opponent has seen the starter.
    """
    view = throwing("4H 5H 9H JH 2C KD", scores, dealer=False)
    best = master().chosen_throw(view)
    assert best.win == pytest.approx(
        at_the_lead(view, best), abs=0.03 if min(scores) > 90 else 0.01
    )


@pytest.mark.parametrize("scores", [(108, 110), (112, 112), (113, 116)])
def test_a_poor_throw_near_home_is_in_step_with_its_leads_too(scores):
    view = throwing("4H 5H 9H JH 2C KD", scores, dealer=False)
    poor = master().throw_options(view)[6]
    assert poor.win == pytest.approx(at_the_lead(view, poor), abs=0.03)


def test_every_throw_has_its_own_figures_and_he_finds_the_one_that_looked_poor():
    view = throwing("4H 5H 6H 8D JS KH", (114, 118), dealer=False)
    best, *rest = master().throw_options(view)
    [courts] = [option for option in rest if set(option.throw) == set(parse_cards("JS KH"))]
    assert master().chosen_throw(view) == best
    assert parse_cards("8D")[0] in master().throw(view)
    assert best.win > courts.win + 0.01


@pytest.mark.slow
def test_his_throw_is_within_three_tenths_of_a_point_of_the_best_of_all_fifteen():
    chance, losses = random.Random(20), []
    for number in range(300):
        scores = chance.sample([chance.randint(101, 120), chance.randint(96, 120)], 2)
        view = throw_view(tuple(chance.sample(PACK, 6)), dealer=bool(number % 2), scores=scores)
        wins = {option.throw: option.win for option in master().throw_options(view)}
        losses.append(max(wins.values()) - wins[master().throw(view)])
    assert max(losses) < 0.003


def test_his_lead_turns_on_what_pone_kept_at_that_score():
    """The five wins if their last card is a four, and the four if it is a five."""

    def view(scores):
        return laying("4H 5C 6D TS", "5D QC", "KS", "3C TS TD 6D 2C", scores, dealer=True)

    early, late = (master().forecast(view(scores)).holds for scores in ((18, 19), (118, 119)))
    assert early[5] > early[4]
    assert late[4] > late[5]
    assert master().play(view((118, 119))).rank == 5


def test_the_play_comes_before_pones_hand():
    """The dealer pegs at least one, so even 29 is too late against a dealer on 120."""
    view = laying("5C 5H 5D JS", "9C QD", "5S", "", (100, 120), dealer=False)
    assert chances(view) == [0] * 4


def test_pones_hand_comes_before_the_dealers():
    """He holds 29 and they have shown 12 or more, with no points left that could peg out."""
    mine = "5C 5H 5D JS", "9C QD", "5S"
    as_pone = laying(*mine, "5C TD JS 4C 5H KC", (110, 110), dealer=False)
    as_dealer = laying(*mine, "TD 5C TH 5H TC JS TS", (110, 110), dealer=True)
    assert chances(as_pone) == [pytest.approx(1)]
    assert chances(as_dealer) == [pytest.approx(0, abs=1e-6)]


def test_the_crib_counts_before_the_next_deal():
    """They will end on 119 or 120. He pegs one and shows two, so he needs a crib of six."""

    def view(thrown):
        return laying("2C 4D 7H 9S", thrown, "KS", "TD 9S QH 2C 8C 7H 6D", (112, 119), dealer=True)

    assert chances(view("5H 5D")) == [pytest.approx(1)]
    assert chances(view("AH QD"))[0] < 0.5


@pytest.mark.parametrize("dealer", [False, True])
def test_he_keeps_low_cards_when_the_play_will_decide(dealer):
    def view(scores):
        return throwing("5C 5H JD KS AC 3D", scores, dealer=dealer)

    assert kept(master(), view((0, 0))) == kept(Otto(), view((119, 119))) == {5, 11, 13}
    assert kept(master(), view((119, 119))) >= {1, 3}


def test_pone_keeps_the_points_that_count_out_whatever_the_crib_gets():
    view = throwing("7C 8H 8D KS 5C 5D", (113, 112), dealer=False)
    assert set(master().throw_options(view)[0].keep) > set(parse_cards("7C 8H 8D"))
    assert not set(Otto().throw_options(view)[0].keep) > set(parse_cards("7C 8H 8D"))


def test_the_first_count_outweighs_the_crib_near_home_but_not_in_the_last_hole():
    def dealers_chance(score):
        return master().win_chance((score, score), dealer=True)

    assert dealers_chance(115) < 0.3
    assert dealers_chance(120) > 0.6
    assert 0.55 < dealers_chance(0) < 0.57
