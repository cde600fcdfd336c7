"""`pegwise review`: judge every choice in a game record, and tell luck from skill."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated, Any

from typer import Option, style

from pegwise.cli import output, position
from pegwise.cli.files import GameNumber, RecordFile, load_record, uncertainty
from pegwise.coach.board import stance
from pegwise.coach.judgement import Verdict
from pegwise.coach.luck import whole
from pegwise.coach.miscounts import Miscount
from pegwise.coach.reasons.finish import own_score_first
from pegwise.coach.review import Decision
from pegwise.coach.review_report import Review, review
from pegwise.engine.stakes import Scoring
from pegwise.records import Record, writer_of
from pegwise.rules.cards import codes
from pegwise.rules.state import Phase
from pegwise.rules.view import View

_LEAST_NOISE = 0.0005  # that is printed
_COLOURS = {Verdict.SLIP: "yellow", Verdict.MISTAKE: "red", Verdict.BLUNDER: "bright_red"}


def command(
    file: RecordFile,
    seat: Annotated[
        int | None,
        Option(min=1, max=4, help="Whose side to take: 1, or the seat whose notes the record is."),
    ] = None,
    game: GameNumber = None,
    every: Annotated[bool, Option("--all", help="List the good moves too.")] = False,
    scoring: position.ScoringOption = Scoring.WIN.value,
    as_json: output.JsonFlag = False,
) -> None:
    """Judge every throw and card in a game record, and tell luck from skill."""
    record = load_record(file, game)
    seat = seat or writer_of(record) + 1
    reviewed = review(record, seat - 1, scoring=scoring)
    names = [" ".join(output.harmless(name).split()) for name in record.players]
    notes = _notes(record, reviewed, names, seat - 1, Scoring.of(scoring))
    if as_json:
        output.print_json(_as_json(reviewed) | {"notes": notes})
        return
    sides = (" & ".join(names[seat] for seat in side) for side in reviewed.rules.sides)
    scores = "–".join(map(str, reviewed.rules.by_side(record.game.state.scores)))
    output.say(f"{output.bold(' v '.join(sides))}: {scores}")
    for decision in reviewed.decisions:
        if every or decision.is_error:
            _print_decision(decision, names)
    output.say()
    _print_verdicts(reviewed, names)
    if reviewed.miscounts:
        output.say()
        _print_miscounts(reviewed.miscounts, names)
    if reviewed.deals:
        output.say()
        _print_luck(reviewed, names)
    for note in notes:
        output.say(output.dim(note))


def _notes(
    record: Record, reviewed: Review, names: Sequence[str], seat: int, asked: Scoring
) -> list[str]:
    notes, name = reviewed.notes(names), names[seat]
    if asked is not Scoring.WIN and not reviewed.rules.skunk_lines:
        notes.append("This game has no skunks, so --scoring changes nothing.")
    elif asked not in (Scoring.WIN, reviewed.scoring):
        notes.append("The record is part of a match, which sets the stakes in place of --scoring.")
    if record.game.state.phase not in (Phase.CUT, Phase.DEAL, Phase.OVER):
        notes.append(f"The last deal is not over, so in it only moves by {name} are judged.")
    if record.uncertain_from:
        notes.append(uncertainty(record.uncertain_from))
    if record.game.state.winner is not None and not record.game.state.deal:
        notes.append("The record gives only the result, so there is no move to judge.")
    return notes


def _as_json(reviewed: Review) -> dict[str, Any]:
    luck = reviewed.luck
    return {
        "decisions": [
            {
                "deal": decision.deal,
                "seat": decision.seat + 1,
                "kind": decision.kind,
                "chosen": codes(decision.chosen),
                "best": codes(decision.best),
                "loss": decision.loss,
                "noise": decision.noise,
                "points_lost": decision.points_lost,
                "verdict": decision.verdict,
                "why": decision.why,
                **position.chances_json(decision.option),
            }
            for decision in reviewed.decisions
        ],
        "miscounts": [
            {
                "deal": miscount.deal,
                "seat": miscount.seat + 1,
                "source": miscount.source,
                "claimed": miscount.claimed,
                "worth": miscount.worth,
                "points_lost": miscount.points_lost,
            }
            for miscount in reviewed.miscounts
        ],
        "scoring": reviewed.scoring,
        "luck": luck and asdict(luck),
    }


def _role(view: View, names: Sequence[str]) -> str:
    if view.is_dealer:
        return "as dealer"
    return "as pone" if view.rules.seats == 2 else f"to {names[view.dealer]}'s crib"


def _print_decision(decision: Decision, names: Sequence[str]) -> None:
    name = names[decision.seat]
    standing = "–".join(map(str, own_score_first(decision.view)))
    verb = "threw" if decision.kind == "throw" else "laid"
    if decision.kind == "throw":
        where = _role(decision.view, names)
    else:
        where = f"on {decision.view.count}" if decision.view.count else "to lead"
    verdict = style(decision.verdict, fg=_COLOURS.get(decision.verdict, "green"), bold=True)
    output.say()
    output.say(
        f"Deal {decision.deal}, {standing}: {name} {verb} {output.cards(sorted(decision.chosen))} "
        f"{where}, from {output.cards(sorted(decision.view.hand))}: {verdict}"
    )
    if decision.is_error:
        costs = [] if decision.loss_words == "0.0%" else [decision.loss_words]
        if decision.noise >= _LEAST_NOISE and decision.loss_words == f"{decision.loss:.1%}":
            costs = [f"{decision.loss_words} ±{100 * decision.noise:.1f}"]
        costs += [f"{decision.points_lost:.1f} points"] if decision.points_lost >= 0.05 else []
        better = output.cards(sorted(decision.best))
        output.say(f"  {better} was better, by {' and '.join(costs)}.")
    output.say(f"  {decision.why}")
    if board := stance(decision):
        output.say(f"  {board}")


def _print_verdicts(reviewed: Review, names: Sequence[str]) -> None:
    rows = []
    for seat, name in enumerate(names):
        verdicts = [decision.verdict for decision in reviewed.decisions if decision.seat == seat]
        rows.append([name, *(str(verdicts.count(verdict)) for verdict in Verdict)])
    output.table(rows, "<" + ">" * len(Verdict), ["", *(verdict.title() for verdict in Verdict)])


def _print_miscounts(miscounts: Sequence[Miscount], names: Sequence[str]) -> None:
    rows = [
        (each.deal, names[each.seat], each.source, each.claimed, each.worth, each.points_lost)
        for each in miscounts
    ]
    header = ["Deal", "Miscount by", "In", "Claimed", "Worth", "Points lost"]
    output.table([[str(cell) for cell in row] for row in rows], "><<>>>", header)
    for seat, name in enumerate(names):
        if lost := sum(each.points_lost for each in miscounts if each.seat == seat):
            output.say(f"Points lost to miscounts by {name}: {lost}.")


def _print_luck(reviewed: Review, players: Sequence[str]) -> None:
    output.say(output.bold(reviewed.luck_in_words(players)))
    split, unjudged = whole(reviewed.rounded_deals), reviewed.unjudged or reviewed.by_hand
    names = reviewed.sides_named(players)
    parts = [("The cards, and moves not judged" if unjudged else "The cards", split.cards)]
    for kind, costs in (("Errors", split.choices), ("Miscounts", split.miscounts)):
        if kind == "Errors" or any(costs):
            parts += [(f"{kind} by {names[0]}", -costs[0]), (f"{kind} by {names[1]}", costs[1])]
    parts = [part for part in parts if part[1] or not unjudged]
    rows = [
        ("At the start", f"{split.before:.1%}"),
        *((label, f"{change:+z.1%}") for label, change in parts),
        ("At the end", output.bold(f"{split.after:.1%}")),
    ]
    output.table(rows, "<>", ["Chance of winning", names[0]])
