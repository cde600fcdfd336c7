"""`pegwise peg`: settle the points of the cards in the play."""

from typing import Annotated

from typer import Argument

from pegwise.cli import output
from pegwise.notation.counts import peg
from pegwise.rules.scoring import MAX_COUNT
from pegwise.rules.speech import score_name


def command(
    cards: Annotated[list[str], Argument(help="The cards, in the order they were laid: 7 9 8.")],
    as_json: output.JsonFlag = False,
) -> None:
    """Score each card laid in the play."""
    plays = peg(" ".join(cards))
    if as_json:
        listed = [
            {"card": str(play.card), "count": play.count, "points": play.points} for play in plays
        ]
        output.print_json({"plays": listed})
        return
    rows = [
        (
            output.cards([play.card]),
            str(play.count),
            output.bold(str(play.points)) if play.points else "0",
            ", ".join(f"{score_name(score)} for {score.points}" for score in play.scores),
        )
        for play in plays
    ]
    output.table(rows, "<>><", header=("Card", "Count", "Points", "Why"))
    if any(play.count == play.card.value for play in plays[1:]):
        output.say(output.dim("The last card of a count that stops short of 31 takes 1 more."))
    elif plays[-1].count < MAX_COUNT:
        output.say(output.dim("If nobody can lay another card, the last one takes 1 for the go."))
