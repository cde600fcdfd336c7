"""What the commands that ask about a position share: the role, the score and the stakes."""

from typing import Annotated

from typer import Option

from pegwise.cli import output
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.stakes import Scoring
from pegwise.notation.scores import parse_scores
from pegwise.rules.errors import PegwiseError

DealerFlag = Annotated[
    bool, Option("--dealer", help="You or your partner dealt, so the crib is yours.")
]
PoneFlag = Annotated[bool, Option("--pone", help="The opponent dealt.")]
ScoreOption = Annotated[
    str | None,
    Option(metavar="MINE-THEIRS", help="The score: 97-104, or 97*-104 with a star for the dealer."),
]
ScoringOption = Annotated[
    str,
    Option(help="What is at stake: win, match (1 a win, 2 a skunk) or american (2 and 3)."),
]


def role_and_scores(
    dealer: bool, pone: bool, score: str | None
) -> tuple[bool, tuple[int, ...] | None]:
    """Whether the asker deals, by a flag or by the star, and the scores if they were given."""
    line = None if score is None else parse_scores(score)
    starred = None if line is None or line.dealer is None else line.dealer == 0
    if (dealer and pone) or not (dealer or pone or starred is not None):
        raise PegwiseError("Say whose crib it is with either --dealer (yours) or --pone (theirs).")
    if (dealer or pone) and starred not in (None, dealer):
        raise PegwiseError(
            f"The star makes {'you' if starred else 'the opponent'} the dealer, but "
            f"--{'dealer' if dealer else 'pone'} says otherwise. Your own score comes first."
        )
    return dealer or bool(starred), line.scores if line else None


def chances_json(option: ThrowOption | PlayOption) -> dict[str, float | None]:
    return {name: getattr(option, name) for name in ("win", "skunk", "skunked", "equity")}


def ranking_columns(option: ThrowOption | PlayOption, skunks: bool, scoring: str) -> dict[str, str]:
    """Net points and Master's chances, with the figure that sets the order in bold."""
    columns = {"Net": f"{option.value:z.2f}"}
    if option.win is not None:
        columns["Win"] = f"{option.win:.1%}"
    if skunks:
        columns |= {"Skunk": f"{option.skunk:.1%}", "Skunked": f"{option.skunked:.1%}"}
    measure = "Net" if option.win is None else "Win"
    if option.equity is not None and scoring != Scoring.WIN:
        measure, columns["Equity"] = "Equity", f"{option.equity:+z.3f}"
    return columns | {measure: output.bold(columns[measure])}
