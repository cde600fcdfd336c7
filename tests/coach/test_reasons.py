import re

import pytest

from pegwise.coach.reasons import why_play, why_throw
from pegwise.coach.reasons.replies import outlook
from pegwise.coach.reasons.words import CAPTION, any_of
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.players import adviser
from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import Card
from pegwise.rules.notation import parse_card, parse_cards
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.scoring import MAX_COUNT, score_play, total
from pegwise.rules.variants import FIVE_CARD, SIX_CARD, THREE_HANDED
from pegwise.rules.view import view_of
from tests.rules.games import random_game


def play_reason(kept, played, best, instead_of=None, *, dealer, scores=None):
    cards = parse_cards(kept), parse_cards("2D 9D"), parse_card("2S"), parse_cards(played)
    view = play_view(*cards, dealer=dealer, scores=scores)
    other = instead_of and PlayOption(parse_card(instead_of), 0, 0.0)
    return why_play(view, PlayOption(parse_card(best), 0, 0.5), other)


def throw_reason(hand, best, instead_of=None, *, dealer, scores=None):
    view = throw_view(parse_cards(hand), dealer=dealer, scores=scores)
    options = {frozenset(option.throw): option for option in adviser("otto").throw_options(view)}
    chosen = [options[frozenset(parse_cards(throw))] for throw in (best, instead_of) if throw]
    return why_throw(view, *chosen)


@pytest.mark.parametrize(
    ("kept", "played", "dealer", "best", "instead_of", "said"),
    [
        ("7D KH 8S 3C", "7D 4H", False, "8S", "KH", "K♥ leaves 21, and any ten-card makes 31"),
        ("4H 5C JD KS", "", False, "4H", None, "4♥ is a safe lead: no card can make fifteen"),
        ("4H 5C JD KS", "", False, "4H", None, "5♣ would leave 5, and any ten-card makes fifteen"),
        ("5C 9H JD KS", "QC", True, "5C", "9H", "5♣ makes fifteen for 2; 9♥ scores nothing."),
        ("KH KS QD JC", "", False, "KH", "QD", "If a king scores 2 on it, K♠ makes three of a"),
        ("8H 3S QD JC", "8C", True, "QD", "8H", "8♥ scores 2, but then an 8 makes three of a kind"),
        ("KH 3S 3H 4C", "QC KH 5D", True, "4C", "3S", "4♣ makes the go likelier: on 29 there"),
        ("KH 9S 6H 3C", "QC KH 5D", True, "6H", None, "6♥ makes 31 for 2."),
    ],
)
def test_a_card_is_explained_by_what_it_scores_and_leaves(
    kept, played, dealer, best, instead_of, said
):
    assert said in play_reason(kept, played, best, instead_of, dealer=dealer)


def test_the_winning_card_is_named_as_such():
    said = play_reason("5C 9H JD KS", "QC", "5C", dealer=True, scores=(119, 100))
    assert said == "5♣ makes fifteen for 2 and wins the game."


def test_a_card_that_lets_the_opponent_out_is_warned_of():
    said = play_reason("4H 5C JD KS", "", "4H", "5C", dealer=False, scores=(110, 119))
    assert said == "The opponent needs 2. After 5♣, 17 cards would score that at once; after 4♥, 3."


def test_no_reply_is_feared_once_the_opponent_has_said_go():
    said = play_reason("KH AS AH 3C", "QC KH 4D 3C", "AS", dealer=True)
    assert said == "A♠ leaves 28, and nobody else can lay on it. Then A♥ makes a pair for 2."


@pytest.mark.parametrize(
    ("dealer", "best", "instead_of", "said"),
    [
        (True, "5H 5C", None, "Keeps 5 points, 6.8 on average"),
        (True, "5H 5C", None, "Throwing 5♣ 5♥ feeds the crib a pair of fives"),
        (False, "KD 9C", "7D 8S", "gives the dealer a fifteen"),
        (False, "KD 9C", "5H 5C", "5♣ 5♥ gives the dealer a pair of fives"),
    ],
)
def test_a_throw_is_explained_by_its_largest_gain(dealer, best, instead_of, said):
    assert said in throw_reason("5H 5C 7D 8S 9C KD", best, instead_of, dealer=dealer)


