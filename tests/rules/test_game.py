"""The rules that random games cannot pin down, each with its right value."""

from dataclasses import replace
from typing import get_args

import pytest

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Claim, Cut, Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import PACK
from pegwise.rules.dealing import deal_from, shuffled
from pegwise.rules.errors import IllegalError
from pegwise.rules.events import Dealt, Pegged, SaidGo, Source
from pegwise.rules.game import Game
from pegwise.rules.player import play_game
from pegwise.rules.sheet import score_sheet
from pegwise.rules.state import Phase
from pegwise.rules.variants import (
    FIVE_CARD,
    FOUR_HANDED,
    GAMES,
    SIX_CARD,
    THREE_HANDED,
    Counting,
    GameName,
    Match,
    rules_named,
)
from tests.rules.games import dealt, lay, of_kind, play_out


class Takes:
    """Throws and lays from one end of its hand."""

    def __init__(self, step):
        self.step = step

    def throw(self, view):
        return view.hand[:: self.step][: view.rules.thrown]

    def play(self, view):
        return view.playable[:: self.step][0]


def test_nothing_reaches_back_past_the_start_of_a_count():
    game = lay(dealt("KC JC 2H 3H", "QD KD 4S 9S", "7S"), "KC QD JC KD")
    assert game.state.scores == (4, 0)  # the run and the go; the second king is no run


def test_a_go_is_said_once_while_the_other_lays_on():
    game = lay(dealt("KC 5C AH 2H", "QD KD 9H 8S", "7S"), "KC QD 5C AH 2H")
    assert of_kind(game, SaidGo) == [SaidGo(1)]
    assert (game.state.scores, game.state.turn, game.state.count) == ((1, 0), 1, 0)


def test_a_card_that_wins_takes_no_go_after_it():
    game = lay(dealt("KC JC 2H 3H", "QD KD 4S 9S", "7S", scores=(119, 0)), "KC QD JC")
    assert [(each.worth, each.after) for each in of_kind(game, Pegged)] == [(3, 121)]
    assert score_sheet(game.events)[0].pegged == ({Source.PLAY: 2}, {})


def test_a_hand_of_nothing_is_counted_and_leaves_the_back_peg():
    game = play_out(dealt("2C 4D 6H 8S", "KC KD QH 9S", "TS"))
    counted = game.after(Show())
    assert counted.events[-1].scores == ()
    assert counted.state.back_pegs == game.state.back_pegs


class TestFiveCard:
    def test_the_first_pone_takes_three_once(self):
        game = play_out(dealt("KC 9C 2H", "QD 8D 4S", "7S", rules=FIVE_CARD))
        game = game.after(Show(), Show(), Show(), deal_from(PACK, FIVE_CARD))
        others = [(e.seat, e.after) for e in of_kind(game, Pegged) if e.source is Source.OTHER]
        assert others == [(0, 3)]

    def test_the_play_ends_at_the_first_go_and_unlaid_cards_still_count(self):
        game = lay(dealt("KH 9H 5H", "QD 8D 4S", "7H", rules=FIVE_CARD), "KH QD 9H")
        assert (game.state.phase, game.state.scores) == (Phase.SHOW, (4, 0))
        assert game.after(Show()).events[-1].worth == 2 + 4  # fifteen, and a flush with the starter

    @pytest.mark.parametrize(("loser", "skunk"), [(31, 0), (30, 1), (0, 1)])
    def test_it_is_won_at_61(self, loser, skunk):
        state = dealt("", "", "JS", scores=(loser, 60), rules=FIVE_CARD).state
        assert (state.scores, state.skunk) == ((loser, 61), skunk)


