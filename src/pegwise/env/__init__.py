"""Cribbage as a place to train a player, for PettingZoo and Gymnasium. See docs/env.md."""

from typing import TYPE_CHECKING

try:
    import gymnasium
    from pettingzoo.utils import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    library = str(error.name).partition(".")[0]
    raise ModuleNotFoundError(
        f"pegwise.env needs {library}, which comes with the extra: "
        'run pip install ".[env]" in the Pegwise folder.',
        name=error.name,
    ) from error

from pegwise.env.aec import CribbageAECEnv
from pegwise.env.observation import LAYOUT
from pegwise.env.views import action_of, as_player, cards_of, observe
from pegwise.rules.variants import Rules

if TYPE_CHECKING:
    from pettingzoo import AECEnv

__all__ = ["LAYOUT", "action_of", "as_player", "cards_of", "env", "observe"]

gymnasium.register(
    "Cribbage-v0",
    entry_point="pegwise.env.single:CribbageEnv",
    vector_entry_point="pegwise.env.vector:CribbageVectorEnv",
)


def env(
    rules: str | Rules = "six-card", *, point_reward: float = 0.0, render_mode: str | None = None
) -> "AECEnv":
    """A PettingZoo environment with an agent in every seat."""
    return OrderEnforcingWrapper(CribbageAECEnv(rules, point_reward, render_mode))
