"""From text to each game's numbered `key: value` lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from types import TracebackType

from pegwise.records.keys import DEAL_KEYS, HEADER_KEYS, is_key, key_of
from pegwise.records.names import QUOTED_NAME
from pegwise.records.text import text_lines
from pegwise.records.titles import heads_a_deal, is_title, starts_a_game
from pegwise.rules.errors import NotationError, PegwiseError, quoted

MAX_GAME_SIZE = 1_000_000  # a real game takes about 5,000
MAX_GAME_LINES = 10_000  # a real game takes about 50
MAX_FILE_SIZE = 200_000_000
MAX_LINE = 4000  # without its comment; room for three names written wholly in escapes

# A "#" starts a comment, except in a quoted name and in a key such as "hand #1:".
_BEFORE_COMMENT = (
    rf"(?i)players\s*[:：](?:(?:(?<=[:：,])\s*|\s(?=[“„«‘]))(?:{QUOTED_NAME})|[^#])*"
    r"|(?:claim\s+)?(?:hand|card|player)\s*#\s*\d+\s*[:：=-][^#]*|(?:game|deal)\s*#\d+|[^#]*"
)
_DASHED = r"(.+?)(?:\s+[-‐-―−]\s+|\s*[=–—]\s*)(.*)"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # marks that editors leave at the ends of lines
_TITLE = "title"
_NOT_TEXT = "This is damaged or is not text, so it cannot be a game record."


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

    def __exit__(
        self, kind: object, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if isinstance(error, PegwiseError):
            raise type(error)(f"Line {self.number}: {error}") from None


@dataclass(slots=True)
class _Gathered:
    """One game's lines so far. Its titles are kept until it is known whose they are."""

    lines: list[Line] = field(default_factory=list)
    size: int = 0
    begun: bool = False  # it has a format or a dealer
    dealt: bool = False
    too_big: bool = False

    def ends_before(self, line: Line) -> bool:
        if line.key == "format":
            return self.begun or self.too_big
        if self.too_big:
            return line.key == _TITLE and starts_a_game(line.value)
        if not (self.dealt and self.lines[-1].key == _TITLE):
            return False
        numbered = line.key == "dealer" and starts_a_game(self.lines[-1].value)
        return numbered or (line.key in HEADER_KEYS and line.key not in DEAL_KEYS)

    def add(self, number: int, size: int, line: Line | None) -> None:
        self.size += size
        if self.too_big:
            return
        if self.size > MAX_GAME_SIZE or (line and len(self.lines) == MAX_GAME_LINES):
            self.too_big = True
            fault = (
                f"One game's record is at most {MAX_GAME_SIZE // 10**6} MB, "
                f"and {MAX_GAME_LINES:,} lines besides comments."
            )
            line = Line(number, "", "", fault=fault)
        if not line or (line.key == _TITLE and not self.lines):
            return
        if line.fault == _NOT_TEXT and not self.lines:
            line.number = 1  # what came before it was no title
        if line.key == "dealer":
            if self.lines and self.lines[-1].fault and heads_a_deal(self.lines[-1].value):
                self.lines.pop()
            self.begun = self.dealt = True
        self.begun |= line.key == "format"
        self.lines.append(line)

    def before_titles(self) -> list[Line]:
        while self.lines[-1].key == _TITLE:
            self.lines.pop()
        return self.lines


def games_in(data: str | bytes, limit: int) -> Iterator[list[Line]]:
    """Each game's lines. A further game starts at its `format:` line, or under a title."""
    if len(data) > limit:
        raise NotationError(f"That is too big for a record: the limit is {limit // 10**6} MB.")
    game = _Gathered()
    key = ""
    for number, text in enumerate(text_lines(data, MAX_GAME_SIZE), 1):
        passed_over = text[0] in "#\n" or (game.too_big and not _may_start_a_game(text))
        if line := None if passed_over else _line(number, text, key):
            if game.ends_before(line):
                yield game.before_titles()
                game = _Gathered()
            key = line.key
        game.add(number, len(text), line)
    if not game.lines:
        raise NotationError('There is no game in this record: it needs a line like "dealer: 1".')
    yield game.lines


def check_readable(lines: list[Line]) -> None:
    for line in lines:
        if line.fault:
            raise NotationError(f"Line {line.number}: {line.fault}")


def _may_start_a_game(text: str) -> bool:
    return "format" in (words := text.lower()) or "game" in words


def _line(number: int, text: str, last_key: str) -> Line | None:
    text = text.strip().strip(_INVISIBLE)
    if "#" in text and (found := re.match(_BEFORE_COMMENT, text[: MAX_LINE + 1])):
        text = found[0].strip()
    if "\0" in text:
        return Line(number, "", "", fault=_NOT_TEXT)
    if len(text) > MAX_LINE:
        return Line(number, "", "", fault=f"A line is at most {MAX_LINE:,} characters.")
    label, colon, value = text.partition(":")
    if "：" in label:
        label, colon, value = text.partition("：")
    if colon and is_key(key := key_of(label)) and ("-" not in label or " - " not in label):
        return Line(number, key, value.strip(), label)
    return _loose_line(number, text, last_key, (label, value) if colon else None)


def _loose_line(
    number: int, text: str, last_key: str, split: tuple[str, str] | None
) -> Line | None:
    """A line with a dash for its colon, a name for its key, or no key at all."""
    if not text.strip("-=_*~ \t‐‑‒–—―"):
        return None
    dashed = re.fullmatch(_DASHED, text)
    if dashed and is_key(key_of(dashed[1])):
        return Line(number, key_of(dashed[1]), dashed[2], dashed[1])
    fault = (
        f'{quoted(text)} has no colon. A line reads like "starter: 5H", '
        'and a comment starts with "#".'
    )
    # After a game's lines, words without a capital are more likely a stray note of that game.
    stray = last_key not in ("", _TITLE) and text.islower() and not heads_a_deal(text)
    if not stray and is_title(text):
        misplaced = f'{quoted(text)} is not a line of a record. Start a comment with "#".'
        return Line(number, _TITLE, text, fault=misplaced if split else fault)
    if last_key == "play" and not (split and "(" not in split[0]) and _may_be_cards(text):
        return Line(number, "play", text)
    label, value = split or (dashed.groups() if dashed else ("", ""))
    if not label.strip():
        return Line(number, "", text, fault=fault)
    return Line(number, key_of(label), value.strip(), label.strip())


def _may_be_cards(text: str) -> bool:
    """Unless it starts with a key that lacks its colon, or is plainly words."""
    keys = (*HEADER_KEYS, *DEAL_KEYS, "hand", "claim", "deal")
    return key_of(text.split()[0]) not in keys and not is_title(text)
