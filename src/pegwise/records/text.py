"""From a file, however it was saved, to its lines, one at a time."""

import io
import math
import re
from collections.abc import Iterator

_ENCODINGS = [
    "utf_8", "cp1252", "latin_1",
    "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be",
]  # fmt: skip
_SAMPLE = 2048  # bytes


def text_lines(data: str | bytes, longest: int) -> Iterator[str]:
    """A line is cut short once it is longer than `longest`, so none can fill the memory."""
    if isinstance(data, str):
        data, encoding, errors = data.encode(errors="surrogatepass"), "utf_8", "surrogatepass"
    else:
        encoding, errors = _encoding(data), "replace"
    stream = io.TextIOWrapper(io.BytesIO(data), encoding, errors)
    while line := stream.readline(longest + 1):
        yield line
        while line and line[-1] != "\n":
            line = stream.readline(longest)


def _encoding(data: bytes) -> str:
    from charset_normalizer import from_bytes  # only a file needs it

    # It ranks readings as prose, which cards and names are not; a record has colons and no NULs.
    readings = from_bytes(
        _sample(data), cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False
    )
    ranked = sorted(
        (":" not in str(reading), "\0" in str(reading), _ENCODINGS.index(reading.encoding))
        for reading in readings
    )
    return _ENCODINGS[ranked[0][-1]]


def _sample(data: bytes) -> bytes:
    """Whole characters from where the file first leaves ASCII: all of it would take a gigabyte."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(first.start() - _SAMPLE // 2, 0) if first else 0
    after = re.compile(rb"[\0-\x7f]{8}").search(data, start + _SAMPLE, start + 500 * _SAMPLE)
    return data[start // 4 * 4 : after.end() // 4 * 4 if after else start + 500 * _SAMPLE]
