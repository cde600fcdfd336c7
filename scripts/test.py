"""`python3 -m scripts.test [PYTEST ARGUMENTS]` runs the tests, the browser's included.

`-m slow` runs the long ones instead. `tests/rules tests/records tests/app` takes about a minute.
"""

import sys

from scripts.chromium import install_chromium
from scripts.environment import PYTHON, prepare, run


def install() -> None:
    prepare("test", "requirements-dev.txt")


if __name__ == "__main__":
    install()
    install_chromium(PYTHON)
    workers = "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal"
    run("pytest", *workers, "-m", "not slow", *sys.argv[1:])
