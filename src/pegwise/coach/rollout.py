"""Testing a verdict: the leading moves are played out, and the advice stands or falls."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from pegwise.coach.judgement import cards_of, option_for, options_from
from pegwise.coach.reasons.figures import Option
from pegwise.engine.analysis import as_cards
from pegwise.engine.players import master
from pegwise.engine.rollout.result import ENOUGH, PlayedOut
from pegwise.engine.stakes import Scoring
from pegwise.rules.cards import Card, Cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.state import Phase
from pegwise.rules.view import View

if TYPE_CHECKING:
    from pegwise.engine.rollout.trials import Trial

MOST_TRIALS = 100_000
_LEADING = 3  # throws


class Finding(StrEnum):
    CONFIRMED = "confirmed"
    OVERTURNED = "overturned"
    CLOSE = "too close to call"


@dataclass(frozen=True, slots=True)
class Rollout:
    trials: int
    moves: tuple[PlayedOut, ...]  # the one that was advised comes first
    finding: Finding
    words: str

    def __str__(self) -> str:
        return self.words


def rollout(
    view: View,
    trials: int = 400,
    *,
    chosen: str | Iterable[Card] = (),
    seed: int = 0,
    scoring: str = Scoring.WIN,
) -> Rollout:
    """Play out Master's leading moves in this position, and `chosen` too if it is given."""
    options = options_from(master(scoring), view)
    return Experiment(view, options, as_cards(chosen), scoring, seed).after(trials)


class Experiment:
    """A rollout under way. It keeps its trials, and threads may share it."""

    def __init__(
        self, view: View, options: Sequence[Option], chosen: Cards, scoring: str, seed: int
    ) -> None:
        from pegwise.engine.rollout.trials import Trials  # it loads NumPy

        own = option_for(view, options, chosen) if chosen else options[0]
        different = {_kind(option): option for option in reversed(options)} | {_kind(own): own}
        ranked = [option for option in options if different[_kind(option)] is option]
        leading = ranked[:_LEADING] if view.phase is Phase.THROW else ranked
        tested = [option for option in ranked if option in leading or option is own]
        self._moves = [cards_of(option) for option in tested]
        self._own = tested.index(own)
        self._trials = Trials(view, self._moves, scoring, seed)
        self._played: dict[int, Trial] = {}

    def unplayed(self, trials: int) -> list[int]:
        return [number for number in range(trials) if number not in self._played]

    def play(self, number: int) -> "Trial":
        if number not in self._played:
            self._played[number] = self._trials.play(number)
        return self._played[number]

    def after(self, trials: int) -> Rollout:
        from pegwise.engine.rollout.figures import figures

        if not 1 <= trials <= MOST_TRIALS:
            raise PegwiseError(f"A rollout takes from 1 to {MOST_TRIALS:,} trials, not {trials:,}.")
        moves = figures(self._moves, [self.play(number) for number in range(trials)])
        finding, words = _conclusion(moves, self._own)
        return Rollout(trials, tuple(moves), finding, f"{finding.capitalize()}: {words}")


def _kind(option: Option) -> tuple[float, ...]:
    """The same for moves that differ only in suits that count for nothing."""
    return *sorted(card.rank for card in cards_of(option)), round(option.value, 6)


def _conclusion(moves: Sequence[PlayedOut], own: int) -> tuple[Finding, str]:
    """Someone who made another move asks about that one; anyone else, about them all."""
    first, *others = moves
    if not others:
        return Finding.CONFIRMED, f"{_named(first)} is the only choice."
    if first.trials < ENOUGH:
        return Finding.CLOSE, f"it takes at least {ENOUGH} trials to tell."
    leader = min(others, key=lambda move: move.behind + move.behind_interval)
    if leader.behind + leader.behind_interval < 0:
        return Finding.OVERTURNED, _beats(leader, first, leader)
    doubted = [moves[own]] if own else others
    rival = min(doubted, key=lambda move: move.behind - move.behind_interval)
    if rival.behind > rival.behind_interval:
        return Finding.CONFIRMED, _beats(first, rival, rival)
    return (
        Finding.CLOSE,
        f"{first.trials:,} trials do not tell {_named(first)} from {_named(rival)}.",
    )


def _beats(better: PlayedOut, worse: PlayedOut, gap: PlayedOut) -> str:
    by = f"{abs(gap.behind):.1%} ±{100 * gap.behind_interval:.1f}"
    return f"{_named(better)} did better than {_named(worse)}, by {by} over {gap.trials:,} trials."


def _named(move: PlayedOut) -> str:
    return " ".join(card.label for card in sorted(move.cards))
