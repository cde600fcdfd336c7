"""From bytes, however they were saved, to numbered `key: value` lines."""

import io
import json
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pegwise.rules.errors import NotationError, PegwiseError
from pegwise.rules.notation import quoted

MAX_GAME_SIZE = 1_000_000  # a real game takes about 5,000
MAX_GAME_LINES = 10_000  # a real game takes about 50
MAX_FILE_SIZE = 200_000_000
MAX_LINE = 4000  # without its comment; room for three names written wholly in escapes

_QUOTED = r'"(?:[^"\\]|\\.)*"'
# A "#" starts a comment, except inside a name that is in double quotes.
_NAMES_LINE = re.compile(rf"\s*players\s*[:：](?:(?<=[:：,])\s*{_QUOTED}|[^#])*", re.IGNORECASE)
_NAME = re.compile(rf"\s*(?:({_QUOTED})\s*|([^,]*))(?:,|$)")
_INVISIBLE = "\ufeff\u200b\u200e\u200f\x1a"  # marks that editors leave at the ends of lines


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    key: str  # in lower case, with single spaces
    value: str
    fault: NotationError | None = None  # why it is no `key: value` line at all

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Whatever is refused inside this block is refused with this line's number."""
        try:
            yield
        except PegwiseError as error:
            raise type(error)(f"Line {self.number}: {error}") from None


def games_in(data: str | bytes, limit: int) -> Iterator[list[Line]]:
    """Each game's lines. A further game starts at its `format:` line."""
    if len(data) > limit:
        raise NotationError(f"That is too big for a record: the limit is {limit // 10**6} MB.")
    game: list[Line] = []
    size, begun = 0, False
    for number, text in enumerate(io.StringIO(_decoded(data), newline=None), 1):
        try:
            line = _line(number, text[:MAX_GAME_SIZE])
        except NotationError as fault:  # it spoils its own game, and not those that follow
            line = Line(number, "", "", fault)
        if line and line.key == "format" and begun:
            yield game
            game, size = [], 0
        size += len(text)
        if size > MAX_GAME_SIZE or (line and len(game) == MAX_GAME_LINES):
            check_readable([*game, line] if line else game)
            raise NotationError(
                f"Line {number}: One game's record is at most {MAX_GAME_SIZE // 10**6} MB, "
                f"and {MAX_GAME_LINES:,} lines besides comments."
            )
        if line:
            game.append(line)
            begun = begun or line.key in ("format", "dealer")
    if not game:
        raise NotationError('There is no game in this record: it needs a line like "dealer: 1".')
    yield game


def check_readable(lines: list[Line]) -> None:
    for line in lines:
        if line.fault:
            raise line.fault


def read_names(value: str) -> tuple[str, ...]:
    """Names between commas; one in double quotes is a JSON string."""
    names: list[str] = []
    place = 0
    while place < len(value) and (found := _NAME.match(value, place)):
        try:
            names.append(json.loads(found[1]) if found[1] else found[2].strip())
            if found[1]:
                names[-1].encode()  # JSON can spell half a character, which no page can be sent
        except ValueError:
            raise NotationError(f"Cannot read the name {quoted(found[1][1:-1])}.") from None
        place = found.end()
    if len(names) == 1:
        return tuple(re.split(r"\s*[;\t]\s*|\s+(?:vs?\.?|and|&)\s+", names[0], flags=re.IGNORECASE))
    return tuple(names)


def written_name(name: str) -> str:
    """The name as `read_names` will give it back."""
    if name and name == name.strip() and name.isprintable() and not set(name) & set('#,"'):
        return name
    text = json.dumps(name, ensure_ascii=False)
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in text)


def _decoded(data: str | bytes) -> str:
    if isinstance(data, str):
        return data
    # JSON's rule suits any text that starts in ASCII: UTF-8, -16 or -32, with or without a mark.
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        if encoding != "utf-8":
            raise NotationError(f"The record is damaged: it is not valid {encoding}.") from None
        return data.decode("cp1252", errors="replace")


def _line(number: int, text: str) -> Line | None:
    text = text.strip().strip(_INVISIBLE)
    if not text or text[0] == "#":
        return None
    names = _NAMES_LINE.match(text[: MAX_LINE + 1])
    text = (names[0] if names else text.partition("#")[0]).strip()
    if not text:
        return None
    if "\0" in text:
        raise NotationError(f"Line {number}: This is not text, so it cannot be a game record.")
    if len(text) > MAX_LINE:
        raise NotationError(f"Line {number}: A line is at most {MAX_LINE:,} characters.")
    key, *value = re.split("[:：]", text, maxsplit=1)
    if not value:
        raise NotationError(
            f'Line {number}: {quoted(text)} has no colon. A line reads like "starter: 5H", '
            'and a comment starts with "#".'
        )
    return Line(number, folded(key), value[0].strip())


def folded(words: str) -> str:
    """Words with letter case, spacing and hyphens made not to matter."""
    lower = unicodedata.normalize("NFKC", words).casefold()
    return " ".join(re.sub(r"[_\-‐-―−]", " ", lower).split())
