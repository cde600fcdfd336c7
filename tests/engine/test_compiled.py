"""The compiled game, held to the rules package."""

from collections import Counter

import pytest

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY
from pegwise.engine.compiled.game import new_game, take
from pegwise.engine.packed import PACKED_VIEW, card_of, cards_moved, packed_view
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, RANDOM, SIMPLE, choose
from pegwise.rules.actions import Deal, Lay, Show, Throw, Turn
from pegwise.rules.player import to_move
from pegwise.rules.state import Phase, opening
from pegwise.rules.step import apply
from pegwise.rules.variants import FIVE_CARD, FOUR_HANDED, GAMES, SIX_CARD
from pegwise.rules.view import view_of

EVERY_GAME = [*GAMES.values(), SIX_CARD.played_to(61), FIVE_CARD.played_to(121)]


def in_step(rules, players, stream):
    """Play one game in both at once, yielding the two views of the seat that is to move."""
    tables, dealt = tables_for(rules), rules.seats * rules.dealt
    game, state = new_game(tables, stream), opening(rules, dealer=0)
    deal, packed = game["deal"], game["packed"]
    while deal["winner"] == NOBODY:
        if state.phase is Phase.DEAL:
            *cards, starter = map(card_of, game["pack"][: tables["used"]].tolist())
            hands = [tuple(cards[at : at + rules.dealt]) for at in range(0, dealt, rules.dealt)]
            state, _ = apply(state, Deal(tuple(hands), tuple(cards[dealt:])))
        seat = to_move(state)
        assert deal["turn"] == seat
        yield packed, view_of(state, seat)
        move = choose(players[seat % 2], packed, tables, draw(~stream, int(game["moves"])))
        take(game, tables, move)
        moved = cards_moved(state.hands[seat], move)
        action = Throw(seat, moved) if state.phase is Phase.THROW else Lay(seat, *moved)
        state, _ = apply(state, action)
        while state.phase in (Phase.STARTER, Phase.SHOW):
            state, _ = apply(state, Show() if state.phase is Phase.SHOW else Turn(starter))
    assert deal["winner"] == state.winner
    assert rules.by_seat(deal["scores"].clip(max=rules.target).tolist()) == state.scores


@pytest.mark.parametrize("rules", EVERY_GAME, ids=lambda rules: f"{rules.name}-{rules.target}")
def test_the_compiled_game_and_the_rules_give_the_same_view_before_every_move(rules):
    for stream in range(150 if rules in GAMES.values() else 15):
        players = [(OTTO, OTTO), (RANDOM, RANDOM), (SIMPLE, RANDOM)][stream % 3]
        for packed, view in in_step(rules, players, stream):
            from_rules = packed_view(view, view.phase)
            if packed.tobytes() != from_rules.tobytes():
                for field in PACKED_VIEW.names:
                    assert packed[field].tolist() == from_rules[field].tolist(), field


def test_a_stream_fixes_the_cards_whoever_plays():
    def first_deals(players):
        views = (view for _, view in in_step(FOUR_HANDED, players, 5))
        return [view.hand for view in views if view.phase is Phase.THROW][:12]

    assert first_deals((OTTO, OTTO)) == first_deals((RANDOM, SIMPLE))


def test_every_card_is_as_likely_in_every_place_of_a_deal():
    deals, tables = 10_000, tables_for(SIX_CARD)
    packs = (new_game(tables, draw(11, number))["pack"][:13].tolist() for number in range(deals))
    times = Counter(place_and_card for pack in packs for place_and_card in enumerate(pack))
    assert len(times) == 13 * 52
    chi_squared = sum((seen - deals / 52) ** 2 / (deals / 52) for seen in times.values())
    assert 550 < chi_squared < 780  # 663, give or take three times 36
