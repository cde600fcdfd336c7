"""Write the page's types from the application's endpoints: `python -m scripts.page_types`."""

import dataclasses
import json
from collections.abc import Generator
from datetime import date, datetime
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Raw, Struct, UnsetType, structs

from pegwise.app.core import all_endpoints
from pegwise.app.errors import ErrorCode
from pegwise.app.protocol import Body, Download, Endpoint, Merged, Nothing
from pegwise.app.table.events import WORDS, Score
from pegwise.app.table.view import Pushed
from pegwise.rules import scoring
from pegwise.rules.cards import Card
from pegwise.rules.events import Event

PATH = Path(__file__).parent.parent / "src/pegwise/web/shared/protocol.d.ts"
_HEADING = (
    "// What the host takes and gives. Written by `python -m scripts.page_types`: do not edit.\n"
    '// Seats count from 0, and a card is a code such as "TH".\n'
)
_PLAIN = {
    Card: "string",
    date: "string",
    datetime: "string",
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Nothing: "null",
    Download: "Blob",
}


class _Writer:
    def __init__(self) -> None:
        self.classes: dict[str, type] = {}
        self.declared: dict[str, str] = {}

    def endpoint(self, endpoint: Endpoint) -> str:
        hints = get_type_hints(endpoint.function, include_extras=True)
        fields = []
        for name, parameter in endpoint.parameters.items():
            mark = "" if parameter.default is parameter.empty else "?"
            fields.append(f"{name}{mark}: {'Blob' if name == 'file' else self.of(hints[name])}")
        takes = f"{{ {'; '.join(fields)} }}" if fields else "Record<string, never>"
        route = f"{endpoint.method} {endpoint.path}"
        return f'"{route}": {{ takes: {takes}; gives: {self.of(hints["return"])} }}'

    def of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if kind == Event:
            return "GameEvent"
        if kind is scoring.Score:
            return self.of(Score)
        if origin is None:
            return _PLAIN.get(kind) or self._named(kind)
        if origin is Generator:  # a call that takes steps
            return self.of(parts[2])
        if origin is Annotated:
            return self.of(parts[1] if parts[0] is Raw else parts[0])
        if origin in (Union, UnionType):
            return " | ".join(self.of(part) for part in parts if part is not UnsetType)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is dict:
            record = f"Record<{self.of(parts[0])}, {self.of(parts[1])}>"
            return record if parts[0] is str else f"Partial<{record}>"
        if origin is tuple and parts[-1] is not ...:
            return f"[{', '.join(map(self.of, parts))}]"
        item = self.of(parts[0])
        return f"({item})[]" if "|" in item else f"{item}[]"

    def _named(self, cls: type) -> str:
        name = cls.__name__
        if name not in self.classes:
            self.classes[name] = cls
            if issubclass(cls, Enum):
                values = " | ".join(json.dumps(member.value) for member in cls)
                self.declared[name] = f"export type {name} = {values};\n"
            elif issubclass(cls, Merged):
                parts = map(self.of, get_args(vars(cls)["__orig_bases__"][0]))
                all_of = " & ".join(f"({part})" if "|" in part else part for part in parts)
                self.declared[name] = f"export type {name} = {all_of};\n"
            else:
                self.declared[name] = _interface(name, self._fields(cls))
        elif self.classes[name] is not cls:
            raise TypeError(f"{self.classes[name]} and {cls} would have one name in the page.")
        return name

    def _fields(self, cls: Any) -> list[str]:
        if not issubclass(cls, Struct):
            hints = get_type_hints(cls)
            lines = [f"{f.name}: {self.of(hints[f.name])}" for f in dataclasses.fields(cls)]
            if say := WORDS.get(cls):
                words = get_type_hints(say)["return"]
                mark = "?" if UnsetType in get_args(words) else ""
                lines.append(f"{say.__name__}{mark}: {self.of(words)}")
            return [f'type: "{cls.__name__}"', *lines] if issubclass(cls, Event) else lines
        config = cls.__struct_config__
        lines = [f"{config.tag_field}: {json.dumps(config.tag)}"] if config.tag else []
        for field in structs.fields(cls):
            # A default is always sent in an answer, and may be left out of a request.
            spare = issubclass(cls, Body) and not field.required
            mark = "?" if spare or UnsetType in get_args(field.type) else ""
            lines.append(f"{field.encode_name}{mark}: {self.of(field.type)}")
        return lines


def _interface(name: str, lines: list[str]) -> str:
    return f"export interface {name} {{\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def page_types() -> str:
    writer = _Writer()
    ordered = sorted(all_endpoints(), key=lambda each: (each.path, each.method))
    endpoints = _interface("Endpoints", list(map(writer.endpoint, ordered)))
    codes = f"export type ErrorCode = {writer.of(ErrorCode)};\n"
    writer.of(Pushed)
    events = " | ".join(map(writer.of, get_args(Event)))
    declared = [text for _, text in sorted(writer.declared.items())]
    return "\n".join(
        [_HEADING, endpoints, codes, f"export type GameEvent = {events};\n", *declared]
    )


if __name__ == "__main__":
    PATH.write_text(page_types(), encoding="utf-8", newline="\n")
