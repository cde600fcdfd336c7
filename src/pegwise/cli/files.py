"""The record that a command is given."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument

from pegwise.records import MAX_GAME_SIZE, Record, read_record
from pegwise.rules.errors import PegwiseError

RecordFile = Annotated[Path, Argument(help='A game record, or "-" to read one from stdin.')]


def load_record(file: Path) -> Record:
    """Only a byte more than the limit is read, so a huge file is refused at once."""
    try:
        if str(file) == "-":
            return read_record(sys.stdin.buffer.read(MAX_GAME_SIZE + 1))
        with file.open("rb") as stream:
            return read_record(stream.read(MAX_GAME_SIZE + 1))
    except OSError as error:
        raise PegwiseError(f"Cannot open {file}: {error.strerror}.") from None
