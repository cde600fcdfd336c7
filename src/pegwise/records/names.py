"""The players' names, which may hold anything."""

import json
import re

from pegwise.rules.errors import NotationError, quoted

_JSON = r'"(?:[^"\\]|\\.)*"'
_OPENERS = "“„‘«'"
QUOTED_NAME = rf"{_JSON}|[“„][^“”]*[”“]|‘.*?’(?!\w)|«[^»]*»|'.*?'(?!\w)"
_COMMA = r"\s*,(?:\s*and\s)?"
_VERSUS = r"\s+(?:vs?\.?|versus|against)\s"
_ANY_JOINT = rf"{_COMMA}|\s*[;\t，、]|\s+(?:and|&)\s|{_VERSUS}"


def read_names(value: str, seats: int) -> tuple[str, ...]:
    """Names between commas, or if those give too few, "Ann and Otto" or "Ann v Otto"."""
    names = _between(value, r"\s*,")
    if len(names) != seats == 4 and (pairs := _two_pairs(value)):
        return pairs
    if len(names) != seats or (seats > 2 and re.search(r",\s*and\s[^,\"]+$", value)):
        loosely = _between(value, _ANY_JOINT)
        return loosely if len(loosely) == seats else names
    return names


def written_name(name: str) -> str:
    """The name as `read_names` will give it back."""
    bare = name == name.strip() and name.isprintable() and not set(name) & set('#,"')
    if name and bare and name[0] not in _OPENERS and not name.startswith("and "):
        return name
    text = json.dumps(name, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def _two_pairs(value: str) -> tuple[str, ...]:
    """Partners sit opposite, so "Ann and Cy v Bob and Di" are seats 1 and 3, then 2 and 4."""
    for joint in _VERSUS, r"\s*[,;]":
        if len(sides := re.split(joint, value, flags=re.IGNORECASE)) == 2:
            first, second = (_between(side, rf"{_ANY_JOINT}|\s*[/+&]") for side in sides)
            if len(first) == len(second) == 2:
                return first[0], second[0], first[1], second[1]
    return ()


def _between(value: str, joint: str) -> tuple[str, ...]:
    name = re.compile(rf"\s*(?:({QUOTED_NAME})|(.*?))(?:{joint}|\s*$)", re.IGNORECASE | re.DOTALL)
    names: list[str] = []
    place = 0
    while place < len(value) and (found := name.match(value, place)):
        names.append(_unquoted(found[1]) if found[1] else found[2])
        place = found.end()
    return tuple(names)


def _unquoted(text: str) -> str:
    if text[0] != '"':
        return text[1:-1]
    try:
        name: str = json.loads(text)
        name.encode()  # JSON can spell half a character, which no page can be sent
    except ValueError:
        raise NotationError(f"Cannot read the name {quoted(text[1:-1])}.") from None
    return name
