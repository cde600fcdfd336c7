"""Kernels compiled by Numba on first use, and cached between runs."""

import hashlib
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache  # private, so pyproject.toml bounds Numba's version
from numba.extending import is_jitted
from platformdirs import user_cache_path

F = TypeVar("F", bound=Callable[..., Any])


def compiled(function: F, **options: Any) -> F:
    """Without Numba's runtime a kernel cannot allocate, and counts no references."""
    options |= {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}
    kernel = numba.njit(**options)(function)
    # Left alone, Numba compiles a callee again for each constant and each width of integer.
    template = kernel.get_call_template
    kernel.get_call_template = lambda arguments, named: template([*map(_widened, arguments)], named)
    if folder := _cache_folder():
        # Numba reads this setting as a cache is made, so the program's other kernels keep theirs.
        usual, numba.config.CACHE_DIR = numba.config.CACHE_DIR, folder
        try:
            with suppress(RuntimeError):  # it can find nowhere to write after all
                kernel._cache = _Cache(kernel)
        finally:
            numba.config.CACHE_DIR = usual
    return cast(F, kernel)


def _widened(kind: Any) -> Any:
    return numba.int64 if isinstance(kind, numba.types.Integer) else numba.types.unliteral(kind)


def fingerprint(kernel: Any) -> str:
    """A hash of all that is compiled into a kernel: its code, its callees' and their constants."""
    digest, kernels = hashlib.sha256(), [kernel]
    for each in kernels:  # which grows as callees are met
        function = each.py_func
        digest.update(repr((each.targetoptions, function.__defaults__)).encode())
        for part in _parts(function.__code__, function.__globals__):
            if is_jitted(part):
                if part not in kernels:
                    kernels.append(part)
                part = kernels.index(part)
            digest.update(pickle.dumps(part))
    return digest.hexdigest()


def _parts(code: CodeType, names: dict[str, Any]) -> Iterator[object]:
    yield code.co_code
    yield " ".join(code.co_names)
    for constant in code.co_consts:
        yield from _parts(constant, names) if isinstance(constant, CodeType) else [constant]
    for value in (names[name] for name in code.co_names if name in names):
        found = [value]
        if isinstance(value, ModuleType):
            found = [vars(value)[name] for name in code.co_names if name in vars(value)]
        yield from (part for part in found if not isinstance(part, ModuleType))


def _cache_folder() -> str | None:
    folder = Path(os.environ.get("PEGWISE_CACHE_DIR") or user_cache_path("pegwise")) / "kernels"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return None
    return str(folder) if os.access(folder, os.W_OK) else None


class _Cache(FunctionCache):  # type: ignore[misc]
    """A cache only saves time, so a damaged file or a full disk must never stop a game."""

    def __init__(self, kernel: Any) -> None:
        super().__init__(kernel.py_func)
        self._kernel = kernel

    def _index_key(self, signature: Any, codegen: Any) -> Any:
        """Numba notices an edit only in a kernel's own file, so its callers would go stale."""
        return super()._index_key(signature, codegen), fingerprint(self._kernel)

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
