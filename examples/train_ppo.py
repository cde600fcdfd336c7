"""Train a cribbage player with sb3-contrib's MaskablePPO, and measure it in the arena.

It takes a few minutes on one core, and writes ppo.zip and ppo-games.txt to the current folder.

    pip install ".[env]" sb3-contrib
    python examples/train_ppo.py
    pegwise rate ppo-games.txt --player Learner
"""

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.vec_env import VecEnv

import pegwise
from pegwise.env import as_player


class Games(VecEnv):
    """A Gymnasium vector environment, with as much of Stable-Baselines3's form as PPO uses."""

    def __init__(self, envs):
        self.envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)

    def reset(self):
        observations, self.info = self.envs.reset(seed=self._seeds)
        return observations

    def step_async(self, actions):
        self.actions = actions

    def step_wait(self):
        # PPO takes the idle step between two games for the first of the next, which does no harm.
        observations, rewards, over, _, self.info = self.envs.step(self.actions)
        return observations, rewards, over, [{}] * self.num_envs

    def env_method(self, name):
        return self.info["action_mask"]  # the only method that it calls is action_masks

    def get_attr(self, name, indices=None):
        return [None]

    set_attr = env_is_wrapped = close = None


def train(steps):
    # Points tell sooner than wins which move was good, and a move matters only within its deal.
    envs = gymnasium.make_vec(
        "pegwise.env:Cribbage-v0", num_envs=1024, opponent="otto", point_reward=0.2, threads=1
    )
    model = MaskablePPO(
        "MlpPolicy",
        Games(envs),
        learning_rate=lambda left: 3e-3 * left,
        n_steps=16,
        batch_size=2048,
        n_epochs=2,
        gamma=0.9,
        gae_lambda=0.6,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=1,
        device="cpu",
    )
    return model.learn(steps)


def main(steps=6_000_000, games=2000):
    torch.set_num_threads(1)  # the network is too small to share out
    print(f"Training for {steps:,} steps…", flush=True)
    model = train(steps)
    model.save("ppo.zip")

    def policy(observation, mask):
        return model.predict(observation, action_masks=mask, deterministic=True)[0]

    player = as_player(policy)
    for opponent in ("simple", "otto"):
        result = pegwise.match(player, opponent, games, seed=2026)
        low, high = result.interval
        print(f"Against {opponent.title()}: {result.win_rate:.1%} ({low:.1%} to {high:.1%})")
    pegwise.match(player, "otto", games // 40, seed=2027, save="ppo-games.txt")


if __name__ == "__main__":
    main()
