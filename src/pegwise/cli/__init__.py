"""The `pegwise` command. Each subcommand is the function `command` in the module of its name."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from pegwise.cli import output
from pegwise.rules.errors import PegwiseError

COMMANDS = (
    "serve",
    "score",
    "peg",
    "discard",
    "lay",
    "replay",
    "review",
    "rate",
    "match",
    "bot",
    "restore",
)
BAD_INPUT = 2

_HELP_FLAGS = ["-h", "--help"]


def main(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit: 0 if it worked, 2 with a message for bad input."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    first = arguments[0] if arguments else "-"
    if first.startswith("-") and first not in (*_HELP_FLAGS, "--version"):
        arguments.insert(0, "serve")
    output.prepare_streams()
    # Only the command that was asked for is imported, so that a count is answered at once.
    app = _application(arguments[:1] if arguments[0] in COMMANDS else COMMANDS)
    try:
        app(args=arguments, prog_name="pegwise")
    except PegwiseError as error:
        output.complain(str(error))
        sys.exit(BAD_INPUT)


def _application(names: Sequence[str]) -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": _HELP_FLAGS},
    )
    app.callback()(_pegwise)
    for name in names:
        app.command(name)(import_module(f"{__name__}.{name}").command)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        output.say(f"pegwise {version('pegwise')}")
        raise typer.Exit


def _pegwise(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
    ] = False,
) -> None:
    """Cribbage: play it, count it, study it. With no command, opens the table in your browser."""
