"""How every kernel is compiled and cached."""

import hashlib
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])

_KERNEL_MARK = b"from pegwise.engine.jit import"


@cache
def _cache_folder(package: Path) -> str | None:
    """A folder named after the kernel sources in this package and those above it.

    Numba notices an edit only in a function's own file, so callers would silently go stale.
    """
    engine = Path(__file__).parent
    digest = hashlib.sha256(Path(__file__).read_bytes())
    for folder in sorted({engine, package}):
        for path in sorted(folder.glob("*.py")):
            if _KERNEL_MARK in (source := path.read_bytes()):
                digest.update(source)
    root = Path(os.environ.get("PEGWISE_CACHE_DIR") or user_cache_path("pegwise"))
    folder = root / f"kernels-{digest.hexdigest()[:16]}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return str(folder) if os.access(folder, os.W_OK) else None


def _compile(function: F, **options: Any) -> F:
    folder = _cache_folder(Path(function.__code__.co_filename).parent)
    # Numba reads this setting as it decorates, so the program's other kernels keep their own.
    usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder or ""
    try:
        compile_ = numba.njit(cache=folder is not None, nogil=True, error_model="numpy", **options)
        return cast(F, compile_(function))
    finally:
        numba.config.CACHE_DIR = usual


def kernel(function: F) -> F:
    """Compile on first use. Kernels release the GIL, never recurse and take tables as arguments."""
    return _compile(function)


def inlined(function: F) -> F:
    """A kernel small enough to be copied into its callers."""
    return _compile(function, inline="always")
