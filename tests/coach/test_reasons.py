import re

import pytest

from pegwise.coach.hints import hint, warning
from pegwise.coach.judgement import judge, judge_all, option_for
from pegwise.coach.reasons import why
from pegwise.coach.reasons.words import any_of
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.players import adviser
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.position import after_laid, lead_view, play_view, throw_view
from pegwise.rules.variants import FOUR_HANDED, THREE_HANDED

each_adviser = pytest.mark.parametrize("name", ["otto", "master"])


def in_play(kept, played, *, dealer, scores=None):
    cards = parse_cards(kept), parse_cards("2D 9D"), parse_card("2S"), parse_cards(played)
    return play_view(*cards, dealer=dealer, scores=scores)


def play_reason(kept, played, best, instead_of=None, **position):
    view = in_play(kept, played, **position)
    options = {str(card): PlayOption(card, 0, 0.5 * (str(card) == best)) for card in view.playable}
    return str(why(view, list(options.values()), options[best], options.get(instead_of)))


def throw_reason(hand, best, instead_of=None, *, dealer, scores=None):
    view = throw_view(parse_cards(hand), dealer=dealer, scores=scores)
    options = adviser("otto").throw_options(view)
    moves = [option_for(view, options, parse_cards(each)) for each in (best, instead_of) if each]
    return str(why(view, options, *moves))


