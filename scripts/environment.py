"""The clone's virtual environment, made when it is missing or out of date."""

import hashlib
import os
import platform
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
WINDOWS = os.name == "nt"
INTEL_MAC = sys.platform == "darwin" and platform.machine() == "x86_64"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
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
    try:
        _install(*requirement_files)
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    stamp.write_text(wanted)


def run(module: str, *arguments: str) -> None:
    """Hand over to a module in the environment."""
    command = [str(PYTHON), "-m", module, *arguments]
    if WINDOWS:  # there, exec would return to the prompt at once
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C reaches the child too, which decides
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def _install(*requirement_files: str) -> None:
    unfinished = VENV / "install-unfinished"
    print("Installing into .venv. This happens once, and takes about a minute.", flush=True)
    # Whoever tries another Python after a failed install means it to be used.
    if not PYTHON.exists() or (unfinished.exists() and _is_another_python()):
        if INTEL_MAC and sys.version_info >= (3, 14):
            sys.exit("On an Intel Mac, Pegwise needs Python 3.11 to 3.13, because Numba does.")
        _step("Making .venv", sys.executable, "-m", "venv", "--without-pip", "--clear", VENV)
        unfinished.touch()  # only here, so that one which has worked is never cleared
    _step("Adding pip (on Debian and Ubuntu, this needs python3-venv)", PYTHON, "-m", "ensurepip")
    requirements = [f"--requirement={file}" for file in requirement_files]
    wheels = "--only-binary=llvmlite,numba"  # building them needs LLVM
    _step("Installing", PYTHON, "-m", "pip", "install", wheels, "--editable", ".", *requirements)
    unfinished.unlink(missing_ok=True)


def _is_another_python() -> bool:
    command = [str(PYTHON), "-c", "import sys; print(sys.version, sys.base_prefix)"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.stdout.strip() != f"{sys.version} {sys.base_prefix}"


def _step(what: str, *command: object) -> None:
    done = subprocess.run(
        list(map(str, command)), cwd=ROOT, capture_output=True, text=True, check=False
    )
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}\n{what} failed.")
