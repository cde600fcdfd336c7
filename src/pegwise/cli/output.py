"""What every command prints with: colour only where it is wanted, symbols only where they show.

Rich is not imported here, as that alone would take half the time that `score` is allowed.
"""

import io
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, TextIO

import typer

from pegwise.rules.cards import Card

JsonFlag = Annotated[bool, typer.Option("--json", help="Print one JSON object instead.")]

_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
# Control characters but the newline, and the marks that would reverse the rest of a line.
_STEERING = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_PLAIN = str.maketrans(
    {"♣": "C", "♦": "D", "♥": "H", "♠": "S", "–": "-", "−": "-", "…": "...", "±": "+/-", "×": "x"}
)


def prepare_streams() -> None:
    """A character that the console lacks must never stop a command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def say(text: str = "") -> None:
    """Print a line for people on stdout."""
    _write(text, sys.stdout)


def complain(message: str) -> None:
    _write(f"{typer.style('Error:', fg='red', bold=True)} {harmless(message)}", sys.stderr)


def print_json(result: dict[str, Any]) -> None:
    typer.echo(json.dumps(result))


def cards(shown: Iterable[Card]) -> str:
    """Hearts and diamonds in red; the others keep the terminal's own colour, dark or light."""
    return " ".join(
        typer.style(card.label, fg="red" if card.suit in ("D", "H") else None, bold=True)
        for card in shown
    )


def bold(text: str) -> str:
    return typer.style(text, bold=True)


def dim(text: str) -> str:
    return typer.style(text, dim=True)


def harmless(text: str) -> str:
    """Someone else's text, without the control characters that would steer a terminal."""
    return _STEERING.sub("?", text)


def table(rows: Iterable[Sequence[str]], align: str, header: Sequence[str] = ()) -> None:
    """Print columns; `align` has "<" or ">" for each. Cells may be coloured."""
    lines = [[dim(title) for title in header], *rows] if header else list(rows)
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        cells = []
        for cell, width, side in zip(line, widths, align, strict=True):
            padding = " " * (width - _width(cell))
            cells.append(cell + padding if side == "<" else padding + cell)
        say("  ".join(cells).rstrip())


def _width(cell: str) -> int:
    shown = [c for c in _COLOUR.sub("", cell) if not unicodedata.combining(c)]
    return len(shown) + sum(unicodedata.east_asian_width(c) in ("W", "F") for c in shown)


def _write(text: str, stream: TextIO) -> None:
    try:
        text.encode(stream.encoding or "ascii")
    except UnicodeEncodeError:
        text = text.translate(_PLAIN)
    typer.echo(text, file=stream, color=_wants_colour(stream))


def _wants_colour(stream: TextIO) -> bool:
    if os.environ.get("NO_COLOR"):
        return False
    if os.environ.get("FORCE_COLOR"):
        return True
    return stream.isatty() and os.environ.get("TERM") != "dumb"
