from itertools import pairwise

import pytest

import pegwise
from pegwise.coach.board import stance, stance_before_deal
from pegwise.coach.chart import chart, par_holes
from pegwise.coach.questions import is_over, notes_on, stepped
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Lay
from pegwise.rules.cards import PACK, without
from pegwise.rules.errors import IllegalError
from pegwise.rules.position import lead_view, play_view, throw_view
from pegwise.rules.variants import SIX_CARD
from tests.rules.games import random_game


def test_the_play_is_ranked_as_master_would_lay_it():
    known = {"played": "QH", "starter": "2C", "thrown": "4S 9C", "scores": (60, 70)}
    options = pegwise.rank_plays("5H 7C JD KD", dealer=True, **known)
    cards = parse_cards("5H 7C JD KD"), parse_cards("4S 9C"), parse_card("2C"), parse_cards("QH")
    view = play_view(*cards, dealer=True, scores=(60, 70))
    assert options[0].card == pegwise.player("master").play(view)
    assert {str(each.card): each.points for each in options} == {"5H": 2, "7C": 0, "JD": 0, "KD": 0}


def test_a_starter_that_is_left_out_is_averaged_over():
    def wins(starter):
        asked = {"played": "QH 5H 8C 7C 6D", "thrown": "4S 9C", "scores": (100, 104)}
        options = pegwise.rank_plays("5H 7C JD 2D", dealer=True, starter=starter, **asked)
        return next(option.win for option in options if str(option.card) == "JD")

    unseen = without(PACK, parse_cards("5H 7C JD 2D QH 8C 6D 4S 9C"))
    each = [wins(starter) for starter in unseen]
    assert max(each) - min(each) > 0.2
    assert wins(None) == pytest.approx(sum(each) / len(each), abs=0.02)


def test_cards_laid_need_no_suits_where_the_rank_tells():
    suited, bare = (
        pegwise.rank_plays("4H 5C 6D TS", dealer=True, played=played)
        for played in ("3C TS TD 6D 2C", "3 10 10 6 2")
    )
    assert {each.card for each in bare} == {each.card for each in suited} == {*parse_cards("4H 5C")}


def test_a_card_that_either_player_could_have_laid_is_pointed_out():
    view = play_view(parse_cards("K 5 A 2"), (), None, parse_cards("K Q 5 A"), dealer=False)
    assert any("The ace on 25 is taken to be the opponent's" in note for note in notes_on(view))


@pytest.mark.parametrize("seed", range(6))
def test_stepping_through_a_real_play_keeps_its_turns_and_its_score(seed):
    steps = list(random_game(SIX_CARD, seed).steps())
    view = None
    for (before, action, _), (after, _, _) in pairwise(steps):
        if not isinstance(action, Lay):
            continue
        if not before.laid:
            own = before.hands[0], before.thrown[0], before.starter
            view = lead_view(*own, dealer=before.dealer == 0, scores=before.scores)
        if is_over(view):
            continue
        view = stepped(view, action.card)
        while view.hand and (view.turn, view.sequence) != (after.turn, after.sequence):
            view = stepped(view, None)
        assert view.laid == after.laid
        assert not view.hand or view.scores == after.scores


@pytest.mark.parametrize(
    ("steps", "cause"),
    [
        ("go", "has a card that fits"),
        ("KH go", "Nobody can say Go on 10"),
        ("KH Q 5H 9", "does not fit on 25"),
        ("7C", "cannot come next"),
        ("KH KH", "more than once"),
    ],
)
def test_a_step_that_cannot_be_is_refused(steps, cause):
    view = lead_view(parse_cards("KH 5H 2C 3D"), (), None, dealer=False)
    *legal, last = [None if step == "go" else parse_card(step) for step in steps.split()]
    for step in legal:
        view = stepped(view, step)
    with pytest.raises(IllegalError, match=cause):
        stepped(view, last)


def test_the_chart_is_the_chance_before_a_deal():
    assert chart()[97][104] == pegwise.win_chance((97, 104), dealer=True)
    assert chart()[97][104] == pytest.approx(1 - pegwise.win_chance((104, 97), dealer=False))
    with pytest.raises(IllegalError, match="2 scores"):
        pegwise.win_chance((1, 2, 3), dealer=True)


def test_par_is_where_the_players_theory_of_26_puts_it():
    assert par_holes(dealer=True) == pytest.approx((17, 43, 69, 95), abs=2)
    assert par_holes(dealer=False) == pytest.approx((7, 33, 59, 85, 111), abs=2)


@pytest.mark.parametrize(("scores", "advice"), [((92, 94), "on"), ((104, 110), "safe")])
def test_short_of_par_is_played_on_and_past_it_is_played_safe(scores, advice):
    ordinary = throw_view(parse_cards("2C 3D 7H 8S 9C KD"), dealer=True, scores=scores)
    for said in stance_before_deal(scores, dealer=True), stance(ordinary, "win"):
        assert str(said).startswith(f"Play {advice}: ")


@pytest.mark.parametrize("scores", [(99, 96), (92, 100)])
def test_a_throw_that_is_searched_is_not_set_against_one_that_is_not(scores):
    view = throw_view(parse_cards("2C 3D 7H 8S 9C KD"), dealer=False, scores=scores)
    assert str(stance(view, "win")) == str(stance_before_deal(scores, dealer=False)) != "None"


def test_the_start_of_the_game_calls_for_neither():
    assert stance_before_deal((0, 0), dealer=True) is None
    assert stance(throw_view(parse_cards("2C 3D 7H 8S 9C KD"), dealer=True), "win") is None
