"""The three environments, as their libraries and their users drive them."""

import copy
import doctest
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, render_test, seed_test

import pegwise
from pegwise.engine import players
from pegwise.env import LAYOUT, action_of, env
from pegwise.rules.variants import GAMES

ID = "pegwise.env:Cribbage-v0"
DOCS = Path(__file__).parents[2] / "docs" / "env.md"

pytestmark = pytest.mark.filterwarnings(
    "error::UserWarning",
    # Older PettingZoos say these of any observation that holds a mask, but for their own games'.
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
every_game = pytest.mark.parametrize("rules", GAMES)


def run(envs, steps, seed=1):
    """All that a vector environment returns, when it is given the last legal action."""
    results = [envs.reset(seed=seed)]
    for _ in range(steps):
        mask = results[-1][-1]["action_mask"]
        assert mask.any(axis=1).all()
        assert envs.observation_space.contains(results[-1][0])
        results.append(envs.step(mask.cumsum(axis=1).argmax(axis=1)))
    envs.close()
    return results


@every_game
def test_pettingzoos_own_tests(rules):
    api_test(env(rules))
    seed_test(lambda: env(rules))
    render_test(lambda render_mode: env(rules, render_mode=render_mode))


@every_game
@pytest.mark.parametrize("opponent", players.NAMES)
def test_gymnasiums_own_checks(rules, opponent):
    check_env(gymnasium.make(ID, opponent=opponent, rules=rules).unwrapped)


@every_game
def test_the_batch_equals_single_games(rules):
    options = {"rules": rules, "opponent": "random", "point_reward": 0.25}
    ours = run(gymnasium.make_vec(ID, 5, **options), 130)
    theirs = run(gymnasium.make_vec(ID, 5, "sync", **options), 130)
    assert data_equivalence(ours, theirs, exact=True)
    assert sum(over for _, _, over, _, _ in ours[1:]).min() >= 2


@pytest.mark.parametrize(("opponent", "steps"), [("random", 100), ("master", 4)])
def test_the_number_of_threads_changes_nothing(opponent, steps):
    one, three, nine = (
        run(gymnasium.make_vec(ID, 7, opponent=opponent, threads=threads), steps)
        for threads in (1, 3, 9)
    )
    assert data_equivalence(one, three, exact=True)
    assert data_equivalence(one, nine, exact=True)


@every_game
@pytest.mark.parametrize("opponent", ["simple", "toby", "otto", "master"])
def test_the_opponent_plays_as_the_player_of_that_name(rules, opponent):
    game, table = gymnasium.make(ID, opponent=opponent, rules=rules), env(rules)
    player = pegwise.player(opponent)
    observation, _ = game.reset(seed=2)
    table.reset(seed=2)
    for agent in table.agent_iter(24 if opponent == "master" else 999):
        seen, _, over, _, _ = table.last()
        if over:
            table.step(None)
            continue
        view = table.unwrapped.view()
        action = action_of(view, player.play(view) if view.starter else player.throw(view))
        if agent == "player_0":
            assert np.array_equal(observation, seen["observation"])
            observation, *_ = game.step(action)
        table.step(action)


@every_game
def test_the_only_reward_is_the_result_and_the_first_dealer_is_drawn(rules):
    seats = GAMES[rules].seats
    first, *steps = run(gymnasium.make_vec(ID, 600, rules=rules, opponent="random"), 70)
    dealers = first[0][:, LAYOUT["dealer"]].mean(axis=0)
    assert dealers[:seats] == pytest.approx(1 / seats, abs=0.07)
    for observations, rewards, over, truncated, _ in steps:
        home = observations[:, LAYOUT["scores"]] == 1
        assert np.array_equal(over, home.any(axis=1))
        assert np.array_equal(rewards, np.where(home[:, 0], 1, -1) * over)
        assert not truncated.any()
    assert {-1, 1} < {reward for _, rewards, *_ in steps for reward in rewards}


def test_seeds():
    def first(seed):
        return gymnasium.make_vec(ID, 2).reset(seed=seed)[0]

    assert np.array_equal(first(7), first([7, 8]))
    assert np.array_equal(first(7)[1], first(8)[0])
    assert not np.array_equal(first(None), first(None))
    assert first(2**70).any()
    with pytest.raises(pegwise.PegwiseError, match="Give one seed or 2, not 1"):
        first([7])
    with pytest.raises(pegwise.PegwiseError, match="A seed is a whole number from 0 up, not -1"):
        env().reset(seed=-1)


def test_a_plain_sample_is_legal():
    game, envs = gymnasium.make(ID), gymnasium.make_vec(ID, 20)
    game.reset(seed=1)
    envs.reset(seed=1)
    over = False
    while not over:
        envs.step(envs.action_space.sample())
        _, reward, over, _, _ = game.step(game.action_space.sample())
    assert reward in (-1, 1)
    with pytest.raises(ResetNeeded):
        game.step(0)


def test_a_copy_plays_on_by_itself():
    game = gymnasium.make(ID)
    game.reset(seed=1)
    twin = copy.deepcopy(game)
    steps = [game.step(0), game.step(0)]
    assert data_equivalence(steps, [twin.step(0), twin.step(0)], exact=True)
    assert all(twin.unwrapped.action_masks()[twin.action_space.sample()] for _ in range(20))


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        ([0, 4, 0], "Action 4 is illegal in game 1. The action mask allows 0, 1, 2, 3."),
        ([0, 0, 15], "Action 15 is illegal in game 2"),
        ([15, 0, 0], "Action 15 is illegal in game 0"),
        ([0, -15, 0], "Action -15 is illegal in game 1"),
        ([0, 0], r"one action for each game, in the shape \(3,\), not \(2,\)"),
        ([0.0, 0.5, 0.0], "An action is a whole number, not 0.0"),
    ],
)
def test_an_illegal_action_steps_no_game_of_a_batch(actions, message):
    envs, twin = (gymnasium.make_vec(ID, 3, threads=3) for _ in range(2))
    for each in envs, twin:
        each.reset(seed=1)
        each.step([0, 0, 0])
    with pytest.raises(pegwise.IllegalError, match=message):
        envs.step(actions)
    assert data_equivalence(envs.step([1, 1, 1]), twin.step([1, 1, 1]), exact=True)