def test_near_the_finish_a_throw_is_explained_by_the_starters_that_win():
    said = throw_reason("5H 5C JD KS 2C 9D", "2C 9D", dealer=False, scores=(111, 100))
    assert said.startswith("This hand makes the 10 needed to win with any starter.")


def test_a_worse_move_is_never_called_as_good_as_a_better_one():
    hand = "5H 5C 7D 8S 9C KD"
    said = throw_reason(hand, "5H 5C", "KD 9C", dealer=False)
    assert said == throw_reason(hand, "5H 5C", dealer=False)


def test_ranks_take_the_right_article():
    said = [any_of(ranks) for ranks in ([1], [8], [6, 9], [10, 11, 12, 13], [11, 12])]
    assert said == ["an ace", "an 8", "a 6 or 9", "any ten-card", "a jack or queen"]


@pytest.mark.parametrize(
    ("name", "rules"),
    [("master", SIX_CARD), ("otto", SIX_CARD), ("otto", FIVE_CARD), ("otto", THREE_HANDED)],
)
def test_every_reason_fits_a_caption_and_names_only_cards_in_hand(name, rules):
    thinker = adviser(name)
    for state, action, _ in random_game(rules, 5).steps():
        if not isinstance(action, Throw | Lay):
            continue
        view = view_of(state, action.seat)
        throwing = isinstance(action, Throw)
        options = thinker.throw_options(view) if throwing else thinker.play_options(view)
        for other in (None, *options[:3], options[-1]):
            said = (why_throw if throwing else why_play)(view, options[0], other)
            assert 0 < len(said) <= CAPTION, said
            assert set(re.findall(r"\w+[♣♦♥♠]", said)) <= {card.label for card in view.hand}


@pytest.mark.parametrize("rules", [SIX_CARD, FIVE_CARD, THREE_HANDED], ids=lambda rules: rules.name)
def test_no_reply_that_an_opponent_really_holds_is_ruled_out(rules):
    """So "only an 8 scores" and "nobody can lay on it" are true of the hidden cards too."""
    for seed in range(8):
        for state, action, _ in random_game(rules, seed).steps():
            if not isinstance(action, Lay):
                continue
            seen = outlook(view_of(state, action.seat), action.card)
            feared = {rank: threat.scores for threat in seen.threats for rank in threat.ranks}
            for seat in rules.round_from(action.seat)[:-1]:
                for card in state.hands[seat]:
                    if seen.count + card.value <= MAX_COUNT:
                        points = total(score_play((*seen.sequence, Card(card.rank))))
                        assert seen.answerable
                        assert total(feared.get(card.rank, ())) == points


@pytest.mark.parametrize(("cost", "weighed"), [(0.78, False), (0.6, True)])
def test_a_gain_outweighs_only_a_cost_that_reads_as_smaller(cost, weighed):
    hand = parse_cards("2C 4D 6H 8S TC QD")
    best = ThrowOption(hand[:4], hand[4:], hand=5 - cost, crib=4, play=0.84, value=1.84 - cost)
    other = ThrowOption(hand[2:], hand[:2], hand=5, crib=4, play=0, value=1)
    assert ("outweighs" in why_throw(throw_view(hand, dealer=False), best, other)) == weighed


def test_a_warning_names_the_risk_that_the_safer_card_lacks():
    assert "a 9 makes fifteen" in play_reason("AH 6H QS KD", "", "AH", "6H", dealer=False)


def test_a_hand_that_must_win_is_not_weighed_against_the_crib():
    said = throw_reason("5H 5C JD 4S 9C KD", "5H 9C", dealer=False, scores=(117, 118))
    assert "The crib will not be reached" in said
