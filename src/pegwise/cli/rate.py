"""`pegwise rate`: a rating from the quality of one seat's moves in all the games of a file."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from pegwise.app.history.backup import help_by_place
from pegwise.app.history.contents import contents_of, entries
from pegwise.app.store.hints import Helped
from pegwise.cli import output
from pegwise.cli.files import bytes_of
from pegwise.coach.assessment import assess, costliest_habits
from pegwise.coach.rating import COMPUTERS, Estimate, against_otto, form_of, is_rated
from pegwise.coach.review import decisions
from pegwise.records import MAX_FILE_SIZE, Record, writer_of
from pegwise.rules.errors import PegwiseError, quoted


def command(
    file: Annotated[Path, Argument(help='Game records or an export, or "-" to read stdin.')],
    seat: Annotated[
        int | None,
        Option(
            min=1, max=2, help="The seat to rate: 1, or that of whoever made the export or notes."
        ),
    ] = None,
    player: Annotated[
        str | None, Option(help="Rate whoever has this name, in whichever seat they sit.")
    ] = None,
    as_json: output.JsonFlag = False,
) -> None:
    """Rate one seat by its throws and cards, over all the games of a file."""
    if seat and player is not None:
        raise PegwiseError("Give --seat or --player, not both.")
    found = list(_games(file, seat, player))  # so a bad line is told at once
    if player is not None and not found:
        raise PegwiseError(f"No game in this file has a player called {quoted(player)}.")
    games, names, left_out = [], Counter[str](), 0
    for record, rated, helped in found:
        game = record.game
        if record.origin or not is_rated(game.rules) or not (moves := decisions(game, rated)):
            left_out += 1
            continue
        games.append(assess(game, rated, moves, help_by_place(game, rated, helped)))
        names[" ".join(output.harmless(record.players[rated]).split())] += 1
    form = form_of(each.form for each in games)
    if not form.of_throws:
        raise PegwiseError(
            "This file has no move to rate. That takes a six-card game for two "
            "that gives the seat's cards, and a throw made without a hint."
        )
    habits, notes = costliest_habits(games), list(_notes(names, left_out, form.whole))
    if as_json:
        output.print_json(
            _as_json(form.whole, len(games))
            | {
                "throws": _as_json(form.of_throws, sum(bool(g.form.throws.moves) for g in games)),
                "plays": _as_json(form.of_plays, sum(bool(g.form.plays.moves) for g in games)),
                "habits": [{"habit": h, "label": h.label, "points": cost} for h, cost in habits],
                "notes": notes,
            }
        )
        return
    if form.whole:
        who = next(iter(names)) if len(names) == 1 else "This seat"
        output.say(output.bold(f"{who} would beat Otto {against_otto(form.whole.rating)}."))
    parts = {"Rating": form.whole, "Throws": form.of_throws, "The play": form.of_plays}
    rows = [(k, str(v.rating), "{} to {}".format(*v.interval)) for k, v in parts.items() if v]
    output.table(
        rows, "<>>", [f"{len(games):,} game{'s' if len(games) > 1 else ''}", "", "95% sure"]
    )
    if habits:
        output.say()
        costs = [(habit.label, f"{points:.1f}") for habit, points in habits]
        output.table(costs, "<>", ["Costliest habits", "Points a game"])
    scale = ", ".join(f"{name.title()} {rating}" for name, rating in COMPUTERS.items())
    for note in (f"For comparison: {scale}.", *notes):
        output.say(output.dim(note))


def _games(
    file: Path, seat: int | None, player: str | None
) -> Iterator[tuple[Record, int, tuple[Helped, ...]]]:
    """Each record, with the seat to rate and the help that an export says it had."""
    contents = contents_of(bytes_of(file, MAX_FILE_SIZE))
    if len(contents.people) > 1:
        raise PegwiseError("This export holds several people's games. Export one by themselves.")
    if contents.cut_off:
        raise PegwiseError("This export has been cut short. Export it again.")
    for _, record, note in entries(1, contents.text):
        if isinstance(record, PegwiseError):
            raise record
        rated = seat or (note.seat if note else writer_of(record) + 1)
        for each in [rated] if player is None else _seats_of(player, record):
            yield record, each - 1, note.hints if note and note.seat == each else ()


def _seats_of(player: str, record: Record) -> list[int]:
    """From 1. Letter case and spacing do not matter."""
    words = player.casefold().split()
    return [seat for seat, name in enumerate(record.players, 1) if name.casefold().split() == words]


def _notes(names: Counter[str], left_out: int, whole: Estimate | None) -> Iterator[str]:
    if not whole:
        yield "The file gives no choice of card in the play, so only the throws are rated."
    if len(names) > 1:
        held = ", ".join(f"{name} in {games:,}" for name, games in names.most_common(3))
        yield (
            f"The seat has {len(names):,} names, and all are rated as one: {held}. "
            "Give --player to rate one of them."
        )
    if left_out:
        yield (
            f"Games left out: {left_out:,}. They are not six-card for two, "
            "do not give the seat's cards, or had cards that could be known beforehand."
        )


def _as_json(estimate: Estimate | None, games: int) -> dict[str, Any]:
    return (asdict(estimate) if estimate else {"rating": None, "interval": None}) | {"games": games}
