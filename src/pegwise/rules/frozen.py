"""Making frozen values quickly.

A frozen dataclass sets each field through `object.__setattr__`, which for a state or a view takes
longer than the move that it follows. So its fields are set on a mutable twin, which is then frozen.
"""

from collections.abc import Callable
from dataclasses import fields, make_dataclass
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def shared(cls: Callable[P, T]) -> Callable[P, T]:
    """The constructor of a class with so few values, such as a card laid, that games share them."""
    return lru_cache(maxsize=None, typed=True)(cls)  # type: ignore[return-value]


def mutable_twin(cls: Any) -> Any:
    """A dataclass with the same slots, no defaults and no checks."""
    names = [field.name for field in fields(cls)]
    return make_dataclass(cls.__name__, names, slots=True, eq=False, repr=False)


def maker(cls: Callable[P, T]) -> Callable[P, T]:
    """The class's constructor, for callers that give every field in order."""
    twin = mutable_twin(cls)

    def make(*values: object) -> Any:
        made = twin(*values)
        made.__class__ = cls
        return made

    return make  # type: ignore[return-value]
