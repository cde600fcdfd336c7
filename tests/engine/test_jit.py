"""The kernel cache, as a new start meets it."""

import runpy
import subprocess
import sys
import tomllib
from pathlib import Path
from types import ModuleType

import numba
import pytest
from packaging.requirements import Requirement

from pegwise.engine.arena import match

GAMES = """
from pegwise.engine.arena import match, series
print(match("otto", "simple", 200, seed=1).pairs, bool(series.advance.stats.cache_hits))
"""
KERNEL = """
import limits
from limits import FIFTEEN, pegs
from pegwise.engine.jit import kernel

@kernel
def points(count):
    return pegs(count == FIFTEEN) + limits.BONUS
"""
LIMITS = """
from pegwise.engine.jit import kernel

FIFTEEN, BONUS, TWO, UNUSED = 15, 0, 2, 7

@kernel
def pegs(made):
    return made * TWO
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load a small kernel afresh and run it. Gives its answer, and whether it was cached."""
    monkeypatch.setenv("PEGWISE_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "small.py").write_text(KERNEL)

    def start(limits=LIMITS):
        monkeypatch.setitem(sys.modules, "limits", module := ModuleType("limits"))
        exec(limits, vars(module))
        points = runpy.run_path(str(tmp_path / "small.py"), run_name="__main__")["points"]
        return points(15), bool(points.stats.cache_hits)

    return start


def test_a_second_process_plays_the_same_games_from_the_cache():
    pairs = match("otto", "simple", 200, seed=1).pairs
    assert subprocess.check_output([sys.executable, "-c", GAMES], text=True) == f"{pairs} True\n"


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_replaced(start, tmp_path, files):
    start()
    for file in tmp_path.rglob(files):
        file.write_bytes(file.read_bytes()[:40])
    assert [start(), start()] == [(2, False), (2, True)]


def test_no_writable_cache_is_needed(start, tmp_path):
    (tmp_path / "cache").touch()  # nobody can make a folder in a file, not even root
    assert [start(), start()] == [(2, False), (2, False)]


@pytest.mark.parametrize(
    ("old", "new", "points"),
    [
        pytest.param("= 15, 0", "= 31, 0", 0, id="an imported constant"),
        pytest.param("= 15, 0", "= 15, 1", 3, id="a module's attribute"),
        pytest.param("0, 2, 7", "0, 6, 7", 6, id="a callee's constant"),
        pytest.param("made * TWO", "made + TWO", 3, id="a callee's code"),
    ],
)
def test_an_edit_elsewhere_leaves_no_kernel_stale(start, old, new, points):
    start()
    assert start(LIMITS.replace(old, new)) == (points, False)


def test_an_edit_that_cannot_reach_a_kernel_compiles_nothing(start):
    start()
    assert start("# A remark\n" + LIMITS.replace("2, 7", "2, 8")) == (2, True)


def test_no_later_numba_is_admitted_than_the_one_whose_private_cache_is_tested():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    bounds = [Requirement(line) for line in project["dependencies"] if "numba" in line]
    (admitted,) = (bound for bound in bounds if not bound.marker)  # the other is for Intel Macs
    assert numba.__version__ in admitted.specifier
    tested = (Path(__file__).parents[2] / "requirements-dev.txt").read_text().split("numba==")[-1]
    major, minor, *_ = tested.split(".")
    assert f"{major}.{int(minor) + 1}" not in admitted.specifier
