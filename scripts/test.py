"""`python3 -m scripts.test [PYTEST ARGUMENTS]` runs the tests, the browser's included.

`-m slow` runs the long ones instead. `tests/rules tests/records tests/app` takes about a minute.
"""

import subprocess
import sys

from scripts.chromium import install_chromium
from scripts.environment import PYTHON, prepare, run

# Between them they compile most of the kernels, and few of the same ones.
_COMPILING = (
    "discard 5H 5C JD 4S 9C KD --dealer --score 60-60 --rollout 2",
    "match master otto --rules five-card --games 2",
)


def install() -> None:
    prepare("test", "requirements-dev.txt")


def compile_kernels() -> None:
    """Or each of pytest's processes would compile them all, at the same time."""
    commands = ([str(PYTHON), "-m", "pegwise", *words.split()] for words in _COMPILING)
    for process in [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]:
        process.wait()  # a failure is for the tests to report


if __name__ == "__main__":
    install()
    install_chromium(PYTHON)
    if not any(argument.startswith("tests") for argument in sys.argv[1:]):
        compile_kernels()
    workers = "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"
    run("pytest", *workers, "-m", "not slow", *sys.argv[1:])
