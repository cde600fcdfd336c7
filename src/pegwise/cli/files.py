"""The record that a command is given."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from pegwise.records import MAX_FILE_SIZE, MAX_GAME_SIZE, Record, read_record
from pegwise.records.reading import read_game_number
from pegwise.rules.errors import PegwiseError

RecordFile = Annotated[Path, Argument(help='A game record, or "-" to read one from stdin.')]
GameNumber = Annotated[
    int | None, Option("--game", help="Which game of a file that holds several, from 1.")
]


def load_record(file: Path, game: int | None = None) -> Record:
    if game is None:
        return read_record(bytes_of(file, MAX_GAME_SIZE))
    return read_game_number(bytes_of(file, MAX_FILE_SIZE), game)


def uncertainty(line: int) -> str:
    return (
        f"The score is uncertain from line {line}: without suits, a nob or a flush may have gone "
        'uncounted. Give the suits, or the "score" after each deal.'
    )


def bytes_of(file: Path, limit: int) -> bytes:
    """Only a byte more than the limit is read, so a huge file is refused at once."""
    try:
        if str(file) == "-":
            return sys.stdin.buffer.read(limit + 1)
        with file.open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise PegwiseError(f"Cannot open {file}: {error.strerror}.") from None
