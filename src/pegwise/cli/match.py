"""`pegwise match`: find out which of two players is stronger."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from pegwise.cli import output
from pegwise.engine.players import NAMES
from pegwise.engine.stakes import Scoring

if TYPE_CHECKING:
    from pegwise.engine.arena import MatchResult

INTERRUPTED = 130  # as shells report Ctrl-C

_WHO = f"{', '.join(NAMES)}, or exec:COMMAND for a program that speaks the bot protocol."
_SCORING = "What is played for: win, match (1 a win, 2 a skunk) or american (2 and 3)."
_AVERAGES = {
    "dealer_hand": "Hand as dealer",
    "pone_hand": "Hand as pone",
    "crib": "Crib",
    "dealer_play": "Play as dealer",
    "pone_play": "Play as pone",
}
_LONGEST_TITLE = 24


def command(
    a: Annotated[str, Argument(metavar="A", help=_WHO)],
    b: Annotated[str, Argument(metavar="B", help="The opponent, named in the same way.")],
    games: Annotated[int, Option(help="How many games; an odd number is rounded up.")] = 1000,
    seed: Annotated[int | None, Option(help="Fixes the deals. A new one if not given.")] = None,
    jobs: Annotated[int | None, Option(help="Games at once. One a core if not given.")] = None,
    skip: Annotated[int, Option(help="Pass over this many of the seed's games first.")] = 0,
    timeout: Annotated[float, Option(help="Seconds that a program may take for a move.")] = 10,
    scoring: Annotated[str, Option(help=_SCORING)] = "win",
    save: Annotated[Path | None, Option(help="Write the games to this file, as records.")] = None,
    as_json: output.JsonFlag = False,
) -> None:
    """Play two players against each other, each set of deals twice with the seats swapped."""
    from pegwise.engine.arena import running  # loads Numba, which --help need not wait for
    from pegwise.engine.arena.result import MatchResult

    seed = running.new_seed() if seed is None else seed
    result, interrupted = MatchResult(), False

    def note(so_far: MatchResult) -> None:
        nonlocal result
        result = so_far
        show(so_far)

    try:
        with _stopping_like_ctrl_c(), _progress_bar(games + games % 2) as show:
            result = running.match(
                a,
                b,
                games,
                seed,
                jobs,
                skip=skip,
                timeout=timeout,
                progress=note,
                scoring=scoring,
                save=save,
            )
    except KeyboardInterrupt:
        interrupted = True
    if as_json:
        how = {"players": [a, b], "seed": seed, "skip": skip, "interrupted": interrupted}
        how["scoring"] = Scoring.of(scoring)
        output.print_json(result.as_json() | how)
    else:
        if interrupted:
            output.say(f"Stopped after {result.games:,} of {games:,} games.")
        elif games % 2:
            output.say(output.dim(f"Games come in pairs, so {games:,} was rounded up."))
        if result.games:
            _print_result(result, _name(a), _name(b), seed, Scoring.of(scoring))
    if interrupted:
        raise Exit(INTERRUPTED)


@contextmanager
def _stopping_like_ctrl_c() -> Iterator[None]:
    """So that `kill` or a closed terminal also ends the players' programs."""
    with ExitStack() as restore:
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) == signal.SIG_DFL:  # nohup keeps its say
                signal.signal(number, signal.default_int_handler)
                restore.callback(signal.signal, number, signal.SIG_DFL)
        yield


@contextmanager
def _progress_bar(games: int) -> Iterator[Callable[["MatchResult"], None]]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
        disable=not sys.stderr.isatty(),
    ) as bar:
        task = bar.add_task("Getting ready", total=None)

        def show(result: "MatchResult") -> None:
            if result.games:
                standing = f"{result.games:,} games, {result.win_rate:.1%} won"
                bar.update(task, total=games, completed=result.games, description=standing)

        yield show


def _name(player: str) -> str:
    return player.strip().title() if player.strip().lower() in NAMES else output.harmless(player)


def _print_result(result: "MatchResult", a: str, b: str, seed: int, scoring: Scoring) -> None:
    low, high = result.interval
    share = output.bold(f"{result.win_rate:.1%}")
    output.say(f"{a} won {share} of {result.games:,} games against {b}.")
    least, most = result.margin_interval
    margin = f"{result.margin:+.3f} match points a game ({least:+.3f} to {most:+.3f})"
    ahead, behind = (low > 0.5, high < 0.5) if scoring is Scoring.WIN else (least > 0, most < 0)
    verdict = f"{a if ahead else b} is the stronger" if ahead or behind else "too close to call"
    if scoring is Scoring.WIN:
        output.say(f"95% interval {low:.1%} to {high:.1%}: {verdict}.")
    else:
        output.say(f"95% interval {low:.1%} to {high:.1%}.")
        output.say(f"Margin {margin}: {verdict}.")
    output.say()
    pairs = result.pairs
    rows = [
        ("Pairs won / split / lost", " / ".join(f"{number:,}" for number in pairs.values())),
        ("First dealer won", f"{result.first_dealer_win_rate:.1%}"),
        ("Hands a game", f"{result.hands_per_game:.2f}"),
        *([("Margin", margin)] if scoring is Scoring.WIN else []),
        ("Games a second", f"{result.games_per_second:,.{int(result.games_per_second < 100)}f}"),
        ("Seed", str(seed)),
    ]
    output.table([(output.dim(label), figure) for label, figure in rows], "<<")
    output.say()
    sides = [("Skunks given", *(f"{side['skunks']:,}" for side in result.sides))]
    for name, label in _AVERAGES.items():
        sides.append((label, *(f"{side['averages'][name]:.2f}" for side in result.sides)))
    names = [name if len(name) <= _LONGEST_TITLE else side for name, side in ((a, "A"), (b, "B"))]
    output.table([(output.dim(label), *both) for label, *both in sides], "<>>", ("", *names))
