"""Gymnasium: one seat against a built-in player."""

from typing import Any

import gymnasium
import numpy as np

from pegwise.env.batch import opponent_named
from pegwise.env.observation import Mask, Observation, observation_space
from pegwise.env.one_game import RENDER_MODES, OneGame
from pegwise.env.spaces import LegalDiscrete
from pegwise.rules.variants import Rules
from pegwise.rules.view import View


class CribbageEnv(gymnasium.Env[Observation, np.int64]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        opponent: str = "otto",
        rules: str | Rules = "six-card",
        point_reward: float = 0.0,
        render_mode: str | None = None,
    ) -> None:
        self._game = OneGame(rules, opponent_named(opponent), point_reward, render_mode)
        self.observation_space = observation_space()
        self.action_space = LegalDiscrete(self._game.moves)
        self.render_mode = render_mode

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        return self._game.begin(seed), {"action_mask": self.action_masks()}

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        observation, reward = self._game.act(action)
        over = bool(self._game.over()[0])
        return observation, reward, over, False, {"action_mask": self.action_masks()}

    def action_masks(self) -> Mask:
        """The mask again, by the name that sb3-contrib asks for."""
        mask: Mask = self._game.masks()[0]
        return mask

    def view(self) -> View:
        """All that the learner may know, as a Player is shown it."""
        return self._game.view()

    def render(self) -> Any:
        return self._game.render()
