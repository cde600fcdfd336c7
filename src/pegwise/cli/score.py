"""`pegwise score`: settle the count of a hand or a crib."""

from typing import Annotated

from typer import Argument, Option

from pegwise.cli import output
from pegwise.notation.counts import Count, score
from pegwise.rules.cards import codes
from pegwise.rules.speech import phrases


def command(
    cards: Annotated[
        list[str],
        Argument(help='Four cards and then the starter: 5H 5C 5D JS 5S, or "7-7-8-8 | 9".'),
    ],
    starter: Annotated[str | None, Option(help="The starter, if it is not the last card.")] = None,
    crib: Annotated[
        bool, Option("--crib", help="Count as a crib, where a flush needs all five.")
    ] = False,
    as_json: output.JsonFlag = False,
) -> None:
    """Count a hand or a crib."""
    count = score(" ".join(cards), starter, crib=crib)
    if as_json:
        _print_json(count)
    else:
        _print_count(count, "Crib" if crib else "Hand")


def _print_json(count: Count) -> None:
    output.print_json(
        {
            "hand": codes(count.hand),
            "starter": str(count.starter),
            "total": count.total,
            "scores": [
                {"kind": found.kind, "cards": codes(found.cards), "points": found.points}
                for found in count.scores
            ],
            "notes": count.notes,
        }
    )


def _print_count(count: Count, title: str) -> None:
    thrown = f"   Thrown {output.cards(count.throw)}" if count.throw else ""
    starter = output.cards([count.starter])
    output.say(f"{title} {output.cards(count.hand)}   Starter {starter}{thrown}")
    output.say()
    rows = [
        (call.words, output.cards(call.score.cards), str(call.score.points))
        for call in phrases(count.scores)
    ]
    output.table([*rows, (output.bold("Total"), "", output.bold(str(count.total)))], "<<>")
    for note in count.notes:
        output.say(output.dim(note))
