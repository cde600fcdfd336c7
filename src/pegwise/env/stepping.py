"""The compiled step of many games. Each is played on until a learner has a choice, or to its end.

Agents are numbered round the table, and a game's seats from its first dealer, who is drawn.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from pegwise.engine.chance import draw
from pegwise.engine.compiled.deal import NOBODY, look, side_of
from pegwise.engine.compiled.game import GAME, start, take
from pegwise.engine.counting import value_of
from pegwise.engine.jit import inner, kernel
from pegwise.engine.packed import PackedView, rank_of
from pegwise.engine.tables import Tables
from pegwise.engine.thinking import choose
from pegwise.env.observation import Moves, Observation, fill
from pegwise.rules.scoring import MAX_COUNT

LEARNER, MASTER = -1, -2  # the players that `thinking.choose` does not know
RESTART = 255  # the move that begins the next episode

Episode: TypeAlias = Any
EPISODE = np.dtype(
    [
        ("seed", np.int64),
        ("number", np.int64),  # how many episodes the seed has begun
        ("first_seat", np.int64),  # where agent 0 sits
        ("asking", np.int64),  # 1 while the game waits for Master
        ("paid", np.float64),  # agent 0's `worth` at its latest step
        ("game", GAME),
    ],
    align=True,
)


@kernel
def step(
    episodes: NDArray[np.void],
    tables: Tables,
    players: NDArray[np.int64],
    point_reward: float,
    chosen: Moves,
    moves: Moves,
    observations: Observation,
    rewards: NDArray[np.float64],
) -> int:
    """Make each game's `chosen` move, if it has one. Returns how many are left `asking`.

    The others get the observation and moves of the learner to move, and agent 0's reward. A game
    that is over gets agent 0's observation, and RESTART for every action.
    """
    asking = 0
    for index in range(len(episodes)):
        if not chosen[index]:
            continue
        episode, restarting = episodes[index], chosen[index] == RESTART
        game = episode.game
        if restarting:
            _restart(episode, tables)
            episode.paid = worth(episode, tables, episode.first_seat, point_reward)
        _play_on(episode, tables, players, 0 if restarting else int(chosen[index]))
        chosen[index] = 0
        if episode.asking:
            asking += 1
            continue

        over = game.deal.winner != NOBODY
        if over:
            look(game.deal, tables, episode.first_seat, game.packed)
        fill(game.packed, tables, not over, observations[index], moves[index])
        if over:
            for action in range(tables.splits):
                moves[index, action] = RESTART
        earned = worth(episode, tables, episode.first_seat, point_reward)
        rewards[index], episode.paid = earned - episode.paid, earned
    return asking


@kernel
def worth(episode: Episode, tables: Tables, seat: int, point_reward: float) -> float:
    """A seat's reward for a step is how much this changes."""
    deal, own = episode.game.deal, side_of(tables, seat)
    lead = 0.0
    for side in range(tables.sides):
        score = min(deal.scores[side], tables.target)
        lead += score if side == own else -score / (tables.sides - 1)
    result = 0 if deal.winner == NOBODY else 1 if deal.winner == own else -1
    return result + point_reward * lead


@inner
def _restart(episode: Episode, tables: Tables) -> None:
    stream = draw(~episode.seed, episode.number)  # so no seed of the arena has these cards
    start(episode.game, tables, stream)
    episode.first_seat = draw(stream, -1) % tables.seats  # the deals draw from 0 up
    episode.number += 1


@inner
def _play_on(episode: Episode, tables: Tables, players: NDArray[np.int64], move: int) -> None:
    game = episode.game
    episode.asking = 0
    while True:
        if move:
            take(game, tables, move)
        if game.deal.winner != NOBODY:
            return
        agent = game.deal.turn - episode.first_seat
        player = players[agent + tables.seats if agent < 0 else agent]
        luck = draw(~game.stream, game.moves)
        move = _forced(game.packed) if player < 0 else choose(player, game.packed, tables, luck)
        if not move:
            episode.asking = player == MASTER
            return


@inner
def _forced(packed: PackedView) -> int:
    """The only legal move, or 0 if there is a choice."""
    if packed.throwing:
        return 0
    playable = 0
    for position in range(packed.held):
        fits = packed.count + value_of(rank_of(packed.hand[position])) <= MAX_COUNT
        playable |= fits << position
    return 0 if playable & playable - 1 else playable
