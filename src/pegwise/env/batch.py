"""Games that are stepped together. All three environments are built on this."""

import math
import secrets
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise

import numpy as np
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from pegwise.engine import players
from pegwise.engine.builtin import Builtin
from pegwise.engine.tables import tables_for
from pegwise.env import stepping
from pegwise.env.observation import SIZE, Mask, Moves, Observation, mask_of
from pegwise.env.stepping import EPISODE, LEARNER, MASTER, RESTART
from pegwise.env.views import refusal
from pegwise.rules.errors import IllegalError, PegwiseError
from pegwise.rules.variants import GAMES, Rules, rules_named

_SEEDS = 2**63
NO_GAME = "No game is in play. Call reset() first."


def opponent_named(name: str) -> int:
    if not isinstance(name, str):
        raise PegwiseError(f"The opponent is a built-in player's name, not {name!r}.")
    player = players.player(name)
    return player.number if isinstance(player, Builtin) else MASTER


def _game(rules: str | Rules) -> Rules:
    if not isinstance(rules, Rules):
        return rules_named(str(rules))
    if rules.match or not players.supports("master", rules):
        raise PegwiseError(f"An episode is one game of {', '.join(GAMES)}, to 61 or 121.")
    return rules


class Batch:
    """Agent 0 is a learner, and `others` says who plays the rest."""

    def __init__(
        self, size: int, rules: str | Rules, others: int, point_reward: float, threads: int = 1
    ) -> None:
        if not isinstance(point_reward, int | float | np.number) or not math.isfinite(point_reward):
            raise PegwiseError(f"point_reward is a number, not {point_reward!r}.")
        self.rules = _game(rules)
        self.tables = tables_for(self.rules)
        self.point_reward = float(point_reward)
        self.players = np.array([LEARNER] + [others] * (self.rules.seats - 1), np.int64)
        self.actions = int(self.tables["splits"])
        self.episodes = np.zeros(size, EPISODE)
        self.episodes["seed"] = [secrets.randbelow(_SEEDS) for _ in range(size)]
        self.moves: Moves = np.zeros((size, self.actions), np.uint8)
        self.ready = False  # it is not, before a reset and after an interrupted step
        self._rows = np.arange(size) * self.actions
        edges = (size * part // threads for part in range(threads + 1))
        self._parts = [slice(first, last) for first, last in pairwise(edges)]
        self._pool = ThreadPoolExecutor(threads - 1, "pegwise-env") if threads > 1 else None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()

    def masks(self) -> Mask:
        return mask_of(self.moves)

    def over(self) -> NDArray[np.bool_]:
        over: NDArray[np.bool_] = self.moves[:, 0] == RESTART
        return over

    def reset(self, seeds: Sequence[int | None]) -> Observation:
        """Begin a game for each seed. None takes the next game of the seed before."""
        for seed in seeds:
            if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
                raise PegwiseError(f"A seed is a whole number from 0 up, not {seed!r}.")
        for episode, seed in zip(self.episodes, seeds, strict=True):
            if seed is not None:
                episode["seed"], episode["number"] = int(seed) % _SEEDS, 0
        return self._play(np.full(len(seeds), RESTART, np.uint8))[0]

    def step(self, actions: ArrayLike) -> tuple[Observation, NDArray[np.float64]]:
        """The observations, and agent 0's rewards. No game moves unless every action is legal."""
        if not self.ready:
            raise ResetNeeded(NO_GAME)
        actions = np.asarray(actions)
        if actions.shape != self._rows.shape:
            raise IllegalError(
                f"Give one action for each game, in the shape {self._rows.shape}, "
                f"not {actions.shape}."
            )
        if actions.dtype.kind not in "iu":
            raise IllegalError(f"An action is a whole number, not {actions.tolist()[0]!r}.")
        numbers = actions.astype(np.int64, copy=False)
        chosen = self.moves.take(self._rows + numbers, mode="clip")
        chosen *= (numbers >= 0) & (numbers < self.actions)
        if not chosen.all():
            index = int(chosen.argmin())
            where = f" in game {index}" if len(chosen) > 1 else ""
            raise refusal(actions[index], self.moves[index], where)
        return self._play(chosen)

    def _play(self, chosen: Moves) -> tuple[Observation, NDArray[np.float64]]:
        observations, rewards = np.empty((len(chosen), SIZE), np.float32), np.empty(len(chosen))

        def play(part: slice) -> None:
            episodes, answers = self.episodes[part], chosen[part]
            outputs = self.moves[part], observations[part], rewards[part]
            while stepping.step(
                episodes, self.tables, self.players, self.point_reward, answers, *outputs
            ):
                for index in np.flatnonzero(episodes["asking"]):
                    packed = episodes[index]["game"]["packed"]
                    answers[index] = players.master().packed_move(packed, self.rules)

        self.ready = False
        own, *others = self._parts
        shared = [self._pool.submit(play, part) for part in others] if self._pool else []
        try:
            play(own)
            for future, part in zip(shared, others, strict=True):
                if future.cancel():  # its thread has not been given a core, so do not wait for it
                    play(part)
        finally:
            for future in shared:
                if not future.cancel():
                    future.result()
        self.ready = True
        return observations, rewards
