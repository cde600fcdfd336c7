"""From text to each game's numbered `key: value` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pegwise.records.grammar import (
    DEAL_HEADING,
    DEAL_KEYS,
    GAME_HEADING,
    HEADER_KEYS,
    KEYS,
    folded,
    is_key,
    is_title,
    key_of,
)
from pegwise.records.names import QUOTED_NAME
from pegwise.records.text import MAX_GAME_SIZE
from pegwise.rules.errors import NotationError, PegwiseError, quoted

MAX_GAME_LINES = 10_000  # a real game takes about 50
MAX_STRAY_LINES = 100  # titles, and lines that cannot be read: with more it is no record
MAX_LINE = 5000  # without its comment; room for four names written wholly in escapes

# A "#" starts a comment, except in a quoted name and in a key such as "hand #1:".
_BEFORE_COMMENT = (
    rf"(?i)players\s*[:：](?:(?:(?<=[:：,])\s*|\s(?=[“„«‘]))(?:{QUOTED_NAME})|[^#])*"
    r"|(?:claim\s+)?(?:hand|card|player)\s*#\s*\d+\s*[:：=-][^#]*|(?:game|deal)\s*#\d+|[^#]*"
)
_DASHED = r"(.+?)(?:\s+[-‐-―−]\s+|\s*[=–—]\s*)(.*)"
_NEXT_GAME = re.compile(rf"(?i)\W*format|{GAME_HEADING}")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # marks that editors leave at the ends of lines
_TITLE = "title"


@dataclass(slots=True)
class Line:
    """As a context, it puts its number on whatever is refused inside."""

    number: int
    key: str  # as `key_of` spells it
    value: str
    label: str = ""  # the key as it was written
    fault: str | None = None  # why it is no `key: value` line at all

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, PegwiseError):
            raise type(error)(f"Line {self.number}: {error}") from None


@dataclass(slots=True)
class _Gathered:
    """One game's lines so far. Its titles are kept until it is known whose they are."""

    lines: list[Line] = field(default_factory=list)
    keys: set[str] = field(default_factory=set)
    size: int = 0
    strays: int = 0
    spoilt: bool = False  # so that the rest of it is passed over

    def ends_before(self, line: Line) -> bool:
        if line.key == "format":
            return self.spoilt or bool(self.keys & {"format", "dealer", "score"})
        if self.spoilt:
            return line.key == _TITLE
        if line.key in ("players", "date") and line.key in self.keys:
            return bool(self.keys & {"dealer", "score"}) or self.lines[-1].key == _TITLE
        if not self.lines or self.lines[-1].key != _TITLE:
            return False
        if "dealer" not in self.keys:
            return line.key in self.keys and line.key in HEADER_KEYS
        if line.key == "dealer":
            return re.match(GAME_HEADING, folded(self.lines[-1].value)) is not None
        return line.key in HEADER_KEYS and line.key not in DEAL_KEYS

    def add(self, line: Line) -> None:
        last = self.lines[-1] if self.lines else None
        if line.key == "dealer" and last and last.fault and _heads_a_deal(last.value):
            self.lines.pop()
            self.strays -= 1
        if last or line.key != _TITLE:
            self.lines.append(line)
        self.keys.add(line.key)
        if line.fault or not ("dealer" in self.keys or is_key(line.key)):
            self.strays += 1

    def check_size(self, number: int) -> None:
        if self.strays > MAX_STRAY_LINES:
            fault = 'This is not a game record, whose lines read like "dealer: 1".'
        elif self.size > MAX_GAME_SIZE or len(self.lines) > MAX_GAME_LINES:
            fault = (
                f"One game's record is at most {MAX_GAME_SIZE // 10**6} MB, "
                f"and {MAX_GAME_LINES:,} lines besides comments."
            )
        else:
            return
        self.lines.append(Line(number, "", "", fault=fault))
        self.spoilt = True

    def before_titles(self) -> list[Line]:
        while self.lines[-1].key == _TITLE:
            self.lines.pop()
        return self.lines


def games_in(text: str, first_line: int = 1) -> Iterator[list[Line]]:
    """Each game's lines. A further game starts at its header, or under a title."""
    game, key, first = _Gathered(), "", True
    for number, found in enumerate(re.finditer(r"([^\r\n]*)(?:\r\n?|\n|\Z)", text), first_line):
        written = found[1]
        wanted = _NEXT_GAME.match(written) if game.spoilt else written[:1] not in "#"
        if line := _line(number, written, key) if wanted else None:
            if game.ends_before(line):
                yield game.before_titles()
                game, first = _Gathered(), False
            key = line.key
        if not game.spoilt:
            game.size += len(found[0])
            if line:
                game.add(line)
            game.check_size(number)
        elif first and not game.keys & {"format", "dealer"}:
            break  # a file of some other kind
    if not game.lines:
        raise NotationError('There is no game in this record: it needs a line like "dealer: 1".')
    yield game.lines


def _line(number: int, text: str, last_key: str) -> Line | None:
    text = text.strip().strip(_INVISIBLE)
    if "#" in text and (found := re.match(_BEFORE_COMMENT, text[: MAX_LINE + 1])):
        text = found[0].strip()
    if "\0" in text:
        return Line(number, "", "", fault="This is damaged or is not text.")
    if len(text) > MAX_LINE:
        return Line(number, "", "", fault=f"A line is at most {MAX_LINE:,} characters.")
    label, colon, value = text.partition(":")
    if "：" in label:
        label, colon, value = text.partition("：")
    if colon and is_key(key := key_of(label)) and " - " not in label:
        if key == "format" and not re.match(KEYS[key].looks_like, folded(value)):
            return Line(number, "", "", fault=f"{quoted(value)} is no format of a game record.")
        return Line(number, key, value.strip(), label)
    if not text.strip("-=_*~ \t‐‑‒–—―"):
        return None
    dashed = re.fullmatch(_DASHED, text)
    if dashed and is_key(key_of(dashed[1])):
        return Line(number, key_of(dashed[1]), dashed[2], dashed[1])

    fault = f'{quoted(text)} has no colon, as "starter: 5H" has. A comment starts with "#".'
    title = is_title(text)
    # After a game's lines, words without a capital are more likely a stray note of that game.
    if title and (last_key in ("", _TITLE) or not text.islower() or _heads_a_deal(text)):
        misplaced = f'{quoted(text)} is not a line of a record. Start a comment with "#".'
        return Line(number, _TITLE, text, fault=misplaced if colon else fault)
    keyed = (colon and "(" not in label) or key_of(text.split()[0]) in (*KEYS, "deal")
    if last_key == "play" and not keyed and not title:
        return Line(number, "play", text)
    if not colon:
        label, value = dashed.groups() if dashed else ("", "")
    if not label.strip():
        return Line(number, "", text, fault=fault)
    return Line(number, key_of(label), value.strip(), label.strip())  # a name, before a hand


def _heads_a_deal(text: str) -> bool:
    return re.match(DEAL_HEADING, folded(text)) is not None
