"""`pegwise replay`: check a game record and print its score sheet."""

from collections.abc import Sequence

from pegwise.cli import output
from pegwise.cli.files import GameNumber, RecordFile, load_record
from pegwise.notation.scores import dashed
from pegwise.records import Record
from pegwise.records.model import count_key
from pegwise.rules.cards import all_known
from pegwise.rules.events import DealEnded, Dealt, Source, Turned
from pegwise.rules.sheet import Row, score_sheet
from pegwise.rules.speech import SKUNKS, does
from pegwise.rules.state import Phase, State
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
            }
        )
        return
    names = [" ".join(output.harmless(name).split()) for name in record.players]
    output.say(f"{output.bold(' v '.join(names))}: {_way(record)}")
    if rows:
        output.say()
        _print_sheet(rows, names)
    output.say()
    output.say(_result(state, names))
    if record.ended:
        how, seat = record.ended
        output.say(f"{names[seat]} {how} the game.")
    if state.rules.match:
        won = f" {does(names[state.winner or 0], 'win')} the match." * state.match_over
        output.say(f"The match stands at {_figures(state.standing)}.{won}")
    if state.phase is Phase.SHOW and not all_known(state.next_shown[2]):
        key = count_key(state)
        advice = f'Its points go in a line like "claim {key}: 4".'
        what = "the crib" if key == "crib" else key
        output.say(output.dim(f"Not counted: {what}, which holds unknown cards. {advice}"))
    if _lacks_suits(record):
        output.say(output.dim("Flush and nob were not counted for the cards without a suit."))


def _rows(record: Record) -> tuple[Row, ...]:
    """A row for each deal that was dealt, the last one as far as it goes."""
    state, events = record.game.state, record.game.events
    if state.phase not in (Phase.CUT, Phase.DEAL, Phase.OVER):
        events += (DealEnded((), (), (), state.scores),)
    return score_sheet(events)


def _lacks_suits(record: Record) -> bool:
    events = record.game.events
    hands = [hand for event in events if isinstance(event, Dealt) for hand in event.hands]
    starters = [event.starter for event in events if isinstance(event, Turned)]
    return not all(card.suit for cards in (*hands, starters) for card in cards if card.known)


def _way(record: Record) -> str:
    rules, start = record.game.rules, record.game.start
    parts = [f"{rules.name} to {rules.target}"]
    if rules.counting is not Counting.AUTO:
        parts.append("muggins" if rules.counting is Counting.MUGGINS else "players count")
    if rules.match:
        parts.append(f"match to {rules.match.target}")
    if any(start.scores):
        parts.append(f"from {_figures(start.scores)}")
    if record.date:
        parts.append(record.date.date().isoformat())
    return ", ".join(parts)


def _print_sheet(rows: Sequence[Row], names: list[str]) -> None:
    used = {source for row in rows for pegged in row.pegged for source in pegged}
    sources = [source for source in Source if source is not Source.OTHER or source in used]
    lines = [
        [
            "" if seat else str(row.number),
            name + output.dim(" (dealer)") * (seat == row.dealer),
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


def _result(state: State, names: list[str]) -> str:
    if state.winner is None:
        stop = "" if state.phase in (Phase.CUT, Phase.DEAL) else f" in deal {state.deal},"
        return f"Unfinished: the record stops{stop} at {_figures(state.scores)}."
    skunk = f", {SKUNKS[state.skunk]}" * bool(state.skunk)
    scores = _figures(sorted(state.scores, reverse=True))
    return output.bold(f"{does(names[state.winner], 'win')} {scores}{skunk}.")


def _figures(numbers: Sequence[int]) -> str:
    return dashed(numbers, "–")
