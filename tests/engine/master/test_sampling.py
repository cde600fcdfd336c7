"""Master in five-card, three-handed and partners."""

import random
import zlib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from statistics import fmean

import numpy as np
import pytest

from pegwise.engine.builtin import Otto, Random
from pegwise.engine.compiled.deal import DEAL, NOBODY
from pegwise.engine.jit import kernel
from pegwise.engine.master.sampling import playouts, workspace
from pegwise.engine.master.sampling.position import read_position
from pegwise.engine.master.sampling.sampler import Sampler
from pegwise.engine.master.sampling.tables import sampling_tables
from pegwise.engine.packed import card_of, cards_moved, packed_view, playable
from pegwise.engine.players import master
from pegwise.engine.race import first_dealers_prospects
from pegwise.engine.winning import win_chances
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import Card
from pegwise.rules.game import Game
from pegwise.rules.player import choice, play_game
from pegwise.rules.position import after_laid, lead_view, throw_view
from pegwise.rules.state import Phase
from pegwise.rules.step import apply
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, THREE_HANDED, Match
from tests.engine.fairness import check_fair
from tests.engine.master.positions import decisions, options

SAMPLED = FIVE_CARD, THREE_HANDED, FOUR_HANDED
each_game = pytest.mark.parametrize("rules", SAMPLED, ids=lambda rules: rules.name)


@cache
def views(rules):
    """Of a short game in which one seat moves at random, as Master least expects."""
    players = [Random(1), *[Otto()] * (rules.seats - 1)]
    return decisions(play_game(players, rules.played_to(61), seed=3))


def laying(rules, kept, thrown, starter, laid, *, dealer, scores=None):
    cards = parse_cards(kept), parse_cards(thrown), parse_card(starter)
    lead = lead_view(*cards, dealer=dealer, scores=scores, rules=rules)
    return after_laid(lead, [(seat, parse_card(card)) for seat, card in laid])


def playouts_of(view, batches):
    """The last deal of each batch, as it ended after the first of his moves."""
    tables, packed = sampling_tables(view.rules), packed_view(view, view.phase)
    work = np.zeros(1, workspace.WORKSPACE)[0]
    read_position(packed, tables, work)
    throwing = view.phase is Phase.THROW
    work["moves"][0] = (1 << view.rules.thrown) - 1 if throwing else 1 << playable(packed)[0]
    for batch in range(batches):
        playouts.play_out(tables, work, batch, batch + 1)
        yield work["deals"][workspace.PLAYED].copy()


def cards_in(codes):
    return tuple(card_of(code) for code in codes.tolist() if code)


@each_game
def test_hidden_cards_never_change_his_move_or_his_figures(rules):
    check_fair(master, rules.played_to(61), range(1))


@each_game
def test_he_makes_the_move_that_he_ranks_first_and_every_figure_is_in_range(rules):
    for view in views(rules):
        found = options(master(), view)
        assert [option.worth for option in found] == sorted((o.worth for o in found), reverse=True)
        assert (found[0].noise, found[0].value_noise) == (0, 0)
        for option in found:
            assert max(option.skunk, option.pegs_out) <= option.win <= 1
            assert max(option.skunked, option.pegged_out) <= 1 - option.win + 1e-6
        if view.phase is Phase.THROW:
            move = master().throw(view)
            assert move == found[0].throw
            assert len({option.throw for option in found}) == (10 if rules == FIVE_CARD else 5)
        else:
            move = (master().play(view),)
            assert move == (found[0].card,)
            assert sorted(option.card for option in found) == sorted(view.playable)
        packed = packed_view(view, view.phase)
        assert cards_moved(view.hand, master().packed_move(packed, view.rules)) == move


@each_game
def test_a_position_has_one_answer_on_any_thread_and_in_any_order_of_its_cards(rules):
    def figures(view):
        return [(option.worth, option.value, option.noise) for option in options(master(), view)]

    asked = views(rules)[:12]
    reversed_hands = [replace(view, hand=view.hand[::-1]) for view in asked]
    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(figures, reversed_hands)) == list(map(figures, asked))


@each_game
def test_each_playout_is_a_legal_deal_that_fits_the_view_with_ottos_cards_in_every_seat(rules):
    """The rules refuse a card that is dealt twice, and one that follows a false Go."""
    for view in views(rules):
        for deal in playouts_of(view, 2):
            seats, size = range(rules.seats), rules.thrown
            crib = cards_in(deal["crib"])
            throws = [crib[seat * size : (seat + 1) * size] for seat in seats]
            hands = tuple(cards_in(deal["hands"][seat]) + throws[seat] for seat in seats)
            assert set(hands[0]) == {*view.kept, *view.thrown}
            lays = list(map(Lay, deal["laid_by"].tolist(), cards_in(deal["played"])))
            assert [lay.card for lay in lays[: len(view.laid)]] == [at.card for at in view.laid]

            level = replace(rules.played_to(121), head_start=0)
            state = Game.new(level, dealer=int(deal["dealer"])).after(
                Deal(hands, crib[rules.seats * size :]),
                *map(Throw, seats, throws),
                Turn(card_of(deal["starter"])),
            ).state  # fmt: skip
            before = state.scores if view.phase is Phase.PLAY else (0,) * rules.seats
            for index, lay in enumerate(lays):
                if index == len(view.laid) and view.phase is Phase.PLAY:
                    before = state.scores
                elif index >= len(view.laid):
                    assert lay == choice(state, Otto())
                state, _ = apply(state, lay)
            while state.phase is Phase.SHOW:
                state, _ = apply(state, Show())
            for side in range(len(rules.sides) if deal["winner"] == NOBODY else 0):
                began = view.scores[(view.seat + side) % rules.seats]
                assert deal["scores"][side] - began == state.scores[side] - before[side]


