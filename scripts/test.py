"""`python3 -m scripts.test [PYTEST ARGUMENTS]` runs every test, the browser's included."""

import sys

from scripts.chromium import install_chromium
from scripts.environment import PYTHON, prepare, run

if __name__ == "__main__":
    prepare("test", "requirements-dev.txt")
    install_chromium(PYTHON)
    run("pytest", "--numprocesses=logical", "--maxprocesses=4", "--dist=worksteal", *sys.argv[1:])
