import re
from itertools import pairwise

import pytest

import pegwise
from pegwise.coach.board import stance, stance_before_deal
from pegwise.coach.chart import chart, par_holes
from pegwise.coach.judgement import judge_all
from pegwise.coach.questions import after_played, is_over, notes_on, stepped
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
    assert str(stance_before_deal(scores, dealer=True)).startswith(f"Play {advice}: ")


def test_with_cards_in_hand_the_stance_says_what_to_do_with_them():
    cards = parse_cards("2 3 6 9"), parse_cards("8 J"), parse_card("K"), parse_cards("3 A")
    said = str(stance(judge_all(play_view(*cards, dealer=False, scores=(107, 97)))[0]))
    assert re.match(r"Play safe: at 107–97, lay the [369], though the 2 is", said)


def test_the_start_of_the_game_calls_for_neither():
    assert stance_before_deal((0, 0), dealer=True) is None
    assert stance(judge_all(throw_view(parse_cards("2C 3D 7H 8S 9C KD"), dealer=True))[0]) is None


@pytest.mark.parametrize("written", ["(29-1)", "(1)", "+1", "(29-1) go"])
@pytest.mark.parametrize(("kept", "dealer"), [("2 5 Q 7", False), ("8 4 9 K", True)])
def test_a_go_that_is_written_as_pegged_is_not_pegged_again(kept, dealer, written):
    lead = lead_view(parse_cards(kept), (), None, dealer=dealer, scores=(50, 60))
    view = after_played(lead, f"2 8 5 (15-2) 4 Q {written}")
    assert (view.count, view.scores, bool(view.playable)) == (0, (50, 60), dealer)
    assert stepped(view, parse_card("9")).scores == (50, 60)


def test_a_go_that_is_not_written_is_still_to_be_pegged_and_one_that_cannot_be_is_refused():
    lead = lead_view(parse_cards("2 5 Q 7"), (), None, dealer=False)
    assert stepped(after_played(lead, "2 8 5 4 Q (29)"), None).scores == (1, 0)
    with pytest.raises(IllegalError, match="the ace still fits on 29"):
        after_played(lead_view(parse_cards("2 5 Q A"), (), None, dealer=False), "2 8 5 4 Q (29-1)")
