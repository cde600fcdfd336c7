"""When a game was played. A date that has two readings is refused."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta, timezone

from pegwise.rules.errors import NotationError, quoted

_DOTTED_TIME = r"(?<![\d.:/])(\d{1,2})\.(\d\d)(?![\d./])"
_EVENING = (
    r"(?<=[\s,T])(?P<hour>\d{1,2})(?::\d\d)?(?P<half> ?[AP]\.?M\.?)?"
    r"(?P<until>(?P<joint> ?[-‐-―−] ?| TO | UNTIL )"
    r"(?P<last>\d{1,2})(?::\d\d)?(?P<last_half> ?[AP]\.?M\.?)?)$"
)
_SHORT_DAYS = ("TUES", "WEDS", "THUR", "THURS")
_FURTHEST_WEST = 12  # hours


def read_date(value: str) -> datetime:
    text = " ".join(unicodedata.normalize("NFKC", value).upper().split())
    text = _without_end(re.sub(_DOTTED_TIME, r"\1:\2", text), value)
    # Written after UTC, an offset would be read with its sign turned round.
    text = re.sub(r"(?:UTC|GMT)(?=[+-]\d)", "", re.sub("[‐-―−]", "-", text))
    if not re.search(r"(?<!:\d\d)[.,]\d+$", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text)
    readings = _readings(text, value)
    if len(readings) > 1:
        either = " or ".join(date.date().isoformat() for date in readings)
        raise NotationError(f"{quoted(value)} may be {either}. Write it that way, year first.")
    return readings[0]


def _without_end(text: str, value: str) -> str:
    """Of "19:30-21:00" the start is kept, but the "-05:00" of "19:30-05:00" is a time zone."""
    span = re.search(_EVENING, text)
    if not span or not re.search(r"\d{4}", text[: span.start()]):
        return text
    hour, last = int(span["hour"]), int(span["last"])
    start = text[: span.start("until")]
    if span["last_half"] and not span["half"]:
        afternoon = ("P" in span["last_half"]) == (hour % 12 <= last % 12)
        return start if hour > 12 else start + ("PM" if afternoon else "AM")
    could_be_zone = re.fullmatch(r" ?-\d\d(?::\d\d)?", span["until"]) and not span["half"]
    if not could_be_zone or last > _FURTHEST_WEST:
        return start
    if last >= hour or last < 2:  # no inhabited zone is so near, but an evening may end then
        raise NotationError(
            f"In {quoted(value)} the last part may be when the game ended, or a time zone. "
            'Leave it out, or write a zone after the seconds: "19:30:00-05:00".'
        )
    return text


def _readings(text: str, value: str) -> list[datetime]:
    from dateutil.parser import parse, parserinfo  # only a typed date needs it

    class Words(parserinfo):
        def weekday(self, name: str) -> int | None:
            return super().weekday(name[:3] if name.upper() in _SHORT_DAYS else name)

    def zone(name: str | None, offset: int | None) -> timezone | None:
        if name and offset is None:
            raise NotationError(f'Write the time zone {quoted(name)} in hours, as "+01:00".')
        return None if offset is None else timezone(timedelta(seconds=offset))

    unreadable = NotationError(
        f"Cannot read {quoted(value)} as a date. Give the day, the month and the whole year, "
        'best year first: "2025-03-31" or "2025-03-31 19:30".'
    )
    year_first = re.match(r"\W*(?:[A-Z]+\W+)?\d{4}\W+(\d+)", text)
    try:
        # Whatever the text leaves out comes from the default, so two defaults show it up.
        first, again, other = (
            parse(text, Words(day_first and not year_first), default=default, tzinfos=zone)
            for default, day_first in (
                (datetime(2000, 1, 1), False),
                (datetime(2004, 3, 3), False),
                (datetime(2000, 1, 1), True),
            )
        )
    except NotationError:
        raise
    except (ValueError, ArithmeticError):
        raise unreadable from None
    no_such_month = year_first and int(year_first[1]) > 12  # it would be taken for the day
    if first != again or no_such_month or f"{first.year:04}" not in text:
        raise unreadable
    days = {Words().weekday(word) for word in re.findall("[A-Z]+", text)} - {None}
    readings = sorted(date for date in {first, other} if days <= {date.weekday()})
    if not readings:
        raise NotationError(f"In {quoted(value)} the day of the week does not fit the date.")
    return readings