class TestThreeHanded:
    def game(self, scores=None):
        hands = tuple(map(parse_cards, ("KC 9C 8C 7C 6C", "QD 2D 9D 8D 6D", "5H AH 9H 8H 6H")))
        throws = [Throw(seat, hand[-1:]) for seat, hand in enumerate(hands)]
        game = Game.new(THREE_HANDED, dealer=2, scores=scores)
        return game.after(Deal(hands, parse_cards("6S")), *throws, Turn(parse_card("JS")))

    def test_after_a_go_the_others_go_on_and_the_next_seat_leads(self):
        game = lay(self.game(), "KC QD 5H 2D AH")
        assert of_kind(game, SaidGo) == [SaidGo(0), SaidGo(1)]
        assert (game.state.scores, game.state.turn) == ((0, 0, 2 + 1), 0)

    def test_the_crib_has_a_card_from_the_pack(self):
        assert self.game().state.crib == parse_cards("6C 6D 6H 6S")

    def test_there_are_no_skunks_and_the_lowest_score_deals_next(self):
        game = self.game(scores=(50, 10, 120))
        assert (game.state.winner, game.state.skunk, game.rematch().state.dealer) == (2, 0, 1)

    @pytest.mark.parametrize(("cards", "phase"), [("9C 9D 2H", "deal"), ("2C 9D 2H", "cut")])
    def test_only_a_tie_for_the_lowest_cuts_again(self, cards, phase):
        assert Game.new(THREE_HANDED).after(Cut(parse_cards(cards))).state.phase == phase


class TestClaims:
    def game(self, counting, starter="9S", scores=None):
        rules = replace(SIX_CARD, counting=counting)
        return dealt("7C 2H 3H KH", "8D KD 4S QS", starter, rules=rules, scores=scores)

    def fifteen(self, counting, scores=None):
        game = self.game(counting, scores=scores).after(Claim(1, 0))
        return lay(lay(game, "7C").after(Claim(0, 0)), "8D")

    @pytest.mark.parametrize(
        ("counting", "claim", "scores"),
        [
            ("self", 2, (0, 2)),
            ("self", 0, (0, 0)),
            ("self", 5, (3, 2)),
            ("muggins", 1, (1, 1)),
            ("muggins", 5, (3, 2)),
        ],
    )
    def test_a_claim_in_the_play(self, counting, claim, scores):
        assert self.fifteen(counting).after(Claim(1, claim)).state.scores == scores

    def test_missed_heels_are_never_taken(self):
        assert self.game(Counting.MUGGINS, "JS").after(Claim(1, 0)).state.scores == (0, 0)

    def test_points_that_win_are_pegged_before_the_excess(self):
        game = self.fifteen(Counting.SELF, scores=(120, 119)).after(Claim(1, 9))
        assert game.state.scores == (120, 121)

    @pytest.mark.parametrize(
        "action", [Claim(0, 2), Claim(1, -1), Claim(1, 30), Lay(0, parse_card("2H"))]
    )
    def test_the_count_is_settled_by_its_owner_before_the_next(self, action):
        with pytest.raises(IllegalError):
            self.fifteen(Counting.SELF).after(action)

    def test_counting_may_be_given_as_a_word(self):
        assert self.game("auto", "JS").state.scores == (0, 2)


@pytest.mark.parametrize(
    ("american", "loser", "points"),
    [(False, 91, 1), (False, 90, 2), (False, 60, 2), (True, 91, 2), (True, 90, 3), (True, 60, 3)],
)
def test_a_match_carries_its_standing_until_it_is_won(american, loser, points):
    rules = replace(SIX_CARD, match=Match(3, american))
    game = dealt("", "", "JS", scores=(loser, 120), rules=rules)
    assert (game.state.standing, game.state.match_over) == ((0, points), points == 3)
    following = game.rematch().state
    assert (following.dealer, following.standing) == (0, (0, points % 3))


