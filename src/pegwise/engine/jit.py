"""How every kernel is compiled and cached."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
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


class _ForgivingCache(FunctionCache):  # type: ignore[misc]
    """A cache only saves time, so a damaged file or a full disk must never stop a game."""

    def load_overload(self, signature: Any, context: Any) -> Any:
        try:
            return super().load_overload(signature, context)
        except Exception:  # unpickling damaged bytes can raise anything
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, compiled)


def _compile(function: F, **options: Any) -> F:
    compiled = numba.njit(nogil=True, error_model="numpy", **options)(function)
    if folder := _cache_folder(Path(function.__code__.co_filename).parent):
        # Numba reads this setting as a cache is made, so the program's other kernels keep theirs.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        try:
            with suppress(RuntimeError):  # it can find nowhere to write after all
                compiled._cache = _ForgivingCache(function)
        finally:
            numba.config.CACHE_DIR = usual
    return cast(F, compiled)


def kernel(function: F) -> F:
    """Compile on first use. Kernels release the GIL, never recurse and take tables as arguments."""
    return _compile(function)


def inlined(function: F) -> F:
    """A kernel small enough to be copied into its callers."""
    return _compile(function, inline="always")
