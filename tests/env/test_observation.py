"""Observations, masks and rewards, held to the rules package and to the layout in docs/env.md."""

import random
from itertools import combinations

import numpy as np
import pytest

import pegwise
from pegwise.engine.compiled.game import shuffle_deal
from pegwise.engine.packed import card_of
from pegwise.engine.tables import tables_for
from pegwise.env import LAYOUT, action_of, as_player, cards_of, env, observe
from pegwise.rules.actions import Deal, Lay, Show, Throw, Turn
from pegwise.rules.cards import SUITS
from pegwise.rules.player import to_move
from pegwise.rules.scoring import score_hand, score_play, total
from pegwise.rules.state import Phase, opening
from pegwise.rules.step import apply
from pegwise.rules.variants import GAMES, SIX_CARD
from pegwise.rules.view import view_of
from tests.engine.fairness import with_other_secrets

A_THROW = pegwise.throw_view(pegwise.parse_cards("5H KD 5C 5S 2D 9D"), dealer=True)
# The rules package leaves the winning card on the table, where the compiled game may clear it.
LEFT_AT_THE_END = [name for name in LAYOUT if name not in ("sequence", "count", "reply")]

every_game = pytest.mark.parametrize(
    "rules", [*GAMES.values(), SIX_CARD.played_to(61)], ids=lambda r: f"{r.name}-{r.target}"
)


def options(view):
    """The cards of each legal action, as the docs number them."""
    hand = sorted(view.hand)
    if view.phase is Phase.THROW:
        return dict(enumerate(combinations(hand, view.rules.thrown)))
    return {action: (card,) for action, card in enumerate(hand) if card in view.playable}


def documented(view, choosing):
    """The observation that the docs describe."""
    rules, observation = view.rules, np.zeros(LAYOUT["show"].stop, np.float32)
    field = {name: observation[place] for name, place in LAYOUT.items()}
    for action, cards in options(view).items() if choosing else ():
        if view.phase is Phase.THROW:
            keep = [card for card in view.hand if card not in cards]
            field["points"][action] = total(score_hand(keep, None)) / 4
            pairs = combinations(cards, 2)
            crib = sum(2 for a, b in pairs if a.rank == b.rank or a.value + b.value == 15) / 4
            field["crib"][action] = crib if view.owns_crib else -crib
        else:
            field["points"][action] = total(score_play((*view.sequence, *cards))) / 4
    for place, card in enumerate(sorted(view.hand)):
        field["hand"][13 * place + card.rank - 1] = 1
        field["suits"][4 * place + SUITS.index(card.suit)] = 1
    field["unseen"] += 1
    for card in filter(
        None, [*view.hand, *view.thrown, view.starter, *(x.card for x in view.laid)]
    ):
        field["unseen"][card.rank - 1] -= 1 / 4
    for card in view.thrown:
        field["thrown"][card.rank - 1] += 1
    for age, card in enumerate(view.sequence[::-1][:3]):
        field["sequence"][13 * age + card.rank - 1] = 1
    for index, laid in enumerate(view.laid):
        field["played"][index] = laid.card.rank / 13
        field["played_by"][index] = ((laid.seat - view.seat) % rules.seats + 1) / 4
    field["dealer"][(view.dealer - view.seat) % rules.seats] = 1
    for side in range(len(rules.sides)):
        field["scores"][side] = view.scores[(view.seat + side) % rules.seats] / rules.target
    field["throwing"][0] = view.phase is Phase.THROW
    if view.starter:
        field["starter"][view.starter.rank - 1] = 1
        field["count"][0] = view.count / 31
        field["show"][0] = total(score_hand(view.kept, view.starter)) / 4
        for seat in rules.round_from(view.seat)[:-1]:
            if view.cards_left(seat) and seat not in view.said_go:
                field["reply"][0] = -1 if seat in rules.side_of(view.seat) else 1
                break
    return observation


