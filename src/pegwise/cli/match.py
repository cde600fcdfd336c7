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
from pegwise.rules.variants import GAMES, SIX_CARD, rules_named

if TYPE_CHECKING:
    from pegwise.engine.arena import MatchResult

INTERRUPTED = 130  # as shells report Ctrl-C

_WHO = f"{', '.join(NAMES)}, or exec:COMMAND for a program that speaks the bot protocol."
_RULES = "six-card, five-card, three-handed (A against two Bs) or four-handed (two of each)."
_SCORING = "What is played for: win, match (1 a win, 2 a skunk) or american (2 and 3)."
_AVERAGES = {
    "dealer_hand": "Hand as dealer",
    "pone_hand": "Hand {pone}",
    "crib": "Crib",
    "dealer_play": "Play as dealer",
    "pone_play": "Play {pone}",
}
_LONGEST_TITLE = 24


def command(
    a: Annotated[str, Argument(metavar="A", help=_WHO)],
    b: Annotated[str, Argument(metavar="B", help="The opponent, named in the same way.")],
    game: Annotated[str, Option("--rules", help=_RULES)] = SIX_CARD.name,
    target: Annotated[int | None, Option(help="61 or 121. The game's own if not given.")] = None,
    games: Annotated[int, Option(help="How many games; rounded up to whole rounds.")] = 1000,
    seed: Annotated[int | None, Option(help="Fixes the deals. A new one if not given.")] = None,
    jobs: Annotated[int | None, Option(help="Games at once. One a core if not given.")] = None,
    skip: Annotated[int, Option(help="Pass over this many of the seed's games first.")] = 0,
    timeout: Annotated[float, Option(help="Seconds that a program may take for a move.")] = 10,
    scoring: Annotated[str, Option(help=_SCORING)] = "win",
    save: Annotated[Path | None, Option(help="Write the games to this file, as records.")] = None,
    as_json: output.JsonFlag = False,
) -> None:
    """Play two players against each other, in rounds on the same cards with the seats rotated."""
    from pegwise.engine.arena import running  # loads Numba, which --help need not wait for
    from pegwise.engine.arena.result import MatchResult

    seed = running.new_seed() if seed is None else seed
    rules = rules_named(game) if target is None else rules_named(game).played_to(target)
    result, interrupted = MatchResult(rules), False
    whole = running.in_whole_rounds(games, rules)

    def note(so_far: MatchResult) -> None:
        nonlocal result
        result = so_far
        show(so_far)

    try:
        with _stopping_like_ctrl_c(), _progress_bar(whole) as show:
            result = running.match(
                a,
                b,
                games,
                seed,
                jobs,
                rules=rules,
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
        how |= {"scoring": Scoring.of(scoring), "rules": rules.name, "target": rules.target}
        output.print_json(result.as_json() | how)
    else:
        if interrupted:
            output.say(f"Stopped after {result.games:,} of {games:,} games.")
        elif games != whole:
            rounds = running.rounds_name(rules)
            output.say(output.dim(f"Games come in {rounds}, so {games:,} was rounded up."))
        if result.games:
            _print_verdict(result, _name(a), _name(b), Scoring.of(scoring))
            output.say()
            _print_figures(result, seed, Scoring.of(scoring))
            output.say()
            _print_sides(result, _name(a), _name(b))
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


def _print_verdict(result: "MatchResult", a: str, b: str, scoring: Scoring) -> None:
    rules, (low, high) = result.rules, result.interval
    share, even = output.bold(f"{result.win_rate:.1%}"), 1 / len(rules.sides)
    games = "games" if rules.name == SIX_CARD.name else f"{rules.name} games"
    if rules != GAMES[rules.name]:
        games += f" to {rules.target}"
    who = f"{a} in both seats" if rules.partners else a
    against = f"{b} in the other two" if rules.partners else b
    if len(rules.sides) > 2:
        against += " in both other seats"
    output.say(f"{who} won {share} of {result.games:,} {games} against {against}.")
    interval = f"95% interval {low:.1%} to {high:.1%}"
    if len(rules.sides) > 2:
        interval += f", where an equal wins {even:.1%}"
    least, most = result.margin_interval
    ahead, behind = (low > even, high < even) if scoring is Scoring.WIN else (least > 0, most < 0)
    verdict = f"{a if ahead else b} is the stronger" if ahead or behind else "too close to call"
    if scoring is Scoring.WIN:
        output.say(f"{interval}: {verdict}.")
    else:
        output.say(f"{interval}.")
        output.say(f"Margin {_margin(result)}: {verdict}.")


def _margin(result: "MatchResult") -> str:
    least, most = result.margin_interval
    return f"{result.margin:+.3f} match points a game ({least:+.3f} to {most:+.3f})"


def _print_figures(result: "MatchResult", seed: int, scoring: Scoring) -> None:
    rules = result.rules
    rounds = "Pairs won / split / lost" if len(rules.sides) == 2 else "Rounds won 3 / 2 / 1 / 0"
    first = "First dealer's side won" if rules.partners else "First dealer won"
    rows = [
        (rounds, " / ".join(f"{number:,}" for number in result.rounds[::-1])),
        (first, f"{result.first_dealer_win_rate:.1%}"),
        ("Hands a game", f"{result.hands_per_game:.2f}"),
        *([("Margin", _margin(result))] if scoring is Scoring.WIN else []),
        ("Games a second", f"{result.games_per_second:,.{int(result.games_per_second < 100)}f}"),
        ("Seed", str(seed)),
    ]
    output.table([(output.dim(label), figure) for label, figure in rows], "<<")


def _print_sides(result: "MatchResult", a: str, b: str) -> None:
    rows = []
    if result.rules.skunk_lines:
        rows.append(("Skunks given", *(f"{side['skunks']:,}" for side in result.sides)))
    pone = "as pone" if result.rules.seats == 2 else "when not dealing"
    for name, label in _AVERAGES.items():
        averages = (f"{side['averages'][name]:.2f}" for side in result.sides)
        rows.append((label.format(pone=pone), *averages))
    names = [name if len(name) <= _LONGEST_TITLE else side for name, side in ((a, "A"), (b, "B"))]
    output.table([(output.dim(label), *both) for label, *both in rows], "<>>", ("", *names))
