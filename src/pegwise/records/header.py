"""The lines above the first deal: who played, by what rules and from what score."""

import re
from dataclasses import dataclass, replace

from pegwise.notation.scores import parse_scores
from pegwise.records.dates import read_date
from pegwise.records.keys import HEADER_KEYS, folded
from pegwise.records.lines import Line
from pegwise.records.model import FORMATS, Record
from pegwise.records.names import read_names
from pegwise.rules.errors import NotationError, quoted
from pegwise.rules.game import Game
from pegwise.rules.variants import GAMES, SIX_CARD, Counting, Match, Rules

_RULES = {
    "six-card": r"(?:6|six) ?cards?",
    "five-card": r"(?:5|five) ?cards?",
    "three-handed": r"(?:3|three) ?(?:hand(?:ed)?|players?)",
}


@dataclass(frozen=True, slots=True)
class Header:
    record: Record  # whose game has no dealer yet
    lines: dict[str, Line]  # those that were filled in, by key
    format: int | None

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    def seat_named(self, text: str) -> int:
        """A seat by its number, or by a name that only one player has."""
        numbers = "123"[: self.rules.seats]
        if len(text) == 1 and text in numbers:
            return numbers.index(text)
        name = folded(text)
        figure = re.sub(r"^(?:seat|player) ?#?", "", name)
        names = [folded(player) for player in self.record.players]
        for known, given in (list(numbers), name), (names, name), (list(numbers), figure):
            if known.count(given) == 1 and text[:1] not in "-−":
                return known.index(given)
        raise NotationError(f"The seats of this game are {', '.join(numbers)}; not {quoted(text)}.")

    def need_format_2(self, what: str) -> None:
        if self.format == 1:
            raise NotationError(f'{what} needs "format: pegwise 2" at the top.')


def read_header(lines: list[Line]) -> Header:
    given: dict[str, Line] = {}
    version = None
    for line in lines:
        with line:
            if line.key == "format":
                version = _format(line.value)  # first, as a newer format may have other lines
            elif line.key not in HEADER_KEYS:
                raise NotationError(
                    f'{quoted(line.key)} cannot come before the first "dealer:" line. '
                    f'Only these can: {", ".join(HEADER_KEYS)}. A comment starts with "#".'
                )
            if given.setdefault(line.key, line) is not line:
                raise NotationError(f'"{line.key}" was given on line {given[line.key].number}.')
    given = {key: line for key, line in given.items() if line.value}
    record = _unnamed(SIX_CARD)
    for key in HEADER_KEYS[1:]:
        if key in given:
            with given[key]:
                if key == "score" and not _is_result(given[key].value, record.game.rules):
                    if "start" in given:
                        raise NotationError(f"The start was given on line {given['start'].number}.")
                    record = _with(record, "start", given[key].value)
                elif key not in ("score", "ended"):
                    record = _with(record, key, given[key].value)
    header = Header(record, given, version)
    if "ended" in given:
        with given["ended"]:
            header = _ended(header, given["ended"].value)
    return header


def read_rules(value: str) -> Rules:
    for name, spelling in _RULES.items():
        if re.fullmatch(rf"{spelling}(?: crib(?:bage)?)?", folded(value)):
            return GAMES[name]
    raise NotationError(f"The rules are one of {', '.join(GAMES)}; not {quoted(value)}.")


def _is_result(value: str, rules: Rules) -> bool:
    """A score at the top is where the record starts, unless someone has won with it."""
    return max(parse_scores(value, rules.seats).scores) >= rules.target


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
            scores = parse_scores(value, rules.seats).scores
            return replace(record, game=Game.new(rules, scores=scores))
        case "standing":
            if rules.match is None:
                raise NotationError('A standing belongs to a match: add a line like "match: 5".')
            scores, standing = record.game.start.scores, parse_scores(value, rules.seats).scores
            return replace(record, game=Game.new(rules, scores=scores, standing=standing))
        case "players":
            return replace(record, players=read_names(value, rules.seats))
        case "origin":
            return replace(record, origin=folded(value))
        case _:
            return replace(record, date=read_date(value))


def _ended(header: Header, value: str) -> Header:
    header.need_format_2('"ended"')
    found = re.fullmatch(r"(?i)(?:(resigned)|abandoned)\s+by\s+(.+)", value)
    if not found:
        raise NotationError(
            f'A game is ended as "resigned by 1" or "abandoned by 2", not {quoted(value)}.'
        )
    seat = header.seat_named(found[2])
    record = replace(header.record, ended=("resigned" if found[1] else "abandoned", seat))
    return replace(header, record=record)


def _format(value: str) -> int:
    found = re.fullmatch(r"pegwise ?([0-9]{1,4})", folded(value))
    if not found:
        raise NotationError(f'The format should be like "pegwise 1", not {quoted(value)}.')
    if int(found[1]) not in FORMATS:
        raise NotationError(
            f"This version of Pegwise reads formats 1 and 2, not {found[1]}. A newer one may."
        )
    return int(found[1])


def _counting(value: str) -> Counting:
    try:
        return Counting(folded(value))
    except ValueError:
        raise NotationError(
            f"Counting is one of {', '.join(Counting)}; not {quoted(value)}."
        ) from None


def _match(value: str) -> Match:
    found = re.fullmatch(r"(?:to )?([0-9]{1,4}),? ?(american)?", folded(value))
    if not found or not value[0].isalnum():
        raise NotationError(f'A match reads like "5" or "5 american", not {quoted(value)}.')
    return Match(int(found[1]), american=bool(found[2]))
