"""Saved games as records, and records as saved games."""

from dataclasses import replace
from datetime import UTC, datetime

from pegwise.app.store.saved import Ending, Origin, Saved, Seat, now
from pegwise.app.table.seating import NAMES
from pegwise.records import ORIGINS, Record, dealt_out, write_record


def record_of(saved: Saved) -> Record:
    date = datetime.fromisoformat(saved.started)
    origin = saved.origin.value if saved.origin in ORIGINS else None
    return Record(saved.players, saved.game, date=date, origin=origin, ended=saved.ended)


def record_text(saved: Saved, seat: int) -> str:
    """A deal still in progress shows only what this seat saw."""
    return write_record(record_of(saved), seat=seat)


def saved_from(record: Record, origin: Origin, person: int, seat: int) -> Saved:
    """The person takes this seat. Each other goes to the computer player of its name, or Otto."""
    game = dealt_out(record)
    computers = {label.casefold(): name for name, labels in NAMES.items() for label in labels}
    seats = tuple(
        Seat(person) if number == seat else Seat(computer=computers.get(label.casefold(), "otto"))
        for number, label in enumerate(record.players)
    )
    started = _in_utc(record.date).isoformat(timespec="seconds") if record.date else now()
    saved = Saved(game, record.players, seats, origin, started=started, finished=started)
    return replace(saved, ended=ending_of(record))


def ending_of(record: Record) -> Ending | None:
    return Ending(*record.ended) if record.ended else None


def _in_utc(date: datetime) -> datetime:
    """So that stored dates sort as text. A date with no zone is this machine's."""
    try:
        return date.astimezone(UTC)
    except (OverflowError, OSError, ValueError):  # beyond the years that the system's clock knows
        return date.replace(tzinfo=UTC)