def mirrored(table, rules, seed):
    """Play at random, and the same in the rules package. Yields its state and the agents' seats."""
    table.reset(seed=seed)
    episode, chance = table.unwrapped._game.episodes[0], random.Random(seed)
    first, tables = int(episode["first_seat"]), tables_for(rules)
    seats = {agent: (first + number) % rules.seats for number, agent in enumerate(table.agents)}
    state, pack, deals = opening(rules, dealer=0), np.zeros(52, np.int8), 0
    dealt = rules.seats * rules.dealt
    while state.winner is None:
        if state.phase is Phase.DEAL:
            shuffle_deal(pack, tables, int(episode["game"]["stream"]), deals)
            *cards, starter = map(card_of, pack[: tables["used"]].tolist())
            hands = [tuple(cards[at : at + rules.dealt]) for at in range(0, dealt, rules.dealt)]
            action, deals = Deal(tuple(hands), tuple(cards[dealt:])), deals + 1
        elif (seat := to_move(state)) is None:
            action = Show() if state.phase is Phase.SHOW else Turn(starter)
        else:
            legal = options(view_of(state, seat))
            number, moved = chance.choice(list(legal.items()))
            if len(legal) > 1:
                assert seats[table.agent_selection] == seat
                yield state, seats
                table.step(number)
            action = Throw(seat, moved) if state.phase is Phase.THROW else Lay(seat, *moved)
        state, _ = apply(state, action)
    yield state, seats


@every_game
def test_every_agent_observes_what_is_documented_whatever_the_hidden_cards_are(rules):
    table, chance, changed = env(rules), random.Random(1), 0
    for seed in range(4):
        for state, seats in mirrored(table, rules, seed):
            for agent, seat in seats.items():
                other = with_other_secrets(state, seat, chance)
                changed += other != state
                view, seen = view_of(other, seat), table.observe(agent)
                choosing = state.winner is None and seat == to_move(state)
                assert table.observation_space(agent).contains(seen)
                legal = list(options(view)) if choosing else []
                assert np.flatnonzero(seen["action_mask"]).tolist() == legal
                expected = documented(view, choosing)
                for name in LAYOUT if state.winner is None else LEFT_AT_THE_END:
                    place = LAYOUT[name]
                    assert seen["observation"][place].tolist() == expected[place].tolist(), name
    assert changed > 100


@every_game
def test_a_view_gives_the_environments_arrays_and_the_cards_of_each_action(rules):
    table = env(rules)
    for state, _ in mirrored(table, rules, 5):
        if state.winner is None:
            seen = table.observe(table.agent_selection)
            for view in view_of(state, to_move(state)), table.unwrapped.view():
                observation, mask = observe(view)
                assert np.array_equal(observation, seen["observation"])
                assert np.array_equal(mask, seen["action_mask"])
            for action, cards in options(view).items():
                assert sorted(cards_of(view, action)) == list(cards)
                assert action_of(view, cards) == action


@every_game
@pytest.mark.parametrize("point_reward", [0, 0.5])
def test_the_rewards_are_the_result_and_the_lead_gained(rules, point_reward):
    def worth(state, seat):
        against = np.mean([state.scores[other] for other in rules.opponents_of(seat)])
        won = 0 if state.winner is None else 1 if seat in rules.side_of(state.winner) else -1
        return won + point_reward * (state.scores[seat] - against)

    table, before = env(rules, point_reward=point_reward), None
    for state, seats in mirrored(table, rules, 6):
        for agent, seat in seats.items():
            assert table.rewards[agent] == worth(state, seat) - worth(before or state, seat)
            assert table.terminations[agent] == (state.winner is not None)
        before = state


def test_a_view_without_suits_has_no_flush_and_may_hold_equal_cards():
    view = pegwise.throw_view(pegwise.parse_cards("5 K 5 5 2 9"), dealer=True)
    observation, mask = observe(view)
    assert mask.all()
    assert not observation[LAYOUT["suits"]].any()
    assert observation[LAYOUT["points"]][action_of(view, pegwise.parse_cards("2 9"))] == 14 / 4
    assert [sorted(cards_of(view, action)) for action in range(15)] == [
        list(cards) for cards in options(view).values()
    ]


@pytest.mark.parametrize("rules", GAMES)
def test_a_policy_becomes_a_player(rules):
    def most_points(observation, mask):
        assert mask.sum() > 1
        return np.argmax(observation[LAYOUT["points"]][: len(mask)] + mask)

    result = pegwise.match(as_player(most_points), "random", games=30, seed=1, rules=GAMES[rules])
    assert result.win_rate > 0.6


@pytest.mark.parametrize("action", [15, -1, 1.0, None])
def test_a_policys_illegal_action_is_named(action):
    with pytest.raises(pegwise.IllegalError, match=f"{action} is illegal|number, not {action}"):
        as_player(lambda observation, mask: action).throw(A_THROW)


def test_cards_that_cannot_be_moved_have_no_action():
    with pytest.raises(pegwise.IllegalError, match="5♥ is not a legal move"):
        action_of(A_THROW, A_THROW.hand[0])
