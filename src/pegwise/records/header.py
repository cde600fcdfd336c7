"""The lines above the first deal: who played, by what rules and from what score."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import get_args

from pegwise.notation.scores import Scoreline, parse_scores
from pegwise.records.dates import read_date
from pegwise.records.grammar import HEADER_KEYS, folded
from pegwise.records.lines import Line
from pegwise.records.model import FORMAT, Record
from pegwise.records.names import read_names
from pegwise.rules.errors import NotationError, quoted
from pegwise.rules.game import Game, HowStopped
from pegwise.rules.variants import SIX_CARD, Counting, Match, Rules, rules_named


@dataclass(frozen=True, slots=True)
class Header:
    record: Record  # whose game has no dealer yet
    lines: dict[str, Line]  # those that were filled in; a score is under "start" or "result"

    @property
    def rules(self) -> Rules:
        return self.record.game.rules

    def seat_named(self, text: str) -> int:
        """A seat by its number, or by a name that only one player has."""
        numbers = list("1234"[: self.rules.seats])
        if text in numbers:
            return numbers.index(text)
        name = folded(text)
        figure = re.sub(r"^(?:seat|player) ?#?", "", name)
        names = [folded(player) for player in self.record.players]
        for known, given in (numbers, name), (names, name), (numbers, figure):
            if known.count(given) == 1 and text[:1] not in "-−":
                return known.index(given)
        raise NotationError(
            f"The seats of this game are {', '.join(numbers)}; not {quoted(text)}. "
            'Names go in a line like "players: Ann, Bob".'
        )


def read_header(lines: list[Line]) -> Header:
    given = _by_key(lines)
    rules = SIX_CARD
    for key, changed in _RULES.items():
        if key in given:
            with given[key]:
                rules = changed(rules, given[key].value)
    if line := given.pop("score", None):
        # It is where the record starts, unless someone has won with it.
        won = rules.winner_at(scores_on(line, rules).scores) is not None
        if given.setdefault("result" if won else "start", line) is not line:
            with line:
                raise NotationError(f"The start was given on line {given['start'].number}.")
    players = tuple(f"Player {seat + 1}" for seat in range(rules.seats))
    header = Header(Record(players, Game.new(rules)), given)
    for key in "start", "standing", "players", "date", "origin", "ended":
        if key in given:
            with given[key]:
                header = Header(_with(header, key, given[key].value), given)
    return header


def scores_on(line: Line, rules: Rules) -> Scoreline:
    with line:
        return _scores(line.value, rules)


def _scores(value: str, rules: Rules) -> Scoreline:
    """By seat, though partners' scores may be written once."""
    written = parse_scores(value, len(rules.sides), rules.seats)
    if len(written.scores) == rules.seats:
        return written
    return replace(written, scores=rules.by_seat(written.scores))


def _by_key(lines: list[Line]) -> dict[str, Line]:
    given: dict[str, Line] = {}
    for line in lines:
        with line:
            if line.key == "format":
                _check_format(line.value)  # first, as a newer format may have other lines
            elif line.key not in HEADER_KEYS:
                raise NotationError(
                    f'{quoted(line.key)} cannot come before the first "dealer:" line. '
                    f'Only these can: {", ".join(HEADER_KEYS)}. A comment starts with "#".'
                )
            if given.setdefault(line.key, line) is not line:
                raise NotationError(f'"{line.key}" was given on line {given[line.key].number}.')
    return {key: line for key, line in given.items() if line.value}


def _with(header: Header, key: str, value: str) -> Record:
    record, rules = header.record, header.rules
    match key:
        case "start":
            return replace(record, game=Game.new(rules, scores=_scores(value, rules).scores))
        case "standing":
            if rules.match is None:
                raise NotationError('A standing belongs to a match: add a line like "match: 5".')
            scores, standing = record.game.start.scores, _scores(value, rules).scores
            return replace(record, game=Game.new(rules, scores=scores, standing=standing))
        case "players":
            return replace(record, players=read_names(value, rules.seats))
        case "origin":
            return replace(record, origin=folded(value))
        case "ended":
            return replace(record, ended=_ending(header, value))
        case _:
            return replace(record, date=read_date(value))


def _ending(header: Header, value: str) -> tuple[HowStopped, int]:
    for how in get_args(HowStopped):
        if found := re.fullmatch(rf"(?i){how}\s+by\s+(.+)", value):
            return how, header.seat_named(found[1])
    raise NotationError(
        'A game is ended as "resigned by 1", "forfeited by 1" or "abandoned by 2", '
        f"not {quoted(value)}."
    )


def _check_format(value: str) -> None:
    found = re.fullmatch(r"pegwise ?([0-9]{1,4})", folded(value))
    if not found:
        raise NotationError(f'The format should be like "pegwise {FORMAT}", not {quoted(value)}.')
    if not 1 <= int(found[1]) <= FORMAT:
        raise NotationError(
            f"This version of Pegwise reads formats 1 to {FORMAT}, not {found[1]}. A newer one may."
        )


def _with_target(rules: Rules, value: str) -> Rules:
    if not re.fullmatch(r"\d{1,4}", value):
        raise NotationError(f"The target is 61 or 121, not {quoted(value)}.")
    return rules.played_to(int(value))


def _with_counting(rules: Rules, value: str) -> Rules:
    if folded(value) not in tuple(Counting):
        raise NotationError(f"Counting is one of {', '.join(Counting)}; not {quoted(value)}.")
    return replace(rules, counting=Counting(folded(value)))


def _with_match(rules: Rules, value: str) -> Rules:
    if found := re.fullmatch(r"best of ([0-9]{1,4})(?: games)?", folded(value)):
        return replace(rules, match=Match.best_of(int(found[1])))
    found = re.fullmatch(r"(?:to )?([0-9]{1,4}),? ?(american)?", folded(value))
    if not found or not value[0].isalnum():
        raise NotationError(
            f'A match reads like "5", "5 american" or "best of 5", not {quoted(value)}.'
        )
    return replace(rules, match=Match(int(found[1]), american=bool(found[2])))


_RULES: dict[str, Callable[[Rules, str], Rules]] = {
    "rules": lambda _, value: rules_named(value),
    "target": _with_target,
    "counting": _with_counting,
    "match": _with_match,
}
