"""`python3 -m scripts.site.browsers` installs what the slow tests need, on Debian as root.

Debian has no geckodriver, so that comes from conda-forge, by micromamba.
"""

import shutil
import subprocess
import sys

from scripts.chromium import install_chromium
from scripts.environment import PYTHON, ROOT

TOOLS = ROOT / ".tools_cache"
_DEBIAN = {
    "WebKitWebDriver": "webkit2gtk-driver",
    "firefox-esr": "firefox-esr",
    "Xvfb": "xvfb",
    "caddy": "caddy",
}
_CONDA = ["geckodriver", "actionlint"]


def find(program: str) -> str | None:
    return shutil.which(program) or shutil.which(program, path=TOOLS / "bin")


def installed(program: str) -> str:
    if path := find(program):
        return path
    raise FileNotFoundError(f"There is no {program}. Run python3 -m scripts.site.browsers.")


def main() -> None:
    if missing := [package for program, package in _DEBIAN.items() if not find(program)]:
        _run("apt-get", "update", "-qq")
        _run("apt-get", "install", "-qqy", "--no-install-recommends", *missing)
    if not all(map(find, _CONDA)):
        _run("micromamba", "create", "-qy", "-p", str(TOOLS), "-c", "conda-forge", *_CONDA)
    install_chromium(PYTHON)


def _run(*command: str) -> None:
    if not shutil.which(command[0]) or subprocess.run(command, check=False).returncode:
        programs = ", ".join([*_DEBIAN, *_CONDA])
        sys.exit(f"This failed: {' '.join(command)}\nThe slow tests need on PATH: {programs}.")


if __name__ == "__main__":
    main()
