"""The kernel cache, as a new start meets it."""

import os
import runpy
import subprocess
import sys

import pytest

from pegwise.engine.jit import _cache_folder

GAMES = """
from pegwise.engine.arena import bout, match
print(match("otto", "simple", 200, seed=1).pairs, bool(bout.advance.stats.cache_hits))
"""
KERNEL = """
from pegwise.engine.jit import kernel

@kernel
def fifteen(count):
    return count == 15
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Load a small kernel afresh and run it. True if it came from the cache."""
    monkeypatch.setenv("PEGWISE_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "small.py").write_text(KERNEL)

    def start():
        _cache_folder.cache_clear()
        fifteen = runpy.run_path(str(tmp_path / "small.py"), run_name="__main__")["fifteen"]
        assert fifteen(15)
        return bool(fifteen.stats.cache_hits)

    return start


def test_a_second_process_plays_the_same_games_from_the_cache(tmp_path):
    environment = os.environ | {"PEGWISE_CACHE_DIR": str(tmp_path)}
    first, second = (
        subprocess.check_output([sys.executable, "-c", GAMES], env=environment, text=True)
        for _ in range(2)
    )
    assert first.endswith("False\n")
    assert second == first.replace("False", "True")


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_replaced(start, tmp_path, files):
    start()
    for file in tmp_path.rglob(files):
        file.write_bytes(file.read_bytes()[:40])
    assert [start(), start()] == [False, True]


def test_no_writable_cache_is_needed(start, tmp_path):
    (tmp_path / "cache").touch()  # nobody can make a folder in a file, not even root
    assert [start(), start()] == [False, False]


def test_an_edit_to_another_kernel_leaves_no_caller_stale(start, tmp_path):
    (tmp_path / "other.py").write_text(KERNEL)
    assert [start(), start()] == [False, True]
    (tmp_path / "other.py").write_text(KERNEL.replace("15", "31"))
    assert not start()