@pytest.mark.parametrize(
    ("kept", "played", "dealer", "best", "instead_of", "said"),
    [
        ("7D KH 8S 3C", "7D 4H", False, "8S", "KH", "than K♥, which leaves 21: a 10, jack"),
        ("4H 5C JD KS", "", False, "4H", None, "4♥ is a safe lead: no card can make fifteen"),
        ("4H 5C JD KS", "", False, "4H", None, "5♣ would leave 5, and any ten-card makes fifteen"),
        ("5C 9H JD KS", "QC", True, "5C", "9H", "5♣ makes fifteen for 2; 9♥ scores nothing."),
        ("KH KS QD JC", "", False, "KH", "QD", "Unlike Q♦, K♥ sets a trap: if a king scores 2"),
        (
            "8H 3S QD JC",
            "8C",
            True,
            "QD",
            "8H",
            "than 8♥, which scores 2, but then an 8 makes three of a kind",
        ),
        ("KH AS 9H QC", "3C 9H 7D", True, "KH", "AS", "K♥ makes the go likelier: it leaves room"),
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
    assert said == (
        "4♥ holds the opponent off: 3 cards would peg the 2 needed at once, against 17 after 5♣."
    )


def test_no_reply_is_feared_once_the_opponent_has_said_go():
    said = play_reason("KH AS AH 3C", "QC KH 4D 3C", "AS", dealer=True)
    assert said == "A♠ leaves 28, and nobody else can lay on it. Then A♥ makes a pair for 2."


@pytest.mark.parametrize(
    ("dealer", "best", "instead_of", "said"),
    [
        (True, "5H 5C", None, "7♦ 8♠ 9♣ K♦ holds 5 points, 6.8 on average"),
        (True, "5H 5C", None, "Throwing 5♣ 5♥ feeds the crib a pair of fives"),
        (False, "KD 9C", "7D 8S", "gives the dealer a fifteen"),
        (False, "KD 9C", "5H 5C", "5♣ 5♥ gives the dealer a pair of fives"),
    ],
)
def test_a_throw_is_explained_by_its_largest_gain(dealer, best, instead_of, said):
    assert said in throw_reason("5H 5C 7D 8S 9C KD", best, instead_of, dealer=dealer)


def test_near_the_finish_a_throw_is_explained_by_the_starters_that_win():
    said = throw_reason("5H 5C JD KS 2C 9D", "2C 9D", dealer=False, scores=(111, 100))
    assert said.startswith("5♣ 5♥ J♦ K♠ makes the 10 needed to win with any starter.")


def test_ranks_take_the_right_article():
    said = [any_of(ranks) for ranks in ([1], [8], [6, 9], [10, 11, 12, 13], [11, 12])]
    assert said == ["an ace", "an 8", "a 6 or 9", "any ten-card", "a jack or queen"]


@pytest.mark.parametrize(("cost", "weighed"), [(0.78, False), (0.6, True)])
def test_a_gain_outweighs_only_a_cost_that_reads_as_smaller(cost, weighed):
    hand = parse_cards("2C 4D 6H 8S TC QD")
    best = ThrowOption(hand[:4], hand[4:], hand=5 - cost, crib=4, play=0.84, value=1.84 - cost)
    other = ThrowOption(hand[2:], hand[:2], hand=5, crib=4, play=0, value=1)
    assert ("outweighs" in str(why(throw_view(hand, dealer=False), [best], best, other))) == weighed


def test_a_warning_names_the_risk_that_the_safer_card_lacks():
    assert "a 9 makes fifteen" in play_reason("AH 6H QS KD", "", "AH", "6H", dealer=False)


def test_hands_that_must_both_be_enough_are_told_apart_by_the_play():
    view = throw_view(parse_cards("AD 4C 5S 6D 7C 7H"), dealer=True, scores=(119, 115))
    said = [move.why_not for move in judge_all(view)]
    assert not any("crib" in words for words in said)
    assert sum("pegs the 2 needed" in words for words in said) >= 11


@each_adviser
@pytest.mark.parametrize(("dealer", "scores"), [(True, (120, 117)), (False, (117, 120))])
def test_with_the_dealer_on_120_no_hand_is_counted(name, dealer, scores):
    view = throw_view(parse_cards("5H 5C JD 4S 9C KD"), dealer=dealer, scores=scores)
    assert not re.search("crib|starter", hint(view, adviser(name)).why)
    assert "A dealer on 120 always pegs out" in hint(view, adviser("otto")).why
    assert warning(view, parse_cards("5H 5C"), adviser("otto")) is None


def test_points_that_are_never_counted_are_no_slip():
    view = throw_view(parse_cards("5H 5C JD 4S 9C KD"), dealer=True, scores=(120, 95))
    assert not any(move.is_error for move in judge_all(view))


@each_adviser
@pytest.mark.parametrize(
    ("kept", "played", "scores", "said"),
    [
        ("KH 9S 6H 3C", "QC KH 5D 6H 7S 9S 4D", None, "It takes 1 for last card."),
        ("KH 9S 6H 3C", "QC KH 5D 6H 7S 9S 4D", (120, 99), "takes 1 for last card and wins"),
    ],
)
def test_the_last_card_is_among_a_hints_points(name, kept, played, scores, said):
    view = in_play(kept, played, dealer=True, scores=scores)
    given = hint(view, adviser(name))
    assert given.options[0].points == 1
    assert said in given.why
    assert given.options[0].value == pytest.approx(1)


@each_adviser
def test_a_certain_go_is_among_a_hints_points(name):
    given = hint(in_play("KH 3S 4H JC", "QC KH 3D 3S", dealer=True), adviser(name))
    assert given.options[0].points == 1
    assert given.why == "It is the only card that fits. It takes 1 for the go."


@each_adviser
def test_a_low_card_that_cannot_be_laid_in_this_count_is_not_said_to_be_kept_for_it(name):
    view = in_play("6S JH 5D 4C", "3H 6S 3C JH 2C", dealer=True)
    assert "keeps" not in hint(view, adviser(name)).why
    assert "keeps" not in play_reason("6S JH 5D 4C", "3H 6S 3C JH 2C", "5D", "4C", dealer=True)


@pytest.mark.parametrize("scoring", ["win", "match", "american"])
def test_a_lost_game_is_explained_by_the_skunk(scoring):
    view = throw_view(parse_cards("AS 2D 3C 3D 8D TS"), dealer=False, scores=(83, 116))
    judged = judge(view, parse_cards("AS 2D"), scoring)
    assert sorted(judged.best) == sorted(parse_cards("8D TS"))
    assert judged.verdict == ("slip" if scoring == "win" else "blunder")
    assert judged.why.startswith("A♠ 2♦ 3♣ 3♦ is skunked less often")
    assert judged.why.endswith("It makes the 8 to pass the skunk line with any starter.")


@pytest.mark.parametrize(("scores", "said"), [((119, 118), "earlier"), ((118, 119), "first")])
def test_only_the_dealers_left_is_said_to_count_first(scores, said):
    view = throw_view(parse_cards("2C 7D 8S 8H KH"), dealer=True, scores=scores, rules=FOUR_HANDED)
    assert hint(view, adviser("otto")).why.endswith(f"needs only 2, and counts {said}.")


@pytest.mark.parametrize(
    ("held", "played", "kept_back"),
    [
        ("9H 5C", "9D", True),
        ("9H 5C", "4S 4D QC 6S 7D QH JS KC", False),  # the others' last cards fall in this count
        ("7H 2C", "9D", True),
        ("7H 2C", "4S 4D QC 6S 7D QH JS KC", False),  # which cannot reach 31
    ],
)
def test_a_card_is_kept_back_only_for_what_can_still_happen(held, played, kept_back):
    kept, played = parse_cards(f"{held} QC QH"), parse_cards(played)
    # The viewer leads the third count, or else follows the first card.
    lead = lead_view(kept, (), None, dealer=0 if played[1:] else 1, rules=THREE_HANDED)
    view = after_laid(lead, zip((1, 2, 0) * 3 if played[1:] else (2,), played, strict=False))
    options = [PlayOption(card, 0, -place, 0.5, *[0] * 7) for place, card in enumerate(kept[:2])]
    assert ("keeps" in str(why(view, options, *options))) == kept_back
