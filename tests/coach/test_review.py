from dataclasses import replace

import pytest

from pegwise.coach.judgement import Judgement, Verdict, judge, options_from
from pegwise.coach.luck import Split, in_words, whole
from pegwise.coach.miscounts import miscounts
from pegwise.coach.review import decisions
from pegwise.coach.review_report import chances, review
from pegwise.coach.swap import swapped
from pegwise.engine.players import master
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.records import read_record
from pegwise.rules.actions import Claim, Lay, Throw
from pegwise.rules.cards import codes
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Laid, Thrown
from pegwise.rules.game import Game
from pegwise.rules.position import play_view, throw_view
from pegwise.rules.scoring import total
from pegwise.rules.variants import FOUR_HANDED, SIX_CARD, THREE_HANDED, Counting
from tests.coach.reviewed import (
    ONE_DEAL,
    each_game,
    first_round,
    in_progress,
    one_deal,
    played,
    short_game,
    until,
    without_suits,
)


def test_throwing_fives_to_the_opponent_is_a_blunder():
    throw = decisions(one_deal(), 0)[0]
    assert (throw.deal, throw.seat, throw.kind) == (1, 0, "throw")
    assert codes(throw.chosen) == ["5D", "5S"]
    assert throw.verdict is Verdict.BLUNDER
    assert throw.points_lost > 5
    assert not any(card.rank == 5 for card in throw.best)


@each_game
def test_each_unforced_move_is_judged_once_and_points_at_its_event(rules):
    game = short_game(rules=rules)
    unforced = [
        action
        for state, action, _ in game.steps()
        if isinstance(action, Throw)
        or (isinstance(action, Lay) and len(state.playable(action.seat)) > 1)
    ]
    judged = review(game).decisions
    assert len(judged) == len(unforced)
    for decision in judged:
        event = game.events[decision.at]
        assert isinstance(event, Thrown if decision.kind == "throw" else Laid)
        cards = event.cards if decision.kind == "throw" else (event.card,)
        assert (event.seat, sorted(cards)) == (decision.seat, sorted(decision.chosen))
        assert 0 <= decision.loss <= 1


def test_master_finds_no_fault_with_itself():
    assert not any(decision.is_error for decision in decisions(played("master"), 0))


def test_cards_that_differ_only_in_suit_are_equally_good():
    hands = parse_cards("KH KS 5D 5C"), parse_cards("2D 9D")
    view = play_view(*hands, parse_card("2S"), (), dealer=False)
    for king in ("KH", "KS"):
        judged = judge(view, parse_cards(king))
        assert (judged.verdict, judged.loss, codes(judged.best)) == (Verdict.BEST, 0, [king])


@pytest.mark.parametrize(
    ("best", "loss", "points", "verdict"),
    [
        (0.5, 0.002, 0.1, Verdict.TIE),
        (0.5, 0.002, 2.0, Verdict.TIE),  # an open game is judged on the chance alone
        (0.5, 0.01, 0.4, Verdict.SLIP),
        (0.5, 0.03, 1.0, Verdict.MISTAKE),
        (0.5, 0.3, -1.0, Verdict.BLUNDER),
        (0.9999, 0.0, 0.2, Verdict.TIE),
        (0.9999, 0.0, 4.0, Verdict.SLIP),
        (0.0001, 0.0, 4.0, Verdict.SLIP),
    ],
)
def test_verdicts(best, loss, points, verdict):
    view = play_view(parse_cards("4H 5H 6H 7H"), (), None, (), dealer=False)
    first, second, *_ = master().play_options(view)
    options = (
        replace(first, value=1.0, win=best, worth=best, skunk=0, skunked=0),
        replace(second, value=1.0 - points, win=best - loss, worth=best - loss, skunk=0, skunked=0),
    )
    assert Judgement(view, options, options[1], master().stakes(view)).verdict is verdict


@pytest.mark.parametrize("scores", [(100, 20), (20, 100)])
def test_a_wild_throw_is_still_an_error_in_a_decided_game(scores):
    view = throw_view(parse_cards("5H 5C JD KS 2C 9D"), dealer=False, scores=scores)
    assert judge(view, parse_cards("5H 5C")).is_error
    assert not judge(view, parse_cards("2C 9D")).is_error


def test_an_illegal_move_is_refused():
    view = throw_view(parse_cards("5H 5C JD KS 2C 9D"), dealer=False)
    with pytest.raises(IllegalError, match="Throw 2 of the cards"):
        judge(view, parse_cards("5H 6H"))


def test_hidden_cards_change_nothing_in_the_review_of_a_game_in_progress():
    games = in_progress("5H 5C JD", "QH QD"), in_progress("7H 8C 8D", "AH 2D")
    first, second = map(review, games)
    assert first == second
    assert chances(games[0], first, 0) == chances(games[1], second, 0)
    assert [each.seat for each in first.decisions if each.deal == 2] == [0, 0]
    assert len(first.deals) == 1


@each_game
def test_nor_do_a_partners_cards_or_the_crib_from_the_pack_in_any_game(rules):
    first, second = (first_round(rules, seed) for seed in (1, 2))
    assert first.state.hands[1:] != second.state.hands[1:]
    reviewed = review(first)
    options_from.cache_clear()  # or they would agree by being remembered
    assert reviewed == review(second)
    assert [each.seat for each in reviewed.decisions] == [0, 0, 0]


def test_a_game_can_be_reviewed_wherever_it_stops():
    game = short_game("muggins")
    finished = review(game)
    for actions in range(30):
        so_far = review(until(game, actions))
        assert set(so_far.decisions) <= set(finished.decisions)
        assert so_far.deals == finished.deals[: len(so_far.deals)]


