"""Positions in which to practise the throw and the play."""

import random
from collections.abc import Callable, Generator, Iterator
from enum import StrEnum
from functools import partial

from pegwise.coach.habits import Habit, habit_of
from pegwise.coach.judgement import Judgement, judge_all
from pegwise.coach.reasons.figures import Chances
from pegwise.engine.players import adviser
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import PACK
from pegwise.rules.game import Game
from pegwise.rules.player import automatic_action, choice, to_move
from pegwise.rules.position import throw_view
from pegwise.rules.state import Phase
from pegwise.rules.variants import SIX_CARD
from pegwise.rules.view import View

_MIDDLE, _APART = range(45, 96), range(-14, 9)
_FINISH = range(104, SIX_CARD.target - 1)  # scores at which the board changes the throw
_SKUNK_LINE, _NEARLY_HOME = range(74, 89), range(108, 118)
_OPEN_GAME = 0.15  # each result's least chance, in a position worth thinking about
_TRIES = 12  # at a position in which the score changes the move


class Stage(StrEnum):
    START = "start"
    MIDDLE = "middle"
    FINISH = "finish"


def throw_drill(chance: random.Random, stage: Stage, scoring: str = Scoring.WIN) -> View:
    dealt = partial(_any_throw, chance, stage, scoring)
    return dealt() if stage is Stage.START else _instructive(dealt, stage, scoring)


def play_drill(chance: random.Random, stage: Stage, scoring: str = Scoring.WIN) -> View:
    return _instructive(partial(_any_play, chance, stage, scoring), stage, scoring)


def habit_drill(chance: random.Random, habit: Habit) -> Generator[None, None, View]:
    """A position that invites an error of this kind. It yields between tries."""
    dealt = _any_throw if habit.kind == "throw" else _any_play
    by_score = habit in (Habit.THROW_SCORE, Habit.PLAY_SCORE)
    while True:
        stage = chance.choice((Stage.MIDDLE, Stage.FINISH)) if by_score else Stage.START
        moves = judge_all(dealt(chance, stage, Scoring.WIN))
        errors = [move for move in moves if move.is_error]
        tempting = errors[:1] if habit.kind == "throw" else errors
        if _is_open(moves[0]) and habit in map(habit_of, tempting):
            return moves[0].view
        yield


def _any_throw(chance: random.Random, stage: Stage, scoring: str) -> View:
    hand = sorted(chance.sample(PACK, SIX_CARD.dealt))
    scores = _scores(chance, stage, scoring)
    return throw_view(hand, dealer=chance.random() < 0.5, scores=scores)


def _any_play(chance: random.Random, stage: Stage, scoring: str) -> View:
    """A moment from a deal between two Ottos."""
    while True:
        game = Game.new(dealer=chance.randrange(2), scores=_scores(chance, stage, scoring))
        if views := list(_choices_of_card(game, chance)):
            return chance.choice(views)


def _scores(chance: random.Random, stage: Stage, scoring: str) -> tuple[int, int]:
    if stage is Stage.START:
        return 0, 0
    if stage is Stage.FINISH:
        return chance.choice(_FINISH), chance.choice(_FINISH)
    if scoring != Scoring.WIN and chance.random() < 1 / 3:
        scores = chance.choice(_SKUNK_LINE), chance.choice(_NEARLY_HOME)
    else:
        first = chance.choice(_MIDDLE)
        scores = first, first + chance.choice(_APART)
    return scores if chance.random() < 0.5 else scores[::-1]


def _choices_of_card(game: Game, chance: random.Random) -> Iterator[View]:
    pack = chance.sample(PACK, len(PACK))
    while (state := game.state).phase not in (Phase.SHOW, Phase.OVER):
        view = game.view(0)
        if len({card.rank for card in view.playable}) > 1:
            yield view
        waiting = to_move(state) is not None
        game = game.after(
            choice(state, adviser("otto")) if waiting else automatic_action(state, pack)
        )


def _instructive(dealt: Callable[[], View], stage: Stage, scoring: str) -> View:
    """A position that can be got wrong; in the middle game, by playing for points if possible."""
    tries = _TRIES if stage is Stage.MIDDLE else 1
    while True:
        moves = judge_all(dealt(), scoring)
        if _is_open(moves[0]) and moves[-1].is_error:
            tries -= 1
            if not tries or max(moves, key=lambda move: move.option.value).is_error:
                return moves[0].view


def _is_open(best: Judgement) -> bool:
    figures = Chances.of(best.option)
    at_stake = [figures.win]
    if best.stakes.skunks_count:
        at_stake += [figures.skunk, figures.skunked]
    return any(_OPEN_GAME < chance < 1 - _OPEN_GAME for chance in at_stake)
