"""Kernels in the browser, where there is no Numba. The site's build compiles them beforehand."""

import ctypes
import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])

_LIBRARY = Path(__file__).with_name("kernels.wasm")


def compiled(function: F, **options: Any) -> F:
    """The entry kernel of this name. An inlined one is small enough to run as it is written."""
    if "inline" in options:
        return function
    name = f"{function.__module__}.{function.__name__}"
    return cast(F, lambda *arguments: _caller(name)(*arguments))


@cache
def _library() -> tuple[ctypes.CDLL, dict[str, Any]]:
    return ctypes.CDLL(str(_LIBRARY)), json.loads(_LIBRARY.with_suffix(".json").read_bytes())


@cache
def _caller(name: str) -> Callable[..., Any]:
    """Numba's way to call: where to put the result and an error, then the arguments."""
    library, entries = _library()
    if name not in entries:
        raise NotImplementedError(f"In the browser, Python can call {name} only as an @entry.")
    entry = entries[name]
    takes = [_type_of(kind) for kind in entry["takes"]]
    fields = [(f"item{at}", _type_of(kind)) for at, kind in enumerate(entry["gives"])]
    # With no fields there must still be room, for Numba writes a null pointer for None.
    result = type("Result", (ctypes.Structure,), {"_fields_": [*fields, ("_", ctypes.c_void_p)]})()
    places = ctypes.byref(result), ctypes.byref(ctypes.c_void_p())
    function = library[entry["symbol"]]
    function.argtypes = [ctypes.c_void_p, ctypes.c_void_p, *takes]

    def call(*arguments: Any) -> Any:
        values = (_passed(*pair) for pair in zip(arguments, entry["takes"], strict=True))
        if function(*places, *values) > 0:
            raise RuntimeError(f"{name} failed.")
        items = tuple(getattr(result, field) for field, _ in fields)
        return items if entry["tuple"] else next(iter(items), None)

    return call


def _type_of(kind: str | int) -> Any:
    """A number is described by its type's name, and a record by its size."""
    return ctypes.c_void_p if isinstance(kind, int) else np.ctypeslib.as_ctypes_type(np.dtype(kind))


def _passed(argument: Any, kind: str | int) -> Any:
    if isinstance(kind, str):
        return argument
    if argument.itemsize != kind:
        raise TypeError(f"A record of {argument.itemsize} bytes was given for one of {kind}.")
    return np.asarray(argument).ctypes.data
