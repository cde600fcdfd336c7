"""Endpoints: each is declared once, beside its function, and every host dispatches from here."""

import inspect
import json
import re
from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic, TypeVar, TypeVarTuple

import msgspec

from pegwise.app.errors import MalformedError
from pegwise.rules.cards import Card

Function = TypeVar("Function", bound=Callable[..., object])
Value = TypeVar("Value")
Parts = TypeVarTuple("Parts")

# A slow endpoint may be a generator function that yields between short steps and returns its value.
# The host takes turns between people, and closes a request that nobody waits for, unless it is a
# DELETE. Each step may run on another thread, so no transaction is open at a yield.
Steps = Generator[None, None, Value]


def finish(steps: Steps[Value]) -> Value:
    """Take all the steps now."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        value: Value = end.value
        return value


class Payload(msgspec.Struct, frozen=True, gc=False):
    """What an endpoint gives, or a part of it. The page's types are generated from these."""


class Merged(Generic[*Parts]):
    """One JSON object with the fields of all its parts, so that no field is declared twice."""

    def __init__(self, *parts: *Parts) -> None:
        self.parts = parts


def to_json(value: object) -> bytes:
    """Payloads, dataclasses and merged ones, with each card as its code."""
    return msgspec.json.encode(value, enc_hook=_plain)


def _plain(value: object) -> object:
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, Merged):
        return msgspec.Raw(b"{%b}" % b",".join(to_json(part)[1:-1] for part in value.parts))
    raise TypeError(f"A {type(value).__name__} cannot be sent as JSON.")


class Body(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What an endpoint takes as JSON."""


class Nothing:
    """The response of an endpoint that has nothing to say."""


@dataclass(frozen=True, slots=True)
class Download:
    """A text file. Each chunk may be made as it is sent, on the same terms as a step.

    If making one raises, the host breaks the download off, so that it cannot pass for whole.
    """

    name: str
    chunks: Iterable[bytes]


@dataclass(frozen=True)
class Endpoint:
    method: str
    path: str  # "games/{game}/resume"
    function: Callable[..., object]
    slow: bool  # it may take more than a few milliseconds
    anyone: bool  # a stranger may make it: it carries a token of its own
    file_limit: int | None  # in bytes, where the body is a file and not JSON
    reads_only: bool = False  # though it has a body, so it does not make a visitor a player

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))

    @cached_property
    def parameters(self) -> dict[str, inspect.Parameter]:
        """Those after the caller: `body`, `file`, and any from the path or the query."""
        return dict(list(inspect.signature(self.function).parameters.items())[1:])

    def read(self, arguments: Mapping[str, str], body: bytes) -> dict[str, Any]:
        """The function's arguments, each of its declared type."""
        read: dict[str, Any] = {}
        for name, parameter in self.parameters.items():
            try:
                if name == "file":
                    read[name] = body
                elif name == "body" and (body or parameter.default is parameter.empty):
                    # Python's reader lets half a character through, for the endpoint to name.
                    read[name] = msgspec.convert(json.loads(body), parameter.annotation)
                elif name != "body" and name in arguments:
                    read[name] = _from_text(arguments[name], parameter.annotation)
                elif parameter.default is parameter.empty:
                    raise ValueError("it is required")
            except (ValueError, RecursionError, msgspec.ValidationError) as error:
                raise MalformedError(f"The request is malformed at {name}: {error}.") from None
        return read


def _from_text(text: str, kind: Any) -> Any:
    if kind is int:
        return int(text)
    return msgspec.convert(text, kind, strict=False)


DECLARED: dict[str, list[Endpoint]] = {}  # by module


def endpoint(
    route: str,
    *,
    slow: bool = False,
    anyone: bool = False,
    reads_only: bool = False,
    file_limit: int | None = None,
) -> Callable[[Function], Function]:
    """Declare a function of a `Caller` as an endpoint, such as "POST table/move"."""

    def declare(function: Function) -> Function:
        method, path = route.split()
        declared = Endpoint(method, path, function, slow, anyone, file_limit, reads_only)
        DECLARED.setdefault(function.__module__, []).append(declared)
        return function

    return declare
