"""`pegwise bot`: be a built-in player for another program."""

import sys
from collections.abc import Iterator
from typing import Annotated, BinaryIO

from typer import Argument

from pegwise.cli import output
from pegwise.engine import players, protocol
from pegwise.engine.stakes import Scoring


def command(name: Annotated[str, Argument(help=f"{', '.join(players.NAMES)}.")]) -> None:
    """Answer JSON requests for moves, one a line, until the input ends."""
    by_scoring = {scoring: players.player(name, scoring) for scoring in Scoring}
    for line in _lines(sys.stdin.buffer):
        output.print_json(protocol.answer(by_scoring, line))


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit only enough is kept to refuse it."""
    enough = protocol.LONGEST_LINE + 1
    while line := stream.readline(enough):
        part = line
        while len(part) == enough and not part.endswith(b"\n"):
            part = stream.readline(enough)
        yield line