@pytest.mark.parametrize(
    ("actions", "cause"),
    [
        ([Show()], "time for the deal"),
        ([Deal((PACK[:6], PACK[6:11]))], "dealt 6"),
        ([Deal((PACK[:6], PACK[5:11]))], "more than once"),
        ([Deal((PACK[:6], PACK[6:12]), PACK[12:13])], "none from the pack"),
        ([deal_from(PACK, SIX_CARD), Throw(0, PACK[:1])], "Throw 2"),
        ([deal_from(PACK, SIX_CARD), Throw(0, PACK[6:8])], "not in that hand"),
        ([deal_from(PACK, SIX_CARD), Throw(-1, PACK[6:8])], "2 seats"),
        ([deal_from(PACK, SIX_CARD), Throw(0, PACK[:2]), Throw(0, PACK[2:4])], "already"),
        ([deal_from(PACK, SIX_CARD), Throw(0, PACK[:2]), Turn(PACK[20])], "time for the throw"),
    ],
)
def test_an_illegal_action_is_refused_with_its_cause(actions, cause):
    with pytest.raises(IllegalError, match=cause):
        Game.new(dealer=0).after(*actions)


@pytest.mark.parametrize("seat", [-1, 2])
def test_there_is_no_view_from_a_seat_that_is_not_there(seat):
    with pytest.raises(IllegalError, match="0 to 1"):
        dealt("", "", "9S").view(seat)


def test_a_seed_fixes_the_cards_whatever_the_players_choose():
    first, second = (play_game([Takes(1), Takes(step)], seed=5) for step in (1, -1))
    assert first.actions != second.actions
    assert of_kind(first, Dealt)[:5] == of_kind(second, Dealt)[:5]


def test_without_a_seed_every_shuffle_is_new():
    assert sorted(shuffled()) == sorted(PACK)
    assert shuffled() != shuffled()


def test_a_player_that_answers_in_text_is_told_so():
    talker = Takes(1)
    talker.throw = lambda view: [str(card) for card in view.hand[:2]]
    with pytest.raises(IllegalError, match="cards of its view"):
        play_game([talker, talker], seed=1)


PARTNERS = [
    parse_cards(cards)
    for cards in ("7C 2C 3C 4C KC", "AD 2D 9D TD KD", "8H 2H 3H 9H KH", "7S AS 9S TS KS")
]


def partners_at_the_lead(scores, counting=Counting.AUTO):
    """Seat 2 deals, so seat 3 leads; each throws its king."""
    rules = replace(FOUR_HANDED, counting=counting)
    throws = (Throw(seat, hand[4:]) for seat, hand in enumerate(PARTNERS))
    return Game.new(rules, dealer=2, scores=rules.by_seat(scores)).after(
        Deal(tuple(PARTNERS)), *throws
    )


def test_partners_share_heels_and_a_run_made_on_each_others_cards():
    game = lay(partners_at_the_lead((0, 0)).after(Turn(parse_card("JC"))), "AS 3C 2D")
    assert game.state.scores == (2, 3, 2, 3)
    assert game.state.crib == parse_cards("KC KD KH KS")


def test_the_lower_seat_of_a_side_wins_and_the_other_side_deals_next():
    game = partners_at_the_lead((119, 90)).after(Turn(parse_card("JC")))
    assert (game.state.scores, game.state.winner, game.state.skunk) == ((121, 90, 121, 90), 0, 1)
    assert game.rematch().state.dealer in (1, 3)


def test_a_partners_miscount_goes_to_the_other_side():
    game = partners_at_the_lead((0, 0), Counting.MUGGINS).after(Turn(parse_card("JC")), Claim(2, 5))
    assert game.state.scores == (2, 3, 2, 3)


def test_a_best_of_match_counts_games_and_not_skunks():
    match = Match.best_of(5)
    assert (match.target, match.games, match.points(0), match.points(2)) == (3, 5, 1, 1)
    with pytest.raises(IllegalError, match="two sides"):
        replace(THREE_HANDED, match=match)


def test_each_game_is_known_by_its_name_and_aliases():
    assert get_args(GameName) == tuple(GAMES)
    for rules in GAMES.values():
        assert all(
            rules_named(f"{name.upper()}s") is rules for name in (rules.name, *rules.aliases)
        )
