"""Gymnasium: many games against a built-in player, stepped in one compiled call."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from pegwise.engine.arena.running import cores
from pegwise.env.batch import Batch, opponent_named
from pegwise.env.observation import Observation, observation_space
from pegwise.env.spaces import LegalMultiDiscrete
from pegwise.env.stepping import MASTER
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import Rules

_WORTH_A_THREAD = 512  # fewer games are stepped in less time than it takes to wake one


class CribbageVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int = 1,
        opponent: str = "otto",
        rules: str | Rules = "six-card",
        point_reward: float = 0.0,
        threads: int | None = None,
        render_mode: None = None,
    ) -> None:
        _check_count("num_envs", num_envs)
        if render_mode is not None:
            raise PegwiseError("A batch is not rendered. Use gymnasium.make to watch a game.")
        others = opponent_named(opponent)
        if threads is None:
            useful = num_envs if others == MASTER else num_envs // _WORTH_A_THREAD
            threads = max(min(cores(), useful), 1)
        _check_count("threads", threads)
        self._batch = Batch(num_envs, rules, others, point_reward, min(threads, num_envs))
        self.num_envs = num_envs
        self.single_observation_space = observation_space()
        self.single_action_space = Discrete(self._batch.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = LegalMultiDiscrete(self._batch.moves)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """As in Gymnasium's own vectors, game i takes `seed + i`, or its seed from a list."""
        if options and "reset_mask" in options:
            raise PegwiseError("Each game resets by itself, so there is no reset_mask.")
        if isinstance(seed, Sequence):
            seeds = seed
            if len(seeds) != self.num_envs:
                raise PegwiseError(f"Give one seed or {self.num_envs}, not {len(seeds)}.")
        else:
            super().reset(seed=seed)
            seeds = [None] * self.num_envs if seed is None else range(seed, seed + self.num_envs)
        return self._batch.reset(seeds), self._info()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], dict[str, Any]]:
        observations, rewards = self._batch.step(actions)
        truncated = np.zeros(self.num_envs, bool)
        return observations, rewards, self._batch.over(), truncated, self._info()

    def close_extras(self, **kwargs: Any) -> None:
        if hasattr(self, "_batch"):  # Gymnasium 1.1 closes even one whose options were refused
            self._batch.close()

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._batch.masks(), "_action_mask": np.ones(self.num_envs, bool)}


def _check_count(name: str, count: int) -> None:
    if not isinstance(count, int | np.integer) or count < 1:
        raise PegwiseError(f"{name} is a whole number from 1 up, not {count!r}.")
