"""The compiled game, held to the rules package."""

from dataclasses import replace

import pytest

from pegwise.engine.arena.compiled import GUEST, STARTER, advance, new_game
from pegwise.engine.arena.guests import view_from
from pegwise.engine.chance import draw
from pegwise.engine.packed import PACKED_VIEW, card_of, cards_moved, packed_view
from pegwise.engine.protocol import request_for, view_asked
from pegwise.engine.tables import tables_for
from pegwise.engine.thinking import OTTO, RANDOM, SIMPLE, choose
from pegwise.rules.actions import Deal, Lay, Show, Throw, Turn
from pegwise.rules.state import Phase, opening
from pegwise.rules.step import apply
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import view_of

SEED = 11


def run_on(state, pack):
    """Through the starter and the show, to the next choice or deal."""
    while state.phase in (Phase.STARTER, Phase.SHOW):
        action = Show() if state.phase is Phase.SHOW else Turn(pack[STARTER])
        state, _ = apply(state, action)
    return state


def in_step(players, number, look=None):
    """Play one game in both at once, with the same scores before every move and at the end."""
    tables = tables_for(SIX_CARD)
    game = new_game([GUEST, GUEST], SEED, range(number, number + 1))
    state, views, scores = opening(dealer=0), list(game["views"]), game["scores"]
    while advance(game, tables):
        if state.phase is Phase.DEAL:
            pack = tuple(map(card_of, game["pack"][: STARTER + 1].tolist()))
            state, _ = apply(state, Deal((pack[:6], pack[6:12])))
        assert tuple(scores.tolist()) == state.scores
        seat = int(game["turn"])
        if look:
            look(views[seat], view_of(state, seat))
        luck = draw(~SEED, number << 12 | int(game["moves"]))
        game["move"] = move = choose(players[game["side"]], views[seat], tables, luck)
        cards = cards_moved(state.hands[seat], move)
        action = Throw(seat, cards) if state.phase is Phase.THROW else Lay(seat, *cards)
        state = run_on(apply(state, action)[0], pack)
    assert state.phase is Phase.OVER
    assert tuple(scores.clip(max=SIX_CARD.target).tolist()) == state.scores
    return state.scores


@pytest.mark.parametrize(
    ("players", "games"),
    [
        pytest.param((OTTO, SIMPLE), range(700), id="otto-simple"),
        pytest.param((OTTO, OTTO), range(1000, 2400, 2), id="otto-otto"),
        pytest.param((RANDOM, RANDOM), range(3000, 3600), id="random-random"),
    ],
)
def test_the_compiled_game_and_the_rules_agree_point_for_point(players, games):
    for number in games:
        unasked = new_game(players, SEED, range(number, number + 1))
        assert not advance(unasked, tables_for(SIX_CARD))
        assert tuple(unasked["scores"].clip(max=SIX_CARD.target)) == in_step(players, number)


def test_every_kind_of_player_is_shown_its_own_view_and_nothing_more():
    def look(packed, view):
        from_rules = packed_view(view, view.phase)
        for field in PACKED_VIEW.names:
            assert packed[field].tolist() == from_rules[field].tolist(), field
        seated_first = replace(
            view,
            seat=0,
            dealer=view.dealer ^ view.seat,
            scores=(view.scores[view.seat], view.scores[1 - view.seat]),
            laid=tuple(replace(laid, seat=laid.seat ^ view.seat) for laid in view.laid),
            turn=None if view.turn is None else 0,
        )
        assert view_from(packed) == seated_first
        assert view_asked(request_for(view)) == seated_first

    for number in range(20):
        in_step((RANDOM, OTTO), number, look)


def test_the_two_games_of_a_pair_have_the_same_deals_with_the_seats_swapped():
    for pair in range(0, 20, 2):
        assert in_step((OTTO, SIMPLE), pair) == in_step((SIMPLE, OTTO), pair + 1)


def test_every_card_is_as_likely_in_every_place_of_a_deal():
    deals, times = 10_000, {}
    for pair in range(deals):
        game = new_game([GUEST, GUEST], SEED, range(2 * pair, 2 * pair + 1))
        advance(game, tables_for(SIX_CARD))
        for place_and_card in enumerate(game["pack"][: STARTER + 1].tolist()):
            times[place_and_card] = times.get(place_and_card, 0) + 1
    assert len(times) == 13 * 52
    chi_squared = sum((seen - deals / 52) ** 2 / (deals / 52) for seen in times.values())
    assert 550 < chi_squared < 780  # 663, give or take three times 36
