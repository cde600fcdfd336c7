"""`pegwise score`: settle the count of a hand or a crib."""

from typing import Annotated

from typer import Argument, Option

from pegwise.cli import output
from pegwise.rules.cards import Card, Cards, check_one_pack, codes, labels
from pegwise.rules.errors import NotationError
from pegwise.rules.notation import parse_card, parse_hand
from pegwise.rules.scoring import Scores, score_hand, total
from pegwise.rules.speech import calls, near_miss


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
    hand, turned, throw = _read(" ".join(cards), starter)
    scores = score_hand(hand, turned, crib=crib)
    notes = _notes(hand, turned, crib)
    if as_json:
        output.print_json(
            {
                "hand": codes(hand),
                "starter": str(turned),
                "total": total(scores),
                "scores": [
                    {"kind": score.kind, "cards": codes(score.cards), "points": score.points}
                    for score in scores
                ],
                "notes": notes,
            }
        )
        return
    reading = (
        f"{'Crib' if crib else 'Hand'} {output.cards(hand)}   Starter {output.cards([turned])}"
    )
    output.say(reading + (f"   Thrown {output.cards(throw)}" if throw else ""))
    output.say()
    _print_count(scores)
    for note in notes:
        output.say(output.dim(note))


def _read(text: str, named: str | None) -> tuple[Cards, Card, Cards]:
    """The hand, the starter and any throw."""
    read = parse_hand(text)
    hand, starter = read.cards, read.starter
    if named is not None:
        if starter not in (None, given := parse_card(named)):
            raise NotationError("The cards mark one starter and --starter names another.")
        starter = given
    if starter is None:
        if len(hand) != 5:
            raise NotationError(
                f"A count needs five cards, four and the starter, not {len(hand)}"
                + (f" ({labels(hand)})." if hand else ".")
                + " For the three-card hand of five-card, add --starter." * (len(hand) in (3, 4))
            )
        hand, starter = hand[:-1], hand[-1]
    check_one_pack((*hand, starter, *read.throw))
    return hand, starter, read.throw


def _notes(hand: Cards, starter: Card, crib: bool) -> list[str]:
    suited = [bool(card.suit) for card in (*hand, starter)]
    notes = []
    if len(hand) == 3:
        notes.append("Counted as a hand of five-card cribbage, which keeps three.")
    if not any(suited):
        notes.append("No suits were given, so flush and nob were not counted.")
    elif not all(suited):
        notes.append("Flush and nob were not counted for the cards without a suit.")
    if miss := near_miss(hand, starter, crib=crib):
        notes.append(miss)
    return notes


def _print_count(scores: Scores) -> None:
    rows = [
        (call.words, output.cards(call.score.cards), str(call.score.points))
        for call in calls(scores)
    ]
    rows.append((output.bold("Total"), "", output.bold(str(total(scores)))))
    output.table(rows, "<<>")
