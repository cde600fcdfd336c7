"""The lines above the first deal: who played, by what rules and from what score."""

import re
from dataclasses import replace
from datetime import datetime

from pegwise.records.lines import Line, folded, read_names
from pegwise.records.model import FORMAT, Record
from pegwise.rules.errors import NotationError
from pegwise.rules.game import Game
from pegwise.rules.notation import quoted
from pegwise.rules.variants import GAMES, SIX_CARD, Counting, Match, Rules

# In the order they are applied: each may depend on those before it.
HEADER_KEYS = (
    "format", "rules", "counting", "match", "start", "standing", "players", "date", "origin",
)  # fmt: skip

_FIGURES = {"3": "three", "5": "five", "6": "six"}


def read_header(lines: list[Line]) -> Record:
    """A record whose game has no dealer yet."""
    given: dict[str, Line] = {}
    for line in lines:
        with line.blamed():
            if line.key == "format":
                _check_format(line.value)  # first, as a newer format may have other lines
            elif line.key not in HEADER_KEYS:
                raise NotationError(
                    f'{quoted(line.key)} cannot come before the first "dealer:" line. '
                    f"Only these can: {', '.join(HEADER_KEYS)}."
                )
            if given.setdefault(line.key, line) is not line:
                raise NotationError(f'"{line.key}" was given on line {given[line.key].number}.')
    record = _unnamed(SIX_CARD)
    for key in HEADER_KEYS[1:]:
        if key in given and given[key].value:
            with given[key].blamed():
                record = _with(record, key, given[key].value)
    return record


def _unnamed(rules: Rules) -> Record:
    return Record(tuple(f"Player {seat + 1}" for seat in range(rules.seats)), Game.new(rules))


def _with(record: Record, key: str, value: str) -> Record:
    rules = record.game.rules
    match key:
        case "rules":
            return _unnamed(read_rules(value))
        case "counting":
            return _unnamed(replace(rules, counting=_counting(value)))
        case "match":
            return _unnamed(replace(rules, match=_match(value)))
        case "start":
            return replace(record, game=Game.new(rules, scores=_by_seat(value)))
        case "standing":
            if rules.match is None:
                raise NotationError('A standing belongs to a match: add a line like "match: 5".')
            scores = record.game.start.scores
            return replace(record, game=Game.new(rules, scores=scores, standing=_by_seat(value)))
        case "players":
            return replace(record, players=read_names(value))
        case "origin":
            return replace(record, origin=folded(value))
        case _:
            return replace(record, date=_date(value))


def _check_format(value: str) -> None:
    found = re.fullmatch(r"pegwise ?([0-9]{1,4})", folded(value))
    if not found:
        raise NotationError(f'The format should be "pegwise {FORMAT}", not {quoted(value)}.')
    if int(found[1]) != FORMAT:
        raise NotationError(
            f"This version of Pegwise reads format {FORMAT}, not {found[1]}. A newer one may."
        )


def read_rules(value: str) -> Rules:
    name = "-".join(_FIGURES.get(word, word) for word in folded(value).split())
    if name not in GAMES:
        raise NotationError(f"The rules are one of {', '.join(GAMES)}; not {quoted(value)}.")
    return GAMES[name]


def _counting(value: str) -> Counting:
    try:
        return Counting(folded(value))
    except ValueError:
        raise NotationError(
            f"Counting is one of {', '.join(Counting)}; not {quoted(value)}."
        ) from None


def _match(value: str) -> Match:
    found = re.fullmatch(r"([0-9]{1,4}),? ?(american)?", folded(value))
    if not found or not value[0].isdigit():
        raise NotationError(f'A match reads like "5" or "5 american", not {quoted(value)}.')
    return Match(int(found[1]), american=bool(found[2]))


def _by_seat(value: str) -> list[int]:
    if not re.fullmatch(r"\d{1,4}(?:\s*[\s,;:/\-‐-―−]\s*\d{1,4})*", " ".join(value.split())):
        raise NotationError(f'Expected a number for each seat, like "2-1", not {quoted(value)}.')
    return [int(number) for number in re.findall(r"\d+", value)]


def _date(value: str) -> datetime:
    try:
        return datetime.fromisoformat(" ".join(value.upper().split()))
    except ValueError:
        raise NotationError(
            f'A date is written year first, as "2025-03-31" or "2025-03-31 19:30", '
            f"not {quoted(value)}."
        ) from None
