"""A batch of one game, which any agent can look at."""

from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded

from pegwise.engine.arena.guests import view_from
from pegwise.engine.compiled.deal import look
from pegwise.engine.packed import PACKED_VIEW
from pegwise.env import stepping
from pegwise.env.batch import NO_GAME, Batch
from pegwise.env.observation import Mask, Observation, mask_of, observed
from pegwise.env.views import described
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import Rules
from pegwise.rules.view import View

RENDER_MODES = ["ansi", "human"]


class OneGame(Batch):
    def __init__(
        self, rules: str | Rules, others: int, point_reward: float, render_mode: str | None
    ) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise PegwiseError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}.")
        super().__init__(1, rules, others, point_reward)
        self.render_mode = render_mode

    def begin(self, seed: int | None) -> Observation:
        observation: Observation = self.reset([seed])[0]
        self._show()
        return observation

    def act(self, action: Any) -> tuple[Observation, float]:
        self._check_in_play()
        observations, rewards = self.step(np.ravel(action))
        self._show()
        return observations[0], float(rewards[0])

    def agent_to_move(self) -> int:
        episode = self.episodes[0]
        return int(episode["game"]["deal"]["turn"] - episode["first_seat"]) % self.rules.seats

    def observed_by(self, agent: int) -> tuple[Observation, Mask]:
        packed = np.zeros(1, PACKED_VIEW)[0]
        look(self.episodes[0]["game"]["deal"], self.tables, self._seat_of(agent), packed)
        choosing = not self.over()[0] and agent == self.agent_to_move()
        observation, moves = observed(packed, self.tables, choosing)
        return observation, mask_of(moves)

    def worth_to(self, agent: int) -> float:
        return stepping.worth(
            self.episodes[0], self.tables, self._seat_of(agent), self.point_reward
        )

    def _seat_of(self, agent: int) -> int:
        return (int(self.episodes[0]["first_seat"]) + agent) % self.rules.seats

    def view(self) -> View:
        self._check_in_play()
        return view_from(self.episodes[0]["game"]["packed"], self.rules)

    def render(self) -> str | None:
        self._show()
        return self._text() if self.render_mode == "ansi" else None

    def _show(self) -> None:
        if self.render_mode == "human":
            print(self._text())

    def _text(self) -> str:
        if not self.over()[0]:
            return described(self.view())
        scores = self.rules.by_seat(self.episodes[0]["game"]["deal"]["scores"].tolist())
        seats = map(self._seat_of, range(len(self.rules.sides)))
        final = "–".join(str(min(scores[seat], self.rules.target)) for seat in seats)
        return f"The game is over at {final}."

    def _check_in_play(self) -> None:
        if not self.ready or self.over()[0]:
            raise ResetNeeded(NO_GAME)
