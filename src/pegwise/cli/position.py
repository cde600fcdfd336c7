"""What the commands that ask about a position share: the role, the score and the stakes."""

from collections.abc import Collection
from typing import Annotated

from typer import Option

from pegwise.cli import output
from pegwise.engine.analysis import seat_at
from pegwise.engine.options import PlayOption, ThrowOption
from pegwise.engine.stakes import Scoring
from pegwise.notation.scores import parse_scores
from pegwise.rules.errors import PegwiseError
from pegwise.rules.variants import SIX_CARD, Rules

DealerFlag = Annotated[
    bool, Option("--dealer", help="You or your partner dealt, so the crib is yours.")
]
PoneFlag = Annotated[bool, Option("--pone", help="An opponent dealt.")]
ScoreOption = Annotated[
    str | None,
    Option(metavar="MINE-THEIRS", help="The score: 97-104, or 97*-104 with a star for the dealer."),
]
ScoringOption = Annotated[
    str,
    Option(help="What is at stake: win, match (1 a win, 2 a skunk) or american (2 and 3)."),
]


def dealer_and_scores(
    rules: Rules, dealer: bool, pone: bool, score: str | None, dealt_by: str | None = None
) -> tuple[int, tuple[int, ...] | None]:
    """The dealer's seat, by the flags or the star, and the scores if they were given.

    The asker is seat 0. Where only the dealer's side is told, it is the asker or else the
    player on their right.
    """
    line = None if score is None else parse_scores(score, len(rules.sides), rules.seats)
    told: dict[str, Collection[int]] = {}
    if line and line.dealer is not None:
        by_seat = len(line.scores) == rules.seats
        told["the star"] = (line.dealer,) if by_seat else rules.side_of(line.dealer)
    if dealer:
        told["--dealer"] = rules.side_of(0)
    if pone:
        told["--pone"] = rules.opponents_of(0)
    if dealt_by is not None:
        told["--dealt-by"] = (seat_at(dealt_by, rules),)
    if not told or (dealer and pone):
        raise PegwiseError("Say whose crib it is with either --dealer (yours) or --pone (theirs).")
    seats = set(range(rules.seats)).intersection(*told.values())
    if not seats:
        order = " Your own score comes first." if "the star" in told else ""
        raise PegwiseError(f"{' and '.join(told).capitalize()} disagree about who deals.{order}")
    return 0 if 0 in seats else max(seats), line.scores if line else None


def require_six_card(rules: Rules, what: str) -> None:
    if rules != SIX_CARD:
        raise PegwiseError(f"{what} is for six-card only, not {rules.name}.")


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
