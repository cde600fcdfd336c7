"""`pegwise replay`: check a game record and print its score sheet."""

from collections.abc import Sequence

from pegwise.cli import output
from pegwise.cli.files import GameNumber, RecordFile, load_record, uncertainty
from pegwise.notation.scores import dashed
from pegwise.records import Record
from pegwise.records.model import count_key
from pegwise.rules.cards import all_known
from pegwise.rules.events import DealEnded, Source
from pegwise.rules.sheet import Row, score_sheet
from pegwise.rules.speech import SKUNKS, side_does
from pegwise.rules.state import Phase
from pegwise.rules.variants import Counting


def command(file: RecordFile, as_json: output.JsonFlag = False, game: GameNumber = None) -> None:
    """Check a game record and print its score sheet."""
    record = load_record(file, game)
    state = record.game.state
    rows = _rows(record)
    if as_json:
        output.print_json(
            {
                "players": record.players,
                "rules": state.rules.name,
                "scores": state.scores,
                "winner": None if state.winner is None else state.winner + 1,
                "skunk": state.skunk,
                "deals": [{"scores": row.scores} for row in rows],
                "standing": state.standing if state.rules.match else None,
                "uncertain_from": record.uncertain_from,
                "notes": _notes(record),
            }
        )
        return
    rules = state.rules
    names = [" ".join(output.harmless(name).split()) for name in record.players]
    sides = [" and ".join(names[seat] for seat in side) for side in rules.sides]
    output.say(f"{output.bold(' v '.join(sides))}: {_terms(record)}")
    if rows:
        output.say()
        _print_sheet(rows, names)
    output.say()
    output.say(_result(record, names))
    if record.ended:
        how, seat = record.ended
        output.say(f"{names[seat]} {how} the game.")
    if rules.match:
        standing = f"The match stands at {_figures(rules.by_side(state.standing))}."
        winners = side_does(names, rules.side_of(state.winner or 0), "win")
        output.say(f"{standing} {winners} the match." if state.match_over else standing)
    for note in _notes(record):
        output.say(output.dim(note))


def _notes(record: Record) -> list[str]:
    state, notes = record.game.state, []
    if record.uncertain_from:
        notes.append(uncertainty(record.uncertain_from))
    if state.phase is Phase.SHOW and not all_known(state.next_shown[2]):
        key = count_key(state)
        what = "the crib" if key == "crib" else key
        notes.append(
            f"Not counted: {what}, which holds unknown cards. "
            f'Its points go in a line like "claim {key}: 4".'
        )
    if record.game.pegged_by_hand and state.deal:
        notes.append("Points that are known only from a score are under Other.")
    return notes


def _rows(record: Record) -> tuple[Row, ...]:
    """A row for each deal that was dealt, the last one as far as it goes."""
    state, events = record.game.state, record.game.events
    if state.phase not in (Phase.CUT, Phase.DEAL, Phase.OVER):
        events += (DealEnded((), (), (), state.scores),)
    return score_sheet(events)


def _terms(record: Record) -> str:
    rules, start = record.game.rules, record.game.start
    parts = [f"{rules.name} to {rules.target}"]
    if rules.counting is not Counting.AUTO:
        parts.append("muggins" if rules.counting is Counting.MUGGINS else "players count")
    if rules.match:
        parts.append(rules.match.title)
    if any(start.scores):
        parts.append(f"from {_figures(rules.by_side(start.scores))}")
    if record.date:
        parts.append(record.date.date().isoformat())
    return ", ".join(parts)


def _print_sheet(rows: Sequence[Row], names: list[str]) -> None:
    used = {source for row in rows for pegged in row.pegged for source in pegged}
    sources = [source for source in Source if source is not Source.OTHER or source in used]
    lines = [
        [
            "" if seat else str(row.number),
            name + output.dim(" (dealer)") if seat == row.dealer else name,
            *(str(row.pegged[seat].get(source, "")) for source in sources),
            output.bold(str(row.scores[seat])),
        ]
        for row in rows
        for seat, name in enumerate(names)
    ]
    for seat, name in enumerate(names):
        sums = [sum(row.pegged[seat].get(source, 0) for row in rows) for source in sources]
        cells = ["" if seat else "All", name, *map(str, sums), str(rows[-1].scores[seat])]
        lines.append([output.bold(cell) for cell in cells])
    header = ["Deal", "Player", *(source.title() for source in sources), "Score"]
    output.table(lines, "><" + ">" * (len(sources) + 1), header)


def _result(record: Record, names: list[str]) -> str:
    state, rules = record.game.state, record.game.rules
    scores = rules.by_side(state.scores)
    doubt = "Uncertain. By the ranks alone, " if record.uncertain_from else ""
    if state.winner is None:
        stop = "" if state.phase in (Phase.CUT, Phase.DEAL) else f" in deal {state.deal},"
        return f"{doubt or 'Unfinished: '}the record stops{stop} at {_figures(scores)}."
    skunk = f", {SKUNKS[state.skunk]}" if state.skunk else ""
    wins = side_does(names, rules.side_of(state.winner), "win")
    return output.bold(f"{doubt}{wins} {_figures(sorted(scores, reverse=True))}{skunk}.")


def _figures(numbers: Sequence[int]) -> str:
    return dashed(numbers, "–")
