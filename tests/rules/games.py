"""Games for tests: whole random ones, and deals with the cards that a test needs."""

import random
from dataclasses import replace
from functools import cache
from itertools import islice

from pegwise.notation.cards import parse_card, parse_cards
from pegwise.rules.actions import Claim, Deal, Lay, Throw, Turn
from pegwise.rules.cards import PACK, without
from pegwise.rules.dealing import shuffled
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action
from pegwise.rules.scoring import BEST_HAND, total
from pegwise.rules.state import Phase
from pegwise.rules.variants import GAMES, SIX_CARD, Counting

EVERY_VARIANT = [
    replace(rules, counting=counting) for rules in GAMES.values() for counting in Counting
]


def way(rules):
    return f"{rules.name}-{rules.counting}"


def play_on(game, seed):
    """Random throws, in any order of seats, random cards, and one claim in eight wrong."""
    chance = random.Random(seed)
    pack = ()
    while (state := game.state).phase is not Phase.OVER:
        if state.phase in (Phase.CUT, Phase.DEAL):
            pack = shuffled(chance.getrandbits(64))
        if state.phase is Phase.THROW:
            seat = chance.choice([seat for seat, cards in enumerate(state.thrown) if not cards])
            action = Throw(seat, tuple(chance.sample(state.hands[seat], state.rules.thrown)))
        elif state.phase is Phase.PLAY:
            action = Lay(state.turn, chance.choice(state.playable(state.turn)))
        elif state.phase is Phase.CLAIM:
            slip = chance.choice((-4, -2, -1, 1, 2)) if chance.random() < 1 / 8 else 0
            action = Claim(state.turn, min(max(total(state.due.scores) + slip, 0), BEST_HAND))
        else:
            action = automatic_action(state, pack)
        game = game.after(action)
    return game


@cache
def random_game(rules, seed):
    return play_on(Game.new(rules), seed)


def dealt(pone, dealer, starter, *, scores=None, rules=SIX_CARD):
    """A game at its first lead, or over by his heels. Seat 0 is pone; spare cards are thrown."""
    kept = [parse_cards(pone), parse_cards(dealer)]
    turned = parse_card(starter)
    spare = iter(without(PACK, (*kept[0], *kept[1], turned)))
    kept = [(*cards, *islice(spare, rules.kept - len(cards))) for cards in kept]
    thrown = [tuple(islice(spare, rules.thrown)) for _ in kept]
    return Game.new(rules, dealer=1, scores=scores).after(
        Deal((kept[0] + thrown[0], kept[1] + thrown[1])),
        Throw(0, thrown[0]),
        Throw(1, thrown[1]),
        Turn(turned),
    )


def lay(game, cards):
    """Each card is laid by whoever's turn it is, so a wrong order of turns raises."""
    for card in parse_cards(cards):
        game = game.after(Lay(game.state.turn, card))
    return game


def play_out(game):
    while game.state.phase is Phase.PLAY:
        game = game.after(Lay(game.state.turn, game.state.playable(game.state.turn)[0]))
    return game


def of_kind(game, kind):
    return [event for event in game.events if isinstance(event, kind)]
