"""The `--rollout` option of `discard` and `lay`."""

import sys
from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any

from typer import Option, progressbar

from pegwise.cli import output
from pegwise.coach.reasons.figures import Option as Move
from pegwise.coach.rollout import MOST_TRIALS, Experiment, Rollout
from pegwise.rules.cards import Cards
from pegwise.rules.errors import PegwiseError
from pegwise.rules.view import View

TrialsOption = Annotated[
    int | None,
    Option(
        "--rollout",
        metavar="TRIALS",
        min=1,
        max=MOST_TRIALS,
        help="Test the advice: play the leading moves out on this many sets of hidden cards.",
    ),
]
SeedOption = Annotated[int | None, Option(metavar="N", help="Other hidden cards for --rollout.")]


def play_out(
    view: View,
    options: Sequence[Move],
    chosen: Cards,
    scoring: str,
    trials: int | None,
    seed: int | None,
) -> Rollout | None:
    """Ctrl-C ends it early, with what the trials so far show."""
    if trials is None:
        if seed is not None:
            raise PegwiseError("--seed chooses the hidden cards of a rollout: give --rollout too.")
        return None
    experiment, played = Experiment(view, options, chosen, scoring, seed or 0), 0
    try:
        with progressbar(range(trials), file=sys.stderr, hidden=not sys.stderr.isatty()) as numbers:
            for number in numbers:
                experiment.play(number)
                played += 1
    except KeyboardInterrupt:
        if not played:
            raise
    return experiment.after(played)


def of_move(rollout: Rollout | None, cards: Cards) -> dict[str, Any]:
    """What an option's JSON gains."""
    for move in rollout.moves if rollout else ():
        if move.cards == cards:
            return {"rollout": {name: n for name, n in asdict(move).items() if name != "cards"}}
    return {}


def of_all(rollout: Rollout | None) -> dict[str, Any]:
    return {"finding": rollout.finding} if rollout else {}


def print_table(rollout: Rollout | None, title: str) -> None:
    if not rollout:
        return
    rows = [
        [
            output.cards(sorted(move.cards)),
            _figure(move.win, move.interval),
            _figure(move.behind, move.behind_interval) if place else "",
        ]
        for place, move in enumerate(rollout.moves)
    ]
    output.say()
    output.table(rows, "<>>", [title, "Played out", "Behind the first"])
    output.say(rollout.words)


def _figure(chance: float, interval: float) -> str:
    return f"{chance:z.1%} ±{100 * interval:.1f}"
