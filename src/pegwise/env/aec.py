"""PettingZoo: an agent in every seat, taking turns."""

from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv

from pegwise.env.observation import observation_space
from pegwise.env.one_game import RENDER_MODES, OneGame
from pegwise.env.stepping import LEARNER
from pegwise.rules.variants import Rules
from pegwise.rules.view import View


class CribbageAECEnv(AECEnv):  # type: ignore[misc]
    metadata = {  # noqa: RUF012
        "name": "cribbage_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 1,
        "is_parallelizable": False,
    }

    def __init__(self, rules: str | Rules, point_reward: float, render_mode: str | None) -> None:
        super().__init__()
        self._game = OneGame(rules, LEARNER, point_reward, render_mode)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{number}" for number in range(self._game.rules.seats)]
        actions = self._game.actions
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(observation=observation_space(), action_mask=Box(0, 1, (actions,), np.int8))
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Discrete:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._game.begin(seed)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.agent_to_move()]
        self._paid = self._worths()

    def observe(self, agent: str) -> dict[str, Any]:
        observation, mask = self._game.observed_by(self.possible_agents.index(agent))
        return {"observation": observation, "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._game.act(action)
        before, self._paid = self._paid, self._worths()
        self.rewards = {agent: self._paid[agent] - before[agent] for agent in self.agents}
        self._cumulative_rewards[self.agent_selection] = 0.0
        self._accumulate_rewards()
        if self._game.over()[0]:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.agents[self._game.agent_to_move()]

    def view(self) -> View:
        """All that the agent to move may know, as a Player is shown it."""
        return self._game.view()

    def render(self) -> str | None:
        return self._game.render()

    def close(self) -> None:
        """It holds nothing, but PettingZoo requires this beside `render`."""

    def _worths(self) -> dict[str, float]:
        return {agent: self._game.worth_to(number) for number, agent in enumerate(self.agents)}
