"""Games for the tests of the review."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from pegwise.engine.players import player
from pegwise.notation.cards import parse_card, parse_cards
from pegwise.records import read_record
from pegwise.rules.actions import Deal, Lay, Throw, Turn
from pegwise.rules.cards import PACK, Card, without
from pegwise.rules.game import Game
from pegwise.rules.player import play_game
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, Counting
from tests.rules.games import play_on

each_game = pytest.mark.parametrize("rules", GAMES.values(), ids=list(GAMES))

# Ann throws her fives to Otto's crib, then lays a card that leaves 21.
ONE_DEAL = """
players: Ann, Otto
dealer: 2
hand 1: 3C 7D 8S KH (5D 5S)
hand 2: 4H 6C JD QS (9C KD)
starter: 2C
play: 7D 4H KH JD 8S 6C 3C QS
"""


def one_deal(start="0-0"):
    return read_record(f"start: {start}\n{ONE_DEAL}").game


@cache
def played(first="simple", second="otto", seed=1):
    return play_game([player(first), player(second)], seed=seed)


@cache
def short_game(counting="auto", seed=1, rules=SIX_CARD):
    """The last few deals of a game between careless players."""
    needs = (33, 29) if rules is SIX_CARD else (13, 11, 15)
    scores = rules.by_seat([rules.target - need for need in needs])
    rules = replace(rules, counting=Counting(counting))
    return play_on(Game.new(rules, dealer=seed % 2, scores=scores), seed)


def until(game, actions):
    return Game(game.start, game.start).after(*game.actions[:actions])


def in_progress(their_hand, their_throw):
    """A second deal in which seat 0 has seen the same cards, whatever seat 1 holds."""
    mine = parse_cards("AC 4D 9H TS JC KC")
    theirs = parse_cards(f"6D {their_hand} {their_throw}")
    game = one_deal().after(
        Deal((mine, theirs)),
        Throw(0, mine[-2:]),
        Throw(1, theirs[-2:]),
        Turn(*parse_cards("3S")),
        Lay(1, theirs[0]),
        Lay(0, mine[1]),
    )
    assert game.state.phase is Phase.PLAY
    return game


def first_round(rules, seed):
    """A deal to seat 0's second turn. The seed decides only the cards that it has not seen."""
    mine, laid = parse_cards("AC 4D 9H TS JC KC")[: rules.dealt], parse_cards("2D 6H 3H")
    starter, others = parse_card("3S"), range(1, rules.seats)
    unseen = list(without(PACK, (*mine, *laid, starter)))
    Random(seed).shuffle(unseen)
    hands = mine, *((laid[s - 1], *(unseen.pop() for _ in mine[1:])) for s in others)
    return Game.new(rules, dealer=rules.seats - 1, scores=[40] * rules.seats).after(
        Deal(hands, tuple(unseen[: rules.crib_from_pack])),
        *(Throw(seat, hand[-rules.thrown :]) for seat, hand in enumerate(hands)),
        Turn(starter),
        *(Lay(seat, hand[0]) for seat, hand in enumerate(hands)),
        Lay(0, mine[1]),
    )


def without_suits(text):
    for card in PACK:
        text = text.replace(str(card), str(Card(card.rank)))
    return text
