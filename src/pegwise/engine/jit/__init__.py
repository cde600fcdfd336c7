"""The marks that make a function a kernel.

Kernels release the GIL, never recurse and take their tables as arguments.
"""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

if sys.platform == "emscripten":
    from pegwise.engine.jit.webassembly import compiled
else:
    from pegwise.engine.jit.native import compiled

F = TypeVar("F", bound=Callable[..., Any])
Argument = np.dtype[Any] | type[int] | type[bool] | type[float]

ENTRIES: dict[str, tuple[Any, tuple[Argument, ...]]] = {}
"""By full name, each entry kernel that has been imported, and its arguments."""


def kernel(function: F) -> F:
    """A kernel for other kernels to call, or for Python outside the browser."""
    return compiled(function)


def inner(function: F) -> F:
    """A kernel that only other kernels call. It is quicker to compile, and to run."""
    return compiled(function, no_cpython_wrapper=True, forceinline=True)


def inlined(function: F) -> F:
    """A kernel small enough to be copied into its callers."""
    return compiled(function, inline="always")


def entry(*arguments: Argument) -> Callable[[F], F]:
    """A kernel that Python calls in the browser too, with records of these types and numbers.

    It allocates nothing, raises nothing, and returns None, a number or a tuple of numbers.
    """

    def mark(function: F) -> F:
        made = compiled(function)
        ENTRIES[f"{function.__module__}.{function.__name__}"] = made, arguments
        return made

    return mark
