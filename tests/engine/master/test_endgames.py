"""Positions that a club player would set up to catch a program out."""

import pytest

from pegwise.engine.builtin import Otto
from pegwise.engine.master import Master
from pegwise.rules.notation import parse_card, parse_cards
from pegwise.rules.position import play_view, throw_view


def throwing(hand, scores, *, dealer):
    return throw_view(parse_cards(hand), dealer=dealer, scores=scores)


def laying(kept, thrown, starter, played, scores, *, dealer):
    played = parse_cards(played) if played else ()
    cards = parse_cards(kept), parse_cards(thrown), parse_card(starter), played
    return play_view(*cards, dealer=dealer, scores=scores)


def kept(player, view):
    return set(player.throw_options(view)[0].keep)


def test_he_pegs_out_when_he_can():
    best, *rest = Master().play_options(
        laying("5H 9C KD 2S", "AC 7D", "3S", "TC", (119, 120), dealer=True)
    )
    assert (str(best.card), best.points, best.win) == ("5H", 2, 1)
    assert all(option.win < 1 for option in rest)


def test_he_pegs_out_at_once_though_the_game_is_his_anyway():
    view = laying("5H 9C KD 2S", "AC 7D", "3S", "TC", (119, 20), dealer=True)
    assert str(Master().play(view)) == "5H"


def test_he_leads_below_five_when_a_fifteen_would_lose():
    view = laying("4C 5H 6D KS", "9C QD", "5S", "", (112, 119), dealer=False)
    assert str(Master().play(view)) == "4C"


def test_he_declines_a_pair_when_only_three_of_a_kind_can_beat_him():
    def view(scores):
        return laying("9C TD JH QS", "2C 3D", "QD", "TS 9H 2H", scores, dealer=True)

    def reply(scores):
        return laying("4C 5H 6D KS", "9C QD", "5S", "4C KD", scores, dealer=False)

    assert str(Otto().play(reply((108, 115)))) == "KS"