_add_result = playouts._add_result


@kernel
def add_result(deal, tables, found):
    _add_result(deal, tables, found)


def chances_before(rules, scores, dealer):
    deal, found = np.zeros(1, DEAL)[0], np.zeros(workspace.FIGURES)
    deal["winner"], deal["dealer"] = NOBODY, (dealer - 1) % rules.seats
    deal["scores"][: len(scores)] = scores
    add_result(deal, sampling_tables(rules), found)
    return found[: workspace.PEGS_OUT].tolist()


@each_game
def test_the_end_of_a_deal_is_worth_what_the_race_says(rules):
    chance = random.Random(0)
    for _ in range(40):
        scores = [chance.randrange(1, rules.target) for _ in rules.sides]
        dealer = chance.randrange(rules.seats)
        win, skunk, skunked = chances_before(rules, scores, dealer)
        assert win == pytest.approx(win_chances(rules, rules.by_seat(scores), dealer)[0], abs=1e-6)
        if rules.skunk_lines:
            theirs = chances_before(rules, scores[::-1], (dealer + 1) % rules.seats)
            assert theirs == pytest.approx([1 - win, skunked, skunk], abs=1e-6)
    if rules.skunk_lines:
        first = first_dealers_prospects(rules)
        assert chances_before(rules, (0, rules.head_start), 0) == pytest.approx(
            [first.win, first.skunk, first.skunked], abs=1e-6
        )


@each_game
def test_other_draws_seldom_move_a_gap_by_more_than_its_noise(rules):
    """A difference of two samples has twice the variance of one."""
    strays = []
    for view in views(rules)[:40]:
        gaps = []
        for stream in range(2):
            sampler = Sampler(packed_view(view, view.phase), view.rules, master().stakes(view))
            sampler._work["stream"] = stream
            gaps.append({place: figures for place, (_, figures) in sampler._figures().items()})
        (first, best), *rest = gaps[0].items()
        for place, figures in rest:
            again = gaps[1][first]["worth"] - gaps[1][place]["worth"]
            if figures["noise"] > 1e-4:
                strays.append(abs(best["worth"] - figures["worth"] - again) / figures["noise"])
    assert len(strays) > 40
    assert 0.25 < fmean(strays) < 0.5  # 0.36 if the noise is right


def test_one_who_passes_up_a_fifteen_is_seldom_given_a_five():
    def fives(reply):
        view = laying(FIVE_CARD, "KC 2H 3S", "9C 7D", "8S", [(0, "KC"), (1, reply)], dealer=False)
        hands = (cards_in(deal["hands"][1])[1:] for deal in playouts_of(view, workspace.BATCHES))
        return sum(any(card.rank == 5 for card in hand) for hand in hands)

    assert fives("9H") <= 2 < 10 <= fives("KH") + fives("5H")


def test_he_keeps_what_counts_out_whatever_it_gives_the_crib():
    def throw(scores):
        hand = parse_cards("5H 5C 2S 3D 4C")
        return master().throw(throw_view(hand, dealer=False, scores=scores, rules=FIVE_CARD))

    assert throw((56, 55)) == parse_cards("5H 5C") != throw((3, 0))


def test_he_takes_the_card_that_wins_the_game_for_his_side():
    laid = [(1, "9C"), (2, "2D"), (3, "3D")]
    view = laying(FOUR_HANDED, "AS 3H KD QD", "7C", "8S", laid, dealer=0, scores=(119, 120))
    found = {option.card.label: option for option in master().play_options(view)}
    assert found["A♠"].win == found["A♠"].pegs_out == found["3♥"].win == 1
    assert found["K♦"].win + found["K♦"].noise < 0.9


@each_game
def test_cards_without_suits_are_judged_as_if_there_were_no_flush_or_nob(rules):
    hand = tuple(Card(rank) for rank in (5, 5, 5, 5, 11))
    found = master().throw_options(throw_view(hand, dealer=True, rules=rules))
    fives = [option for option in found if all(card.rank == 5 for card in option.throw)]
    assert len({(option.win, option.value) for option in fives}) == 1


def test_a_skunk_counts_in_a_match_of_partners_but_not_of_three():
    def stakes(rules):
        rules = replace(rules, match=Match(7))
        return master().stakes(throw_view(parse_cards("5H 5C 2S 3D 4C"), dealer=True, rules=rules))

    assert 0.3 < stakes(FOUR_HANDED).skunk < 0.7
    assert (stakes(THREE_HANDED).scoring, stakes(THREE_HANDED).skunks_count) == ("win", False)


def test_his_moves_in_a_game_of_each_kind_are_as_they_were():
    """A change here must be meant, and must come with new figures in docs/master.md."""
    games = (play_game([master()] * rules.seats, rules, seed=0) for rules in SAMPLED)
    moves = [action for game in games for action in game.actions if isinstance(action, Throw | Lay)]
    cards = [card for move in moves for card in getattr(move, "cards", None) or [move.card]]
    assert (len(moves), zlib.crc32(" ".join(map(str, cards)).encode())) == (320, 4209393602)
