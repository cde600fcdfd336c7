"""`pegwise match`: find out which of two players is stronger."""

import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from pegwise.cli import output
from pegwise.engine.players import NAMES

if TYPE_CHECKING:
    from pegwise.engine.arena import MatchResult

INTERRUPTED = 130  # as shells report Ctrl-C

_WHO = f"{', '.join(NAMES)}, or exec:COMMAND for a program that speaks the bot protocol."


def command(
    a: Annotated[str, Argument(metavar="A", help=_WHO)],
    b: Annotated[str, Argument(metavar="B", help="The opponent, named in the same way.")],
    games: Annotated[int, Option(help="How many games; an odd number is rounded up.")] = 1000,
    seed: Annotated[int | None, Option(help="Fixes the deals. A new one if not given.")] = None,
    jobs: Annotated[int | None, Option(help="Games at once. One a core if not given.")] = None,
    skip: Annotated[int, Option(help="Pass over this many of the seed's games first.")] = 0,
    timeout: Annotated[float, Option(help="Seconds that a program may take for a move.")] = 10,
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
                a, b, games, seed, jobs, skip=skip, timeout=timeout, progress=note
            )
    except KeyboardInterrupt:
        interrupted = True
    if as_json:
        how = {"players": [a, b], "seed": seed, "skip": skip, "interrupted": interrupted}
        output.print_json(result.as_json() | how)
    else:
        if interrupted:
            output.say(f"Stopped after {result.games:,} of {games:,} games.")
        elif games % 2:
            output.say(output.dim(f"Games come in pairs, so {games:,} was rounded up."))
        if result.games:
            _print_result(result, _name(a), _name(b), seed)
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


def _print_result(result: "MatchResult", a: str, b: str, seed: int) -> None:
    low, high = result.interval
    share = output.bold(f"{result.win_rate:.1%}")
    output.say(f"{a} won {share} of {result.games:,} games against {b}.")
    verdict = "too close to call"
    if low > 0.5 or high < 0.5:
        verdict = f"{a if low > 0.5 else b} is the stronger"
    output.say(f"95% interval {low:.1%} to {high:.1%}: {verdict}.")
    output.say()
    pairs, averages = result.pairs, result.averages
    rows = [
        ("Pairs won / split / lost", " / ".join(f"{number:,}" for number in pairs.values())),
        ("First dealer won", f"{result.first_dealer_win_rate:.1%}"),
        ("Hands a game", f"{result.hands_per_game:.2f}"),
        ("Hand, dealer / pone", f"{averages['dealer_hand']:.2f} / {averages['pone_hand']:.2f}"),
        ("Crib", f"{averages['crib']:.2f}"),
        ("Play, dealer / pone", f"{averages['dealer_play']:.2f} / {averages['pone_play']:.2f}"),
        ("Games a second", f"{result.games_per_second:,.{int(result.games_per_second < 100)}f}"),
        ("Seed", str(seed)),
    ]
    output.table([(output.dim(label), figure) for label, figure in rows], "<<")
