"""The clone's virtual environment, made when it is missing or out of date."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST = (3, 11)


def prepare(name: str, *requirement_files: str) -> None:
    """Install Pegwise from this clone, and what these files list, unless that has been done."""
    if sys.version_info < OLDEST:
        sys.exit(f"Pegwise needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    listed = b"".join((ROOT / file).read_bytes() for file in ("pyproject.toml", *requirement_files))
    wanted = hashlib.sha256(listed + bytes(ROOT)).hexdigest()
    stamp = VENV / f"installed-for-{name}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing into .venv. This happens once, and takes about a minute.", flush=True)
    if not PYTHON.exists():
        _step("Making .venv", sys.executable, "-m", "venv", "--without-pip", "--clear", VENV)
    _step("Adding pip (on Debian and Ubuntu, this needs python3-venv)", PYTHON, "-m", "ensurepip")
    requirements = [f"--requirement={file}" for file in requirement_files]
    _step("Installing", PYTHON, "-m", "pip", "install", "--editable", ".", *requirements)
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> None:
    """Hand over to a module in the environment."""
    command = [str(PYTHON), "-m", module, *arguments]
    if os.name == "nt":  # there, exec would return to the prompt at once
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _step(what: str, *command: object) -> None:
    done = subprocess.run(
        list(map(str, command)), cwd=ROOT, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{what} failed.")
