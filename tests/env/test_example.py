"""The example, with a stand-in for its learning library, which is too large to install here."""

import runpy
import sys
from pathlib import Path
from unittest.mock import Mock

import numpy as np

import pegwise
from pegwise.env import LAYOUT

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_ppo.py"


class VecEnv:
    def __init__(self, num_envs, observation_space, action_space):
        self.num_envs, self._seeds = num_envs, list(range(num_envs))


class Greedy:
    """Calls what MaskablePPO calls, and takes the most points without learning."""

    save = Mock()

    def __init__(self, policy, games, **settings):
        self.games = games

    def learn(self, steps):
        observations, earned = self.games.reset(), 0
        for _ in range(steps // self.games.num_envs):
            masks = np.stack(self.games.env_method("action_masks"))
            self.games.step_async(self.predict(observations, masks)[0])
            observations, rewards, _, _ = self.games.step_wait()
            earned += np.count_nonzero(rewards)
        assert earned > steps / 4
        return self

    def predict(self, observation, action_masks, deterministic=False):
        return np.argmax(observation[..., LAYOUT["points"]] + action_masks, axis=-1), None


def test_the_example_trains_measures_and_saves_games(monkeypatch, tmp_path, capsys):
    monkeypatch.setitem(sys.modules, "torch", Mock())
    monkeypatch.setitem(sys.modules, "sb3_contrib", Mock(MaskablePPO=Greedy))
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", Mock(VecEnv=VecEnv))
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(EXAMPLE))["main"](steps=10_240, games=80)
    assert "Against Simple: " in capsys.readouterr().out
    records = pegwise.read_records((tmp_path / "ppo-games.txt").read_bytes())
    assert [record.players for record in records] == [("Learner", "Otto"), ("Otto", "Learner")]
