"""The build stops at what it does not expect, and replaces nothing but its own work."""

import os
import subprocess
import sys

import pytest

from scripts.environment import ROOT
from scripts.site.browsers import installed
from scripts.site.build import page_files, publish
from scripts.site.files import files_in
from scripts.site.kernels import SETTINGS
from scripts.site.tools import BuildError

COMPILE = """
import math, pathlib
import numpy as np
from pegwise.engine.jit import ENTRIES, entry
from scripts.site.kernels import compile_into

@entry(float)
def unfit(number):
    return {}

compile_into(pathlib.Path("."), ENTRIES)
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answer", "fault"),
    [
        ("math.gamma(number)", "numba_gamma, which a browser lacks"),
        ("complex(number)", "complex128, which cannot cross"),
        ("np.ones(int(number))[0]", "TypingError"),
    ],
)
def test_a_kernel_that_a_browser_cannot_run(tmp_path, answer, fault):
    (tmp_path / "unfit.py").write_text(COMPILE.format(answer))
    settings = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)), **SETTINGS}
    command = [sys.executable, "unfit.py"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | settings, capture_output=True)
    assert fault in done.stderr.decode()
    assert not (tmp_path / "kernels.wasm").exists()


def test_a_build_replaces_the_last_and_leaves_the_hosts_own_files(tmp_path):
    publish({"app-000000000000/a.js": b"", "index.html": b"old"}, tmp_path)
    (tmp_path / "CNAME").touch()
    later = {"app-111111111111/a.js": b"", "index.html": b"new"}
    publish(later, tmp_path)
    assert files_in(tmp_path) == later | {"CNAME": b""}


def test_stray_files_are_left_out():
    own = ["index.html", "play/new-game.js", "shared/felt.png"]
    stray = [".DS_Store", "play/._main.js", ".idea/a.xml", "play/#main.js#", "play/main.js~"]
    assert list(page_files(dict.fromkeys(own + stray, b""))) == own


def test_a_folder_of_other_things_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(BuildError, match="holds other files"):
        publish({"index.html": b"new"}, tmp_path)
    assert (tmp_path / "index.html").read_text() == "mine"


@pytest.mark.slow
def test_the_workflow_passes_actionlint():
    subprocess.run([installed("actionlint"), ROOT / ".github/workflows/pages.yml"], check=True)
