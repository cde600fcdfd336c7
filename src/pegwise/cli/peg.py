"""`pegwise peg`: settle the points of one count in the play."""

from typing import Annotated

from typer import Argument

from pegwise.cli import output
from pegwise.rules.cards import count_of
from pegwise.rules.errors import NotationError
from pegwise.rules.notation import parse_cards
from pegwise.rules.scoring import MAX_COUNT, score_play, total
from pegwise.rules.speech import score_name


def command(
    cards: Annotated[
        list[str], Argument(help="The cards of one count, in the order they were laid: 7 9 8.")
    ],
    as_json: output.JsonFlag = False,
) -> None:
    """Score each card of one count in the play."""
    laid = parse_cards(" ".join(cards))
    if not laid:
        raise NotationError("There are no cards to peg.")
    so_far = [laid[:size] for size in range(1, len(laid) + 1)]
    plays = [(sequence[-1], count_of(sequence), score_play(sequence)) for sequence in so_far]
    if as_json:
        listed = [
            {"card": str(card), "count": count, "points": total(scores)}
            for card, count, scores in plays
        ]
        output.print_json({"plays": listed})
        return
    rows = [
        (
            output.cards([card]),
            str(count),
            output.bold(str(total(scores))) if scores else "0",
            ", ".join(f"{score_name(score)} for {score.points}" for score in scores),
        )
        for card, count, scores in plays
    ]
    output.table(rows, "<>><", header=("Card", "Count", "Points", "Why"))
    if count_of(laid) < MAX_COUNT:
        output.say(output.dim("If nobody can lay another card, the last one takes 1 for the go."))
