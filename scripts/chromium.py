"""Finding a Chromium for the browser tests, or installing one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
_SHELL = "chromium-headless-shell"  # it opens a window in a third of the time
_USUAL = (
    _SHELL,
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)


def find_chromium() -> str | None:
    """The one named in PEGWISE_CHROMIUM, or one installed. None leaves it to Playwright's own."""
    return os.environ.get("PEGWISE_CHROMIUM") or next(filter(None, map(shutil.which, _USUAL)), None)


def install_chromium(python: Path) -> None:
    """From Debian where that needs no password; otherwise Playwright downloads its own."""
    chosen = os.environ.get("PEGWISE_CHROMIUM") or shutil.which(_SHELL)
    if not chosen and _is_debian() and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        install = ["apt-get", "install", "-qqy", "--no-install-recommends"]
        subprocess.run([*install, _SHELL, "fonts-liberation"], check=False)
    download = [str(python), "-m", "playwright", "install", "chromium"]
    if not find_chromium() and subprocess.run(download, check=False).returncode:
        sys.exit(
            "The browser tests need Chromium or Chrome, and it could not be installed. "
            "Put it on PATH or name it in PEGWISE_CHROMIUM."
        )


def _is_debian() -> bool:
    """Ubuntu's package is only a pointer to a snap, which containers cannot run."""
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split()
