"""The `pegwise` command itself, as a shell runs it."""

import os
import pty
import subprocess
import sys
from pathlib import Path

import pytest

from pegwise.cli import COMMANDS

HAND = ("score", "5H", "5C", "5D", "JS", "5S")


def run(*arguments, python=(), stdout=subprocess.PIPE, **environment):
    plain = {name: value for name, value in os.environ.items() if not name.endswith("_COLOR")}
    return subprocess.run(
        [sys.executable, *python, "-m", "pegwise", *arguments],
        env=plain | {"TERM": "xterm", "PYTHONIOENCODING": "utf-8"} | environment,
        stdout=stdout,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        timeout=60,
    )


def on_a_terminal(**environment):
    screen, terminal = pty.openpty()
    try:
        run(*HAND, stdout=terminal, **environment).check_returncode()
        return os.read(screen, 4096).decode(errors="ignore")
    finally:
        os.close(screen)
        os.close(terminal)


def test_a_terminal_gets_colour_unless_it_is_refused():
    assert "\x1b[31m" in on_a_terminal()
    assert "\x1b" not in on_a_terminal(NO_COLOR="1")


def test_a_pipe_gets_plain_text_without_loading_the_engine_or_the_server():
    done = run(*HAND, python=("-X", "importtime"))
    assert done.stdout.startswith("Hand 5♥ 5♣ 5♦ J♠   Starter 5♠\n")
    loaded = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "pegwise.rules.scoring" in loaded
    assert not loaded & {"numba", "numpy", "starlette", "pegwise.engine", "pegwise.server"}


def test_a_console_without_suit_symbols_gets_letters():
    assert run(*HAND, PYTHONIOENCODING="cp1252").stdout.startswith("Hand 5H 5C 5D JS")


def test_a_reader_that_has_gone_causes_no_traceback():
    reader, writer = os.pipe()
    os.close(reader)
    try:
        assert run(*HAND, stdout=writer).stderr == ""
    finally:
        os.close(writer)


def test_help_lists_the_commands(pegwise):
    listed = pegwise("--help").out
    assert [name for name in COMMANDS if name not in listed] == []


def test_the_version_is_the_changelogs_latest(pegwise):
    changes = (Path(__file__).parents[2] / "CHANGELOG.md").read_text(encoding="utf-8")
    latest = changes.split("\n## ")[1].split()[0]
    assert pegwise("--version").out == f"pegwise {latest}\n"


@pytest.mark.parametrize("arguments", [["scroe"], ["score"], ["peg", "7", "--nope"]])
def test_a_wrong_command_line_exits_2(pegwise, arguments):
    done = pegwise(*arguments)
    assert (done.code, done.out) == (2, "")
    assert "Usage" in done.err