@pytest.mark.parametrize("action", [15, -1, None, "5H"])
def test_an_illegal_action_leaves_one_game_as_it_was(action):
    game, table = gymnasium.make(ID).unwrapped, env().unwrapped
    for each in game, table:
        each.reset(seed=1)
        before = each.view()
        with pytest.raises(pegwise.IllegalError, match=f"{action} is illegal|not '?{action}"):
            each.step(action)
        assert each.view() == before


def test_a_batch_that_was_never_reset_or_was_interrupted_asks_for_a_reset(monkeypatch):
    def interrupt():
        raise KeyboardInterrupt

    envs = gymnasium.make_vec(ID, 4, opponent="master")
    with pytest.raises(ResetNeeded):
        envs.step([0] * 4)
    envs.reset(seed=1)
    monkeypatch.setattr(players, "master", interrupt)
    with pytest.raises(KeyboardInterrupt):
        envs.step([0] * 4)
    with pytest.raises(ResetNeeded):
        envs.step([0] * 4)


@pytest.mark.parametrize("make", [gymnasium.make, gymnasium.make_vec])
@pytest.mark.parametrize(
    ("option", "message"),
    [
        (
            {"opponent": "bob"},
            "no player called 'bob'. Choose random, simple",
        ),
        ({"opponent": None}, "The opponent is a built-in player's name, not None"),
        ({"rules": "gin"}, 'The rules are six-card, .* not "gin"'),
        ({"rules": replace(pegwise.SIX_CARD, seats=7)}, "An episode is one game of six-card"),
        ({"rules": replace(pegwise.SIX_CARD, match=pegwise.Match(3))}, "An episode is one game"),
        ({"point_reward": float("nan")}, "point_reward is a number, not nan"),
    ],
)
def test_a_bad_option_is_named(make, option, message):
    with pytest.raises(pegwise.PegwiseError, match=message):
        make(ID, **option)


@pytest.mark.parametrize("option", ["num_envs", "threads"])
def test_a_batch_needs_a_game_and_a_thread(option):
    with pytest.raises(pegwise.PegwiseError, match=f"{option} is a whole number from 1 up, not 0"):
        gymnasium.make_vec(ID, **{option: 0})


def test_a_finished_game_is_rendered_with_the_learners_score_first():
    game = gymnasium.make(ID, rules="four-handed", render_mode="ansi")
    for seed in range(4):
        game.reset(seed=seed)
        over = False
        while not over:
            observation, _, over, _, _ = game.step(game.action_space.sample())
        own, other, _ = np.rint(121 * observation[LAYOUT["scores"]]).astype(int)
        assert game.render() == f"The game is over at {own}–{other}."


@pytest.mark.parametrize("library", ["gymnasium", "pettingzoo"])
def test_without_the_extra_the_error_says_how_to_get_it(library):
    program = f"import sys; sys.modules['{library}'] = None; import pegwise.env"
    failure = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert re.search(rf'needs {library},.*pip install "\.\[env\]"', failure.stderr)


def test_the_docs_examples_run():
    text = re.sub(r"(?m)^```$", "\n", DOCS.read_text(encoding="utf-8"))
    examples = doctest.DocTestParser().get_doctest(text, {}, DOCS.name, DOCS.name, 0)
    assert doctest.DocTestRunner().run(examples) == (0, text.count(">>> "))


def test_the_docs_give_the_layout():
    rows = re.findall(r"(?m)^\| `(\w+)` \| (\d+) \| (\d+) \|", DOCS.read_text(encoding="utf-8"))
    assert {name: slice(int(at), int(at) + int(size)) for name, at, size in rows} == LAYOUT
