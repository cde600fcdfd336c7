"""Reading a record is playing its game: whatever the rules refuse is refused with its line."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from pegwise.records.deals import hand_holder, read_deal
from pegwise.records.header import Header, read_header
from pegwise.records.keys import folded
from pegwise.records.lines import MAX_FILE_SIZE, MAX_GAME_SIZE, Line, check_readable, games_in
from pegwise.records.model import Record
from pegwise.records.replay import Replay
from pegwise.rules.errors import NotationError, PegwiseError
from pegwise.rules.game import game_of


def read_record(data: str | bytes) -> Record:
    """The one game in a text, or in a file's bytes."""
    games = games_in(data, MAX_GAME_SIZE)
    record = _read(next(games))
    if further := next(games, None):
        raise NotationError(
            f"Line {further[0].number}: A second game starts here, and only one can be opened."
        )
    return record


def read_records(data: str | bytes) -> Iterator[Record]:
    """Every game in a file, one at a time; a bad one raises when its turn comes."""
    return map(_read, games_in(data, MAX_FILE_SIZE))


def read_game_number(data: str | bytes, number: int) -> Record:
    """One game of a file, counting from 1. The others are not played."""
    games = 0
    for games, lines in enumerate(games_in(data, MAX_FILE_SIZE), 1):
        if games == number:
            return _read(lines)
    raise NotationError(f"The games in this file are 1 to {games}, not {number}.")


def sift_records(data: str | bytes) -> Iterator[tuple[int, Record | PegwiseError]]:
    """Each game's first line number, with its record or with the reason it cannot be read."""
    for lines in games_in(data, MAX_FILE_SIZE):
        try:
            yield lines[0].number, _read(lines)
        except PegwiseError as error:
            yield lines[0].number, error


def _read(lines: list[Line]) -> Record:
    check_readable(lines)
    parts: list[list[Line]] = [[]]
    for line in lines:
        if line.key == "dealer":
            parts.append([])
        parts[-1].append(line)
    header, deals = read_header(parts[0]), parts[1:]
    if not deals:
        return header.record
    if "players" not in header.lines:
        header = _named_by(deals[0], header)
    try:
        return _play(header, deals, figures=True)
    except PegwiseError:
        # Some bracket one player's cards, so "(4)" may be a four. The hands settle which.
        if any(line.key == "play" and re.search(r"[(\[{<+]", line.value) for line in lines):
            with suppress(PegwiseError):
                return _play(header, deals, figures=False)
        raise


def _play(header: Header, deals: list[list[Line]], *, figures: bool) -> Record:
    deal = read_deal(header, deals[0], figures=figures)
    replay = Replay(deal)
    for lines in deals[1:]:
        replay.take(deal, last=False)
        deal = read_deal(header, lines, figures=figures)
    replay.take(deal, last=True)
    game = game_of(replay.start, replay.referee)
    with header.lines.get("ended", deal.opening):
        return replace(header.record, game=game, unfinished=deal.part if deal.missing else None)


def _named_by(deal: list[Line], header: Header) -> Header:
    """With no `players` line, a dealer and hands that go by name seat the players in order."""
    hands = [line for line in deal if hand_holder(line)]
    beside_name = r"(?i)^hand\s*|(?:['’]s?)?\s+(?:hand|cards)$"
    names = [re.sub(beside_name, "", line.label.strip()) for line in hands]
    if folded(deal[0].value) not in map(folded, names):
        names.append(deal[0].value)
    elif len(names) < header.rules.seats == 2:
        names.append(header.record.players[1])
    by_seat = r"(?:seat|player|hand)?\W*\d*|dealer|pone|non dealer"
    spelt = (folded(name) for name in (*names[: len(hands)], deal[0].value))
    if len(names) != header.rules.seats or any(re.fullmatch(by_seat, name) for name in spelt):
        return header
    with deal[0]:
        return replace(header, record=replace(header.record, players=tuple(names)))
