"""The commands of a fresh clone, when an install fails or is interrupted."""

import subprocess
import sys

import pytest

from scripts import environment


@pytest.fixture
def venv(tmp_path, monkeypatch):
    """A real environment, in which no install succeeds."""
    step, venv = environment._step, tmp_path / ".venv"
    monkeypatch.setattr(
        environment, "PYTHON", venv / environment.PYTHON.relative_to(environment.VENV)
    )
    monkeypatch.setattr(environment, "VENV", venv)
    monkeypatch.setattr(
        environment,
        "_step",
        lambda what, *command: step(what, *command) if "venv" in command else sys.exit("Offline."),
    )
    return venv


def fail_to_install():
    with pytest.raises(SystemExit, match="Offline"):
        environment.prepare("play")


def test_after_a_failed_install_only_another_python_starts_afresh(venv, monkeypatch):
    fail_to_install()
    (venv / "earlier").touch()
    fail_to_install()
    assert (venv / "earlier").exists()
    monkeypatch.setattr(sys, "version", "3.12.0 (another)")
    fail_to_install()
    assert not (venv / "earlier").exists()


def test_an_environment_of_the_users_own_is_not_cleared(venv, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    (venv / "mine").touch()
    monkeypatch.setattr(sys, "version", "3.12.0 (another)")
    fail_to_install()
    fail_to_install()
    assert (venv / "mine").exists()


AS_ON_WINDOWS = """
import signal, sys
from scripts import environment
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background run ignores Ctrl-C
environment.WINDOWS, environment.PYTHON = True, sys.executable
environment.run("timeit", "-n1", "-r1", sys.argv[1])
"""
STOPS_SLOWLY = "import os, time; os.kill(os.getppid(), 2); time.sleep(0.5); os._exit(7)"


@pytest.mark.skipif(environment.WINDOWS, reason="there a process cannot interrupt its parent alone")
def test_ctrl_c_is_left_to_the_program_where_it_runs_as_a_child():
    command = [sys.executable, "-c", AS_ON_WINDOWS, STOPS_SLOWLY]
    done = subprocess.run(command, cwd=environment.ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (7, "")
