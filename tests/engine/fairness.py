"""The fairness test, for any player: cards that it cannot see never change what it does."""

import random
from dataclasses import replace

from pegwise.rules.actions import Lay, Throw
from pegwise.rules.cards import PACK
from pegwise.rules.player import choice, play_game, to_move
from pegwise.rules.view import view_of


def with_other_secrets(state, seat, chance):
    """The same position with the other hands, the other throws and the pack shuffled together."""
    seen = {*state.dealt[seat], state.starter, *(laid.card for laid in state.laid)}
    hidden = [card for card in PACK if card not in seen]
    swaps = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    return replace(
        state,
        dealt=tuple(map(swapped, state.dealt)),
        kept=tuple(map(swapped, state.kept)),
        hands=tuple(map(swapped, state.hands)),
        thrown=tuple(map(swapped, state.thrown)),
        from_pack=swapped(state.from_pack),
    )


def thoughts(player, state):
    """Its move and, from an adviser, the figures that a hint is made of."""
    action = choice(state, player)
    ask = getattr(player, "throw_options" if isinstance(action, Throw) else "play_options", None)
    return action, ask and ask(view_of(state, action.seat))


def check_fair(make_player, rules, seeds):
    """`make_player()` must give players that choose alike."""
    changed = 0
    for seed in seeds:
        chance = random.Random(seed)
        game = play_game([make_player() for _ in range(rules.seats)], rules, seed=seed)
        for state, action, _ in game.steps():
            if isinstance(action, Throw | Lay):
                other = with_other_secrets(state, to_move(state), chance)
                changed += other != state
                assert thoughts(make_player(), other) == thoughts(make_player(), state)
    assert changed > 10 * len(seeds)