def test_a_record_of_one_hand_and_its_throw_is_reviewed():
    (throw,) = review(read_record("dealer: 2\nhand 1: 3C 7D 8S KH (5D 5S)")).decisions
    assert throw.loss == decisions(one_deal(), 0)[0].loss


def test_ranks_alone_are_reviewed_without_suits():
    judged = review(read_record(without_suits(ONE_DEAL))).decisions
    assert [each.at for each in judged] == [each.at for each in review(one_deal()).decisions]
    assert judged[0].verdict is Verdict.BLUNDER
    assert not any(suit in each.why for each in judged for suit in "♣♦♥♠")


def test_partners_share_their_luck_and_their_errors():
    game = short_game("muggins", rules=FOUR_HANDED)
    first, second, partner = (review(game, seat) for seat in range(3))
    lost = [sum(m.loss for m in first.decisions if m.seat % 2 == side) for side in (0, 1)]
    assert first.luck == partner.luck
    assert first.luck.choices == pytest.approx(lost)
    assert first.luck.cards == pytest.approx(-second.luck.cards)
    assert partner.sides_named("ABCD") == ("C and A", "D and B")


def test_in_three_handed_what_one_loses_the_other_two_gain():
    game = short_game("muggins", rules=THREE_HANDED)
    lucks = [review(game, seat).luck for seat in range(3)]
    assert [luck.after for luck in lucks] == [seat == game.state.winner for seat in range(3)]
    assert sum(luck.before for luck in lucks) == pytest.approx(1)
    assert sum(luck.choices[0] for luck in lucks) > 0
    assert sum(luck.choices[1] - luck.choices[0] for luck in lucks) == pytest.approx(0, abs=1e-6)
    assert sum(luck.cards for luck in lucks) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("counting", list(Counting))
@pytest.mark.parametrize("seed", range(4))
def test_luck_and_skill_add_up_to_the_result(counting, seed):
    game = short_game(counting, seed)
    reviewed = review(game)
    luck = reviewed.luck
    for seat in range(2):
        lost = sum(each.loss for each in reviewed.decisions if each.seat == seat)
        assert luck.choices[seat] == pytest.approx(lost)
    assert luck.before == master().win_chance((88, 92), dealer=seed % 2 == 0)
    assert luck.after == (game.state.winner == 0)
    assert sum(deal.cards for deal in reviewed.deals) == pytest.approx(luck.cards)
    other = review(game, seat=1)
    assert (other.luck.after, other.luck.choices) == (1 - luck.after, luck.choices[::-1])
    assert other.luck.cards == pytest.approx(-luck.cards)
    shown = whole(other.rounded_deals)
    parts = shown.before, shown.cards, -shown.choices[0], shown.choices[1]
    parts += -shown.miscounts[0], shown.miscounts[1]
    assert sum(round(1000 * part) for part in parts) == 1000 * (game.state.winner == 1)


@pytest.mark.parametrize(
    ("after", "choices", "words"),
    [
        (1, (0.1, 0.1), "The cards favoured you, and there was little between the players."),
        (1, (0.0, 0.48), "The cards ran about even, and you played better."),
        (0, (0.2, 0.0), "The cards favoured Otto, who also played better."),
        (0, (0.0, 0.2), "The cards favoured Otto, but you played better. This time luck counted"),
        (0, (0.9, 0.0), "The cards favoured you, but Otto played better. This time skill counted"),
    ],
)
def test_luck_in_words(after, choices, words):
    assert in_words(Split(0.5, after, choices, (0, 0)), ("you", "Otto")).startswith(words)


def claiming(counting, wrong_by, scores=(0, 0)):
    """ONE_DEAL, in which Ann's hand is worth 4 and her claim for it is out by so much."""
    game = Game.new(replace(SIX_CARD, counting=counting), dealer=1, scores=scores)
    for action in one_deal().actions:
        game = game.after(action)
        while (due := game.state.due) and game.state.winner is None:
            hers = (due.seat, due.source) == (0, "hand")
            game = game.after(Claim(due.seat, total(due.scores) + wrong_by * hers))
        if game.state.winner is not None:
            break
    return game


@pytest.mark.parametrize(
    ("counting", "wrong_by", "lost"),
    [(Counting.SELF, -2, 2), (Counting.MUGGINS, -2, 4), (Counting.SELF, 3, 3)],
)
def test_a_miscount_costs_points_and_chance_but_is_not_luck(counting, wrong_by, lost):
    right, wrong = review(claiming(counting, 0)), review(claiming(counting, wrong_by))
    assert right.miscounts == ()
    (miscount,) = wrong.miscounts
    assert (miscount.deal, miscount.seat, miscount.worth, miscount.points_lost) == (1, 0, 4, lost)
    assert wrong.luck.miscounts[0] > 0 == wrong.luck.miscounts[1]
    assert wrong.luck.cards == pytest.approx(right.luck.cards)


def test_a_miscount_that_throws_away_a_won_game_costs_all_of_it():
    game = claiming(Counting.MUGGINS, -4, scores=(117, 114))
    assert game.state.winner == 1
    assert review(game).luck.miscounts == (1, 0)


def test_a_short_claim_that_wins_anyway_loses_nothing():
    game = claiming(Counting.SELF, -2, scores=(119, 0))
    assert game.state.winner == 0
    assert miscounts(game) == ()


def test_an_unfinished_game_cannot_be_swapped():
    with pytest.raises(IllegalError, match="still hidden"):
        swapped(one_deal(), 0)
